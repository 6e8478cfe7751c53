#include "rules/creatures/combat.hpp"

#include "rules/ai/moods.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/loss_limit.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/creatures/wear.hpp"
#include "rules/effects/at_once.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/party/members.hpp"
#include "rules/scripts/questions.hpp"
#include "rules/time/battle.hpp"
#include "rules/view/haunts.hpp"
#include "rules/view/last_seen.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

int fair_share(TurnContext& game, const Actor& target, int damage, const EffectSource& source) {
    // A hook that fails leaves the damage as it was, so it fails again here, where that can be told.
    if (has_hooks(game, HookKind::damage))
        damage_by_scripts(game, {target, source.actor, damage, source.element}, &game);
    if (!target.is_hero()) return damage;
    return allowed_loss(game, target, source.announced ? damage : std::min(damage, unannounced_limit(target)));
}

void take_health(TurnContext& game, Actor& target, int damage, const Actor* attacker) {
    const int taken = std::min(damage, target.health);
    target.health -= taken;
    if (target.is_hero()) count_loss(game, target, taken);
    if (target.is_hero()) game.hero(target).statistics.damage_taken += taken;
    else if (attacker != nullptr && attacker->is_hero()) game.hero(*attacker).statistics.damage_dealt += taken;
}

// A lingering wound does not wake a sleeper; anything else does.
void suffer(TurnContext& game, Actor& target, const EffectSource& source) {
    if (!target.is_alive()) return slay(game, target, source.cause, source.actor);
    if (std::holds_alternative<StatusId>(source.cause)) return;
    afterwards(game, [&game, &target, source] {
        if (!target.is_alive()) return;
        provoke(game, target, source.actor);
        run_triggers(game, target, TriggerEvent::hurt, source.actor,
                     {.using_ = source.using_, .element = source.element});
    });
}

// It was attacked, and came to no harm.
void get_off_unhurt(TurnContext& game, Actor& target, Actor& attacker, TriggerEvent how,
                    const TriggerContext& parties) {
    afterwards(game, [&game, &target, &attacker, how, parties] {
        if (!target.is_alive()) return;
        provoke(game, target, &attacker);
        run_triggers(game, target, how, &attacker, parties);
    });
}

void follow_death(TurnContext& game, Actor& victim, Cause cause, Actor* killer, const Who& fallen) {
    game.tell(fallen.seen_by, event::Died{fallen, cause});
    if (!victim.is_hero()) drop_loot(game, victim, cause, killer);
    bool survivors = false;
    game.for_each_living_hero([&](const Actor&) { survivors = true; });
    if (victim.is_hero() && !survivors) end_run(game, {Outcome::died, cause, {}});
    run_triggers(game, victim, TriggerEvent::kill, killer);
    if (victim.is_hero() && survivors) lay_down(game, victim);
    if (killer != nullptr && killer->is_alive()) run_triggers(game, *killer, TriggerEvent::slay, &victim);
}

BlowResult resolve_blow(TurnContext& game, const Actor& attacker, const Actor& target, const Swing& swing) {
    if (blocks(game, attacker, target, swing)) return BlowResult::blocked;
    const int faces = hit_faces(game, attacker, target, swing);
    if (faces < die_faces && game.state.dice.d20() <= die_faces - faces) return BlowResult::miss;
    if (susceptibility(game, target, swing.weapon.element) == 0) return BlowResult::harmless;
    if (target.is_hero() && !may_lose(game, target, 1)) return BlowResult::miss;
    return is_surprised(target) ? BlowResult::sneak : BlowResult::hit;
}

}  // namespace

void strike(TurnContext& game, Actor& attacker, Actor& target, const Swing& swing, std::optional<ItemId> with) {
    if (!attacker.is_alive() || !target.is_alive() || game.state.ending) return;
    const EffectSource source{.actor = &attacker,
                              .cause = cause_of(attacker),
                              .using_ = with,
                              .element = swing.weapon.element,
                              .announced = swing.announced};
    BlowResult blow = resolve_blow(game, attacker, target, swing);
    const bool lands = blow == BlowResult::hit || blow == BlowResult::sneak;
    const int roll = lands ? game.state.dice.roll(swing.weapon.damage) : 0;
    const int force = lands ? blow_damage(game, attacker, target, swing, roll) : 0;
    // A script has refused it.
    if (lands && force == 0) blow = BlowResult::harmless;
    const int damage = force > 0 ? fair_share(game, target, force, source) : 0;

    attacker.exposed_until = game.state.turn + 1;
    engage(game, attacker, target);
    const Who striker = who(game, attacker);
    const Who struck = who(game, target);
    take_health(game, target, damage, &attacker);
    game.tell(striker.seen_by | struck.seen_by,
              event::Attacked{striker, struck, blow, damage, target.health, distance(attacker.at, target.at) > 1});

    const TriggerContext parties{.using_ = with, .element = swing.weapon.element};
    if (blow == BlowResult::harmless) return get_off_unhurt(game, target, attacker, TriggerEvent::shrug, parties);
    if (!lands) {
        get_off_unhurt(game, target, attacker, TriggerEvent::dodge, parties);
        return afterwards(game, [&game, &attacker, &target, parties] {
            if (attacker.is_alive()) run_triggers(game, attacker, TriggerEvent::miss, &target, parties);
        });
    }
    if (source.element) end_statuses_by(game, target, *source.element);
    suffer(game, target, source);
    afterwards(game, [&game, &attacker, &target, parties, blow] {
        if (target.is_alive()) run_triggers(game, target, TriggerEvent::struck, &attacker, parties);
        if (attacker.is_alive()) run_triggers(game, attacker, TriggerEvent::hit, &target, parties);
        if (attacker.is_alive() && blow == BlowResult::sneak)
            run_triggers(game, attacker, TriggerEvent::ambush, &target, parties);
    });
}

void strike_all(TurnContext& game, Actor& attacker, std::vector<Actor*> victims, Point aimed_at, const Swing& swing,
                std::optional<ItemId> with) {
    if (victims.size() == 1) return strike(game, attacker, *victims.front(), swing, with);
    std::ranges::sort(victims, {}, [&](const Actor* victim) { return landing_rank(*victim, aimed_at, attacker.at); });
    all_at_once(game, [&] {
        for (Actor* victim : victims) strike(game, attacker, *victim, swing, with);
    });
}

std::vector<Point> pattern_cells(AttackPattern pattern, Point from, Point target) {
    std::vector<Point> cells{target};
    if (pattern == AttackPattern::pierce) cells.push_back(target + step_towards(from, target));
    if (distance(from, target) > 1 || (pattern != AttackPattern::sweep && pattern != AttackPattern::whirl))
        return cells;
    for (const Point step : steps) {
        const Point cell = from + step;
        if (cell != target && (pattern == AttackPattern::whirl || distance_squared(cell, target) == 1))
            cells.push_back(cell);
    }
    return cells;
}

void attack(TurnContext& game, Actor& attacker, Point target, const Swing& swing, std::optional<ItemId> with) {
    std::vector<Actor*> victims;
    for (const Point cell : pattern_cells(swing.weapon.pattern, attacker.at, target))
        if (Actor* victim = game.actor_at(cell);
            victim != nullptr && (cell == target || are_enemies(attacker, *victim)))
            victims.push_back(victim);
    strike_all(game, attacker, std::move(victims), target, swing, with);
    if (attacker.is_hero() && !attacker.has(Trait::quiet))
        make_noise(game, attacker.at, game.content.tuning.blow_noise, Rouses::wanderers);
}

int harm(TurnContext& game, Actor& target, int damage, const EffectSource& source) {
    if (!target.is_alive() || game.state.ending) return 0;
    if (source.actor != nullptr) engage(game, *source.actor, target);
    if (damage <= 0) {
        if (source.actor == nullptr || source.actor == &target) return 0;
        if (is_immune(game, target, source.element)) tell_of<event::Resisted>(game, target, *source.element);
        else tell_of<event::Changed>(game, target, Change::unharmed);
        get_off_unhurt(game, target, *source.actor, TriggerEvent::shrug,
                       {.using_ = source.using_, .element = source.element});
        return 0;
    }
    damage = fair_share(game, target, damage, source);
    if (damage == 0) return 0;
    take_health(game, target, damage, source.actor);
    tell_of<event::Hurt>(game, target, damage, target.health, source.slam ? Mishap::slam : source.cause, source.element,
                         source.drains ? drainer(game, source.actor, target) : std::nullopt);
    suffer(game, target, source);
    return damage;
}

void heal(TurnContext& game, Actor& target, int amount, bool is_clean) {
    if (!target.is_alive()) return;
    if (const int gained = regain(game, target, raised_by(amount, target.stats().healing), is_clean); gained > 0)
        tell_of<event::Healed>(game, target, gained, target.health);
}

void vanish(TurnContext& game, Actor& monster) {
    forget_where_seen(game, monster);
    monster.health = 0;
    monster.windup.reset();
    game.here().index.occupied.set(monster.at, false);
    game.has_dead = true;
}

void slay(TurnContext& game, Actor& victim, Cause cause, Actor* killer) {
    const Who fallen = who(game, victim);
    vanish(game, victim);
    if (witnesses_of(game, victim.at).any())
        for (Memory& memory : game.here().memories) remember_haunt(memory, victim);
    afterwards(game, [&game, &victim, cause, killer, fallen] { follow_death(game, victim, cause, killer, fallen); });
}

}  // namespace ark::rules
