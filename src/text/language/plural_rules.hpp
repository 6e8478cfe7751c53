#pragma once

#include <cstdint>
#include <string_view>

#include "base/fields.hpp"

// Which form a whole number asks for, in any language that ICU knows: see plural_tables_main.cpp.
namespace ark::text {

ARK_ENUM(PluralCategory, zero, one, two, few, many, other)

// Cardinals count, as in "2 turns", and ordinals rank, as in "2nd".
enum class Counting : std::uint8_t { cardinal, ordinal };

class PluralRule {
public:
    // A variant without a rule of its own has its language's. In an unknown language every number is `other`.
    PluralRule(std::string_view language, Counting counting);

    PluralCategory operator()(std::int64_t number) const;

private:
    PluralCategory (*choose_)(std::uint64_t n);
};

}  // namespace ark::text
