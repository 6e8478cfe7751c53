#include "rules/party/members.hpp"

#include "base/field_walk.hpp"
#include "base/grid/distance_field.hpp"
#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/actions/talents.hpp"
#include "rules/ai/monster_paths.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/party/pace.hpp"
#include "rules/party/shares.hpp"
#include "rules/party/votes.hpp"
#include "rules/time/battle.hpp"
#include "rules/time/places.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// Of full health, for one who returns unaided.
constexpr int returning_percent = 33;

void tell_party(const TurnContext& game, const Actor& hero, PartyNews news) {
    game.tell(Witnesses::all(), event::PartyChanged{known_to_all(hero), news});
}

int standing_heroes(ReadContext context) {
    int count = 0;
    context.for_each_living_hero([&](const Actor& /*hero*/) { ++count; });
    return count;
}

// One who is present, if any is.
const Actor& hero_to_join(ReadContext context) {
    const Actor* chosen = nullptr;
    context.for_each_living_hero([&](const Actor& hero) {
        if (chosen == nullptr || context.hero(hero).presence < context.hero(*chosen).presence) chosen = &hero;
    });
    return chosen != nullptr ? *chosen : context.body(0);
}

// The party may need them to go on.
void drop_keys(TurnContext& game, Actor& hero) {
    for (const PackItem& held : std::vector{game.hero(hero).pack})
        if (!held.worn && is_needed_to_go_on(game.content[held.item.kind]))
            put_on_floor(game, take_from_pack(game, hero, held.letter, held.item.count), nearest_on_foot(game, hero.at),
                         Litter::owned);
}

void take_off_the_map(TurnContext& game, Actor& hero) {
    end_battle(game, hero, BattleResult::died);
    withdraw_vote(game.state, hero.id);
    game.hero(hero).is_in_danger = false;
    game.hero(hero).conversation.reset();
    hero.statuses.clear();
    refresh_totals(game, hero);
    drop_keys(game, hero);
    game.sight_stale = true;
}

// False if there is no room.
bool stand_up(TurnContext& game, Actor& hero, Point near, int health) {
    const std::optional<Point> cell = free_cell_near(game, hero, near, DistanceField::unreached);
    if (!cell) return false;
    hero.at = *cell;
    hero.health = std::clamp<int>(health, 1, hero.stats().health);
    hero.due = game.state.now;
    game.hero(hero).last_action = game.state.now;
    game.hero(hero).loss_left.reset();
    occupy(game.here(), seat_of(hero.id));
    look_around(game.state);
    return true;
}

int returning_health(const Actor& hero) { return std::max(1, hero.stats().health * returning_percent / 100); }

// A lone hero's monsters have the ids that the other seats need.
void renumber_monsters(State& state) {
    for_each_part_of_type<ActorId>(state, [](const ActorId& id) {
        if (id != hero_actor(0)) const_cast<ActorId&>(id) = hero_actor(seat_of(id) + max_heroes - 1);
    });
}

// What every other hero has gained by coming this far, apart from gear.
void catch_up_with_party(TurnContext& game, Actor& body) {
    std::vector<const Hero*> others;
    for (const ActorId id : sharers_of(game.state))
        if (id != body.id) others.push_back(&game.state.heroes[seat_of(id)]);
    if (others.empty()) return;
    const auto least = [&](const auto& measure) { return measure(*std::ranges::min_element(others, {}, measure)); };
    Hero& hero = game.hero(body);
    const int offered = std::min(least([](const Hero* other) { return other->talents_offered; }),
                                 most_talent_choices(game.content[hero.class_]));
    hero.talents_offered = std::max(hero.talents_offered, offered);
    const auto enchantments = [](const Hero* one) { return one->enchantments + one->statistics.enchantments; };
    hero.enchantments += std::max(0, least(enchantments) - enchantments(&hero));
    const Hero& model = *others.front();
    hero.statistics.deepest = std::max(hero.statistics.deepest, model.statistics.deepest);
    for (const TalentId talent : model.talents) {
        const auto times = [&](const Hero* one) { return std::ranges::count(one->talents, talent); };
        if (!can_be_chosen(game.content[model.class_], talent) && times(&hero) < least(times))
            gain_talent(game, body, talent);
    }
    if (hero.talents_offered > hero.talents_chosen)
        game.tell(Witnesses::only(body.id), event::Noted{Notice::talent_offered});
}

// Only what touches the hero: the rest has happened already.
void begin_complications_for_newcomer(TurnContext& game, Actor& hero) {
    const EffectSource source{.actor = &hero, .hero = &hero, .centre = hero.at, .place_trigger = PlaceTrigger::echo};
    for (const ComplicationId complication : game.state.complications) {
        const ComplicationDef& def = game.content[complication];
        if (const Nesting nesting{game, ComplicationDef::table, def.key})
            run_effects_at(game, def.begins, source, hero.at);
    }
}

void admit_newcomer(TurnContext& game, const HeroSetup& setup) {
    State& state = game.state;
    if (!state.is_party()) renumber_monsters(state);
    const Point near = hero_to_join(game).at;
    const ActorId model = sharers_of(state).front();
    Actor newcomer = new_hero(game, setup, {});
    const int health = std::exchange(newcomer.health, 0);
    newcomer.at = newcomer.home = near;
    const auto seat = static_cast<std::ptrdiff_t>(seat_of(newcomer.id));
    Actor& body = *state.here.actors.insert(state.here.actors.begin() + seat, std::move(newcomer));
    const auto share = [&](Place& place) {
        share_place_with_newcomer(game.content, place, model, body.id);
        index_place(game.content, place);
    };
    share(state.here);
    std::ranges::for_each(state.elsewhere, share);
    body.due = state.now;
    stand_up(game, body, near, health);
    tell_party(game, body, PartyNews::joined);
    if (body.is_alive()) begin_complications_for_newcomer(game, body);
    catch_up_with_party(game, body);
    look_around(state);
}

void set_presence(TurnContext& game, Actor& hero, Presence presence) {
    const Presence before = std::exchange(game.hero(hero).presence, presence);
    if (presence == Presence::gone) {
        if (hero.is_alive()) game.here().index.occupied.set(hero.at, false);
        hero.health = 0;
        take_off_the_map(game, hero);
    } else if (before == Presence::gone) {
        stand_up(game, hero, hero_to_join(game).at, returning_health(hero));
        catch_up_with_party(game, hero);
    }
}

}  // namespace

std::optional<Refusal> objection_to_seat_change(ReadContext context, const Command& command) {
    const State& state = context.state;
    const std::size_t seat = seat_of(command.actor);
    bool fits = seat < state.heroes.size() && state.is_party();
    if (const auto* join = std::get_if<action::Join>(&command.action)) {
        const bool is_new = seat == state.heroes.size() && seat < max_heroes &&
                            contains(context.content[state.campaign].classes, join->class_);
        fits = !command.name.empty() && (is_new || (fits && state.heroes[seat].presence != Presence::here));
    } else if (fits) {
        const Presence wanted = std::get<action::Attend>(command.action).presence;
        const bool stands_alone = context.body(seat).is_alive() && standing_heroes(context) == 1;
        fits = wanted != state.heroes[seat].presence && (wanted != Presence::gone || !stands_alone);
    }
    return fits ? std::nullopt : std::optional{Refusal::no_seat};
}

void change_seat(TurnContext& game, const Command& command) {
    const std::size_t seat = seat_of(command.actor);
    const auto* join = std::get_if<action::Join>(&command.action);
    if (join != nullptr && seat == game.state.heroes.size()) return admit_newcomer(game, {command.name, join->class_});
    Actor& hero = game.here().actors[seat];
    if (join != nullptr) {
        game.hero(hero).name = command.name;
        set_presence(game, hero, Presence::here);
        return tell_party(game, hero, PartyNews::joined);
    }
    const Presence presence = std::get<action::Attend>(command.action).presence;
    set_presence(game, hero, presence);
    constexpr std::array news{PartyNews::back, PartyNews::away, PartyNews::gone};
    tell_party(game, hero, news[static_cast<std::size_t>(presence)]);
}

void lay_down(TurnContext& game, Actor& hero) {
    take_off_the_map(game, hero);
    tell_party(game, hero, PartyNews::fell);
}

const Actor* fallen_hero_at(ReadContext context, Point cell) {
    for (std::size_t seat = 0; seat < context.state.heroes.size(); ++seat)
        if (const Actor& hero = context.body(seat);
            hero.at == cell && !hero.is_alive() && context.hero(hero).presence != Presence::gone)
            return &hero;
    return nullptr;
}

void help_up(TurnContext& game, Actor& helper, Point cell) {
    Actor& fallen = game.here().actors[seat_of(fallen_hero_at(game, cell)->id)];
    const int gift = std::min<int>(helper.health / 2, fallen.stats().health);
    if (!stand_up(game, fallen, cell, gift))
        return game.tell(Witnesses::only(helper.id), event::Noted{Notice::no_room});
    helper.health -= gift;
    game.tell(Witnesses::all(), event::Revived{known_to_all(helper), known_to_all(fallen), gift});
}

void bring_back_the_fallen(TurnContext& game) {
    for (const ActorId id : sharers_of(game.state)) {
        Actor& hero = game.here().actors[seat_of(id)];
        if (!hero.is_alive() && stand_up(game, hero, hero_to_join(game).at, returning_health(hero)))
            tell_party(game, hero, PartyNews::returned);
    }
}

void hand_over(TurnContext& game, Actor& giver, const action::Pass& pass) {
    Actor& taker = *game.actor_at(pass.target);
    const Item item = take_from_pack(game, giver, pass.item, held_at(game.hero(giver), pass.item)->item.count);
    const event::Passed passed{known_to_all(giver), known_to_all(taker), seen_item(game, item)};
    game.tell(witnesses_of(game, giver.at) | Witnesses::only(taker.id), passed);
    add_to_pack(game, taker, item);
}

}  // namespace ark::rules
