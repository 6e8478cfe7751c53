#include "rules/creatures/statuses.hpp"

#include "rules/ai/moods.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/loss_limit.hpp"
#include "rules/creatures/wear.hpp"
#include "rules/indexes.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {

void refresh_totals(TurnContext& game, Actor& actor) {
    if (actor.is_hero()) game.hero(actor).index = {index_of_hero(game, actor)};
    refresh_passing_totals(game, actor);
}

void refresh_passing_totals(TurnContext& game, Actor& actor) {
    const auto eyes_of = [](const Actor& one) {
        return std::tuple{one.has(Trait::blind), one.stats().light.value, one.stats().night_sight.value};
    };
    const auto eyes = eyes_of(actor);
    const Totals totals = totals_of(game, actor);
    if (actor.is_hero() && actor.health > totals.stats.health)
        count_loss(game, actor, actor.health - totals.stats.health);
    actor.totals = {totals};
    actor.health = std::min<int>(actor.health, actor.stats().health);
    if (actor.is_hero()) {
        Hero& hero = game.hero(actor);
        hero.mana = std::min<int>(hero.mana, actor.stats().mana);
        game.sight_stale = game.sight_stale || eyes_of(actor) != eyes;
    } else if (side_of(actor) == Side::ally) {
        game.here().index.has_allies = true;
    }
}

void afflict(TurnContext& game, Actor& actor, StatusId status, int turns, Actor* by) {
    if (!actor.is_alive()) return;
    const StatusDef& def = game.content[status];
    const bool disables = def.passive.traits.has(Trait::helpless);
    if (disables && actor.has(Trait::boss)) turns = 1;
    if (Affliction* held = find_by(actor.statuses, &Affliction::status, status)) {
        // Helplessness is never topped up, so it always ends.
        if (!disables) held->turns = std::max<int>(held->turns, turns);
        return;
    }
    // Lowering full health is a loss like any other.
    const int shrunk = std::max(1, actor.stats().health + def.passive.stats.health);
    if (shrugs_off(game, actor, status) || (actor.is_hero() && !may_lose(game, actor, actor.health - shrunk))) {
        if (by != nullptr && by->is_hero() && def.harmful && !def.silent) tell_of<event::Resisted>(game, actor, status);
        return;
    }
    end_statuses_if(game, actor, [&](StatusId other, const StatusDef&) { return contains(def.ends, other); });
    if (!def.silent) tell_of<event::StatusGained>(game, actor, status, turns);
    actor.statuses.push_back({status, turns});
    refresh_passing_totals(game, actor);
    mark_busy(game.here(), actor);
    // A slow monster might not be due before a short stun is over, and would lose nothing by it.
    if (disables && !actor.is_hero() && by != nullptr && by->is_hero())
        actor.due = std::max(actor.due, game.state.now + ticks_per_turn);
    // The shortest stun is over before anyone's next blow, which it is meant to let through.
    if (disables && turns == 1 && !actor.is_hero() && actor.has(Trait::shielded)) actor.shield_down = true;
    const bool hushes = def.passive.traits.has(Trait::silenced) && actor.windup && actor.windup->ability;
    if (hushes || def.passive.traits.has_any({Trait::helpless, Trait::afraid, Trait::charmed, Trait::confused}))
        interrupt(game, actor);
    if (def.passive.traits.has_any({Trait::afraid, Trait::charmed})) provoke(game, actor, nullptr);
}

void end_status(TurnContext& game, Actor& actor, StatusId status) {
    std::erase_if(actor.statuses, [&](const Affliction& held) { return held.status == status; });
    refresh_passing_totals(game, actor);
    if (actor.is_alive() && !game.content[status].silent) tell_of<event::StatusEnded>(game, actor, status);
}

void end_statuses_by(TurnContext& game, Actor& actor, ElementId element) {
    end_statuses_if(game, actor, [&](StatusId, const StatusDef& def) { return contains(def.ended_by, element); });
}

void tick_statuses(TurnContext& game, Actor& actor) {
    // A lingering wound sets off no trigger unless it kills, so the list holds still.
    for (std::size_t i = 0; actor.is_alive() && i < actor.statuses.size();) {
        const StatusId status = actor.statuses[i].status;
        const StatusDef& def = game.content[status];
        const bool ends = --actor.statuses[i].turns.value <= 0;
        if (def.damage > 0)
            harm(game, actor, lingering_damage(game, actor, def.damage, def.element, false),
                 {.cause = status, .element = def.element});
        if (ends) end_status(game, actor, status);
        else ++i;
    }
    if (actor.stats().regeneration > 0 && actor.is_alive() && (!actor.has(Trait::stops_recovery) || is_guarded(actor)))
        regain(game, actor, actor.stats().regeneration);
}

// Open wounds stop natural healing, so even a weak cut is worth treating.
void recover(TurnContext& game, Actor& hero, int times) {
    if (!hero.is_alive() || game.hero(hero).battle || hero.has(Trait::stops_recovery)) return;
    const auto& allowance = game.content[game.state.campaign].allowance;
    if (allowance && game.here().turns_spent >= allowance->turns) return;
    form_scar_if_due(game, hero);
    regain(game, hero, times);
    int& mana = game.hero(hero).mana;
    mana = std::min<int>(mana + times, hero.stats().mana);
}

}  // namespace ark::rules
