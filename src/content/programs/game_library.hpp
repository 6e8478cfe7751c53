#pragma once

#include "base/grid/geometry.hpp"
#include "script/compiler/compile.hpp"
#include "script/vm/interpreter.hpp"

// What the game adds to the script language: its hooks, its functions and its limits. The functions are declared here,
// where packs are checked. Those that need a game are carried out by the rules, in rules/scripts.
namespace ark::programs {

// None counts time, so a script stops at the same place on every computer.
inline constexpr script::Limits machine_limits{.memory = 1 << 20, .stack = 10'000};
inline constexpr std::int64_t fuel_of_a_command = 5'000'000;  // For each file.
inline constexpr std::int64_t fuel_of_a_question = 100'000;   // For each call of a pure hook.
inline constexpr std::size_t most_programs_in_a_pack = 64;

// The standard functions, and then the game's.
const script::Library& game_library();
std::span<const script::HookForm> hook_forms();
// What a hook on a trigger event is given. A function that TOML calls may ask for any of them.
inline constexpr auto party_variables =
    std::to_array<std::string_view>({"hero", "me", "other", "cell", "item", "element"});

class GameHost : public script::Host {
public:
    // Any function whose body is `ask_the_game`.
    virtual script::Value perform(const script::Call& call) = 0;
};

script::Value ask_the_game(const script::Call& call);
// A level is generated before anybody is there, so most functions have nothing to work on.
bool works_while_generating(const script::Builtin& builtin);

// A map with these keys.
script::Value map_of(script::Work& work, std::initializer_list<std::pair<std::string_view, script::Value>> entries);
// Nothing, unless it is a map with that key.
script::Value field_of(script::Work& work, const script::Value& map, std::string_view key);
script::Value value_of_cell(script::Work& work, Point cell);

// By topic.
std::span<const script::Declaration> word_functions();
std::span<const script::Declaration> waiting_functions();
std::span<const script::Declaration> screen_functions();
std::span<const script::Declaration> dice_functions();
std::span<const script::Declaration> map_functions();
std::span<const script::Declaration> creature_functions();
std::span<const script::Declaration> hero_functions();
std::span<const script::Declaration> deed_functions();
std::span<const script::Declaration> mind_functions();

// These two take no notice of letter case, accents, spacing and punctuation.
bool are_same_words(std::string_view one, std::string_view other);
bool has_words(std::string_view text, std::string_view words);

}  // namespace ark::programs
