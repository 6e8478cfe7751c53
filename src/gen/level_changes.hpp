#pragma once

#include <span>

#include "content/content.hpp"
#include "world/place.hpp"

// What a run's complications and its party do to a generated level.
namespace ark::gen {

// A place and its region, as the generator is to build them.
struct LevelOrder {
    PlaceId id;
    PlaceDef place;
    RegionDef region;
    std::vector<ItemSwap> swaps;
};

// The place has a region.
LevelOrder order_for(const Content& content, PlaceId id, std::span<const ComplicationId> complications,
                     int extra_heroes);

void swap_items(const Content& content, std::span<const ItemSwap> swaps, Place& place);

}  // namespace ark::gen
