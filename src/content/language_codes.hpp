#pragma once

#include <optional>
#include <span>

#include "content/catalogue.hpp"

// Codes of languages and their regional variants, such as `pt` and `pt_BR`.
namespace ark {

// `pt` for `pt_BR` and `pt-br`, and for `pt` itself.
constexpr std::string_view base_language(std::string_view code) { return code.substr(0, code.find_first_of("-_")); }

// The language that best serves a code or a locale's name, in any case and with `-` or `_`: for `pt_BR.UTF-8` that is
// `pt_BR`, else `pt`, else another variant of `pt`.
std::optional<std::string_view> closest_language(std::span<const Catalogue> catalogues, std::string_view wish);

// In lower case, with underscores, and without a locale's codeset: `pt_br` for `pt-BR` and `pt_BR.UTF-8`.
std::string comparable_code(std::string_view code);

}  // namespace ark
