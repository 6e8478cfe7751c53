#include "rules/creatures/creature_stats.hpp"

#include "base/lists.hpp"

namespace ark::rules {

const Body& body_of(ReadContext context, const Actor& actor) {
    return actor.kind ? context.content[*actor.kind].body : context.content[context.hero(actor).class_].body;
}

void add_stats(Stats& total, const Stats& more, int times) {
    std::apply(
        [&](auto&... sums) {
            std::apply([&](const auto&... added) { ((sums.value += added * times), ...); }, more.fields());
        },
        total.fields());
}

Totals totals_of(ReadContext context, const Actor& actor) {
    Totals totals;
    Stats& stats = totals.stats;
    for_each_passive(context, actor, [&](const Passive& passive) {
        add_stats(stats, passive.stats);
        totals.traits.add(passive.traits);
        for (const Trigger& trigger : passive.triggers) totals.trigger_events.add(trigger.on);
    });
    for (const Affliction& affliction : actor.statuses)
        totals.trigger_events.add(context.content[affliction.status].ends_on);
    if (actor.is_hero()) {
        const Hero& hero = context.hero(actor);
        for (const PackItem& held : hero.pack)
            if (const auto& gain = context.content[held.item.kind].per_enchant;
                gain && is_active(context.content, held))
                add_stats(stats, *gain, held.item.enchant);
        stats.mana = std::max(0, stats.mana + context.content[hero.class_].mana);
    }
    const Body& body = body_of(context, actor);
    stats.health = std::max(1, stats.health + body.health);
    stats.speed = std::clamp(stats.speed + body.speed, decltype(body.speed)::low, decltype(body.speed)::high);
    return totals;
}

const Weapon& weapon_of(ReadContext context, const Actor& actor) {
    if (actor.is_hero())
        for (const PackItem& held : context.hero(actor).pack)
            if (const ItemDef& def = context.content[held.item.kind]; held.worn && def.category == Category::weapon)
                return def.weapon;
    return body_of(context, actor).weapon;
}

std::vector<AbilityId> abilities_of(ReadContext context, const Actor& actor) {
    std::vector<AbilityId> abilities;
    for_each_passive(context, actor, [&](const Passive& passive) {
        for (const AbilityId ability : passive.abilities) add_once(abilities, ability);
    });
    return abilities;
}

int turns_until_ready(ReadContext context, const Actor& actor, AbilityId ability) {
    const Cooldown* cooldown = find_by(actor.cooldowns, &Cooldown::ability, ability);
    return cooldown == nullptr ? 0 : std::max(0, cooldown->ready - context.state.turn);
}

int mana_cost(ReadContext context, const Actor& hero, FormId form, ElementId element) {
    return std::max(1, context.content[form].mana + context.content[element].mana + hero.stats().spell_cost);
}

int susceptibility(ReadContext context, const Actor& actor, std::optional<ElementId> element) {
    if (actor.kind) {
        const auto& only = context.content[*actor.kind].only_hurt_by;
        if (!only.empty() && !(element && contains(only, *element))) return 0;
    }
    if (!element) return 100;
    bool immune = false;
    bool resists = false;
    bool weak = false;
    for_each_passive(context, actor, [&](const Passive& passive) {
        immune = immune || contains(passive.immune, *element);
        resists = resists || contains(passive.resists, *element);
        weak = weak || contains(passive.weak, *element);
    });
    return immune ? 0 : 100 + (weak ? 50 : 0) - (resists ? 50 : 0);
}

bool is_immune(ReadContext context, const Actor& actor, std::optional<ElementId> element) {
    return element && susceptibility(context, actor, element) == 0;
}

bool shrugs_off(ReadContext context, const Actor& actor, StatusId status) {
    const StatusDef& def = context.content[status];
    if (actor.has(Trait::boss) && def.passive.traits.has_any({Trait::afraid, Trait::charmed})) return true;
    bool prevented = is_immune(context, actor, def.element);
    for_each_passive(context, actor,
                     [&](const Passive& passive) { prevented = prevented || contains(passive.prevents, status); });
    return prevented;
}

bool is_under(const Actor& actor, StatusId status) {
    return find_by(actor.statuses, &Affliction::status, status) != nullptr;
}

Cause cause_of(const Actor& actor) { return actor.kind ? Cause{*actor.kind} : Cause{Mishap::own_doing}; }

}  // namespace ark::rules
