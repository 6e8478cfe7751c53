#include "bots/builds/strength.hpp"

#include "bots/builds/usual_fight.hpp"
#include "content/defs/stat_sums.hpp"

namespace ark::bots {
namespace {

constexpr int deepest_nesting = 3;
constexpr int longest_useful_affliction = 5;
constexpr int worth_of_health = 130;  // Hundredths of damage dealt, as are all worths here.
constexpr int least_worth_of_mana = 50;
constexpr int most_worth = 1'000'000;

// Where a list of effects lands, and how.
struct Occasion {
    int foes = 100;  // On its target; 0 if that is the hero.
    int most_turns = fight_turns;
    int added = 0;  // To each damage, as spell power is.
    int nesting = 0;
};

struct Spells {
    int casts = 0;
    int surplus = 0;  // Over the blows that they replace.
};

class Appraiser {
public:
    explicit Appraiser(const Profile& profile) : profile_(profile), baseline_(baseline_of(profile)) {
        spells_ = spells_of(profile.stats);
        worth_of_mana_ = std::max(least_worth_of_mana, spells_.surplus / std::max<int>(1, profile.stats.mana));
    }

    std::int64_t strength() const {
        std::int64_t damage = plain_damage();
        for (const Passive* passive : profile_.passives) damage += worth_of(*passive, 0);
        if (profile_.loadout.uses_powers)
            damage += profile_.stats.mana * least_worth_of_mana / 2 + profile_.stats.throw_power * 50;
        return std::max<std::int64_t>(damage, plain_damage() / 10) * baseline_.toughness;
    }

private:
    int plain_damage() const { return baseline_.pace * fight_turns + spells_.surplus; }
    int health(Range amount, int percent) const {
        return 50 * (amount.low + amount.high) + profile_.stats.health * percent;
    }

    Spells spells_of(const Stats& stats, int nesting = 0) const;
    int worth_of(const Passive& passive, int nesting) const;
    int worth_of(const AbilityDef& ability, int nesting) const;
    int worth_of(const Effects& effects, const Occasion& occasion) const;
    int against_foe(const EffectKind& kind, const Occasion& occasion) const;
    int for_hero(const EffectKind& kind, const Occasion& occasion) const;
    int for_anyone(const EffectKind& kind, const Occasion& occasion) const;
    int status_on_foe(const effect::Afflict& afflict, const Occasion& occasion) const;
    int status_on_hero(const effect::Afflict& afflict, const Occasion& occasion) const;

    const Profile& profile_;
    Baseline baseline_;
    Spells spells_;
    int worth_of_mana_ = least_worth_of_mana;
};

// The best spell, and a little for each other: it will suit some foe.
Spells Appraiser::spells_of(const Stats& stats, int nesting) const {
    const Loadout& loadout = profile_.loadout;
    Spells best;
    if (!loadout.uses_powers || profile_.traits.has(Trait::silenced)) return best;
    int all = 0;
    for (const ElementId element : loadout.elements) {
        const ElementDef& essence = profile_.content[element];
        const int each = worth_of(essence.effects, {.added = 100 * stats.spell_power, .nesting = nesting + 1});
        for (const FormId form : loadout.forms) {
            const FormDef& def = profile_.content[form];
            const int foes = foes_within(def.aim.shape, def.aim.radius + stats.spell_radius);
            const int worth = raised_by(raised_by(each * def.percent / 100 * foes / 100, stats.spell_might),
                                        stats.speed - 90 + 3 * stats.spell_range);
            const int cost = std::max(1, def.mana + essence.mana + stats.spell_cost);
            const int casts = std::clamp(100 * stats.mana / cost, 0, 70 * fight_turns);
            const int surplus = casts * std::max(worth / 10, worth - baseline_.pace) / 100;
            all += surplus;
            if (surplus > best.surplus) best = {worth > baseline_.pace ? casts : casts / 4, surplus};
        }
    }
    best.surplus += (all - best.surplus) / 12;
    return best;
}

int Appraiser::worth_of(const Passive& passive, int nesting) const {
    std::int64_t worth = 0;
    for (const Trigger& trigger : passive.triggers) {
        const int times = frequency(profile_, baseline_, trigger.on, spells_.casts) * trigger.chance / 100 *
                          likelihood(profile_, trigger.when) / 100;
        if (times <= 0) continue;
        const int foes = is_aimed_at_bearer(trigger.on) ? 0 : trigger.on == TriggerEvent::step ? 25 : 100;
        const int most_turns = std::clamp(100 * fight_turns / times, 1, fight_turns);
        // What comes each turn is renewed while its condition holds, and lasts no longer for that.
        const Occasion occasion{foes, trigger.on == TriggerEvent::turn ? 1 : most_turns, 0, nesting};
        worth += std::int64_t{worth_of(trigger.effects, occasion)} * times / 100;
    }
    if (profile_.loadout.uses_powers && !profile_.traits.has(Trait::silenced))
        for (const AbilityId ability : passive.abilities) worth += worth_of(profile_.content[ability], nesting);
    return static_cast<int>(std::clamp<std::int64_t>(worth, -most_worth, most_worth));
}

int Appraiser::worth_of(const AbilityDef& ability, int nesting) const {
    const Aim& aim = ability.power.aim;
    const int foes = aim.shape == Shape::self ? 0 : foes_within(aim.shape, aim.radius);
    const int net = worth_of(ability.power.effects, {.foes = foes, .nesting = nesting}) -
                    (ability.instant ? 0 : baseline_.pace * 3 / 4) - ability.mana * worth_of_mana_ / 2;
    int uses = std::min(300, 70 + 50 * fight_turns / std::max(1, raised_by(ability.cooldown, profile_.stats.cooldown)));
    if (ability.spends) uses = profile_.has(ability.spends->resource) ? std::min(uses, 120) : 0;
    // Any skill finds a moment when it is worth more than on average.
    return std::max(net, baseline_.pace / 4) * uses / 100 * (50 + likelihood(profile_, ability.when) / 2) / 100;
}

int Appraiser::worth_of(const Effects& effects, const Occasion& occasion) const {
    if (occasion.nesting > deepest_nesting) return 0;
    std::int64_t total = 0;
    for (const Effect& effect : effects) {
        if (effect.at || !effect.whom.empty()) continue;
        const bool is_on_hero = effect.on == Whom::self || occasion.foes == 0;
        int foes = is_on_hero ? 0 : effect.on == Whom::centre ? 100 : occasion.foes;
        if (effect.radius > 0) foes += foes_within(Shape::nova, effect.radius) / (is_on_hero ? 1 : 2);
        std::int64_t worth = for_anyone(effect.do_, occasion);
        if (foes > 0 && effect.spares != Spares::enemies)
            worth += std::int64_t{against_foe(effect.do_, occasion)} * foes / 100;
        if (is_on_hero && effect.spares != Spares::self && effect.spares != Spares::friends)
            worth += for_hero(effect.do_, occasion);
        total += worth * effect.chance / 100 * likelihood(profile_, effect.when) / 100;
    }
    return static_cast<int>(std::clamp<std::int64_t>(total, -most_worth / 10, most_worth / 10));
}

int Appraiser::status_on_foe(const effect::Afflict& afflict, const Occasion& occasion) const {
    const StatusDef& def = profile_.content[afflict.status];
    const Stats& stats = def.passive.stats;
    const Traits traits = def.passive.traits;
    int share = -stats.speed / 2 - 10 * (stats.damage + stats.armour) - 4 * (stats.accuracy + stats.evasion) +
                stats.frailty - stats.might;
    if (traits.has_any({Trait::helpless, Trait::charmed})) share += 100;
    else if (!traits.empty() && def.harmful) share += 35;
    const int turns =
        afflict.turns + (def.harmful && !traits.has(Trait::helpless) ? profile_.stats.status_turns.value : 0);
    const int damage = raised_by(def.damage * 70, profile_.boosts(def.element) ? 50 : 0);
    const int useful =
        100 * std::min({turns, occasion.most_turns, longest_useful_affliction}) + 10 * std::min(turns, 20);
    return (damage + baseline_.menace * std::clamp(share, -100, 120) / 150) * useful / 100;
}

int Appraiser::status_on_hero(const effect::Afflict& afflict, const Occasion& occasion) const {
    const StatusDef& def = profile_.content[afflict.status];
    const auto wards_off = [&](const Passive* passive) {
        return contains(passive->prevents, afflict.status) || (def.element && contains(passive->immune, *def.element));
    };
    if (std::ranges::any_of(profile_.passives, wards_off)) return 0;
    Profile changed = profile_;
    add_stats(changed.stats, def.passive.stats);
    changed.traits.add(def.passive.traits);
    changed.passives.push_back(&def.passive);
    const Baseline then = baseline_of(changed);
    const int spells =
        spells_.surplus > 0 && occasion.nesting == 0 ? spells_of(changed.stats, 1).surplus : spells_.surplus;
    const std::int64_t damage = std::int64_t{then.pace * fight_turns + spells} *
                                std::min(then.toughness, baseline_.toughness * 3) / baseline_.toughness;
    const auto all_fight = static_cast<int>(damage) - plain_damage() + worth_of(def.passive, occasion.nesting + 1);
    const int turns =
        std::min<int>(afflict.turns, def.ends_on.empty() ? occasion.most_turns : std::min(2, occasion.most_turns));
    return (all_fight / fight_turns - def.damage * worth_of_health) * turns;
}

int Appraiser::against_foe(const EffectKind& kind, const Occasion& occasion) const {
    const int menace = baseline_.menace;
    return std::visit(
        Overloaded{[&](const effect::Damage& damage) {
                       const int dealt = health(damage.amount, 0) + occasion.added - (damage.element ? 0 : 50);
                       return raised_by(dealt, (profile_.boosts(damage.element) ? 50 : 0) + damage.drain);
                   },
                   [&](const effect::Strike& strike) {
                       return baseline_.blow * strike.percent / 100 * (strike.sure ? 100 : baseline_.hit) / 100;
                   },
                   [&](const effect::Afflict& afflict) { return status_on_foe(afflict, occasion); },
                   [&](const effect::Push& /*push*/) { return menace / 3 + 120 * profile_.stats.push_power; },
                   [&](const effect::Heal& heal) { return -health(heal.amount, heal.percent); },
                   [&](const effect::Perish& /*perish*/) { return menace * 3; },
                   [&](const effect::Lull& lull) { return lull.sleep ? menace : menace / 2; },
                   [&](const effect::Blink& /*blink*/) { return menace / 2; }, [](const auto& /*other*/) { return 0; }},
        kind);
}

int Appraiser::for_hero(const EffectKind& kind, const Occasion& occasion) const {
    return std::visit(
        Overloaded{
            [&](const effect::Damage& damage) { return -health(damage.amount, 0) * worth_of_health / 100; },
            [&](const effect::Heal& heal) {
                return raised_by(health(heal.amount, heal.percent), profile_.stats.healing) * worth_of_health / 100;
            },
            [&](const effect::Mana& mana) {
                return std::clamp<int>(mana.amount, -10, 10) * (profile_.loadout.uses_powers ? worth_of_mana_ : 0);
            },
            [&](const effect::Afflict& afflict) { return status_on_hero(afflict, occasion); },
            [&](const effect::Cure& cure) { return cure.boons || cure.status ? 0 : 150; },
            [&](const effect::Ready& ready) { return 35 * std::min<int>(ready.turns, fight_turns); },
            [&](const effect::Resource& gain) { return 40 * std::clamp<int>(gain.amount, -1, 4); },
            [](const auto& /*other*/) { return 0; }},
        kind);
}

// What happens once, wherever it is aimed.
int Appraiser::for_anyone(const EffectKind& kind, const Occasion& occasion) const {
    return std::visit(
        Overloaded{
            [&](const effect::Spawn& spawn) {
                const int body = profile_.content[spawn.monster].body.health * 70;
                return body * std::min<int>(spawn.count, spawn.most) * (spawn.side == Side::foe ? -1 : 1);
            },
            [&](const effect::RunScript& run) {
                Occasion inner = occasion;
                ++inner.nesting;
                const ScriptDef& script = profile_.content[run.script];
                return worth_of(script.effects, inner) * likelihood(profile_, script.when) / 100;
            },
            [&](const effect::Dash& /*dash*/) { return baseline_.menace / 2; },
            [](const effect::Gold& gold) { return 5 * gold.amount; }, [](const effect::Cloud& /*cloud*/) { return 30; },
            [](const effect::Terrain& /*ground*/) { return 20; }, [](const effect::Noise& /*noise*/) { return -30; },
            [](const effect::Patrol& /*patrol*/) { return -1500; }, [](const effect::Give& /*gift*/) { return 400; },
            [](const effect::Recharge& /*recharge*/) { return 800; },
            [](const effect::Reveal& /*reveal*/) { return 300; },
            [](const effect::Enchant& /*enchant*/) { return 2500; }, [](const auto& /*other*/) { return 0; }},
        kind);
}

}  // namespace

std::int64_t strength_of(const Content& content, const Loadout& loadout) {
    return std::max<std::int64_t>(1, Appraiser{profile_of(content, loadout)}.strength());
}

}  // namespace ark::bots
