#include "base/dice.hpp"

#include "base/hash.hpp"

namespace ark {

Dice Dice::stream(std::uint32_t seed, std::string_view place, std::string_view purpose) {
    return {static_cast<std::uint32_t>(hash_bytes(purpose, hash_bytes(place, seed)))};
}

}  // namespace ark
