#pragma once

#include "content/content.hpp"
#include "content/programs/game_library.hpp"
#include "content/programs/harm_bounds.hpp"
#include "script/vm/machine.hpp"

// A `.ark` file made ready to run. The built-in ones are compiled only when they are first called.
namespace ark {

// Its functions are in the same order as those of its ProgramDef.
struct CompiledProgram {
    struct Facts {
        std::string event;    // Of a hook.
        std::string heading;  // As in "on talk sphinx", or a function's name.
        programs::HarmBound harm;
    };

    script::Program program;
    std::vector<Facts> facts;
    script::Snapshot first_memory;  // After the lines outside any function.
    std::vector<std::uint64_t> first_values;
};

namespace programs {

// It can be run only if no mistakes were added.
std::shared_ptr<const CompiledProgram> compile_program(script::Source source, script::Mistakes& mistakes,
                                                       const std::function<void(const script::Tree&)>& inspect = {});
const CompiledProgram& compiled(const ProgramDef& def);
bool is_builtin(const ProgramDef& def);

// For a machine that is only to be looked into. No function of the game works in it.
class NoGame final : public GameHost {
public:
    bool print(std::string_view /*line*/) override { return false; }
    script::Value perform(const script::Call& call) override;
};

// Of how the value prints; 0 if it cannot be printed.
std::uint64_t hash_of_value(script::Work& work, const script::Value& value);

// Both are positions.
struct FunctionAddress {
    std::uint32_t program = 0;
    std::uint32_t function = 0;
    bool operator==(const FunctionAddress&) const = default;
};

// What an effect::Call holds once it is loaded, as in "fair/bell.ark:ring".
std::string full_function_name(const ProgramDef& def, std::size_t function);
std::optional<FunctionAddress> find_function(const Content& content, std::string_view file, std::string_view function);
std::optional<FunctionAddress> find_function(const Content& content, std::string_view full_name);
// Whether loading has made it of a hook.
bool is_hook(const Trigger& trigger);

// Turns the name that an author wrote into the full one. Gives what is wrong with it, or nothing.
std::string resolve_call(const Content& content, effect::Call& call);

}  // namespace programs
}  // namespace ark
