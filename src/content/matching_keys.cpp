#include "content/matching_keys.hpp"

#include <map>

#include "content/load/any_table.hpp"

namespace ark {
namespace {

// One table, and where its definitions have stepped aside to.
struct MovedKeys {
    std::map<std::string, std::string> asides;  // By the key that was given up.
    std::vector<std::string> first_keys;        // Of each row, as it was defined.

    MovedKeys(const Content& content, const AnyTable& table) {
        for (const std::string_view key : table.keys()) first_keys.emplace_back(key);
        // Any other former key is no longer defined.
        for (const FormerKey& former : content.former_keys) {
            if (former.table != table.name() || !former.now || !table.find(former.key)) continue;
            if (const auto row = table.find(*former.now)) {
                asides[former.key] = *former.now;
                first_keys[*row] = former.key;
            }
        }
    }

    // Built-in rows come first and in order, so a pack's row of that key would follow other rows.
    bool shares_builtin_row(const MovedKeys& other, std::size_t row) const {
        const auto differing = std::ranges::mismatch(first_keys, other.first_keys).in1;
        return row < static_cast<std::size_t>(differing - first_keys.begin());
    }
};

}  // namespace

std::optional<Content> with_keys_of(const Content& from, const Content& to) {
    if (from.former_keys == to.former_keys) return std::nullopt;
    Content matched = from;
    Content model = to;
    const auto tables = tables_of(matched);
    const auto models = tables_of(model);
    for (std::size_t i = 0; i < tables.size(); ++i) {
        AnyTable& table = *tables[i];
        const MovedKeys was(from, table);
        const MovedKeys now(to, *models[i]);
        for (const auto& [key, aside] : now.asides) {
            const auto row = table.find(key);
            if (row && !was.asides.contains(key) && (from.packs.size() == 1 || was.shares_builtin_row(now, *row)))
                table.rename(*row, aside);
        }
        for (const auto& [key, aside] : was.asides) {
            const AnyTable::Row row = table.find(aside).value_or(0);
            if (now.asides.contains(key) || (to.packs.size() != 1 && !was.shares_builtin_row(now, row))) continue;
            // The pack's own is gone, and must not be taken for the built-in one.
            table.rename(table.find(key).value_or(0), key + "_of_a_pack");
            table.rename(row, key);
        }
    }
    return matched;
}

}  // namespace ark
