#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/strings.hpp"
#include "base/utf8.hpp"

// UTF-8 text on a screen: measuring, cutting, wrapping, and matching what was typed.
namespace ark::text {

using ark::append_character;
using ark::is_utf8;
using ark::replacement_character;
using ark::take_character;

// Narrow until a terminal says otherwise. It holds for all measuring below.
void set_ambiguous_width(AmbiguousWidth ambiguous);

// `cells_of`, on this screen.
int width(char32_t code);
int width(std::string_view text);

// The longest start that fits. A character is never parted from its marks.
std::string_view clip(std::string_view text, int cells);
// The same, ending in an ellipsis if anything was cut.
std::string shorten(std::string_view text, int cells);
// Lines of at most that width, broken at newlines and spaces, and inside words only if they are too long.
std::vector<std::string_view> wrap(std::string_view text, int cells);

// The words between runs of white space.
std::vector<std::string_view> split_words(std::string_view text);

// For matching what was typed: without case, accents or strokes, and with ß as ss and æ as ae.
std::string fold(std::string_view text);
std::string capitalised(std::string_view text);
// For words of any language; ids take `ascii_lower`.
std::string lower_case(std::string_view text);

// Safe to show on one line: white space becomes spaces, and bad bytes, controls and direction
// overrides become the replacement character.
std::string printable(std::string_view text);
// The same, but line feeds stay.
std::string printable_lines(std::string_view text);

}  // namespace ark::text
