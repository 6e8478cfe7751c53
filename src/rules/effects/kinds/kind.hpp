#pragma once

#include "rules/effects/kinds.hpp"
#include "rules/effects/wording.hpp"
#include "rules/forecast/forecaster.hpp"

// What a kind of effect must define. To add one, put its fields in content/defs/effect.hpp, and write
//     template <>
//     struct Kind<effect::New> : OnCreature {  // Or OnCell, or Once.
//         static void apply(const effect::New&, const Application&);    // What it does.
//         static void forecast(const effect::New&, const Prediction&);  // The worst that it may do.
//         static Wording describe(const effect::New&, const WordingContext&);
//     };
// None of the three has a default, so leaving one out does not compile.
namespace ark::rules {

template <class Fields>
struct Kind;

// The answers that most kinds share.
template <EffectScope Usual>
struct KindWithScope {
    static EffectScope scope(const auto& /*fields*/) { return Usual; }
    static Spread spread(const auto& /*fields*/) { return {}; }
    static bool is_wasted(const auto& /*fields*/, ReadContext /*context*/, const Actor& /*monster*/,
                          const Actor& /*subject*/) {
        return false;
    }
};
using OnCreature = KindWithScope<EffectScope::creature>;
using OnCell = KindWithScope<EffectScope::cell>;
using Once = KindWithScope<EffectScope::once>;

// The messages of effects stand under `deed` in the catalogues.
inline wording::Phrase phrase(std::string_view name, std::vector<wording::Argument> arguments = {}) {
    return {"deed." + std::string{name}, std::move(arguments)};
}
inline Wording reads(std::string_view name, std::vector<wording::Argument> arguments = {}) {
    return {.clauses = {phrase(name, std::move(arguments))}};
}
inline Wording plainly_own(Wording wording) {
    wording.is_plainly_own = true;
    return wording;
}

}  // namespace ark::rules
