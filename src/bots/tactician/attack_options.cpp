#include "bots/tactician/attack_options.hpp"

#include "autoplay/pathfinding.hpp"
#include "bots/tactician/appraisal.hpp"

namespace ark::bots {
namespace {

bool heals(const ItemDef& def) {
    return def.use && std::ranges::any_of(def.use->effects, [](const Effect& effect) {
               return std::holds_alternative<effect::Heal>(effect.do_);
           });
}

// What spending one is reckoned to cost in some later fight.
Worth price_of(const Situation& situation, const SeenPackItem& held, const ItemDef& def) {
    Worth price =
        situation.hero.body.stats.health * one_health / (def.category == Category::missile ? 14 : 4) * def.breaks / 100;
    if (def.category == Category::wand) price = price * 2 / 3;
    if (held.item.count > 2) price /= 2;
    if (heals(def)) return situation.hero.body.stats.health * one_health / 2;
    return situation.is_desperate ? price / 5 : price;
}

template <class Aimed>
ScoredAction best_aim(const Situation& situation, Aimed action, Worth price) {
    if (!situation.view.aim_of(action)) return appraise(situation, action, price);
    ScoredAction best;
    for (const Foe& foe : situation.foes) {
        action.target = foe.actor.at;
        if (foe.actor.mood != Mood::flee || price < one_health) best.consider(appraise(situation, action, price));
    }
    for (const Switch& lever : situation.weak_points.switches) {
        action.target = lever.at;
        best.consider(appraise(situation, action, price));
    }
    return best;
}

ScoredAction best_blow(const Situation& situation) {
    const View& view = situation.view;
    ScoredAction best;
    for (const Foe& foe : situation.foes) {
        const action::Attack attack{foe.actor.at};
        if (!view.check(attack).accepted()) continue;
        if (const action::Attack odd{foe.actor.at, foe.other_weapon}; foe.other_weapon && view.check(odd).accepted())
            best.consider({odd, foe.menace - situation.peril(view.at())});
        Worth worth = 0;
        for (const Point cell : view.preview(attack))
            if (const Foe* struck = situation.foe_at(cell)) worth += worth_of_blow(situation, *struck);
        const Action blow = foe.gap == 1 ? Action{autoplay::step_to(view, foe.actor.at)} : Action{attack};
        if (worth > 0) best.consider({blow, worth * 100 / situation.hero.weapon.delay - situation.peril(view.at())});
    }
    return best;
}

ScoredAction best_item(const Situation& situation) {
    ScoredAction best;
    for (const SeenPackItem& held : situation.view.pack()) {
        const auto kind = held.item.kind();
        if (!kind || held.worn) continue;
        const ItemDef& def = situation.view.content()[*kind];
        if (situation.is_plain() && (!heals(def) || def.category == Category::wand)) continue;
        const Worth price = price_of(situation, held, def);
        if (def.use) best.consider(best_aim(situation, action::Use{held.letter}, price));
        if (def.thrown && !situation.is_plain())
            best.consider(best_aim(situation, action::Throw{held.letter, {}}, price));
    }
    return best;
}

}  // namespace

ScoredAction best_power(const Situation& situation) {
    const View& view = situation.view;
    const Stats& stats = situation.hero.body.stats;
    const Worth mana_price = std::max(situation.menace, one_health) / (situation.hero.mana * 2 > stats.mana ? 30 : 12);
    ScoredAction best = best_blow(situation);
    best.consider(best_item(situation));
    if (situation.is_plain()) return best;
    for (const FormId form : situation.hero.forms)
        for (const ElementId element : situation.hero.elements)
            if (const int mana = view.mana_cost(form, element); mana <= situation.hero.mana)
                best.consider(best_aim(situation, action::Cast{form, element}, mana * mana_price));
    for (const SeenSkill& skill : view.skills()) {
        if (skill.ready_in > 0) continue;
        const AbilityDef& def = view.content()[skill.ability];
        const Worth points = def.spends ? worth_of_points(situation, def.spends->resource, -def.spends->count) : 0;
        best.consider(best_aim(situation, action::Skill{skill.ability}, def.mana * mana_price - points + 1));
    }
    return best;
}

}  // namespace ark::bots
