#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/problem.hpp"

// TOML from untrusted files, as a plain tree that knows where each part was written.
namespace ark {

inline constexpr std::size_t max_toml_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_toml_line_bytes = 8192;
inline constexpr int max_toml_nesting = 16;  // Of brackets, and of the parts of a dotted key.

struct TomlPosition {
    int line = 1;
    int column = 1;
};

struct TomlNode {
    enum class Kind : std::uint8_t { table, list, text, integer, boolean, other };

    Kind kind = Kind::table;
    std::string key;  // Empty for the root and in a list.
    TomlPosition key_at;
    TomlPosition at;
    int last_line = 1;
    std::string text;
    std::int64_t number = 0;         // 0 or 1 for a boolean.
    std::vector<TomlNode> children;  // Of a table, sorted by key.

    // A table's entry, or null.
    const TomlNode* find(std::string_view name) const;
};

// "a table", "a whole number" and so on.
std::string_view describe(TomlNode::Kind kind);

inline Location locate(const std::string& file, TomlPosition at) { return {file, at.line, at.column}; }

// Takes a BOM and any line ends. `file` only names the text in problems.
std::optional<TomlNode> parse_toml(std::string_view source, const std::string& file, Problems& problems);

// These need a file system, and read at most max_toml_bytes.
std::optional<std::string> read_source(const std::string& path, Problems& problems);
std::optional<TomlNode> read_toml(const std::string& path, Problems& problems);

}  // namespace ark
