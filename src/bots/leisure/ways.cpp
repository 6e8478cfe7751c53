#include "bots/leisure/ways.hpp"

#include "autoplay/pathfinding.hpp"

namespace ark::bots {
namespace {

constexpr Appeal taste_in_ways = 60;
constexpr int enough_elements = 3;

Appeal appeal_of_reward(const View& view, const Legend& legend) {
    const SeenHero hero = view.hero();
    if (legend.for_sale) return std::min(hero.gold / 8, 70);
    if (!legend.offer) return 0;
    if (!legend.deal || view.content()[*legend.deal].items.empty()) return 20;
    const Category category = view.content()[view.content()[*legend.deal].items.front()].category;
    if (category == Category::rune)
        return view.content()[hero.class_].elements.empty() || count_of(hero.elements) >= enough_elements ? 10 : 40;
    const auto worn = std::ranges::count_if(
        view.pack(), [&](const SeenPackItem& held) { return held.worn && held.item.category == category; });
    return worn < slots_for(category) ? 45 : 20;
}

Appeal appeal_of_place(const View& view, const Judge& judge, const PlaceDef& place) {
    Appeal best = 0;
    for (const VaultId vault : place.plan.vaults) {
        const Sketch& sketch = view.content()[vault].sketch;
        for (const Legend& legend : sketch.legend) {
            const auto shows = [&](const std::string& row) {
                return row.find(static_cast<char>(legend.glyph.code)) != std::string::npos;
            };
            if (std::ranges::any_of(sketch.map.rows, shows)) best = std::max(best, appeal_of_reward(view, legend));
        }
    }
    return best + judge.taste(place.key, taste_in_ways);
}

}  // namespace

std::optional<Point> choose_way(const View& view, const Judge& judge) {
    std::vector<Way> ways = view.ways();
    const std::vector<Point> exits = view.exits();
    std::erase_if(ways, [&](const Way& way) {
        return !contains(exits, way.at) || (way.at != view.at() && autoplay::path_to(view, way.at).empty());
    });
    if (ways.empty()) return std::nullopt;
    return std::ranges::max(ways, {},
                            [&](const Way& way) { return appeal_of_place(view, judge, view.content()[way.to]); })
        .at;
}

}  // namespace ark::bots
