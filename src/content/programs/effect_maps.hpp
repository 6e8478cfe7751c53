#pragma once

#include "content/content.hpp"
#include "content/load/toml/toml.hpp"
#include "script/vm/work.hpp"

// A script's map as an effect. It goes through the reader of TOML, so it has the same keys, limits and complaints.
namespace ark::programs {

// The entries of its tables may be in any order.
Effect effect_in(const Content& content, TomlNode table, Problems& problems);
// Fails the work if the map is no effect.
std::optional<Effect> effect_in(const Content& content, script::Work& work, const script::Value& map);

}  // namespace ark::programs
