#include "rules/creatures/odds.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/scripts/questions.hpp"

namespace ark::rules {
namespace {

constexpr int flanking_accuracy = 3;
constexpr int cramped_accuracy = -6;

bool is_flanked(ReadContext context, const Actor& attacker, const Actor& target) {
    return std::any_of(steps.begin(), steps.end(), [&](Point step) {
        const Actor* other = context.actor_at(target.at + step);
        return other != nullptr && other != &attacker && other->mood != Mood::asleep && are_enemies(*other, target);
    });
}

bool is_sure(const Actor& attacker, const Swing& swing) {
    return swing.sure || swing.announced || attacker.has(Trait::unerring);
}

int force_of(ReadContext context, const Actor& attacker, const Swing& swing, int roll) {
    const int force = raised_by((roll + attacker.stats().damage) * swing.percent / 100, attacker.stats().might);
    return boosted(context, attacker, swing.weapon.element, force);
}

int hits_needed(int health, int damage) { return damage <= 0 ? 0 : (health + damage - 1) / damage; }

}  // namespace

bool is_surprised(const Actor& target) {
    return !target.is_hero() && (is_unaware(target) || target.has(Trait::helpless));
}

int hit_faces(ReadContext context, const Actor& attacker, const Actor& target, const Swing& swing) {
    if (is_sure(attacker, swing) || is_unaware(target) || target.has(Trait::helpless)) return die_faces;
    const Tuning& tuning = context.content.tuning;
    int faces = tuning.hit_faces + attacker.stats().accuracy - target.stats().evasion;
    if (attacker.has(Trait::surrounds) && is_flanked(context, attacker, target)) faces += flanking_accuracy;
    if (attacker.has(Trait::cramped) && distance(attacker.at, target.at) <= 1) faces += cramped_accuracy;
    return std::clamp(faces, tuning.least_hit_faces.value, die_faces);
}

bool blocks(ReadContext context, const Actor& attacker, const Actor& target, const Swing& swing) {
    if (is_sure(attacker, swing) || target.shield_down) return false;
    return target.has(Trait::shielded) && !target.windup && !is_unaware(target) && !target.has(Trait::helpless) &&
           !is_flanked(context, attacker, target);
}

int with_surprise(ReadContext context, const Actor& attacker, const Actor& target, int damage) {
    if (!is_surprised(target)) return damage;
    return damage * std::clamp(100 + context.content.tuning.sneak_percent + attacker.stats().sneak, 100, 1000) / 100;
}

int softened(ReadContext context, const Actor& target, int damage, std::optional<ElementId> element, bool armour_counts,
             const Actor* dealer) {
    const int share = susceptibility(context, target, element);
    if (share == 0) return 0;
    const int usual = std::max(1, raised_by(damage, share - 100) - (armour_counts ? target.stats().armour.value : 0));
    return has_hooks(context, HookKind::damage) ? damage_by_scripts(context, {target, dealer, usual, element}) : usual;
}

int lingering_damage(ReadContext context, const Actor& target, int damage, std::optional<ElementId> element,
                     bool armour_counts) {
    if (is_guarded(target)) {
        const std::int64_t hundredths = std::int64_t{damage} * susceptibility(context, target, element);
        if (context.state.turn * hundredths % 100 >= hundredths) return 0;
    }
    return softened(context, target, damage, element, armour_counts);
}

int blow_damage(ReadContext context, const Actor& attacker, const Actor& target, const Swing& swing, int roll) {
    const int force = with_surprise(context, attacker, target, force_of(context, attacker, swing, roll));
    return softened(context, target, force, swing.weapon.element, !attacker.has(Trait::piercing), &attacker);
}

int slam_damage(ReadContext context, const Actor* pusher, const Actor& target) {
    const int power = pusher != nullptr && pusher != &target ? std::max<int>(0, pusher->stats().push_power) : 0;
    return softened(context, target, raised_by(context.content.tuning.slam_damage, 100 * power), {}, false, pusher);
}

bool must_announce_blow(ReadContext context, const Actor& monster, const Actor& target) {
    if (monster.has(Trait::ponderous)) return true;
    const Swing swing{weapon_of(monster)};
    return target.is_hero() &&
           blow_damage(context, monster, target, swing, swing.weapon.damage.high) > unannounced_limit(target);
}

Odds odds_of(ReadContext context, const Actor& attacker, const Actor& target) {
    Odds odds;
    if (attacker.has(Trait::timid)) return odds;
    odds.announced = !attacker.is_hero() && must_announce_blow(context, attacker, target);
    const Swing swing{weapon_of(attacker), 100, false, odds.announced};
    odds.blocked = blocks(context, attacker, target, swing);
    odds.sneak = is_surprised(target);
    odds.percent = odds.blocked ? 0 : hit_faces(context, attacker, target, swing) * 100 / die_faces;
    odds.least = blow_damage(context, attacker, target, swing, swing.weapon.damage.low);
    odds.most = blow_damage(context, attacker, target, swing, swing.weapon.damage.high);
    if (odds.most == 0) return odds;
    // Only the first blow is a surprise.
    const auto later = [&](int roll) {
        return softened(context, target, force_of(context, attacker, swing, roll), swing.weapon.element,
                        !attacker.has(Trait::piercing), &attacker);
    };
    odds.fewest_hits = 1 + hits_needed(std::max(0, target.health - odds.most), later(swing.weapon.damage.high));
    odds.most_hits = 1 + hits_needed(std::max(0, target.health - odds.least), later(swing.weapon.damage.low));
    return odds;
}

}  // namespace ark::rules
