#include "bots/leisure/gear.hpp"

#include "bots/leisure/bargains.hpp"
#include "bots/leisure/item_appeal.hpp"

namespace ark::bots {
namespace {

constexpr Appeal worth_a_turn = 3;
constexpr Appeal worth_a_relic = 60;
constexpr Appeal worth_a_scroll = 20;
constexpr Appeal appeal_of_charge = 6;
constexpr int priceless = 100'000;

bool is_worth_using_now(const View& view, const Judge& judge, const ItemDef& def) {
    if (!def.use || def.category == Category::wand) return false;
    if (does<effect::Enchant>(def)) return true;
    if (does<effect::Reveal>(def))
        return judge.uses_powers() && view.exits().empty() && view.ways().empty() &&
               view.known().count() * 8 < view.size().width * view.size().height;
    const bool lasts = does<effect::Talent>(def) || does<effect::Learn>(def) || does<effect::Identify>(def);
    if (!lasts && !does<effect::Recharge>(def)) return false;
    return appeal_of(view, judge, def.use->effects) > (lasts ? 0 : worth_a_scroll);
}

std::optional<Action> upkeep_for(const View& view, const Judge& judge, const SeenPackItem& held) {
    const auto kind = held.item.kind();
    if (!kind) return std::nullopt;
    const ItemDef& def = view.content()[*kind];
    const Gear gear{*kind, held.item.enchant};
    if (held.worn) {
        if (def.category == Category::relic && judge.gain_from_shedding(gear) > worth_a_relic)
            return action::Drop{held.letter};
    } else if (slots_for(def.category) > 0 && judge.gain_from(gear) > worth_a_turn) {
        // Among several slots, the rules would not know which to free.
        const auto rival = slots_for(def.category) > 1 ? letter_of(view, judge.displaced_by(gear)) : std::nullopt;
        return rival ? Action{action::Drop{*rival}} : Action{action::Equip{held.letter}};
    }
    if (is_worth_using_now(view, judge, def)) return action::Use{held.letter};
    return std::nullopt;
}

// How sorry it would be to leave this behind. What has no price may matter to a story.
int attachment_to(const View& view, const Judge& judge, const SeenPackItem& held) {
    const auto kind = held.item.kind();
    if (!kind || held.worn) return priceless;
    const ItemDef& def = view.content()[*kind];
    if (def.price == 0 || def.category == Category::key || def.category == Category::tool) return priceless;
    if (slots_for(def.category) > 0) return std::min(0, judge.gain_from(Gear{*kind, held.item.enchant}));
    if (def.charges > 0 && held.item.charges == 0) return 1;
    return does<effect::Heal>(def) ? priceless / 2 : def.price * held.item.count;
}

}  // namespace

std::optional<Letter> letter_of(const View& view, std::optional<Gear> gear) {
    for (const SeenPackItem& held : view.pack())
        if (gear && held.worn && held.item.kind() == gear->kind && held.item.enchant == gear->enchant)
            return held.letter;
    return std::nullopt;
}

std::optional<Action> choose_enchantment(const View& view, const Judge& judge) {
    if (view.hero().enchantments == 0) return std::nullopt;
    std::optional<Action> best;
    Appeal most = 0;
    for (const SeenPackItem& held : view.pack()) {
        const auto kind = held.item.kind();
        if (!kind || !view.check(action::Enchant{held.letter}).accepted()) continue;
        const Appeal charge = view.content()[*kind].charges > 0 && judge.uses_powers() ? appeal_of_charge : 0;
        const Appeal gain = held.worn ? judge.gain_from_enchanting({*kind, held.item.enchant}) : charge;
        if (gain <= most) continue;
        most = gain;
        best = action::Enchant{held.letter};
    }
    return best;
}

std::optional<Action> tend_pack(const View& view, const Judge& judge) {
    const std::vector<SeenPackItem> pack = view.pack();
    for (const SeenPackItem& held : pack)
        if (const auto upkeep = upkeep_for(view, judge, held); upkeep && view.check(*upkeep).accepted()) return upkeep;
    if (count_of(pack) < view.content().tuning.pack_slots) return std::nullopt;
    const auto attachment = [&](const SeenPackItem& held) { return attachment_to(view, judge, held); };
    const auto least = std::ranges::min_element(pack, {}, attachment);
    return attachment(*least) < priceless ? std::optional<Action>{action::Drop{least->letter}} : std::nullopt;
}

std::optional<Action> try_unknown_item(const View& view) {
    std::optional<Action> best;
    for (const SeenPackItem& held : view.pack()) {
        if (held.item.kind()) continue;
        const Action trial =
            slots_for(held.item.category) > 0 ? Action{action::Equip{held.letter}} : action::Use{held.letter};
        // A scroll may name the potions.
        if (view.check(trial).accepted() && (!best || held.item.category == Category::scroll)) best = trial;
    }
    return best;
}

}  // namespace ark::bots
