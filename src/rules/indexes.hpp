#pragma once

#include <span>

#include "rules/read_context.hpp"

// Keeps a place's Derived fields true to the rest.
namespace ark::rules {

void index_place(const Content& content, Place& place);
// After the terrain of a cell has changed, or only its cloud.
void index_cell(const Content& content, Place& place, Point cell);
void index_cloud(const Content& content, Place& place, Point cell);
// After actors were added or removed anywhere but at the end. Their totals must be up to date.
void index_actors(Place& place);

void occupy(Place& place, std::size_t position);
// The monster has woken or gained a status, so the scheduler must visit it.
void mark_busy(Place& place, const Actor& monster);
inline bool is_busy(const Actor& monster) { return monster.mood != Mood::asleep || !monster.statuses.empty(); }

// The positions in `items` of what lies on the cell, oldest first. They last until an item comes or goes.
std::span<const std::uint32_t> positions_of_items(const Place& place, Point cell);
void add_floor_item(Place& place, const FloorItem& lying);
void remove_floor_item(Place& place, std::uint32_t position);
// From the first cell to the last, in reading order.
std::span<const FloorItem> remembered_items(const Memory& memory, Point first, Point last);

// The next look at the cell must refresh what heroes remember of it.
void outdate(Place& place, Point cell);
void remember(const Place& place, Memory& memory, Point cell);

}  // namespace ark::rules
