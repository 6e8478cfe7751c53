#include "sim/understudy.hpp"

#include "bots/player.hpp"
#include "rules/rules.hpp"
#include "world/state.hpp"

namespace ark::sim {
namespace {

// A fight that lasts longer is not counted as lost.
constexpr int most_commands_in_a_fight = 3'000;

bool has_boss(const Place& place) {
    return std::ranges::any_of(place.actors, [](const Actor& one) { return one.is_alive() && one.has(Trait::boss); });
}

bool plain_bot_loses(const Content& content, State state) {
    const View view{content, state, hero_actor(0)};
    const auto player = bots::make_player(bots::Bot::plain, state.seed);
    const PlaceId arena = state.here.id;
    const auto boss_stands = [&] { return state.here.id == arena && has_boss(state.here); };
    Events events;
    for (int asked = 0; asked < most_commands_in_a_fight && !state.ending && boss_stands(); ++asked) {
        const Command command{view.hero_id(), player->choose(view, events)};
        events.clear();
        rules::play(content, state, command, events);
        std::erase_if(events, [&](const Event& event) { return !event.seen_by.has(view.hero_id()); });
    }
    return state.ending && state.ending->outcome == Outcome::died && boss_stands();
}

}  // namespace

void Understudy::observe(const run::Run& run, const BossWatch& bosses) {
    if (!has_boss(run.state().here)) return;
    for (const MonsterId boss : bosses.met(run))
        if (add_once(tried_, boss) && plain_bot_loses(run.content(), run.state())) lost_to_.push_back(boss);
}

}  // namespace ark::sim
