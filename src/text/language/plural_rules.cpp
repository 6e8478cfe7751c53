#include "text/language/plural_rules.hpp"

#include <algorithm>
#include <span>

#include "base/lists.hpp"
#include "content/language_codes.hpp"

namespace ark::text {
namespace {

using ChoosePlural = PluralCategory (*)(std::uint64_t n);

struct PluralsOfLanguage {
    std::string_view code;
    ChoosePlural choose;
};

constexpr bool is_within(std::uint64_t number, std::uint64_t low, std::uint64_t high) {
    return number >= low && number <= high;
}

#include "plural_tables.inc"

ChoosePlural plurals_of(std::string code, std::span<const PluralsOfLanguage> table) {
    for (;; code.resize(code.rfind('_'))) {
        if (const auto* found = find_by(table, &PluralsOfLanguage::code, code)) return found->choose;
        if (code.find('_') == std::string::npos) return [](std::uint64_t) { return PluralCategory::other; };
    }
}

}  // namespace

PluralRule::PluralRule(std::string_view language, Counting counting)
    : choose_(counting == Counting::cardinal ? plurals_of(comparable_code(language), cardinal_rules)
                                             : plurals_of(comparable_code(language), ordinal_rules)) {}

PluralCategory PluralRule::operator()(std::int64_t number) const {
    const auto bits = static_cast<std::uint64_t>(number);
    return choose_(number < 0 ? 0 - bits : bits);
}

}  // namespace ark::text
