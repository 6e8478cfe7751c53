#include "bots/tactician/gear.hpp"

#include "autoplay/pathfinding.hpp"
#include "base/lists.hpp"
#include "bots/tactician/situation.hpp"

namespace ark::bots {
namespace {

bool is_caster(const View& view) { return !view.content()[view.hero().class_].elements.empty(); }

int merit_of(const View& view, const Stats& stats) {
    const int magic = is_caster(view) ? 5 : 1;
    return stats.health * 18 + stats.armour * 130 + stats.evasion * 55 + stats.speed * 9 + stats.stealth * 20 +
           stats.regeneration * 200 +
           (stats.accuracy * 30 + stats.damage * 100 + stats.sneak / 4) / (is_caster(view) ? 3 : 1) +
           (stats.mana * 7 + stats.spell_power * 28 - stats.spell_cost * 45) * magic +
           std::min<int>(stats.light + stats.night_sight, 4) * 12 + stats.throw_power * 15;
}

// Later enchantments will go to whatever is worn, so an item counts for a little of what they would add.
int merit_of(const View& view, const SeenItem& item) {
    const auto kind = item.kind();
    if (!kind) return 0;
    const ItemDef& def = view.content()[*kind];
    const Passive& passive = def.passive;
    int merit = merit_of(view, passive.stats) + count_of(passive.triggers) * 30 +
                (count_of(passive.immune) + count_of(passive.resists) - count_of(passive.weak)) * 20 + 10;
    if (def.per_enchant) merit += merit_of(view, *def.per_enchant) * (2 * item.enchant + 1) / 2;
    if (def.category != Category::weapon) return merit;
    merit +=
        mean_of(def.weapon.damage) / (is_caster(view) ? 3 : 1) + (def.weapon.pattern != AttackPattern::single ? 40 : 0);
    return merit * 100 / def.weapon.delay + std::min<int>(passive.stats.reach, 3) * 35 -
           (passive.traits.has(Trait::cramped) ? 130 : 0);
}

template <class Held>
bool does(const ItemDef& def) {
    return def.use && std::ranges::any_of(def.use->effects, [](const Effect& effect) {
               return std::holds_alternative<Held>(effect.do_);
           });
}

// The least of what is worn in that category, if all its slots are full.
const SeenPackItem* weakest_worn(const View& view, const std::vector<SeenPackItem>& pack, Category category) {
    const SeenPackItem* weakest = nullptr;
    int worn = 0;
    for (const SeenPackItem& held : pack) {
        if (!held.worn || held.item.category != category) continue;
        ++worn;
        if (weakest == nullptr || merit_of(view, held.item) < merit_of(view, weakest->item)) weakest = &held;
    }
    return worn < slots_for(category) ? nullptr : weakest;
}

int gain_from(const View& view, const std::vector<SeenPackItem>& pack, const SeenItem& item) {
    if (slots_for(item.category) == 0) return 0;
    const SeenPackItem* rival = weakest_worn(view, pack, item.category);
    return merit_of(view, item) - (rival != nullptr ? merit_of(view, rival->item) : 0);
}

std::optional<Action> upkeep_for(const View& view, const std::vector<SeenPackItem>& pack, const SeenPackItem& held) {
    const auto kind = held.item.kind();
    if (!kind) return action::Use{held.letter};
    const ItemDef& def = view.content()[*kind];
    if (!held.worn && gain_from(view, pack, held.item) > 0) {
        const SeenPackItem* rival = weakest_worn(view, pack, def.category);
        if (rival != nullptr && slots_for(def.category) > 1) return action::Drop{rival->letter};
        return action::Equip{held.letter};
    }
    if (does<effect::Enchant>(def) || does<effect::Talent>(def) || does<effect::Identify>(def) ||
        does<effect::Reveal>(def))
        return action::Use{held.letter};
    return std::nullopt;
}

// How sorry it would be to leave this behind.
int attachment_to(const View& view, const SeenPackItem& held) {
    const auto kind = held.item.kind();
    if (!kind || held.worn || held.item.category == Category::key || held.item.category == Category::tool) return 1000;
    const ItemDef& def = view.content()[*kind];
    if (slots_for(def.category) > 0 || (def.charges > 0 && held.item.charges == 0)) return held.item.enchant;
    return does<effect::Heal>(def) ? 1000 : def.price * held.item.count;
}

int appeal_of(const View& view, const std::vector<SeenPackItem>& pack, const SeenItem& ware) {
    const auto kind = ware.kind();
    if (!kind) return 0;
    const ItemDef& def = view.content()[*kind];
    if (does<effect::Enchant>(def) || does<effect::Talent>(def)) return 200;
    if (does<effect::Heal>(def)) return 150;
    const int gain = gain_from(view, pack, ware);
    return gain >= 60 ? gain : 0;
}

std::optional<Action> step_along(const View& view, const std::vector<Point>& way) {
    if (way.empty() || view.actor_at(way.back()) || !view.check(autoplay::step_to(view, way.back())).accepted())
        return std::nullopt;
    return autoplay::step_to(view, way.back());
}

std::optional<Action> go_shopping(const View& view, const std::vector<SeenPackItem>& pack) {
    if (count_of(pack) >= view.content().tuning.pack_slots) return std::nullopt;
    std::optional<Point> stall;
    int best = 0;
    const int gold = view.hero().gold;
    for (const SeenFloorItem& lying : view.items()) {
        const int appeal = lying.price > 0 && lying.price <= gold ? appeal_of(view, pack, lying.item) : 0;
        if (appeal <= best) continue;
        best = appeal;
        stall = lying.at;
    }
    if (!stall) return std::nullopt;
    if (*stall == view.at() && view.check(action::Buy{}).accepted()) return action::Buy{};
    return step_along(view, autoplay::path_to(view, *stall));
}

std::optional<Action> go_unlocking(const View& view, const std::vector<SeenPackItem>& pack) {
    const auto key =
        std::ranges::find_if(pack, [](const SeenPackItem& held) { return held.item.category == Category::key; });
    if (key == pack.end()) return std::nullopt;
    BitGrid locks{view.size()};
    (view.known() - view.walkable()).for_each([&](Point cell) {
        locks.set(cell, view.content()[view.remembered()[cell]].needs == key->item.kind());
    });
    if (!locks.any()) return std::nullopt;
    if (view.check(action::Use{key->letter}).accepted()) return action::Use{key->letter};
    return step_along(view, autoplay::path_to(view, locks.grown()));
}

}  // namespace

std::optional<Action> choose_enchantment(const View& view) {
    if (view.hero().enchantments == 0) return std::nullopt;
    std::optional<Action> best;
    int most = 0;
    for (const SeenPackItem& held : view.pack()) {
        SeenItem better = held.item;
        ++better.enchant;
        // Spread out, so that neither offence nor defence falls behind.
        const int gain = (merit_of(view, better) - merit_of(view, held.item)) * 100 / (8 + held.item.enchant);
        if (!held.worn || gain <= most || !view.check(action::Enchant{held.letter}).accepted()) continue;
        most = gain;
        best = action::Enchant{held.letter};
    }
    return best;
}

std::optional<Action> tend_pack(const View& view) {
    const std::vector<SeenPackItem> pack = view.pack();
    for (const SeenPackItem& held : pack)
        if (const auto upkeep = upkeep_for(view, pack, held); upkeep && view.check(*upkeep).accepted()) return upkeep;
    if (count_of(pack) < view.content().tuning.pack_slots) return std::nullopt;
    const auto least =
        std::ranges::min_element(pack, {}, [&](const SeenPackItem& held) { return attachment_to(view, held); });
    return least->worn ? std::nullopt : std::optional<Action>{action::Drop{least->letter}};
}

std::optional<Action> shop_or_unlock(const View& view) {
    const std::vector<SeenPackItem> pack = view.pack();
    const auto shopping = go_shopping(view, pack);
    return shopping ? shopping : go_unlocking(view, pack);
}

}  // namespace ark::bots
