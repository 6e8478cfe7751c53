#pragma once

#include "gen/level_draft.hpp"
#include "world/place.hpp"

// The stairs of a place, and where each leads.
namespace ark::gen {

// The places that this seed offers from here.
std::vector<PlaceId> choose_ways(const PlaceDef& place, std::uint32_t seed);

// Sets stairs for that many ways around the goal, so that they are seen together.
void set_stairs(LevelDraft& level, int ways);

// Gives the ways to the stairs that have no exit, sealed or not, in reading order.
void assign_ways(const Content& content, Place& place, const std::vector<PlaceId>& ways);

}  // namespace ark::gen
