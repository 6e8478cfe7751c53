#pragma once

#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/actions/talents.hpp"
#include "rules/effects/kinds/kind.hpp"
#include "rules/indexes.hpp"
#include "rules/view/senses.hpp"

// The kinds of effect that change what a hero has and knows.
namespace ark::rules {

inline void notify_hero(const Application& on, Notice notice) {
    on.game.tell(Witnesses::only(on.creature->id), event::Noted{notice});
}

template <>
struct Kind<effect::Reveal> : Once {
    static void apply(const effect::Reveal& /*reveal*/, const Application& on) {
        Place& place = on.game.here();
        for (Memory& memory : place.memories)
            (place.index.open | place.index.doors).grown().for_each([&](Point near) { remember(place, memory, near); });
        notify_hero(on, Notice::mapped);
    }
    static void forecast(const effect::Reveal& /*reveal*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Reveal& /*reveal*/, const WordingContext& /*context*/) {
        return reads("reveal");
    }
};

template <>
struct Kind<effect::Identify> : Once {
    static void apply(const effect::Identify& /*fields*/, const Application& on) {
        for (const PackItem& held : on.hero().pack) identify(on.game, held.item.kind);
    }
    static void forecast(const effect::Identify& /*fields*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Identify& /*fields*/, const WordingContext& /*context*/) {
        return reads("identify");
    }
};

template <>
struct Kind<effect::Enchant> : Once {
    static void apply(const effect::Enchant& /*enchant*/, const Application& on) {
        ++on.hero().enchantments;
        notify_hero(on, Notice::enchantment_gained);
    }
    static void forecast(const effect::Enchant& /*enchant*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Enchant& /*enchant*/, const WordingContext& /*context*/) {
        return reads("enchant");
    }
};

template <>
struct Kind<effect::Recharge> : Once {
    static void apply(const effect::Recharge& /*recharge*/, const Application& on) {
        for (PackItem& held : on.hero().pack) held.item.charges = full_charges(on.game.content, held.item);
        on.creature->cooldowns.clear();
        notify_hero(on, Notice::recharged);
    }
    static void forecast(const effect::Recharge& /*recharge*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Recharge& /*recharge*/, const WordingContext& /*context*/) {
        return reads("recharge");
    }
};

template <>
struct Kind<effect::Learn> : Once {
    static void apply(const effect::Learn& lesson, const Application& on) {
        if (lesson.form && add_once(on.hero().forms, *lesson.form))
            tell_hero<event::Learned>(on.game, *on.creature, *lesson.form);
        if (lesson.element && add_once(on.hero().elements, *lesson.element))
            tell_hero<event::Learned>(on.game, *on.creature, *lesson.element);
    }
    static void forecast(const effect::Learn& /*lesson*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Learn& lesson, const WordingContext& context) {
        Wording wording;
        if (lesson.form) wording.clauses.push_back(phrase("learn_form", {{"name", context.name(*lesson.form)}}));
        if (lesson.element)
            wording.clauses.push_back(phrase("learn_element", {{"name", context.name(*lesson.element)}}));
        return wording;
    }
};

template <>
struct Kind<effect::Talent> : Once {
    static void apply(const effect::Talent& gift, const Application& on) {
        if (gift.talent) return gain_talent(on.game, *on.creature, *gift.talent);
        Hero& hero = on.hero();
        if (hero.talents_offered >= most_talent_choices(on.game.content[hero.class_])) return;
        ++hero.talents_offered;
        notify_hero(on, Notice::talent_offered);
    }
    static void forecast(const effect::Talent& /*gift*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Talent& gift, const WordingContext& context) {
        if (!gift.talent) return reads("talent_choice");
        Wording wording = reads("talent", {{"name", context.name(*gift.talent)}});
        wording.gains = context.content[*gift.talent].passive.stats;
        return wording;
    }
};

template <>
struct Kind<effect::Give> : Once {
    static EffectScope scope(const effect::Give& gift) { return gift.drop ? EffectScope::cell : EffectScope::once; }
    static void apply(const effect::Give& gift, const Application& on) {
        const Item item = new_item(on.game.content, gift.item, gift.count);
        if (gift.drop) {
            put_on_floor(on.game, item, on.cell, Litter::fresh);
            return;
        }
        if (has_room_for(on.game, on.hero(), item))
            return receive(on.game, *on.creature, item, ItemAction::received, 0);
        put_on_floor(on.game, item, on.creature->at, Litter::owned, on.creature);
        tell_hero<event::ItemHandled>(on.game, *on.creature, ItemAction::left_behind, seen_item(on.game, item),
                                      std::nullopt);
    }
    static void forecast(const effect::Give& gift, const Prediction& on) {
        if (gift.drop) return;
        on.forecaster.unsettle_conditions();
        on.forecaster.run_item_triggers(*on.creature, gift.item, TriggerEvent::pickup);
    }
    static Wording describe(const effect::Give& gift, const WordingContext& context) {
        return reads(gift.drop ? "leave" : "give", {{"item", context.noun(gift.item, gift.count)}});
    }
};

template <>
struct Kind<effect::Take> : Once {
    static void apply(const effect::Take& take, const Application& on) {
        const PackItem* held = held_of_kind(on.hero(), take.item);
        if (held == nullptr) return;
        Item taken = take_from_pack(on.game, *on.creature, held->letter, take.count);
        for (held = held_of_kind(on.hero(), take.item); held != nullptr && taken.count < take.count;
             held = held_of_kind(on.hero(), take.item))
            taken.count += take_from_pack(on.game, *on.creature, held->letter, take.count - taken.count).count;
        tell_hero<event::ItemHandled>(on.game, *on.creature, ItemAction::handed_over, seen_item(on.game, taken),
                                      std::nullopt);
    }
    static void forecast(const effect::Take& /*take*/, const Prediction& on) { on.forecaster.unsettle_conditions(); }
    static Wording describe(const effect::Take& take, const WordingContext& context) {
        return reads("take", {{"item", context.noun(take.item, take.count)}});
    }
};

template <>
struct Kind<effect::Gold> : Once {
    static void apply(const effect::Gold& gold, const Application& on) {
        const int change = std::max<int>(gold.amount, -on.game.state.gold);
        earn(on.game.state, change);
        if (change != 0) tell_hero<event::GoldChanged>(on.game, *on.creature, change);
    }
    static void forecast(const effect::Gold& /*gold*/, const Prediction& on) { on.forecaster.unsettle_conditions(); }
    static Wording describe(const effect::Gold& gold, const WordingContext& /*context*/) {
        return reads(gold.amount < 0 ? "gold_lost" : "gold", {{"n", magnitude(gold.amount)}});
    }
};

}  // namespace ark::rules
