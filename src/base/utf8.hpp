#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The characters of UTF-8 text, and the cells that they take. Nothing here depends on the system's locale.
namespace ark {

inline constexpr char32_t replacement_character = 0xfffd;

// Whether the byte is a later one of its character.
constexpr bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80; }

// Takes the first character off text that is not empty. Bad bytes give the replacement character.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t code);
bool is_utf8(std::string_view text);

// Controls, line separators and direction overrides.
bool upsets_terminals(char32_t code);

// How characters such as `…`, `é` and `ж` are drawn: East Asian terminals may give them two cells.
enum class AmbiguousWidth : std::uint8_t { narrow, wide };

// 0 for combining marks and controls, 2 for wide characters.
int cells_of(char32_t code, AmbiguousWidth ambiguous = AmbiguousWidth::narrow);
int cells_of(std::string_view text, AmbiguousWidth ambiguous = AmbiguousWidth::narrow);

}  // namespace ark
