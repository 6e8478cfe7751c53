#include "rules/actions/item_use.hpp"

#include "rules/actions/actions.hpp"
#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/ai/moods.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/sources.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

void use_on_cell(TurnContext& game, Actor& hero, const PackItem& held, Point cell) {
    const ItemId kind = held.item.kind;
    if (lock_for(game, hero, kind, cell)) return unlock(game, hero, cell);
    tell_of<event::ItemHandled>(game, hero, ItemAction::used, seen_item(game, Item{kind}), held.letter);
    if (Actor* other = game.actor_at(cell); other != nullptr && !other->is_hero())
        run_triggers(game, *other, TriggerEvent::use, &hero, {.using_ = kind});
    run_spot_triggers(game, hero, cell, TriggerEvent::use, kind);
}

void spend(TurnContext& game, Actor& hero, const Power& power, Letter letter, Point target) {
    PackItem& held = *held_at(game.hero(hero), letter);
    const ItemDef& def = game.content[held.item.kind];
    Item one = held.item;
    one.count = 1;
    const int saving = is_consumable(def) ? hero.stats().saving.value : 0;
    const bool is_saved = saving > 0 && game.state.dice.chance(std::min(saving, 100));
    if (def.charges > 0 && !is_saved) one.charges = --held.item.charges;
    else if (stacks(def.category) && def.category != Category::key && !is_saved) take_from_pack(game, hero, letter, 1);
    count_one(game.hero(hero).statistics.items_used, one.kind);

    const SeenItem seen = seen_item(game, one);
    const EffectSource source = item_source(hero, def, one);
    if (power.aim.shape == Shape::self && power.aim.radius == 0) {
        tell_of<event::ItemHandled>(game, hero, ItemAction::used, seen, letter);
        identify(game, one.kind);
        run_effects_at(game, power.effects, source, hero.at);
    } else {
        use_power(game, power.effects, power.aim.shape, area_of(game, power.aim, hero.at, target), source, seen);
        identify(game, one.kind);
    }
    if (is_saved) game.tell(Witnesses::only(hero.id), event::Noted{Notice::saved});
}

// A draught meant for drinking does to whoever it hits what it would have done to the hero.
void splash(TurnContext& game, const Power& draught, Point cell, Actor& thrower) {
    Actor* struck = game.actor_at(cell);
    run_effects_at(game, splash_effects(draught.effects, struck), splash_source(struck, cell), cell);
    if (struck != nullptr && struck->side == Side::foe) provoke(game, *struck, &thrower);
}

}  // namespace

void unlock(TurnContext& game, Actor& hero, Point door) {
    const auto key = game.terrain(door).needs;
    if (!key) return;
    take_from_pack(game, hero, held_of_kind(game.hero(hero), *key)->letter, 1);
    open_door(game, hero, door, DoorAction::unlocked);
}

void use_item(TurnContext& game, Actor& hero, const action::Use& use) {
    const PackItem held = *held_at(game.hero(hero), use.item);
    const ItemDef& def = game.content[held.item.kind];
    if (use.target && !(def.use && def.use->aim.needs_target())) return use_on_cell(game, hero, held, *use.target);
    if (def.use) spend(game, hero, *def.use, use.item, use.target.value_or(hero.at));
    else if (const auto door = lock_for(game, hero, held.item.kind, {})) return unlock(game, hero, *door);
    if (hero.is_alive()) run_item_triggers(game, hero, held.item.kind, TriggerEvent::use);
    if (hero.is_alive() && is_consumable(def))
        run_triggers(game, hero, TriggerEvent::consume, nullptr, {.using_ = held.item.kind});
}

void throw_item(TurnContext& game, Actor& hero, const action::Throw& thrown) {
    Aim aim = aim_of(game, hero, thrown).value_or(Aim{});
    const Item item = take_from_pack(game, hero, thrown.item, 1);
    const ItemDef& def = game.content[item.kind];
    if (def.thrown) aim.radius = def.thrown->aim.radius;
    const Area area = area_of_throw(game, aim, def.category, hero.at, thrown.target);
    const Point landing = short_of_wall(game, area.centre, area.path, area.centre);
    const bool shows_itself = def.thrown || game.here().index.occupied[area.centre];

    count_one(game.hero(hero).statistics.items_used, item.kind);

    const EffectSource source = throw_source(hero, def, item);
    use_power(game, def.thrown ? def.thrown->effects : Effects{}, aim.shape, area, source, seen_item(game, item));
    if (!def.thrown && def.use) splash(game, *def.use, area.centre, hero);
    if (shows_itself) identify(game, item.kind);
    if (!game.state.dice.chance(def.breaks))
        put_on_floor(game, item, game.here().index.open[landing] ? landing : hero.at, Litter::owned, &hero);
    if (hero.is_alive()) run_triggers_at(game, hero, TriggerEvent::throw_, landing, item.kind);
}

}  // namespace ark::rules
