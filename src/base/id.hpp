#pragma once

#include <compare>
#include <cstdint>

// A typed reference to a definition.
namespace ark {

// The row of a definition in its table. Files name it by the row's key, never by this number.
template <class Def>
struct Id {
    static constexpr std::uint16_t unset = 0xffff;
    std::uint16_t index = unset;

    constexpr bool is_set() const { return index != unset; }
    auto operator<=>(const Id&) const = default;
};

}  // namespace ark
