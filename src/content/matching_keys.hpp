#pragma once

#include "content/content.hpp"

// A built-in definition has another key while a pack has taken its own: see load/stepping_aside.hpp.
namespace ark {

// `from` with the keys that its built-in definitions have in `to`. None if it has those already.
std::optional<Content> with_keys_of(const Content& from, const Content& to);

}  // namespace ark
