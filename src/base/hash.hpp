#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The hash behind checkpoints, checksums and fingerprints.
namespace ark {

// XXH3, 64 bits.
std::uint64_t hash_bytes(std::string_view bytes, std::uint64_t seed = 0);

// Sixteen lower-case hex digits.
std::string hash_text(std::uint64_t hash);

}  // namespace ark
