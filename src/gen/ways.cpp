#include "gen/ways.hpp"

#include "base/lists.hpp"

namespace ark::gen {

std::vector<PlaceId> choose_ways(const PlaceDef& place, std::uint32_t seed) {
    Dice dice = Dice::stream(seed, place.key, "ways");
    std::vector<PlaceId> ways;
    for (const WayChoice& choice : place.ways) {
        if (!dice.chance(choice.chance)) continue;
        std::vector<PlaceId> deck = choice.among;
        dice.shuffle(deck);
        deck.resize(static_cast<std::size_t>(choice.count));
        for (const PlaceId way : deck) add_once(ways, way);
    }
    return ways;
}

void set_stairs(LevelDraft& level, int ways) {
    constexpr std::array<Point, most_ways> sides{{{-1, 0}, {1, 0}, {0, 1}, {0, -1}}};
    int wanted = ways;
    for (const Point side : sides) {
        if (ways < 2 || wanted == 0 || !level.ground[level.goal + side] || level.passages[level.goal + side]) continue;
        level.terrain[level.goal + side] = level.region.materials.stairs;
        --wanted;
    }
    if (ways < 2 || wanted > 0) level.terrain[level.goal] = level.region.materials.stairs;
}

void assign_ways(const Content& content, Place& place, const std::vector<PlaceId>& ways) {
    const auto has_free_stairs = [&](Point cell) {
        const TerrainDef& terrain = content[place.terrain[cell]];
        const auto is_exit = [&](const PlacedSpot& placed) { return placed.at == cell && content[placed.spot].exit; };
        return (terrain.is.has(Ground::stairs) ||
                (terrain.opens_to && content[*terrain.opens_to].is.has(Ground::stairs))) &&
               std::ranges::none_of(place.spots, is_exit);
    };
    for (int y = 0; y < place.size().height; ++y)
        for (int x = 0; x < place.size().width && place.ways.size() < ways.size(); ++x)
            if (has_free_stairs({x, y})) place.ways.push_back({{x, y}, ways[place.ways.size()]});
}

}  // namespace ark::gen
