#include "rules/forecast/risk.hpp"

#include "rules/forecast/forecasts.hpp"
#include "rules/forecast/risk_estimate.hpp"
#include "rules/party/pace.hpp"
#include "rules/scripts/harm.hpp"
#include "rules/scripts/questions.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// Whether a blow between the two could do more than its damage.
bool blow_sets_off(const Actor& hero, const Actor& foe) {
    using enum TriggerEvent;
    return hero.totals.trigger_events.has_any({hit, slay, ambush, miss}) ||
           foe.totals.trigger_events.has_any({struck, hurt, dodge, shrug, kill, wake}) ||
           weapon_of(hero).pattern != AttackPattern::single;
}

int follow_own_blow(const Actor& hero, RiskEstimate& estimate) {
    int most = hero.totals.trigger_events.has(TriggerEvent::wait) ? estimate.follow_action(action::Wait{}).damage : 0;
    if (hero.has(Trait::afraid)) return most;
    for (const Actor* foe : estimate.foes())
        if (distance(hero.at, foe->at) <= reach_of(hero) && blow_sets_off(hero, *foe))
            most = std::max(most, estimate.follow_action(action::Attack{foe->at}).damage);
    return most;
}

}  // namespace

int shown_risk(ReadContext context, const Actor& hero) {
    if (!hero.is_alive() || context.state.ending) return 0;
    const int from_prompts = context.state.scripts.waiting.empty() ? 0 : risk_from_prompts(context, hero);
    // A hero who has acted already has only to wait.
    if (!may_act(context.state, hero)) return from_prompts + RiskEstimate{context, hero, hero.due}.total_at(hero.at);
    const Tick longest = time_of(hero, std::max<int>(100, weapon_of(hero).delay));
    RiskEstimate estimate{context, hero, std::max(hero.due, context.state.now) + longest};
    const int retaliation = follow_own_blow(hero, estimate);
    return from_prompts + retaliation + estimate.total_at(hero.at);
}

int retaliation_risk(ReadContext context, const Actor& hero) {
    RiskEstimate estimate{context, hero, context.state.now};
    return follow_own_blow(hero, estimate);
}

int risk_of_action(ReadContext context, const Actor& hero, const Action& action, Tick cost) {
    const auto belief = belief_for(context, hero, action);
    RiskEstimate estimate{belief ? belief->context() : context, hero, std::max(hero.due, context.state.now) + cost};
    const RiskEstimate::Aftermath own = estimate.follow_action(action);
    int most = 0;
    for (const Point cell : own.cells) {
        // A fall never kills, and leaves the foes behind.
        const bool falls = context.index().chasms[cell] && !hero.has(Trait::flies) && !context.state.is_party();
        most = std::max(most, falls ? std::min(own.damage, hero.health - 1) : own.damage + estimate.total_at(cell));
    }
    if (has_hooks(context, HookKind::step) || !std::holds_alternative<action::Step>(action))
        most += risk_from_hooks(context, hero, action);
    return most + risk_from_prompts(context, hero);
}

}  // namespace ark::rules
