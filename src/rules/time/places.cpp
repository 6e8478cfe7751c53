#include "rules/time/places.hpp"

#include "gen/generate.hpp"
#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/spawning.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/party/members.hpp"
#include "rules/party/shares.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/time/battle.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int follower_distance = 3;
constexpr int most_departures_in_a_row = 16;

std::vector<Disguise> deal_disguises(const Content& content, std::uint32_t seed) {
    std::vector<DisguiseId> deck = content.disguises.by_key;
    Dice::stream(seed, "", "disguises").shuffle(deck);
    std::vector<Disguise> dealt;
    for (const ItemId item : content.items.by_key) {
        if (!content[item].unknown) continue;
        const auto card =
            std::ranges::find_if(deck, [&](DisguiseId one) { return content[one].category == content[item].category; });
        if (card == deck.end()) continue;
        dealt.push_back({item, *card});
        deck.erase(card);
    }
    return dealt;
}

// Turns what the generator made into a place that the rules can run.
void bring_to_life(TurnContext& game, Place& place) {
    scale_to_party(game, place);
    for (Actor& monster : place.actors) {
        monster.id = next_actor_id(game.state);
        monster.home = monster.at;
        monster.heading = values_of<Direction>[static_cast<std::size_t>(monster.at.x + monster.at.y) % steps.size()];
        if (monster.kind) monster.side = game.content[*monster.kind].side;
        monster.resources = body_of(game, monster).resources;
        if (monster.side == Side::neutral) monster.mood = Mood::wander;
        monster.totals = {totals_of(game, monster)};
        // The generator knows nothing of the health that a complication or a party adds.
        const Body& body = body_of(game, monster);
        const bool is_unhurt = monster.health == body.health + body.passive.stats.health;
        monster.health = std::min<int>(is_unhurt && (!game.state.complications.empty() || game.state.is_party())
                                           ? monster.stats().health.value
                                           : monster.health,
                                       monster.stats().health);
        for (Item& item : monster.loot) item.charges = full_charges(game.content, item);
    }
    for (FloorItem& lying : place.items) lying.item.charges = full_charges(game.content, lying.item);
    place.memories.assign(game.state.heroes.size(), Memory{Grid<TerrainId>{place.size()}});
    index_place(game.content, place);
}

// The party comes by id, heroes first. A follower for whom there is no room stays behind.
void admit(TurnContext& game, std::vector<Actor> party, std::optional<SpotId> arrive) {
    Place& place = game.here();
    const PlacedSpot* placed = arrive ? find_by(place.spots, &PlacedSpot::spot, *arrive) : nullptr;
    const Point door = placed != nullptr ? placed->at : place.start;
    for (Actor& monster : place.actors) {
        monster.due = game.state.now;
        monster.windup.reset();
    }
    for (Actor& member : party) {
        const bool door_is_free = member.is_hero() && place.index.open[door] && !place.index.occupied[door];
        const auto cell = door_is_free ? door : free_cell_near(game, member, door, DistanceField::unreached);
        if (!cell && !member.is_hero()) continue;
        member.at = member.home = cell.value_or(door);
        member.heard_noise.reset();
        member.last_door.reset();
        member.windup.reset();
        member.due = std::max(member.due, game.state.now);
        // With no room at all, a hero takes the place of whoever blocks the door.
        if (!cell) place.actors.erase_if([&](const Actor& other) { return !other.is_hero() && other.at == door; });
        if (member.is_alive()) place.index.occupied.set(member.at);
        const auto slot =
            std::ranges::partition_point(place.actors, [&](const Actor& other) { return other.id < member.id; });
        place.actors.insert(slot, std::move(member));
    }
    index_actors(place);
}

Place new_place(TurnContext& game, PlaceId id) {
    if (std::optional<Place> drawn = place_by_scripts(game, id)) return std::move(*drawn);
    return gen::make_place(game.content, game.state.seed, id, game.state.complications, extra_heroes(game.state));
}

void greet(TurnContext& game, const Departure& journey) {
    const bool is_start = game.state.route.empty();
    const int depth = game.content[journey.to].depth;
    add_once(game.state.route, journey.to);
    look_around(game.state);
    game.tell(Witnesses::all(), event::Arrived{journey.to, depth, journey.turns, journey.fell});
    game.for_each_living_hero([&](Actor& body) {
        Hero& hero = game.hero(body);
        hero.statistics.deepest = std::max(hero.statistics.deepest, depth);
        hero.conversation.reset();
    });
    if (is_start) run_start_hooks(game);
    run_place_triggers_for_party(game, TriggerEvent::enter);
    game.for_each_living_hero([&](Actor& body) { run_triggers(game, body, TriggerEvent::arrive, nullptr); });
}

std::vector<Actor> gather_party(TurnContext& game) {
    Place& place = game.here();
    const auto comes = [&](const Actor& actor) {
        bool is_near = false;
        game.for_each_living_hero(
            [&](const Actor& hero) { is_near = is_near || distance(hero.at, actor.at) <= follower_distance; });
        return actor.is_hero() ||
               (actor.side == Side::ally && is_near && !actor.totals.traits.has_any({Trait::rooted, Trait::aquatic}));
    };
    std::vector<Actor> party;
    StableList<Actor> staying;
    // The heroes come first, and are asked about until the end: only those who stay are moved.
    for (Actor& actor : place.actors) {
        if (comes(actor)) party.push_back(actor);
        else staying.push_back(std::move(actor));
    }
    place.actors = std::move(staying);
    index_actors(place);
    return party;
}

// A road is safe: wounds close and hurt nobody on the way.
void walk_road(TurnContext& game, int turns) {
    if (turns == 0) return;
    game.state.turn += turns;
    game.state.now += turns * ticks_per_turn;
    game.for_each_living_hero([&](Actor& hero) {
        hero.due += turns * ticks_per_turn;
        for (Affliction& affliction : hero.statuses) affliction.turns.value -= turns;
        end_statuses_if(game, hero, [&](StatusId status, const StatusDef&) {
            return find_by(hero.statuses, &Affliction::status, status)->turns <= 0;
        });
        recover(game, hero, turns / game.content.tuning.recovery_interval);
    });
}

// Saves of the first release do not say when a place was left. It was before anything there came due.
Turn latest_turn_left(const Place& place, Turn now) {
    Turn left = place.schedule.empty() ? now : std::min(now, place.schedule.front().turn - 1);
    for (const Actor& monster : place.actors)
        if (monster.fades) left = std::min(left, *monster.fades - 1);
    return std::max(0, left);
}

// Time has stood still in a kept place, so every turn that it names moves on by the heroes' absence.
// `admit` sees to the ticks: the monsters are due at once, and wind up anew where the heroes can see it.
void resume_clock(Place& place, Turn now) {
    const Turn absence = now - place.left_at.value_or(latest_turn_left(place, now));
    place.left_at.reset();
    for (TurnTimers& due : place.schedule) {
        due.turn += absence;
        for (Timer& timer : due.timers)
            if (auto* burn = std::get_if<timer::Burn>(&timer); burn != nullptr && burn->ends) *burn->ends += absence;
    }
    for (Memory& memory : place.memories)
        for (LastSeen& mark : memory.last_seen) mark.turn = std::min(now, mark.turn + absence);
    for (Actor& monster : place.actors) {
        for (Cooldown& cooldown : monster.cooldowns) cooldown.ready += absence;
        if (monster.last_contact) *monster.last_contact += absence;
        if (monster.fades) *monster.fades += absence;
        if (monster.exposed_until >= 0) monster.exposed_until += absence;
    }
}

void go(TurnContext& game, const Departure& journey) {
    State& state = game.state;
    game.for_each_living_hero([&](const Actor& hero) { end_battle(game, hero, BattleResult::fled); });
    state.votes.clear();
    state.here.left_at = state.turn;
    walk_road(game, journey.turns);
    std::vector<Actor> party = gather_party(game);
    if (game.content[state.campaign].keeps_places) state.elsewhere.push_back(std::move(state.here));
    const auto kept = std::ranges::find(state.elsewhere, journey.to, &Place::id);
    const bool is_new = kept == state.elsewhere.end();
    if (is_new) {
        state.here = new_place(game, journey.to);
        bring_to_life(game, state.here);
    } else {
        state.here = std::move(*kept);
        state.elsewhere.erase(kept);
        resume_clock(state.here, state.turn);
    }
    admit(game, std::move(party), journey.arrive);
    if (state.is_party()) bring_back_the_fallen(game);
    if (is_new) start_place_timers(game);
    greet(game, journey);
}

void hand_out(TurnContext& game, Actor& body, ItemId kind, int count) {
    const Item item = new_item(game.content, kind, count);
    Hero& hero = game.hero(body);
    if (game.content[kind].category == Category::gold) return earn(game.state, count);
    if (count_of(hero.pack) >= game.content.tuning.pack_slots) return;
    PackItem& held = *held_at(hero, add_to_pack(game, body, item));
    held.worn = slots_for(game.content[kind].category) > 0 && displaced_by(game, hero, held) == nullptr;
    if (Disguise* disguise = find_by(game.state.disguises, &Disguise::item, kind)) disguise->seen_through = true;
}

// Nothing is set off by it. What the pack has no room for lies at the hero's feet.
void grant_head_start(TurnContext& game, const HeadStart& head_start) {
    for (const FlagId flag : head_start.flags) {
        const auto raise = [flag](std::vector<FlagId>& flags) {
            if (add_once(flags, flag)) std::ranges::sort(flags);
        };
        if (game.content[flag].scope == Scope::game) raise(game.state.flags);
        else
            for (Hero& hero : game.state.heroes) raise(hero.flags);
    }
    Actor& body = game.here().actors.front();
    for (const auto& [kind, count] : head_start.items) {
        const Category category = game.content[kind].category;
        const int at_once = stacks(category) || category == Category::gold ? count : 1;
        for (int given = 0; given < count; given += at_once) {
            const Item item = new_item(game.content, kind, at_once);
            const bool fits =
                category == Category::gold || (has_room_for(game, game.hero(body), item) &&
                                               count_of(game.hero(body).pack) < game.content.tuning.pack_slots);
            if (fits) hand_out(game, body, kind, at_once);
            else put_on_floor(game, item, body.at, Litter::owned);
        }
    }
    if (!head_start.items.empty()) refresh_totals(game, body);
}

void take_up_ladder(TurnContext& game, const Setup& setup) {
    const CampaignDef& campaign = game.content[setup.campaign];
    State& state = game.state;
    state.rank = setup.rank;
    state.twist = setup.twist;
    state.conducts = campaign.conducts;
    for (int rank = 0; rank < setup.rank; ++rank) add_once(state.complications, campaign.ranks[rank]);
    if (setup.twist) add_once(state.complications, *setup.twist);
}

void begin_complications(TurnContext& game) {
    for (const ComplicationId complication : game.state.complications) {
        const ComplicationDef& def = game.content[complication];
        game.for_each_living_hero([&](Actor& hero) {
            if (const Nesting nesting{game, ComplicationDef::table, def.key})
                run_effects_at(game, def.begins, {.actor = &hero, .hero = &hero, .centre = hero.at}, hero.at);
        });
    }
}

}  // namespace

Actor new_hero(TurnContext& game, const HeroSetup& setup, const ScenarioHero& extras) {
    const ClassDef& def = game.content[setup.class_];
    Hero& hero = game.state.heroes.emplace_back(
        Hero{.name = setup.name, .class_ = setup.class_, .forms = def.forms, .elements = def.elements});
    Actor body{.id = hero_actor(game.state.heroes.size() - 1),
               .side = Side::ally,
               .mood = Mood::wander,
               .statuses = extras.effects,
               .resources = def.body.resources};
    for (const FormId form : extras.forms) add_once(hero.forms, form);
    for (const ElementId element : extras.elements) add_once(hero.elements, element);
    for (const Supply& supply : def.kit) hand_out(game, body, supply.item, supply.count);
    for (const ItemId item : extras.items) hand_out(game, body, item, 1);
    refresh_totals(game, body);
    body.health = extras.hp ? std::min<int>(*extras.hp, body.stats().health) : body.stats().health.value;
    hero.mana = body.stats().mana;
    return body;
}

void begin_run(TurnContext& game, const Setup& setup, const Scenario* scenario) {
    State& state = game.state;
    state.campaign = setup.campaign;
    state.seed = setup.seed;
    take_up_ladder(game, setup);
    state.dice = Dice::stream(setup.seed, "", "play");
    state.next_actor = hero_actor(setup.heroes.size() > 1 ? max_heroes : 1);
    state.gold = scenario != nullptr ? scenario->hero.gold.value : 0;
    state.disguises = deal_disguises(game.content, setup.seed);
    std::vector<Actor> party;
    party.reserve(setup.heroes.size());
    for (const HeroSetup& hero : setup.heroes)
        party.push_back(new_hero(game, hero, scenario != nullptr ? scenario->hero : ScenarioHero{}));

    const PlaceId first = setup.head_start.place.value_or(game.content[setup.campaign].start);
    state.here = scenario != nullptr ? gen::draw_place(game.content, setup.seed, first, scenario->sketch)
                                     : new_place(game, first);
    bring_to_life(game, state.here);
    admit(game, std::move(party), setup.head_start.spot);
    grant_head_start(game, setup.head_start);
    start_place_timers(game);
    greet(game, {first});
    begin_complications(game);
}

void depart(TurnContext& game) {
    for (int count = 1; game.departure; ++count) {
        const Departure journey = *game.departure;
        game.departure.reset();
        if (game.state.ending) return;
        if (count > most_departures_in_a_row)
            return game.tell(Witnesses::all(),
                             event::LoopCut{std::string{PlaceDef::table}, game.content[journey.to].key});
        go(game, journey);
    }
}

const Exit* exit_at(ReadContext context, Point cell) {
    for (const PlacedSpot& placed : context.here().spots)
        if (const auto& exit = context.content[placed.spot].exit; placed.at == cell && exit) return &*exit;
    return nullptr;
}

}  // namespace ark::rules
