#include "world/state.hpp"

#include "content/stable_hash.hpp"

namespace ark {

std::uint64_t hash_of(const Content& content, const State& state) {
    StableHasher<> hasher(content);
    hasher.add(state);
    return hasher.hash();
}

}  // namespace ark
