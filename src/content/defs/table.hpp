#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <string_view>
#include <vector>

#include "base/fields.hpp"
#include "base/id.hpp"

// The list that holds the definitions of one kind, and finds them by key.
namespace ark {

// All definitions of one kind.
template <class Def>
struct Table {
    std::vector<Def> rows;
    std::vector<Id<Def>> by_key;  // Every row, sorted by key.
    ARK_FIELDS(Table, rows, by_key);

    const Def& operator[](Id<Def> id) const {
        assert(id.index < rows.size());
        return rows[id.index];
    }

    std::optional<Id<Def>> find(std::string_view key) const {
        const auto found =
            std::partition_point(by_key.begin(), by_key.end(), [&](Id<Def> id) { return (*this)[id].key < key; });
        if (found == by_key.end() || (*this)[*found].key != key) return std::nullopt;
        return *found;
    }
};

}  // namespace ark
