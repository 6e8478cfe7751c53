#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/enum_set.hpp"
#include "content/defs/ids.hpp"

// The packs' `.ark` files. They are called programs here, as a `ScriptDef` is a list of effects in TOML.
namespace ark {

// See content/programs/compiled.hpp.
struct CompiledProgram;

// Filled when the program is first needed, and shared by all copies of the content.
struct CompiledSlot {
    struct Shared {
        std::once_flag once;
        std::shared_ptr<const CompiledProgram> program;
    };
    std::shared_ptr<Shared> shared = std::make_shared<Shared>();
};

// What is known of a hook or a function without compiling it.
struct ProgramFunction {
    std::string name;
    int most_harm = 0;             // That it can do to heroes at one go. The rules hold it to this.
    std::optional<PlaceId> place;  // A hook runs only there.
    bool is_callable = true;       // The game has a value for each of its parameters.
    ARK_FIELDS(ProgramFunction, name, most_harm, place, is_callable);
};

struct ProgramDef {
    std::string file;  // After its pack's id, as in "fair/scripts/maze.ark".
    std::string source;
    std::vector<ProgramFunction> functions;
    std::vector<std::string> names;  // Its texts that could be ids, sorted.
    Derived<CompiledSlot> compiled;
    ARK_FIELDS(ProgramDef, file, source, functions, names, compiled);
};

// A hook on a trigger event is none of these: it becomes a trigger of its subject.
ARK_ENUM(HookKind, start, step, verb, say, damage, price, mind, generate)

// A hook with one of its subjects. What it does not name may be anything.
struct Hook {
    HookKind kind = HookKind::start;
    std::uint32_t program = 0;  // These two are positions.
    std::uint32_t function = 0;
    std::vector<std::string> words;
    std::optional<CampaignId> campaign;
    std::optional<ClassId> class_;
    std::optional<ItemId> item;
    std::optional<MonsterId> monster;
    std::optional<PlaceId> place;
    ARK_FIELDS(Hook, kind, program, function, words, campaign, class_, item, monster, place);
};

struct Programs {
    std::vector<ProgramDef> files;  // In load order.
    std::vector<Hook> hooks;
    EnumSet<HookKind> kinds;  // Of those hooks.
    ARK_FIELDS(Programs, files, hooks, kinds);
};

}  // namespace ark
