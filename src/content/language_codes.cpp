#include "content/language_codes.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace ark {

std::string comparable_code(std::string_view code) {
    std::string spelt = ascii_lower(code.substr(0, code.find_first_of(".@")));
    std::ranges::replace(spelt, '-', '_');
    return spelt;
}

std::optional<std::string_view> closest_language(std::span<const Catalogue> catalogues, std::string_view wish) {
    std::string wanted = comparable_code(wish);
    for (;; wanted.resize(wanted.rfind('_'))) {
        for (const Catalogue& catalogue : catalogues)
            if (comparable_code(catalogue.language()) == wanted) return catalogue.language();
        if (wanted.find('_') == std::string::npos) break;
    }
    for (const Catalogue& catalogue : catalogues)
        if (ascii_lower(base_language(catalogue.language())) == wanted) return catalogue.language();
    return std::nullopt;
}

}  // namespace ark
