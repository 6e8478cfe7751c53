#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

// Sets of types: what an expression may give, or what an argument may be.
namespace ark::script {

using Types = std::uint8_t;

namespace type {
inline constexpr Types number = 1;
inline constexpr Types boolean = 2;
inline constexpr Types text = 4;
inline constexpr Types list = 8;
inline constexpr Types map = 16;
inline constexpr Types nothing = 32;  // What a function gives that returns no value.
inline constexpr Types any = number | boolean | text | list | map;
inline constexpr Types key = number | boolean | text;
inline constexpr Types ordered = number | text;
inline constexpr Types collection = text | list | map;
}  // namespace type

// In the order of their bits.
inline constexpr std::array<std::string_view, 6> type_names{"number", "boolean", "text", "list", "map", "nothing"};

// `a number or a text`
inline std::string describe_types(Types types) {
    std::string words;
    for (std::size_t i = 0; i < type_names.size(); ++i) {
        if ((types >> i & 1) == 0) continue;
        if (!words.empty()) words += types >> (i + 1) == 0 ? " or " : ", ";
        if (1 << i != type::nothing) words += "a ";
        words += type_names[i];
    }
    return words;
}

// The one wording of a type mistake, whether the compiler or the machine finds it.
inline std::string wrong_type(std::string_view who, Types wanted, Types given) {
    return std::string(who) + " needs " + describe_types(wanted) + ", not " + describe_types(given);
}

inline std::string cannot_compare(Types left, Types right) {
    return "cannot compare " + describe_types(left) + " with " + describe_types(right);
}

}  // namespace ark::script
