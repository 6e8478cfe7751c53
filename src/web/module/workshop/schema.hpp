#pragma once

#include "base/json_writer.hpp"

// The keys that a pack's definitions take and the values of each, from their field lists, for completion.
namespace ark::web {

// As members of an object.
void write_schema(JsonWriter& json);

}  // namespace ark::web
