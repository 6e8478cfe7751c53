#pragma once

#include "rules/read_context.hpp"
#include "rules/view/seen.hpp"

// The arithmetic of blows. The dice and the screen both read it, so they cannot disagree.
namespace ark::rules {

inline constexpr int die_faces = 20;

struct Swing {
    Weapon weapon;
    int percent = 100;
    bool sure = false;
    bool announced = false;  // As in EffectSource.
};

// Faces of the d20 that hit.
int hit_faces(ReadContext context, const Actor& attacker, const Actor& target, const Swing& swing);
// No shield stops a blow that cannot miss.
bool blocks(ReadContext context, const Actor& attacker, const Actor& target, const Swing& swing);
bool is_surprised(const Actor& target);
int with_surprise(ReadContext context, const Actor& attacker, const Actor& target, int damage);
// After resistance, armour and scripts: 0 only for the immune, or if a script refuses it.
int softened(ReadContext context, const Actor& target, int damage, std::optional<ElementId> element, bool armour_counts,
             const Actor* dealer = nullptr);
// The same for harm that comes every turn. Where a guard leaves less than 1, it gets through on that share of turns.
int lingering_damage(ReadContext context, const Actor& target, int damage, std::optional<ElementId> element,
                     bool armour_counts);
inline bool is_guarded(const Actor& actor) { return !actor.is_hero() && actor.stats().frailty < 0; }
int blow_damage(ReadContext context, const Actor& attacker, const Actor& target, const Swing& swing, int roll);
int slam_damage(ReadContext context, const Actor* pusher, const Actor& target);

// The most that a hero can lose to anything that was not announced.
inline int unannounced_limit(const Actor& hero) { return std::max(1, hero.stats().health / 3); }

bool must_announce_blow(ReadContext context, const Actor& monster, const Actor& target);

Odds odds_of(ReadContext context, const Actor& attacker, const Actor& target);

}  // namespace ark::rules
