#include "bots/leisure/item_appeal.hpp"

#include "bots/leisure/bargains.hpp"

namespace ark::bots {
namespace {

constexpr Appeal appeal_of_unknown = 12;
constexpr Appeal appeal_of_healing = 45;
constexpr Appeal appeal_of_key = 15;

int count_held(const View& view, ItemId kind) {
    int count = 0;
    for (const SeenPackItem& held : view.pack()) count += held.item.kind() == kind ? held.item.count : 0;
    return count;
}

// The merchants know roughly what such things are worth.
Appeal appeal_of_supply(const View& view, const Judge& judge, ItemId kind, int count) {
    const ItemDef& def = view.content()[kind];
    if (does<effect::Enchant>(def) || does<effect::Talent>(def) || does<effect::Learn>(def))
        return appeal_of(view, judge, def.use->effects) * count;
    const int held = count_held(view, kind);
    if (does<effect::Heal>(def) && def.category != Category::wand) return appeal_of_healing * count * 4 / (4 + held);
    if (def.category == Category::key) return held == 0 ? appeal_of_key : 0;
    if (!judge.uses_powers() || (!def.use && !def.thrown)) return 0;
    const Appeal appeal = std::min(def.price * count, 150) / gold_per_appeal * 2 * count / (2 * count + held);
    return std::max(1, appeal + judge.taste(def.key, appeal / 2));
}

}  // namespace

Appeal appeal_of(const View& view, const Judge& judge, const SeenItem& item) {
    const auto kind = item.kind();
    if (!kind) return appeal_of_unknown;
    const ItemDef& def = view.content()[*kind];
    if (def.category == Category::gold) return 1 + item.count / gold_per_appeal;
    if (def.category == Category::relic && count_held(view, *kind) > 0) return 0;
    const Appeal itself = slots_for(def.category) > 0 ? judge.gain_from(Gear{*kind, item.enchant})
                                                      : appeal_of_supply(view, judge, *kind, item.count);
    return itself + appeal_of(view, judge, def.passive.triggers, TriggerEvent::pickup);
}

}  // namespace ark::bots
