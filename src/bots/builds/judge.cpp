#include "bots/builds/judge.hpp"

#include "bots/builds/strength.hpp"

namespace ark::bots {
namespace {

constexpr Appeal taste_in_weapons = 280;
constexpr Appeal taste_in_relics = 260;
constexpr Appeal taste_in_other_gear = 40;
constexpr Appeal taste_in_talents = 600;
constexpr Appeal taste_in_runes = 60;
// A relic or a talent does more than the usual fight shows, and less than its best numbers promise.
constexpr Appeal faith_in_relics = 120;
constexpr Appeal most_credit_for_talent = 70;
constexpr Appeal appeal_of_shared_theme = 12;
constexpr int most_shared_themes = 3;

// The enchantments that a weapon taken up at this depth can still expect.
int enchantments_to_come(int depth) { return std::max(0, 4 - depth / 3); }

}  // namespace

Appeal Judge::taste(std::string_view key, Appeal spread) const {
    return Dice::stream(tastes_, key, "taste").between(-spread, spread);
}

std::int64_t Judge::liking(Loadout loadout) const {
    const Content& content = *content_;
    std::int64_t bias = 1000;
    for (Gear& gear : loadout.gear) {
        const ItemDef& def = content[gear.kind];
        const bool is_weapon = def.category == Category::weapon;
        const int to_come = enchantments_to_come(loadout.depth) / (is_weapon ? 1 : 3);
        gear.enchant = std::max(gear.enchant, std::min(gear.enchant + to_come, content.most_enchant(def)));
        Appeal fondness = taste_in_other_gear + taste(def.key, taste_in_other_gear);
        if (def.category == Category::relic) fondness = faith_in_relics + taste(def.key, taste_in_relics);
        if (is_weapon) fondness = taste(def.key, taste_in_weapons);
        bias = bias * (1000 + fondness) / 1000;
    }
    return std::max<std::int64_t>(1, strength_of(content, loadout) * bias / 1000);
}

void Judge::observe(const View& view) {
    Loadout loadout = loadout_of(view, uses_powers_);
    if (content_ != nullptr && loadout == loadout_) return;
    content_ = &view.content();
    loadout_ = std::move(loadout);
    liking_ = liking(loadout_);
    trials_.clear();
}

Appeal Judge::gain_from(const Loadout& other) const {
    return static_cast<Appeal>(std::min<std::int64_t>((liking(other) - liking_) * 1000 / liking_, 10'000));
}

Appeal Judge::gain_from(TalentId talent) const {
    Loadout other = loadout_;
    other.talents.push_back(talent);
    return gain_from(other);
}

Appeal Judge::gain_from(const effect::Learn& lesson) const {
    Loadout other = loadout_;
    Appeal whim = 0;
    if (lesson.form && add_once(other.forms, *lesson.form))
        whim += taste((*content_)[*lesson.form].key, taste_in_runes);
    if (lesson.element && add_once(other.elements, *lesson.element))
        whim += taste((*content_)[*lesson.element].key, taste_in_runes);
    return other == loadout_ || !uses_powers_ ? 0 : gain_from(other) + (whim + taste_in_runes) / 2 + 1;
}

const Judge::Trial& Judge::trial_of(Gear gear) const {
    const auto [entry, is_new] = trials_.try_emplace({gear.kind, gear.enchant});
    Trial& best = entry->second;
    if (!is_new) return best;
    const Category category = (*content_)[gear.kind].category;
    const auto is_rival = [&](const Gear& worn) { return (*content_)[worn.kind].category == category; };
    Loadout other = loadout_;
    if (std::ranges::count_if(other.gear, is_rival) < slots_for(category)) {
        other.gear.push_back(gear);
        best.gain = gain_from(other);
        return best;
    }
    for (Gear& worn : other.gear) {
        if (!is_rival(worn)) continue;
        const Gear displaced = std::exchange(worn, gear);
        if (const Appeal gain = gain_from(other); !best.displaced || gain > best.gain) best = {gain, displaced};
        worn = displaced;
    }
    return best;
}

Appeal Judge::gain_from(Gear gear) const { return trial_of(gear).gain; }

Appeal Judge::gain_from_enchanting(Gear worn) const {
    Loadout other = loadout_;
    if (const auto found = std::ranges::find(other.gear, worn); found != other.gear.end()) ++found->enchant;
    return static_cast<Appeal>(strength_of(*content_, other) * 1000 / strength_of(*content_, loadout_)) - 1000;
}

Appeal Judge::gain_from_shedding(Gear worn) const {
    Loadout other = loadout_;
    std::erase(other.gear, worn);
    return gain_from(other);
}

TalentId Judge::pick(std::span<const TalentId> talents) const {
    Themes chosen;
    for (const TalentId talent : loadout_.talents) add_themes(*content_, (*content_)[talent].passive, chosen);
    for (const Gear& gear : loadout_.gear) add_themes(*content_, (*content_)[gear.kind].passive, chosen);
    return std::ranges::max(talents, {}, [&](TalentId talent) {
        const TalentDef& def = (*content_)[talent];
        Themes themes;
        add_themes(*content_, def.passive, themes);
        const auto shared = std::ranges::count_if(themes, [&](const Theme& theme) { return contains(chosen, theme); });
        return std::min(gain_from(talent) / 2, most_credit_for_talent) + taste(def.key, taste_in_talents) +
               appeal_of_shared_theme * std::min(static_cast<int>(shared), most_shared_themes);
    });
}

}  // namespace ark::bots
