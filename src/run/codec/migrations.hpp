#pragma once

#include <nlohmann/json.hpp>

// Brings the JSON of an older save up to today's format.
namespace ark::run {

// The save may be its heading alone. It is not trusted: what is not as expected is left for the reader to refuse.
void migrate(nlohmann::json& save, int from_format);

}  // namespace ark::run
