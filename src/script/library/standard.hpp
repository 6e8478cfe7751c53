#pragma once

#include "script/library/library.hpp"

// The standard functions, by topic.
namespace ark::script {

std::span<const Declaration> talking_functions();
std::span<const Declaration> number_functions();
std::span<const Declaration> text_functions();
std::span<const Declaration> collection_functions();

}  // namespace ark::script
