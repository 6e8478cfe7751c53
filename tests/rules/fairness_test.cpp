#include "bots/player.hpp"
#include "support/arena.hpp"
#include "support/mid_run.hpp"

// Between two of a hero's actions, the loss never exceeds the greater of the risk shown and a third of full health.
namespace ark::test {
namespace {

Effect cruel_effect(const Content& content, Dice& dice) {
    const int amount = dice.between(1, 200);
    const StatusId status = dice.pick(content.statuses.by_key);
    const std::array<EffectKind, 8> kinds{effect::Damage{{1, amount}},
                                          effect::Damage{{amount, amount}, dice.pick(content.elements.by_key)},
                                          effect::Afflict{status, 5},
                                          effect::Afflict{id_of<StatusDef>("stunned"), 9},
                                          effect::Strike{300},
                                          effect::Push{2},
                                          effect::Perish{},
                                          effect::RunScript{dice.pick(content.scripts.by_key), dice.below(3)}};
    return {.do_ = dice.pick(kinds), .radius = dice.chance(20) ? 2 : 0};
}

// The built-in game with numbers and triggers that no fair author would write.
void make_cruel(Content& content, Dice& dice) {
    using enum TriggerEvent;
    constexpr std::array events{hit, hit, struck, hurt, dodge, kill, wake, step, turn};
    for (MonsterDef& monster : content.monsters.rows) {
        Body& body = monster.body;
        if (dice.chance(40)) body.speed = dice.between(100, 400);
        if (dice.chance(30)) body.weapon.delay = 25;
        if (dice.chance(30)) body.weapon.damage.high = dice.between(20, 90);
        if (dice.chance(20)) body.passive.stats.reach = 4;
        if (dice.chance(20)) body.passive.traits.add(Trait::invisible);
        if (!dice.chance(40)) continue;
        const TriggerEvent on = dice.pick(events);
        body.passive.triggers.push_back({.on = on, .effects = {cruel_effect(content, dice)}});
    }
    for (StatusDef& status : content.statuses.rows) {
        if (dice.chance(25)) status.damage = dice.between(1, 60);
        if (dice.chance(10)) status.passive.stats.health = -dice.between(1, 150);
        if (dice.chance(10)) status.passive.stats.speed = -90;
    }
    for (TerrainDef& terrain : content.terrains.rows)
        if (!terrain.on_stay.empty()) terrain.on_stay.push_back(cruel_effect(content, dice));
}

struct Tally {
    int commands = 0;
    int deaths = 0;
    int heavy_losses = 0;  // Over a third.
    // Of the commands that the figure is meant for, a wait or a blow, while it or the loss was above 0:
    int stands = 0;
    std::int64_t shown = 0;
    std::int64_t lost = 0;
    int reached = 0;   // The loss was at least half of it.
    int exceeded = 0;  // The loss was more than it.
    int deadly = 0;    // It was all the hero's health.

    void add_stand(int risk, int loss, int health) {
        if (risk == 0 && loss == 0) return;
        ++stands;
        shown += risk;
        lost += loss;
        reached += static_cast<int>(loss * 2 >= risk);
        exceeded += static_cast<int>(loss > risk);
        deadly += static_cast<int>(risk >= health);
    }
};

std::ostream& operator<<(std::ostream& out, const Tally& tally) {
    return out << tally.commands << " commands, " << tally.deaths << " deaths, " << tally.heavy_losses
               << " losses over a third; " << tally.stands << " waits and blows at risk: shown " << tally.shown
               << ", lost " << tally.lost << ", half reached " << tally.reached << ", exceeded " << tally.exceeded
               << ", deadly " << tally.deadly;
}

int wounds_in(const Events& events) {
    int total = 0;
    for (const Event& event : events) {
        if (const auto* blow = std::get_if<event::Attacked>(&event.what)) total += blow->target.kind ? 0 : blow->damage;
        if (const auto* hurt = std::get_if<event::Hurt>(&event.what)) total += hurt->who.kind ? 0 : hurt->damage;
    }
    return total;
}

bool is_wait_or_blow(const View& view, const Action& action) {
    const auto* step = std::get_if<action::Step>(&action);
    const auto other = step != nullptr ? view.actor_at(view.at() + step->direction) : std::nullopt;
    return (other && other->is_foe()) || std::holds_alternative<action::Wait>(action) ||
           std::holds_alternative<action::Attack>(action);
}

void play_checked(const Content& content, State& state, const Action& action, Events& events, Tally& tally) {
    const View view{content, state, hero_actor(0)};
    const int health = view.health();
    const int full = view.hero().body.stats.health;
    const int risk = view.risk();
    const bool is_asked = view.warning(action).value_or(Warning{}).endangers_hero();
    const int bound = std::max({1, full / 3, risk, is_asked ? view.risk(action) : 0});
    const bool stands = is_wait_or_blow(view, action);
    const bool sheds_gear = std::holds_alternative<action::Remove>(action) ||
                            std::holds_alternative<action::Drop>(action) ||
                            std::holds_alternative<action::Equip>(action);
    events.clear();
    const bool is_played = rules::play(content, state, {hero_actor(0), action}, events).accepted();
    const int loss = std::max(wounds_in(events), sheds_gear ? 0 : health - view.health());
    if (!is_played || loss > bound || (view.health() == 0 && health > bound))
        FAIL("turn " << state.turn << ", " << canonical_line(content, action) << ": lost " << loss << " of " << bound);
    ++tally.commands;
    tally.deaths += static_cast<int>(view.health() == 0);
    tally.heavy_losses += static_cast<int>(loss > full / 3);
    if (stands) tally.add_stand(risk, loss, health);
}

// Games from every place, class and rank, by the tactician or the brawler, with none, some or half of the moves at
// random.
Tally play_many(int commands, bool is_cruel) {
    constexpr int longest_game = 400;
    constexpr std::array random_shares{0, 10, 50};
    Tally tally;
    for (std::uint32_t seed = 0; tally.commands < commands; ++seed) {
        INFO("seed " << seed);
        Dice dice{seed};
        Content content = core();
        if (is_cruel) make_cruel(content, dice);
        Events events;
        State state = start_in_mid_run(content, seed, events);
        const View view{content, state, hero_actor(0)};
        const auto bot = bots::make_player(seed % 2 == 0 ? bots::Bot::tactician : bots::Bot::brawler, seed);
        const auto random = bots::make_player(bots::Bot::random, seed);
        const int random_share = dice.pick(random_shares);
        for (int i = 0; i < longest_game && !state.ending; ++i)
            play_checked(content, state, (dice.chance(random_share) ? random : bot)->choose(view, events), events,
                         tally);
    }
    return tally;
}

TEST_CASE("no turn of the built-in game takes more than was shown or a third, and the figure is close") {
    const Tally tally = play_many(20'000, false);
    INFO(tally);
    CHECK(tally.heavy_losses > 10);
    CHECK(tally.lost * 3 > tally.shown);
    CHECK(tally.exceeded * 25 < tally.stands);
}

TEST_CASE("nor does any turn of a cruel pack") {
    const Tally tally = play_many(8'000, true);
    INFO(tally);
    CHECK(tally.heavy_losses > 20);
}

TEST_CASE("the limit on a turn's loss holds for a million commands", "[.million]") {
    const bool is_cruel = GENERATE(false, true);
    const Tally tally = play_many(is_cruel ? 300'000 : 700'000, is_cruel);
    WARN((is_cruel ? "Cruel packs: " : "Built in: ") << tally);
    CHECK(tally.heavy_losses > 500);
}

}  // namespace
}  // namespace ark::test
