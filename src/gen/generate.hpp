#pragma once

#include <span>

#include "content/content.hpp"
#include "world/place.hpp"

// A finished place has its id, terrain, dark, start, items, marks and monsters. Of a monster it gives
// kind, cell, health, mood, statuses, gold and loot; the rules add ids, heroes, memories and indexes.
namespace ark::gen {

// Drawn or generated, as its definition says. It depends on nothing but the arguments.
Place make_place(const Content& content, std::uint32_t seed, PlaceId id,
                 std::span<const ComplicationId> complications = {}, int extra_heroes = 0);

// The sketch, standing for the given place.
Place draw_place(const Content& content, std::uint32_t seed, PlaceId id, const Sketch& sketch);

}  // namespace ark::gen
