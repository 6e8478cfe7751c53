#include "rules/creatures/creature_stats.hpp"

#include "base/lists.hpp"
#include "content/defs/stat_sums.hpp"

namespace ark::rules {
namespace {

const Weapon& weapon_in_hand(ReadContext context, const Actor& actor) {
    if (actor.is_hero())
        for (const PackItem& held : context.hero(actor).pack)
            if (const ItemDef& def = context.content[held.item.kind]; held.worn && def.category == Category::weapon)
                return def.weapon;
    return body_of(context, actor).weapon;
}

EnumSet<TriggerEvent> trigger_events_of(const Passive& passive) {
    EnumSet<TriggerEvent> events;
    for (const Trigger& trigger : passive.triggers) events.add(trigger.on);
    return events;
}

void add_passive(Totals& totals, const Passive& passive) {
    add_stats(totals.stats, passive.stats);
    totals.traits.add(passive.traits);
    totals.trigger_events.add(trigger_events_of(passive));
    totals.has_boosts = totals.has_boosts || !passive.boosts.empty();
    if (passive.imbues) totals.weapon.element = passive.imbues;
    totals.weapon.pattern = passive.blow_pattern.value_or(totals.weapon.pattern);
}

Totals lasting_totals(ReadContext context, const Actor& actor) {
    Totals totals{.weapon = weapon_in_hand(context, actor)};
    for_each_lasting_passive(context, actor, [&](const Passive& passive) { add_passive(totals, passive); });
    return totals;
}

// The share of that element's harm that it takes, before its frailty.
int elemental_share(ReadContext context, const Actor& actor, std::optional<ElementId> element) {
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

}  // namespace

const Body& body_of(ReadContext context, const Actor& actor) {
    return actor.kind ? context.content[*actor.kind].body : context.content[context.hero(actor).class_].body;
}

const Passive* burden_of(const Content& content, ComplicationId complication, const Actor& actor) {
    const ComplicationDef& def = content[complication];
    const std::optional<Passive>* burden = &def.heroes;
    if (actor.kind) {
        const MonsterDef& monster = content[*actor.kind];
        if (monster.side != Side::foe) return nullptr;
        burden = monster.body.passive.traits.has(Trait::boss) ? &def.bosses : &def.foes;
    }
    return *burden ? &**burden : nullptr;
}

HeroIndex index_of_hero(ReadContext context, const Actor& body) {
    const Hero& hero = context.hero(body);
    HeroIndex index{lasting_totals(context, body)};
    const auto note_triggers = [&](auto id) {
        const EnumSet<TriggerEvent> events = trigger_events_of(context.content[id].passive);
        if (!events.empty()) index.trigger_holders.push_back({id, events});
    };
    for (const TalentId talent : hero.talents) note_triggers(talent);
    for (const PackItem& held : hero.pack) {
        if (!is_active(context.content, held)) continue;
        note_triggers(held.item.kind);
        if (const auto& gain = context.content[held.item.kind].per_enchant)
            add_stats(index.lasting_totals.stats, *gain, held.item.enchant);
    }
    return index;
}

Totals totals_of(ReadContext context, const Actor& actor) {
    Totals totals = actor.is_hero() ? context.hero(actor).index.lasting_totals : lasting_totals(context, actor);
    Stats& stats = totals.stats;
    Weapon& weapon = totals.weapon;
    for (const Affliction& affliction : actor.statuses) {
        add_passive(totals, context.content[affliction.status].passive);
        totals.trigger_events.add(context.content[affliction.status].ends_on);
    }
    for (const Stock& stock : actor.resources) add_stats(stats, context.content[stock.resource].per_point, stock.count);
    if (actor.is_hero()) stats.mana = std::max(0, stats.mana + context.content[context.hero(actor).class_].mana);
    const Body& body = body_of(context, actor);
    stats.health = std::max(1, stats.health + body.health);
    if (actor.extra_heroes > 0 && actor.kind && context.content[*actor.kind].side == Side::foe) {
        const PartyTuning& more = context.content.tuning.party;
        const int health = body.passive.traits.has(Trait::boss) ? more.boss_health : more.health;
        stats.health = raised_by(stats.health, actor.extra_heroes * health);
        stats.might.value += actor.extra_heroes * more.might;
    }
    stats.speed = std::clamp(stats.speed + body.speed, decltype(body.speed)::low, decltype(body.speed)::high);
    weapon.delay = quickened(weapon.delay, stats.blow_speed);
    return totals;
}

std::vector<AbilityId> abilities_of(ReadContext context, const Actor& actor) {
    constexpr std::size_t usual_abilities = 8;
    std::vector<AbilityId> abilities;
    if (actor.is_hero()) abilities.reserve(usual_abilities);
    for_each_passive(context, actor, [&](const Passive& passive) {
        for (const AbilityId ability : passive.abilities) add_once(abilities, ability);
    });
    return abilities;
}

int turns_until_ready(ReadContext context, const Actor& actor, AbilityId ability) {
    const Cooldown* cooldown = find_by(actor.cooldowns, &Cooldown::ability, ability);
    return cooldown == nullptr ? 0 : std::max(0, cooldown->ready - context.state.turn);
}

int cooldown_of(const Actor& actor, const AbilityDef& ability) {
    return ability.cooldown > 0 ? std::max(1, raised_by(ability.cooldown, actor.stats().cooldown)) : 0;
}

int mana_cost(ReadContext context, const Actor& hero, FormId form, ElementId element) {
    return std::max(1, context.content[form].mana + context.content[element].mana + hero.stats().spell_cost);
}

int susceptibility(ReadContext context, const Actor& actor, std::optional<ElementId> element) {
    const int share = elemental_share(context, actor, element);
    const int frailty = std::min<int>(actor.stats().frailty, Bonus::high);
    return share == 0 || frailty <= -100 ? 0 : std::max(1, raised_by(share, frailty));
}

bool is_immune(ReadContext context, const Actor& actor, std::optional<ElementId> element) {
    return element && elemental_share(context, actor, element) == 0;
}

int boosted(ReadContext context, const Actor& dealer, std::optional<ElementId> element, int damage) {
    if (!element || !dealer.totals.has_boosts) return damage;
    bool boosts = false;
    for_each_passive(context, dealer,
                     [&](const Passive& passive) { boosts = boosts || contains(passive.boosts, *element); });
    return boosts ? raised_by(damage, 50) : damage;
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
