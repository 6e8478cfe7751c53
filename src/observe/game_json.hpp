#pragma once

#include "observe/values.hpp"

// The members of a frame that describe the game, part by part. docs/frame.schema.json defines them.
namespace ark::observe {

// creatures_json.cpp
void write_hero(const ValueWriter& out);
void write_actors(const ValueWriter& out);  // And the order of a battle, and what they have announced.
void write_party(const ValueWriter& out);

// map_json.cpp
void write_map(const ValueWriter& out);     // The rows of `map`, `visible` and `terrain`.
void write_things(const ValueWriter& out);  // What is on it.

// aims_json.cpp
void write_aims(const ValueWriter& out);

// details_json.cpp: the members of `details`, which has what only the menus show.
void write_details(const ValueWriter& out);
void write_scripts(const ValueWriter& out);

}  // namespace ark::observe
