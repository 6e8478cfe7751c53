#include "ui/screens/map/suggestions.hpp"

#include "base/lists.hpp"
#include "ui/screens/common/landmarks.hpp"

namespace ark::ui {

std::string_view line_underfoot(const View& view) {
    if (view.offer_cells()[view.at()]) return "";
    if (view.check(action::Pickup{}).accepted()) return "pickup";
    if (const Verdict verdict = view.check(action::Buy{});
        verdict.accepted() || verdict.refusal == Refusal::relics_full)
        return "buy";
    if (view.ways().size() > 1 && !view.battle()) return "";
    return view.check(action::Descend{}).accepted() ? "descend" : "";
}

std::vector<std::string_view> fitting_lines(const View& view) {
    const SeenHero hero = view.hero();
    const std::vector<SeenActor> actors = view.actors();
    const bool foes = std::any_of(actors.begin(), actors.end(), [](const SeenActor& actor) { return actor.is_foe(); });
    std::vector<std::string_view> lines;
    if (const std::string_view here = line_underfoot(view); !here.empty()) lines.push_back(here);
    if (!view.talent_choices().empty()) lines.emplace_back("talent");
    if (hero.enchantments > 0) lines.emplace_back("enchant");
    if (foes) {
        lines.emplace_back("fight");
        if (!hero.forms.empty() && !hero.elements.empty()) lines.emplace_back("cast");
        lines.insert(lines.end(), {"skill", "inventory", "examine", "throw", "wait"});
    } else {
        lines.emplace_back("explore");
        if (!view.verbs().empty()) lines.emplace_back("do");
        if (hero.body.health < hero.body.stats.health || hero.mana < hero.body.stats.mana) lines.emplace_back("rest");
        lines.insert(lines.end(), {"inventory", "travel", "examine", "overview", "menu"});
    }
    lines.emplace_back("help");
    return lines;
}

std::optional<Nearby> thing_nearby(const View& view) {
    if (view.offer_cells()[view.at()]) return Nearby{"offers", "hint.offers"};
    for (const SeenMember& other : view.friends())
        if (view.check(action::Revive{other.at}).accepted())
            return Nearby{"revive " + cell_words(other.at), "hint.revive"};
    if (view.battle() || (view.is_party() && view.member(view.hero_id()).is_in_danger)) return std::nullopt;
    for (const SeenSpot& spot : view.spots())
        if (distance(view.at(), spot.at) <= 1 && view.check(action::Operate{spot.at}).accepted())
            return Nearby{"operate " + cell_words(spot.at), "hint.operate"};
    for (const Resident& person : view.people())
        if (distance(view.at(), person.at) <= 1 && view.check(action::Talk{person.at}).accepted())
            return Nearby{"talk " + cell_words(person.at), "hint.line.talk"};
    for (const Direction direction : values_of<Direction>) {
        const std::optional<TerrainId> terrain = view.terrain(view.at() + direction);
        if (terrain && view.content()[*terrain].needs && view.check(action::Step{direction}).accepted())
            return Nearby{std::string{name_of(direction)}, "hint.unlock"};
    }
    const std::vector<Way> ways = view.ways();
    const bool has_choice = ways.size() > 1;
    if (has_choice && find_by(ways, &Way::at, view.at()) != nullptr) return Nearby{"ways", "hint.ways"};
    if (view.offer_cells().any()) return Nearby{"offers", "hint.offers"};
    if (has_choice && std::ranges::any_of(ways, [&](const Way& way) { return view.sees(way.at); }))
        return Nearby{"ways", "hint.ways"};
    return std::nullopt;
}

std::string line_for_descend_key(const View& view) {
    const bool is_on_exit = contains(view.exits(), view.at());
    if (!is_on_exit && can_join_vote(view)) return "agree";
    if (view.ways().size() > 1 && !view.battle()) return "ways";
    return is_on_exit ? "descend" : "travel stairs";
}

std::string line_for_enter(const View& view) {
    const std::string_view here = line_underfoot(view);
    return here.empty() ? thing_nearby(view).value_or(Nearby{}).line : std::string{here};
}

}  // namespace ark::ui
