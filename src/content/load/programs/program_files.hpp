#pragma once

#include "content/load/draft.hpp"
#include "script/compiler/syntax.hpp"

// Loading a pack's `.ark` files. They are compiled before its TOML is read, which may call them, and are bound to its
// definitions afterwards.
namespace ark {

// A text written in a script, where an id, an enum's value or a message is wanted.
struct ScriptLiteral {
    std::string_view role;  // The name of the parameter, such as `item`.
    script::Word word;
};

// An effect written as a map. The lines of its nodes are offsets in the source.
struct LiteralEffect {
    TomlNode table;
    bool is_whole = true;  // Or it lacks the entries that are worked out as the script runs.
};

// One file between those two steps.
struct ProgramDraft {
    std::uint32_t index = 0;  // In the content.
    script::Source source;    // Under the name that problems give.
    script::Mistakes mistakes;
    std::vector<std::pair<std::uint32_t, script::HookHeading>> hooks;  // With their functions.
    std::vector<ScriptLiteral> literals;
    std::vector<LiteralEffect> effects;
};

bool is_program_name(std::string_view name);

// `name` is within the latest pack, and `file` is what problems call it.
ProgramDraft read_program(Draft& draft, std::string_view name, const std::string& file, std::string_view text);
// Adds its hooks to the content, and its mistakes to the problems.
void bind_program(Draft& draft, ProgramDraft& program);

// Their parts.
void collect_literals(const script::Tree& tree, ProgramDraft& program);
void check_literals(Draft& draft, ProgramDraft& program);
void bind_hooks(Draft& draft, ProgramDraft& program);

}  // namespace ark
