#pragma once

#include <cstdint>
#include <initializer_list>

#include "base/fields.hpp"

// A set of the values of one enum, as bits.
namespace ark {

// In files, a list of names.
template <NamedEnum E>
struct EnumSet {
    static_assert(names_of<E>.size() <= 64);
    std::uint64_t bits = 0;

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<E> values) {
        for (const E value : values) add(value);
    }

    constexpr bool has(E value) const { return (bits & bit(value)) != 0; }
    constexpr bool has_any(EnumSet other) const { return (bits & other.bits) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void add(E value) { bits |= bit(value); }
    constexpr void remove(E value) { bits &= ~bit(value); }
    constexpr void add(EnumSet other) { bits |= other.bits; }
    bool operator==(const EnumSet&) const = default;

private:
    static constexpr std::uint64_t bit(E value) { return std::uint64_t{1} << static_cast<unsigned>(value); }
};

}  // namespace ark
