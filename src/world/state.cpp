#include "world/state.hpp"

#include "world/state_hash.hpp"

namespace ark {

std::uint64_t hash_of(StableHasher<>& hasher, const State& state) {
    hasher.clear();
    hasher.add(state);
    return hasher.hash();
}

std::uint64_t hash_of(const Content& content, const State& state) {
    StableHasher<> hasher(content);
    return hash_of(hasher, state);
}

}  // namespace ark
