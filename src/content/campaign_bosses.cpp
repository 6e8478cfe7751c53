#include "content/campaign_bosses.hpp"

namespace ark {
namespace {

// A shared legend names more than its map uses.
std::optional<MonsterId> boss_drawn_in(const Content& content, const Sketch& sketch) {
    for (const Legend& entry : sketch.legend) {
        if (!entry.monster || !content[*entry.monster].body.passive.traits.has(Trait::boss)) continue;
        for (const std::string& row : sketch.map.rows)
            if (contains(row, static_cast<char>(entry.glyph.code))) return entry.monster;
    }
    return std::nullopt;
}

}  // namespace

std::optional<MonsterId> boss_of(const Content& content, PlaceId place) {
    const PlaceDef& def = content[place];
    std::vector<VaultId> vaults = def.plan.vaults;
    for (const std::vector<VaultId>& choice : def.plan.one_of)
        vaults.insert(vaults.end(), choice.begin(), choice.end());
    for (const VaultId vault : vaults)
        if (const auto boss = boss_drawn_in(content, content[vault].sketch)) return boss;
    return boss_drawn_in(content, def.sketch);
}

std::vector<PlaceId> places_of(const Content& content, CampaignId campaign) {
    std::vector<PlaceId> places{content[campaign].start};
    for (std::size_t i = 0; i < places.size(); ++i) {  // NOLINT(modernize-loop-convert): the list grows.
        const PlaceDef& def = content[places[i]];
        if (def.next) add_once(places, *def.next);
        for (const WayChoice& choice : def.ways)
            for (const PlaceId way : choice.among) add_once(places, way);
    }
    return places;
}

std::vector<MonsterId> bosses_of(const Content& content, CampaignId campaign) {
    std::vector<MonsterId> bosses;
    for (const PlaceId place : places_of(content, campaign))
        if (const auto boss = boss_of(content, place)) add_once(bosses, *boss);
    return bosses;
}

}  // namespace ark
