#pragma once

#include "content/stable_hash.hpp"
#include "world/state.hpp"

// The hash of a state, for whoever takes many and keeps one hasher for them.
namespace ark {

std::uint64_t hash_of(StableHasher<>& hasher, const State& state);

}  // namespace ark
