#include "content/load/toml/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"

namespace ark {
namespace {

// The rows of a map, and how much blank margin was cut off above and to the left.
struct Trimmed {
    std::vector<std::string_view> rows;
    Point margin;
};

Trimmed trim_drawing(std::string_view text) {
    Trimmed trimmed;
    std::size_t indent = text.size();
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        std::string_view row = text.substr(start, end - start);
        row = row.substr(0, row.find_last_not_of(" \t\r") + 1);
        indent = std::min(indent, row.find_first_not_of(" \t"));
        if (row.empty() && trimmed.rows.empty()) ++trimmed.margin.y;
        else trimmed.rows.push_back(row);
        start = end + 1;
    }
    while (!trimmed.rows.empty() && trimmed.rows.back().empty()) trimmed.rows.pop_back();
    for (std::string_view& row : trimmed.rows) row.remove_prefix(std::min(indent, row.size()));
    trimmed.margin.x = static_cast<int>(indent);
    return trimmed;
}

}  // namespace

std::optional<Drawing> read_drawing(const TomlNode& node, const std::string& file, Problems& problems) {
    const std::vector<std::string_view> rows = trim_drawing(node.text).rows;
    const auto refuse = [&](TomlPosition at, std::string cause) {
        problems.push_back({locate(file, at), std::move(cause)});
        return std::nullopt;
    };
    if (rows.empty()) return refuse(node.at, "the map is empty");
    if (count_of(rows) > max_map_side)
        return refuse(position_of_cell(node, {0, max_map_side}),
                      fmt::format("the map is taller than {} rows", max_map_side));
    std::size_t width = 0;
    for (int y = 0; y < count_of(rows); ++y) {
        const std::string_view row = rows[y];
        const std::string_view::const_iterator odd =
            std::find_if(row.begin(), row.end(), [](char c) { return c < ' ' || c > '~'; });
        if (odd != row.end())
            return refuse(position_of_cell(node, {static_cast<int>(odd - row.begin()), y}),
                          "a map is drawn in ASCII characters, without tabs");
        if (count_of(row) > max_map_side)
            return refuse(position_of_cell(node, {max_map_side, y}),
                          fmt::format("the map is wider than {} cells", max_map_side));
        width = std::max(width, row.size());
    }
    Drawing drawing;
    for (const std::string_view row : rows) drawing.rows.emplace_back(row).resize(width, ' ');
    return drawing;
}

TomlPosition position_of_cell(const TomlNode& node, Point cell) {
    const auto breaks = static_cast<int>(std::count(node.text.begin(), node.text.end(), '\n'));
    const int first_line = node.last_line - breaks;
    if (first_line < node.at.line) return node.at;  // Its rows are parted by `\n`, not by lines.
    const Point written = cell + trim_drawing(node.text).margin;
    const int quotes = node.last_line == node.at.line ? 1 : 3;
    const bool after_quotes = first_line + written.y == node.at.line;
    return {first_line + written.y, written.x + (after_quotes ? node.at.column + quotes : 1)};
}

}  // namespace ark
