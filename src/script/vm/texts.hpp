#pragma once

#include "script/vm/work.hpp"

// Making texts, finding their characters, and writing any value as one. Texts are always valid UTF-8.
namespace ark::script {

// How deep lists and maps may lie in each other, to be compared or written.
inline constexpr std::size_t deepest_value = 200;

inline Value short_text(std::string_view text) {
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < text.size(); ++i) bits |= std::uint64_t{static_cast<unsigned char>(text[i])} << 8 * i;
    return Value::of(Kind::short_text, bits, text.size());
}

// If true, its characters are its bytes. It may be false of the beginning of a longer text.
inline bool is_known_ascii(const Value& text) {
    return text.kind() == Kind::text ? text.as<Text>()->is_ascii : (text.bits & 0x8080808080808080U) == 0;
}

// Adds to a buffer that has room, and gives all that it then holds.
Value append_bytes(Text& buffer, std::string_view bytes);

Value new_text(Work& work, std::string_view text);
// For what comes from outside: bytes that are not UTF-8 are replaced.
Value new_text_from_outside(Work& work, std::string_view bytes);

// The `&` of all the values.
Value join(Work& work, std::span<const Value> parts);
// Appends the value as `print` shows it.
bool write_value(Work& work, const Value& value, std::string& out);

std::int64_t count_characters(Work& work, std::string_view text);
std::int64_t length_of_text(Work& work, const Value& text);
// Up to `count` characters from the character `first` on. Neither is negative.
std::string_view characters_of(Work& work, const Value& text, std::int64_t first, std::int64_t count);

}  // namespace ark::script
