#pragma once

#include <string>

#include "base/unicode/character_traits.hpp"

// What Unicode says of single characters, from tables that the build takes out of ICU: see tables_main.cpp.
namespace ark {

bool has_trait(char32_t code, CharacterTrait trait);

// Each gives the character itself if it has no other form.
char32_t to_lower_case(char32_t code);
char32_t to_title_case(char32_t code);
// The form in which those that differ only in case are equal.
char32_t to_folded_case(char32_t code);

// What it is made of: `e` for `é`, `ij` for `ĳ`. A Latin letter's marks are among them. Empty if it is a letter itself.
std::u32string base_letters(char32_t code);

}  // namespace ark
