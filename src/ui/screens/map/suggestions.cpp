#include "ui/screens/map/suggestions.hpp"

#include "ui/screens/common/landmarks.hpp"

namespace ark::ui {

std::string_view line_underfoot(const View& view) {
    if (view.check(action::Pickup{}).accepted()) return "pickup";
    if (view.check(action::Buy{}).accepted()) return "buy";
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
        if (hero.body.health < hero.body.stats.health || hero.mana < hero.body.stats.mana) lines.emplace_back("rest");
        lines.insert(lines.end(), {"inventory", "travel", "examine", "overview", "menu"});
    }
    lines.emplace_back("help");
    return lines;
}

std::optional<Nearby> thing_nearby(const View& view) {
    if (view.battle()) return std::nullopt;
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
    return std::nullopt;
}

std::string line_for_enter(const View& view) {
    const std::string_view here = line_underfoot(view);
    return here.empty() ? thing_nearby(view).value_or(Nearby{}).line : std::string{here};
}

}  // namespace ark::ui
