#include "rules/effects/kinds.hpp"
#include "rules/effects/kinds/ground.hpp"
#include "rules/effects/kinds/health.hpp"
#include "rules/effects/kinds/hero.hpp"
#include "rules/effects/kinds/monsters.hpp"
#include "rules/effects/kinds/motion.hpp"
#include "rules/effects/kinds/story.hpp"

namespace ark::rules {

EffectScope scope_of(const EffectKind& kind) {
    return std::visit([]<class Fields>(const Fields& fields) { return Kind<Fields>::scope(fields); }, kind);
}

Spread spread_of(const EffectKind& kind) {
    return std::visit([]<class Fields>(const Fields& fields) { return Kind<Fields>::spread(fields); }, kind);
}

void apply_effect(const Application& on) {
    if (on.creature == nullptr && scope_of(on.effect.do_) != EffectScope::cell) return;
    std::visit([&]<class Fields>(const Fields& fields) { Kind<Fields>::apply(fields, on); }, on.effect.do_);
}

void forecast_effect(const Prediction& on) {
    if (on.creature == nullptr && scope_of(on.effect.do_) != EffectScope::cell) return;
    std::visit([&]<class Fields>(const Fields& fields) { Kind<Fields>::forecast(fields, on); }, on.effect.do_);
}

bool is_wasted(ReadContext context, const EffectKind& kind, const Actor& monster, const Actor& subject) {
    return std::visit(
        [&]<class Fields>(const Fields& fields) { return Kind<Fields>::is_wasted(fields, context, monster, subject); },
        kind);
}

}  // namespace ark::rules

namespace ark {

Wording wording_of(const EffectKind& kind, const WordingContext& context) {
    return std::visit(
        [&]<class Fields>(const Fields& fields) { return rules::Kind<Fields>::describe(fields, context); }, kind);
}

}  // namespace ark
