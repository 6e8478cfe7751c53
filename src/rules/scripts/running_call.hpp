#pragma once

#include <functional>

#include "content/programs/game_library.hpp"
#include "content/programs/ids_in_scripts.hpp"
#include "rules/turn_context.hpp"

// One call of a script while it runs, and how the game's functions read their arguments.
namespace ark::rules {

// The compiler has seen to it that a pure hook calls nothing that needs `game` or `dice`.
class RunningCall final : public programs::GameHost {
public:
    RunningCall(ReadContext read, const CallParties& about) : context(read), parties(about), asked(about.hero) {}

    bool print(std::string_view line) override;
    script::Value perform(const script::Call& call) override;

    void say(ScriptText words) const;
    // Null once that hero has fallen.
    Actor* hero() const;
    // What stands behind its deeds. `me` does them only if it is a monster.
    EffectSource source_at(Point cell) const;

    ReadContext context;
    CallParties parties;
    ActorId asked;  // The hero concerned by now.
    TurnContext* game = nullptr;
    Dice* dice = nullptr;
    script::Work* work = nullptr;
    bool is_builtin = false;
    std::function<void()> before_deed;

    // What the next wait will be.
    Prompt prompt;
    std::optional<Turn> wakes;
    Point clicked;
};

// A reader that meets a wrong value fails the call, and gives something harmless. So a function reads all that it
// needs, and asks `failed()` once before it acts.
class ScriptArguments {
public:
    ScriptArguments(const script::Call& given, RunningCall& running)
        : call(given), work(given.work), host(running), context(running.context) {}

    bool failed() const { return work.failed(); }
    bool has(std::size_t index) const { return index < call.arguments.size(); }
    script::Value fail(std::string cause) const { return work.fail(std::move(cause)); }

    int number(std::size_t index, int low, int high, int otherwise = 0) const;
    // Null for one that is dead or gone.
    const Actor* creature(std::size_t index) const;
    // The same, or one that has died during this action.
    const Actor* creature_or_corpse(std::size_t index) const { return actor_in(call[index]); }
    // It may be outside the map.
    Point cell(std::size_t index) const { return cell_in(call[index]); }
    Point cell_on_map(std::size_t index) const;
    // Those of them that are on the map, each once.
    std::vector<Point> cells(std::size_t index) const;
    ScriptText words(const script::Value& value) const;
    // With the map of arguments that may follow.
    ScriptText words_with_arguments(std::size_t index) const;

    template <class Def>
    Id<Def> id(std::size_t index) const {
        const std::optional<Id<Def>> found = find<Def>(call[index]);
        if (!found)
            fail(programs::unknown_name(Def::table, call[index].text(), programs::keys_in<Def>(context.content)));
        return found.value_or(Id<Def>{});
    }
    // None if it is left out or empty.
    template <class Def>
    std::optional<Id<Def>> optional_id(std::size_t index) const {
        return has(index) && call[index].length() > 0 ? std::optional{id<Def>(index)} : std::nullopt;
    }
    template <NamedEnum E>
    E choice(std::size_t index) const {
        const std::optional<E> found = enum_named<E>(key_in(call[index], ""));
        if (!found) fail(programs::unknown_name(call.builtin.parameter(index).name, call[index].text(), names_of<E>));
        return found.value_or(E{});
    }

    const script::Call& call;
    script::Work& work;
    RunningCall& host;
    ReadContext context;

private:
    template <class Def>
    std::optional<Id<Def>> find(const script::Value& text) const {
        return context.content.find<Def>(key_in(text, Def::table));
    }
    std::string key_in(const script::Value& text, std::string_view table) const;
    const Actor* actor_in(const script::Value& value) const;
    const Actor* first_of_kind(MonsterId kind) const;
    Point cell_in(const script::Value& value) const;
    Point cell_named(const script::Value& text) const;
    void add_arguments(ScriptText& words, const script::Value& map) const;
};

// Without what would upset a terminal; line feeds stay.
std::string shown_text(std::string_view text);
inline constexpr std::size_t longest_script_text = 2000;  // In bytes, with its arguments.

inline script::Value value_of_creature(ActorId id) { return script::Value::from_number(static_cast<std::int64_t>(id)); }

// The body of a function that content/programs declares.
struct GameFunction {
    std::string_view name;
    script::Value (*body)(const ScriptArguments&);
};
std::span<const GameFunction> talking_bodies();
std::span<const GameFunction> reading_bodies();
std::span<const GameFunction> acting_bodies();

}  // namespace ark::rules
