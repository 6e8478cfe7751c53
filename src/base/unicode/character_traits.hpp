#pragma once

#include <cstdint>

// The properties that Unicode gives a character, as far as the game asks for them.
namespace ark {

enum class CharacterTrait : std::uint8_t {
    mark,             // Drawn on or around the character before it.
    format,           // Not drawn at all.
    control,          // Also line separators and direction overrides.
    wide,             // Two cells.
    ambiguous_width,  // Two cells on East Asian terminals.
    pattern_space,    // In the syntax of messages, these part words,
    pattern_syntax,   // and these are punctuation.
};

constexpr std::uint8_t bit_of(CharacterTrait trait) { return static_cast<std::uint8_t>(1U << static_cast<int>(trait)); }

// The traits are tabled in pages of this many characters, of which most are alike and kept once.
inline constexpr char32_t characters_a_page = 256;
inline constexpr char32_t last_character = 0x10ffff;

}  // namespace ark
