#pragma once

#include <string>

#include "base/lists.hpp"
#include "content/builtin.hpp"
#include "content/load/load.hpp"
#include "rules/rules.hpp"
#include "rules/view/view.hpp"
#include "support/catch.hpp"
#include "support/next_to_act.hpp"

namespace ark::test {

inline const Content& core() { return builtin_library().content; }

template <class Def>
Id<Def> id_of(std::string_view key, const Content& content = core()) {
    const auto id = content.find<Def>(key);
    if (!id) FAIL("no " << Def::table << " " << key);
    return id.value_or(Id<Def>{});
}

struct ArenaOptions {
    std::string class_key = "fighter";
    std::uint32_t seed = 2026;
    int heroes = 1;
    const Content* content = &core();
};

// The rules alone, on a drawn map. `g` is a chasing goblin and `z` a sleeping one, unless `extra` says otherwise.
class Arena {
public:
    explicit Arena(std::string_view map, std::string_view extra = {}, const ArenaOptions& options = {})
        : content(*options.content) {
        std::string text = "map = '''\n" + std::string{map} + "\n'''\n" + std::string{extra} + "\n";
        if (text.find("legend.g") == std::string::npos) text += "[legend.g]\nmonster = 'goblin'\nstate = 'chase'\n";
        text += "[legend.z]\nmonster = 'goblin'\nstate = 'asleep'\n";
        Problems problems;
        const auto scenario = parse_scenario(content, text, "arena", problems);
        if (!scenario) FAIL(describe(problems));
        const HeroSetup hero{"Mira", id_of<ClassDef>(options.class_key, content)};
        const Setup setup{content.tuning.scenario_campaign, options.seed,
                          std::vector(static_cast<std::size_t>(options.heroes), hero)};
        state = rules::start(content, setup, scenario.value_or(Scenario{}), events);
    }

    // One row between walls.
    static std::string corridor(std::string_view row) {
        const std::string wall(row.size() + 2, '#');
        return wall + "\n#" + std::string{row} + "#\n" + wall;
    }

    View view(std::size_t seat = 0) const { return {content, state, hero_actor(seat)}; }
    Actor& hero() { return state.here.actors.front(); }
    // In reading order at the start.
    Actor& monster(std::size_t index = 0) { return state.here.actors.at(state.heroes.size() + index); }
    int monsters() const { return count_of(state.here.actors) - count_of(state.heroes); }
    std::string terrain(Point cell) const { return content[state.here.terrain[cell]].key; }

    Verdict attempt(const Action& action) {
        events.clear();
        return rules::play(content, state, {test::next_to_act(state).value_or(hero_actor(0)), action}, events);
    }
    Verdict attempt(std::string_view line) {
        const auto action = parse_canonical(content, line);
        if (!action) FAIL("not a canonical line: " << line);
        return attempt(action.value_or(Action{}));
    }
    void play(std::string_view line, int times = 1) {
        INFO(line);
        for (int i = 0; i < times; ++i) REQUIRE(attempt(line).refusal == std::nullopt);
    }

    // The pack letter of that kind, as a word of a line.
    std::string letter(std::string_view item) const {
        for (const PackItem& held : state.heroes.front().pack)
            if (content[held.item.kind].key == item) return {letter_char(held.letter)};
        FAIL("the hero has no " << item);
        return {};
    }

    bool is_under(const Actor& actor, std::string_view status) const {
        return find_by(actor.statuses, &Affliction::status, id_of<StatusDef>(status, content)) != nullptr;
    }

    // The facts of one kind from the last command.
    template <class F>
    std::vector<F> told() const {
        std::vector<F> facts;
        for (const Event& event : events)
            if (const auto* fact = std::get_if<F>(&event.what)) facts.push_back(*fact);
        return facts;
    }

    // A row as it really is, without its outer walls.
    std::string row(int y = 1) const {
        std::string text;
        for (int x = 0; x < state.here.size().width; ++x)
            text += static_cast<char>(content[state.here.terrain[{x, y}]].look.glyph.code);
        for (const Actor& actor : state.here.actors) {
            if (actor.at.y != y) continue;
            const char glyph = actor.kind ? static_cast<char>(content[*actor.kind].look.glyph.code) : '@';
            text[static_cast<std::size_t>(actor.at.x)] = actor.mood == Mood::asleep ? 'z' : glyph;
        }
        return text.substr(1, text.size() - 2);
    }

    const Content& content;
    Events events;
    State state;
};

}  // namespace ark::test
