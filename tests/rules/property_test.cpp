#include "bots/player.hpp"
#include "support/arena.hpp"
#include "support/mid_run.hpp"
#include "support/sample_size.hpp"

namespace ark::test {
namespace {

// Plays seeded games of every class. The random moves mixed in do what the tactician never would.
template <class Step>
void for_many_turns(int commands, Step&& step) {
    for (std::uint32_t seed = 0; seed < number_from_environment("ARKANUM_SEEDS", 20); ++seed) {
        INFO("seed " << seed);
        Content content = core();
        Events events;
        State state = start_in_mid_run(content, seed, events);
        const View view{content, state, hero_actor(0)};
        const auto tactician = bots::make_player(bots::Bot::tactician, seed);
        const auto random = bots::make_player(bots::Bot::random, seed);
        Dice dice{seed};
        for (int i = 0; i < commands && !state.ending; ++i) {
            const Action action = (dice.chance(10) ? random : tactician)->choose(view, events);
            events.clear();
            step(content, state, Command{hero_actor(0), action}, events);
        }
    }
}

Action any_action(const Content& content, const View& view, Dice& dice) {
    const Point near = view.at() + dice.pick(steps) * 3;
    const Point cell = dice.chance(10) ? Point{9999, -5} : near + dice.pick(steps);
    const auto letter = static_cast<Letter>(dice.below(26));
    const ElementId element = dice.pick(content.elements.by_key);
    const std::array<Action, 12> actions{action::Step{dice.pick(values_of<Direction>)},
                                         action::Attack{cell, letter},
                                         action::Close{cell},
                                         action::Use{letter, cell},
                                         action::Throw{letter, cell},
                                         action::Cast{content.forms.by_key.front(), element, cell},
                                         action::Skill{content.abilities.by_key.front(), cell},
                                         action::Operate{cell},
                                         action::Talk{cell},
                                         action::Inspect{cell},
                                         action::Answer{7},
                                         action::Enchant{letter}};
    return dice.pick(actions);
}

TEST_CASE("refused commands and every question to the View change nothing") {
    Dice dice{1};
    for_many_turns(120, [&](const Content& content, State& state, const Command& command, Events& events) {
        const View view{content, state, command.actor};
        const std::uint64_t before = hash_of(content, state);
        const Action wild = any_action(content, view, dice);
        if (!view.check(wild).accepted())
            REQUIRE_FALSE(rules::play(content, state, {command.actor, wild}, events).accepted());
        REQUIRE(std::ranges::all_of(view.preview(wild), [&](Point cell) { return view.sees(cell); }));
        REQUIRE(std::ranges::all_of(view.actors(), [&](const SeenActor& other) { return view.sees(other.at); }));
        REQUIRE(events.empty());
        REQUIRE(hash_of(content, state) == before);
        REQUIRE(rules::play(content, state, command, events).accepted());
    });
}

TEST_CASE("every legal action is accepted, and its line reads back as itself") {
    for_many_turns(60, [](const Content& content, State& state, const Command& command, Events& events) {
        const View view{content, state, command.actor};
        REQUIRE(std::ranges::all_of(view.legal(), [&](const Action& action) {
            return view.check(action).accepted() && parse_canonical(content, canonical_line(content, action)) == action;
        }));
        rules::play(content, state, command, events);
    });
}

TEST_CASE("derived fields never decide anything: a restored copy plays on alike") {
    for_many_turns(200, [](const Content& content, State& state, const Command& command, Events& events) {
        State copy = state;
        rules::restore(content, copy);
        Events echo;
        rules::play(content, copy, command, echo);
        rules::play(content, state, command, events);
        REQUIRE((copy == state));
        REQUIRE(echo.size() == events.size());
    });
}

TEST_CASE("no blow takes over a third of full health unless its cell was marked") {
    int announced = 0;
    for_many_turns(400, [&](const Content& content, State& state, const Command& command, Events& events) {
        const View view{content, state, command.actor};
        const int third = view.hero().body.stats.health / 3;
        std::vector<Point> marked;
        for (const Actor& actor : state.here.actors)
            if (actor.windup) marked.insert(marked.end(), actor.windup->cells.begin(), actor.windup->cells.end());
        for (const Threat& threat : view.threats()) marked.push_back(threat.at);
        announced += marked.empty() ? 0 : 1;
        rules::play(content, state, command, events);
        const auto is_fair = [&](const Who& who, int damage) {
            return who.kind || damage <= third || contains(marked, who.at);
        };
        for (const Event& event : events) {
            if (const auto* blow = std::get_if<event::Attacked>(&event.what))
                REQUIRE(is_fair(blow->target, blow->damage));
            if (const auto* hurt = std::get_if<event::Hurt>(&event.what)) REQUIRE(is_fair(hurt->who, hurt->damage));
        }
    });
    CHECK(announced > 10);
}

TEST_CASE("a seed's levels and loot do not depend on how it is played") {
    const auto second_level = [](int waits) {
        Events events;
        const CampaignId college = core().tuning.campaign;
        State state = rules::start(core(), {college, 5, {{"Mira", core()[college].classes.front()}}}, events);
        for (int i = 0; i < waits; ++i) state.dice.next();
        state.here.terrain[state.here.actors.front().at] = id_of<TerrainDef>("stairs");
        REQUIRE(rules::play(core(), state, {hero_actor(0), action::Descend{}}, events).accepted());
        std::vector<std::vector<Item>> loot;
        loot.reserve(state.here.actors.size());
        for (const Actor& actor : state.here.actors) loot.push_back(actor.loot);
        return std::tuple{state.here.terrain, state.here.items, loot};
    };
    CHECK((second_level(0) == second_level(17)));
}

}  // namespace
}  // namespace ark::test
