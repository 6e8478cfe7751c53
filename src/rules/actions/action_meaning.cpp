#include "rules/actions/actions.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/spell_form.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// Every potion flies alike, so aiming an unknown one tells nothing.
constexpr Aim lob{Shape::bolt, 6, 0};

std::variant<Bump, Refusal> bump_into_creature(ReadContext context, const Actor& hero, const Actor& other) {
    if (are_enemies(hero, other)) {
        if (hero.has(Trait::afraid)) return Refusal::afraid;
        return Bump::attack;
    }
    if (other.side == Side::neutral && would_talk(context, hero, other)) return Bump::talk;
    if (other.has(Trait::rooted) || !can_stand(context, other, hero.at) || !can_stand(context, hero, other.at))
        return Refusal::blocked;
    if (hero.has(Trait::rooted)) return Refusal::rooted;
    return Bump::swap;
}

std::variant<Bump, Refusal> bump_into_solid(ReadContext context, const Actor& hero, Point cell) {
    const TerrainDef& terrain = context.terrain(cell);
    if (terrain.opens_freely()) return Bump::walk;
    if (terrain.needs && lock_for(context, hero, *terrain.needs, cell) &&
        held_of_kind(context.hero(hero), *terrain.needs) != nullptr)
        return Bump::unlock;
    if (spots_would_trigger(context, hero, cell, TriggerEvent::use)) return Bump::operate;
    if (terrain.sealed) return Refusal::sealed;
    return terrain.needs ? Refusal::locked : Refusal::blocked;
}

const ItemDef* def_of_held(ReadContext context, const Actor& hero, Letter letter) {
    const PackItem* held = held_at(context.hero(hero), letter);
    return held == nullptr ? nullptr : &context.content[held->item.kind];
}

bool knows_held(ReadContext context, const Actor& hero, Letter letter) {
    const PackItem* held = held_at(context.hero(hero), letter);
    return held != nullptr && is_identified(context, held->item.kind);
}

std::optional<Aim> aim_of_throw(ReadContext context, const Actor& hero, Letter letter) {
    const ItemDef* def = def_of_held(context, hero, letter);
    if (def == nullptr) return std::nullopt;
    const bool is_known = knows_held(context, hero, letter);
    if (def->category == Category::potion)
        return Aim{lob.shape, lob.range, def->thrown && is_known ? def->thrown->aim.radius : lob.radius};
    if (!def->thrown || !is_known) return std::nullopt;
    return def->thrown->aim.needs_target() ? def->thrown->aim : Aim{lob.shape, lob.range, def->thrown->aim.radius};
}

}  // namespace

bool would_talk(ReadContext context, const Actor& hero, const Actor& other) {
    if (!other.kind) return false;
    const MonsterDef& def = context.content[*other.kind];
    return (def.dialogue && (!are_enemies(hero, other) || def.side == Side::foe)) ||
           would_trigger(context, def.body.passive.triggers, TriggerEvent::talk, {&other, &hero, &hero});
}

std::variant<Bump, Refusal> bump_of(ReadContext context, const Actor& hero, Direction direction) {
    const Point cell = hero.at + direction;
    if (const Actor* other = context.actor_at(cell)) return bump_into_creature(context, hero, *other);
    if (!context.here().size().contains(cell)) return Refusal::blocked;
    if (!context.index().open[cell]) return bump_into_solid(context, hero, cell);
    if (hero.has(Trait::rooted)) return Refusal::rooted;
    const Actor* beyond = context.actor_at(cell + direction);
    const bool lunges = beyond != nullptr && are_enemies(hero, *beyond) &&
                        hero_sees(context, seat_of(hero.id), *beyond) &&
                        weapon_of(hero).pattern == AttackPattern::lunge && !hero.has(Trait::afraid);
    return lunges ? Bump::lunge : Bump::walk;
}

const Effects* effects_of(ReadContext context, const Actor& hero, const Action& action) {
    const auto of_item = [&](Letter letter, std::optional<Power> ItemDef::* power) -> const Effects* {
        if (!knows_held(context, hero, letter)) return nullptr;
        const auto& found = def_of_held(context, hero, letter)->*power;
        return found ? &found->effects : nullptr;
    };
    return std::visit(
        Overloaded{[&](const action::Use& use) { return of_item(use.item, &ItemDef::use); },
                   [&](const action::Throw& thrown) { return of_item(thrown.item, &ItemDef::thrown); },
                   [&](const action::Cast& cast) { return &context.content[cast.element].effects; },
                   [&](const action::Skill& skill) { return &context.content[skill.ability].power.effects; },
                   [](const auto&) -> const Effects* { return nullptr; }},
        action);
}

std::optional<Aim> aim_of(ReadContext context, const Actor& hero, const Action& action) {
    using Found = std::optional<Aim>;
    constexpr Aim beside{Shape::cell, 1, 0};
    return std::visit(
        Overloaded{
            [&](const action::Use& use) -> Found {
                const ItemDef* def = def_of_held(context, hero, use.item);
                if (def == nullptr || !def->use) return std::nullopt;
                return knows_held(context, hero, use.item) ? def->use->aim : Aim{};
            },
            [&](const action::Throw& thrown) { return aim_of_throw(context, hero, thrown.item); },
            [&](const action::Cast& cast) -> Found { return spell_aim(context.content[cast.form], hero.stats()); },
            [&](const action::Skill& skill) -> Found { return context.content[skill.ability].power.aim; },
            [&](const action::Attack& attack) -> Found {
                return attack.with ? beside : Aim{Shape::bolt, reach_of(hero), 0};
            },
            [&](const action::Close&) -> Found { return beside; },
            [&](const action::Operate&) -> Found { return beside; },
            [&](const action::Pass&) -> Found { return beside; },
            [&](const action::Talk&) -> Found { return Aim{Shape::cell, 2, 0}; },
            [](const auto&) -> Found { return std::nullopt; }},
        action);
}

const Actor* other_seen_at(ReadContext context, const Actor& hero, Point cell) {
    const Actor* other = context.actor_at(cell);
    return other != nullptr && other != &hero && hero_sees(context, seat_of(hero.id), *other) ? other : nullptr;
}

std::optional<Point> target_of(const Action& action) {
    return std::visit(
        [](const auto& held) -> std::optional<Point> {
            if constexpr (requires { held.target; }) return held.target;
            else return std::nullopt;
        },
        action);
}

Weapon weapon_for(ReadContext context, const Actor& hero, std::optional<Letter> with) {
    const ItemDef* def = with ? def_of_held(context, hero, *with) : nullptr;
    if (def == nullptr) return weapon_of(hero);
    Weapon weapon = def->weapon;
    if (weapon.damage.high == 0) weapon.damage = body_of(context, hero).weapon.damage;
    return weapon;
}

std::optional<ItemId> item_swung(ReadContext context, const Actor& hero, std::optional<Letter> with) {
    for (const PackItem& held : context.hero(hero).pack)
        if (with ? held.letter == *with : held.worn && context.content[held.item.kind].category == Category::weapon)
            return held.item.kind;
    return std::nullopt;
}

std::optional<Point> lock_for(ReadContext context, const Actor& hero, ItemId key, std::optional<Point> target) {
    for (const Point step : steps) {
        const Point cell = hero.at + step;
        if (!context.here().size().contains(cell) || cell != target.value_or(cell)) continue;
        if (const TerrainDef& terrain = context.terrain(cell); terrain.opens_to && terrain.needs == key) return cell;
    }
    return std::nullopt;
}

std::vector<const Answer*> answers_on_offer(ReadContext context, const Actor& hero) {
    std::vector<const Answer*> offered;
    if (const auto& talk = context.hero(hero).conversation)
        for (const Answer& answer : context.content[talk->node].answers)
            if (holds(context, answer.when, about(hero))) offered.push_back(&answer);
    return offered;
}

}  // namespace ark::rules
