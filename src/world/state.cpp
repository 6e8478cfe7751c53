#include "world/state.hpp"

#include "base/bytes.hpp"
#include "base/hash.hpp"

namespace ark {

std::uint64_t hash_of(const State& state) {
    thread_local ByteWriter writer;
    writer.clear();
    writer.write(state);
    return hash_bytes(writer.bytes());
}

}  // namespace ark
