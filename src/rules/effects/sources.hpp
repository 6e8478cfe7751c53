#pragma once

#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/kinds.hpp"
#include "rules/effects/spell_form.hpp"
#include "rules/turn_context.hpp"

// What stands behind each sort of power. The rules and the forecast both take it from here.
namespace ark::rules {

template <class AnyActor>
SourceOf<AnyActor> spell_source(AnyActor& hero, const FormDef& form) {
    return {.actor = &hero,
            .hero = &hero,
            .cause = Mishap::own_doing,
            .percent = spell_percent(form, hero.stats()),
            .bonus = hero.stats().spell_power,
            .magic = true};
}

template <class AnyActor>
SourceOf<AnyActor> item_source(AnyActor& hero, const ItemDef& def, const Item& item) {
    const bool is_wand = def.category == Category::wand;
    return {.actor = &hero,
            .hero = &hero,
            .centre = hero.at,
            .cause = Mishap::own_doing,
            .bonus = is_wand ? hero.stats().spell_power + item.enchant : 0,
            .magic = is_wand};
}

template <class AnyActor>
SourceOf<AnyActor> throw_source(AnyActor& hero, const ItemDef& def, const Item& item) {
    const bool is_missile = def.category != Category::potion;
    return {.actor = &hero,
            .hero = &hero,
            .cause = Mishap::own_doing,
            .using_ = item.kind,
            .bonus = is_missile ? hero.stats().throw_power + item.enchant : 0,
            .thrown = true,
            .surprises = is_missile};
}

// A thrown draught acts as if whoever it hits had drunk it.
template <class AnyActor>
SourceOf<AnyActor> splash_source(AnyActor* struck, Point cell) {
    return {.actor = struck,
            .hero = struck != nullptr && struck->is_hero() ? struck : nullptr,
            .centre = cell,
            .cause = Mishap::own_doing};
}
inline Effects splash_effects(Effects draught, const Actor* struck) {
    if (struck == nullptr || !struck->is_hero())
        std::erase_if(draught, [](const Effect& effect) { return scope_of(effect.do_) == EffectScope::once; });
    return draught;
}

template <class AnyActor>
SourceOf<AnyActor> ability_source(AnyActor& actor, const AbilityDef& def, bool announced) {
    // A monster's spell is a bolt or beam that is no blow.
    const bool flies = def.power.aim.shape == Shape::bolt || def.power.aim.shape == Shape::beam;
    const bool is_elemental = std::ranges::any_of(
        def.power.effects, [](const Effect& effect) { return spread_of(effect.do_).conducts.has_value(); });
    return {.actor = &actor,
            .hero = actor.is_hero() ? &actor : nullptr,
            .cause = cause_of(actor),
            .magic = flies && is_elemental,
            .announced = announced};
}

// `maker` is whoever lit it, if still in the place.
template <class AnyActor>
SourceOf<AnyActor> fuse_source(const Content& content, const timer::Fuse& fuse, AnyActor* maker) {
    if (maker != nullptr && !maker->is_alive()) maker = nullptr;
    return {.actor = maker,
            .hero = maker != nullptr && maker->is_hero() ? maker : nullptr,
            .centre = fuse.at,
            .cause = fuse.cause,
            .announced = content[fuse.script].warns};
}

// Ground that shocks whoever stands on it does not shock the whole pool each time.
inline std::optional<ElementId> conducted_element(const Effect& effect, const Cause& cause) {
    return std::holds_alternative<TerrainId>(cause) ? std::nullopt : spread_of(effect.do_).conducts;
}

inline bool is_spared(Spares spares, const Actor* actor, const Actor* other) {
    if (spares == Spares::nobody || actor == nullptr || other == nullptr) return false;
    if (spares == Spares::self) return actor == other;
    return are_enemies(*actor, *other) == (spares == Spares::enemies);
}

}  // namespace ark::rules
