#include "bots/builds/usual_fight.hpp"

namespace ark::bots {
namespace {

// Percent added to toughness.
constexpr std::array<std::pair<Trait, int>, 13> trait_weights{{{Trait::flies, 5},
                                                               {Trait::steady, 2},
                                                               {Trait::reflects, 3},
                                                               {Trait::shielded, 40},
                                                               {Trait::invisible, 25},
                                                               {Trait::quiet, 1},
                                                               {Trait::stops_recovery, -25},
                                                               {Trait::rooted, -40},
                                                               {Trait::confused, -40},
                                                               {Trait::blind, -40},
                                                               {Trait::helpless, -80},
                                                               {Trait::handless, -90},
                                                               {Trait::heedless, -2}}};

int pattern_percent(AttackPattern pattern) {
    switch (pattern) {
        case AttackPattern::pierce:
        case AttackPattern::lunge: return 108;
        case AttackPattern::sweep: return 115;
        case AttackPattern::whirl: return 120;
        default: return 100;
    }
}

int ambushes(const Stats& stats) { return std::clamp(40 + 20 * stats.stealth, 5, 120); }

// Percent added to toughness by what is met only now and then.
int wards_of(const Profile& profile) {
    const Stats& stats = profile.stats;
    int percent = stats.stealth + std::clamp<int>(std::max(stats.light, stats.night_sight), -4, 4) / 2 +
                  std::clamp<int>(stats.step_speed, -60, 60) / 5 + stats.healing / 8 + stats.saving / 4 -
                  stats.prices / 10;
    for (const Passive* passive : profile.passives) {
        percent += 2 * count_of(passive->resists) - 3 * count_of(passive->weak) + count_of(passive->prevents);
        for (const ElementId element : passive->immune) percent += profile.has(element) ? 9 : 5;
    }
    for (const auto& [trait, weight] : trait_weights) percent += profile.traits.has(trait) ? weight : 0;
    return std::max(percent, -95);
}

int toughness_of(const Profile& profile, int foes_blow) {
    constexpr int share_of_blows = 60;
    const Stats& stats = profile.stats;
    const int lands = std::clamp(80 - 5 * stats.evasion, 15, 100);
    const int gets_through = std::max(foes_blow - 100 * stats.armour, foes_blow / 4) * 100 / foes_blow;
    const int taken = share_of_blows * lands / 80 * gets_through / 100 + 100 - share_of_blows;
    const int health = std::max(100, 100 * (stats.health + stats.regeneration * fight_turns * 2 / 3));
    return raised_by(health * 100 / std::max(10, raised_by(taken, stats.frailty)), wards_of(profile));
}

template <class List>
int likelihood_of_ground(const Profile& profile, const List& terrains) {
    if (terrains.empty()) return 100;
    return std::ranges::any_of(terrains, [&](TerrainId terrain) { return profile.has(terrain); }) ? 45 : 15;
}

int likelihood_of_gear(const Profile& profile, const Condition& condition) {
    const auto is_worn = [&](ItemId kind) { return find_by(profile.loadout.gear, &Gear::kind, kind) != nullptr; };
    const bool fits = (condition.wields.empty() || std::ranges::any_of(condition.wields, is_worn)) &&
                      (!condition.using_ || is_worn(*condition.using_)) &&
                      condition.class_.value_or(profile.loadout.class_) == profile.loadout.class_;
    return fits ? 100 : 0;
}

}  // namespace

Baseline baseline_of(const Profile& profile) {
    const Stats& stats = profile.stats;
    const Weapon& weapon = profile.weapon;
    const int foes_blow = 400 + 50 * profile.loadout.depth;
    Baseline baseline{.toughness = std::max(1, toughness_of(profile, foes_blow)), .menace = foes_blow * 2 / 3};
    const int roll = raised_by(50 * (weapon.damage.low + weapon.damage.high) + 100 * stats.damage, stats.might);
    baseline.blow = std::max(
        100, raised_by(roll, profile.boosts(weapon.element) ? 50 : 0) - (profile.traits.has(Trait::piercing) ? 0 : 80));
    const int faces = 14 + stats.accuracy - (profile.traits.has(Trait::cramped) ? 4 : 0);
    baseline.hit = profile.traits.has(Trait::unerring) ? 105 : std::clamp(5 * faces, 15, 100);
    baseline.blows = profile.traits.has_any({Trait::timid, Trait::afraid})
                         ? 0
                         : raised_by(std::max<int>(10, stats.speed) * 100 / weapon.delay, stats.blow_speed);
    const int landed = baseline.blows * baseline.hit / 100 + ambushes(stats) * (100 + stats.sneak) / 100 / fight_turns;
    // A slow weapon leaves no time to step aside.
    const int handling =
        pattern_percent(weapon.pattern) + 6 * std::min<int>(stats.reach, 4) - std::max(0, weapon.delay - 100) / 8;
    baseline.pace = std::max(10, baseline.blow * landed / 100 * handling / 100);
    return baseline;
}

int likelihood(const Profile& profile, const Boxed<Condition>& condition) {
    if (!condition) return 100;
    const Condition& when = *condition;
    int chance = likelihood_of_gear(profile, when);
    const auto factor = [&](int percent) { chance = chance * percent / 100; };
    const auto if_made = [&](const auto& theme, int made, int otherwise) {
        if (theme) factor(profile.has(*theme) ? made : otherwise);
    };
    const auto if_asked = [&](const std::optional<bool>& wanted, int yes) {
        if (wanted) factor(*wanted ? yes : 100 - yes);
    };
    if_made(when.element, 60, 12);
    if_made(when.target_under, 55, 8);
    if_made(when.target_not_under, 60, 95);
    if_made(when.under, 50, 8);
    if_made(when.not_under, 60, 95);
    if_asked(when.in_dark, profile.has(Darkness{}) ? 50 : 20);
    if_asked(when.in_water, 12);
    if_asked(when.adjacent, profile.stats.reach > 0 ? 50 : 75);
    if_asked(when.in_battle, 90);
    factor(likelihood_of_ground(profile, when.stands_on));
    factor(likelihood_of_ground(profile, when.target_stands_on));
    if (when.health_below) factor(*when.health_below * *when.health_below / 100 + 5);
    if (when.health_above) factor(std::min(100, 130 - *when.health_above));
    factor(when.mana_below.value_or(100));
    factor(when.target_health_below.value_or(100));
    if (when.foes_adjacent) factor(when.foes_adjacent->low > 1 ? 20 : 50);
    for (const Stock& stock : when.holds) factor(profile.has(stock.resource) ? 120 / (2 + stock.count / 2) : 5);
    for (const Stock& stock : when.short_of) factor(profile.has(stock.resource) ? 50 : 95);
    if (!when.target_is.empty() || !when.present.empty() || !when.carries.empty()) factor(25);
    if (!when.has.empty() || !when.lacks.empty() || when.gold > 0) factor(50);
    return chance;
}

int frequency(const Profile& profile, const Baseline& baseline, TriggerEvent moment, int casts) {
    const int swings = std::max(100, 100 * fight_turns * 7 / 10 - casts) * baseline.blows / 100;
    switch (moment) {
        using enum TriggerEvent;
        case turn: return 100 * fight_turns;
        case hit: return swings * std::min(100, baseline.hit) / 100;
        case miss: return swings * (100 - std::min(100, baseline.hit)) / 100;
        case hurt: return 450;
        case struck: return std::max(100, 400 - 25 * profile.stats.evasion);
        case dodge: return std::max(0, 100 + 25 * profile.stats.evasion);
        case step: return 300;
        case slay: return 220;
        case cast: return casts;
        case skill: return profile.loadout.uses_powers ? 200 : 0;
        case battle:
        case victory:
        case wait: return 100;
        case ambush: return ambushes(profile.stats);
        case slam: return profile.has(Shoves{}) ? 80 : 0;
        case throw_:
        case consume: return profile.loadout.uses_powers ? 40 : 10;
        case arrive: return 20;
        default: return 0;
    }
}

int foes_within(Shape shape, int radius) {
    if (shape == Shape::beam) return 130;
    if (shape == Shape::cone) return 140;
    return (shape == Shape::nova ? 80 : 100) + 30 * std::min(radius, 3);
}

}  // namespace ark::bots
