#pragma once

#include "base/json_writer.hpp"
#include "content/load/packs/pack.hpp"

// What the workshop shows of a project that loads: its ids and messages, its maps' legends and the ways between places.
namespace ark::web {

// Both write members of an object.
void write_location(JsonWriter& json, const Location& at);
void write_outline(JsonWriter& json, const Library& library, const Pack& pack, std::string_view language);

}  // namespace ark::web
