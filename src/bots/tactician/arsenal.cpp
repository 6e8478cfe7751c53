#include "bots/tactician/arsenal.hpp"

#include "bots/tactician/appraisal.hpp"
#include "bots/ways.hpp"

namespace ark::bots {
namespace {

// What spending one is reckoned to cost in some later fight.
Worth price_of(const Fight& fight, const SeenPackItem& held, const ItemDef& def) {
    Worth price =
        fight.hero.body.stats.health * one_health / (def.category == Category::missile ? 14 : 4) * def.breaks / 100;
    if (def.category == Category::wand) price = price * 2 / 3;
    if (held.item.count > 2) price /= 2;
    const bool heals = def.use && std::ranges::any_of(def.use->effects, [](const Effect& effect) {
                           return std::holds_alternative<deed::Heal>(effect.do_);
                       });
    if (heals) return fight.hero.body.stats.health * one_health / 2;
    return fight.is_desperate ? price / 5 : price;
}

template <class Aimed>
Choice best_aim(const Fight& fight, Aimed action, int percent, int bonus, Worth price) {
    if (!fight.view.aim_of(action)) return appraise(fight, {action, percent, bonus, price});
    Choice best;
    for (const Foe& foe : fight.foes) {
        action.target = foe.actor.at;
        if (foe.actor.mood != Mood::flee || price < one_health)
            best.consider(appraise(fight, {action, percent, bonus, price}));
    }
    return best;
}

Choice best_blow(const Fight& fight) {
    const View& view = fight.view;
    Choice best;
    for (const Foe& foe : fight.foes) {
        const action::Attack attack{foe.actor.at};
        if (!view.check(attack).accepted()) continue;
        if (const action::Attack odd{foe.actor.at, foe.bane}; foe.bane && view.check(odd).accepted())
            best.consider({odd, foe.menace - fight.peril(view.at())});
        Worth worth = 0;
        for (const Point cell : view.preview(attack))
            if (const Foe* struck = fight.foe_at(cell)) worth += worth_of_blow(fight, *struck);
        const Action blow = foe.gap == 1 ? Action{step_to(view, foe.actor.at)} : Action{attack};
        if (worth > 0) best.consider({blow, worth * 100 / fight.hero.weapon.delay - fight.peril(view.at())});
    }
    return best;
}

Choice best_item(const Fight& fight) {
    const Stats& stats = fight.hero.body.stats;
    Choice best;
    for (const SeenPackItem& held : fight.view.pack()) {
        const auto kind = held.item.kind();
        if (!kind || held.worn) continue;
        const ItemDef& def = fight.view.content()[*kind];
        const Worth price = price_of(fight, held, def);
        const int wand_bonus = def.category == Category::wand ? stats.spell_power + held.item.enchant : 0;
        const int throw_bonus = def.category == Category::missile ? stats.throw_power.value : 0;
        if (def.use) best.consider(best_aim(fight, action::Use{held.letter}, 100, wand_bonus, price));
        if (def.thrown) best.consider(best_aim(fight, action::Throw{held.letter, {}}, 100, throw_bonus, price));
    }
    return best;
}

}  // namespace

Choice best_power(const Fight& fight) {
    const View& view = fight.view;
    const Stats& stats = fight.hero.body.stats;
    const Worth mana_price = std::max(fight.menace, one_health) / (fight.hero.mana * 2 > stats.mana ? 30 : 12);
    Choice best = best_blow(fight);
    for (const FormId form : fight.hero.forms)
        for (const ElementId element : fight.hero.elements)
            if (const int mana = view.mana_cost(form, element); mana <= fight.hero.mana)
                best.consider(best_aim(fight, action::Cast{form, element}, view.content()[form].percent,
                                       stats.spell_power, mana * mana_price));
    for (const SeenSkill& skill : view.skills())
        if (skill.ready_in == 0)
            best.consider(best_aim(fight, action::Skill{skill.ability}, 100, 0,
                                   view.content()[skill.ability].mana * mana_price + 1));
    best.consider(best_item(fight));
    return best;
}

}  // namespace ark::bots
