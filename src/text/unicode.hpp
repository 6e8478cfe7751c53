#pragma once

#include <string>
#include <string_view>
#include <vector>

// UTF-8 text as a terminal shows it. Nothing here depends on the system's locale.
namespace ark::text {

inline constexpr char32_t replacement_character = 0xfffd;

// Takes the first character off text that is not empty. Bad bytes give the replacement character.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t code);
bool is_utf8(std::string_view text);

// In cells: 0 for combining marks and controls, 2 for wide characters.
int width(char32_t code);
int width(std::string_view text);

// The longest start that fits. A character is never parted from its marks.
std::string_view clip(std::string_view text, int cells);
// The same, ending in an ellipsis if anything was cut.
std::string shorten(std::string_view text, int cells);
// Lines of at most that width, broken at newlines and spaces, and inside words only if they are too long.
std::vector<std::string_view> wrap(std::string_view text, int cells);

std::string_view trim(std::string_view text);
// The words between runs of white space.
std::vector<std::string_view> split_words(std::string_view text);

// For matching what was typed: without case or accents, and with ß as ss.
std::string fold(std::string_view text);
std::string capitalised(std::string_view text);
std::string lower_case(std::string_view text);

// Safe to show on one line: white space becomes spaces, and bad bytes, controls and direction
// overrides become the replacement character.
std::string printable(std::string_view text);

}  // namespace ark::text
