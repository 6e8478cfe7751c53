#include "run/codec/save_writer.hpp"

namespace ark::run {

// Most of a script's values are numbers, which stand alone. Any other is its kind, its number and its length.
void SaveWriter::write(const script::SavedValue& value) {
    if (value.kind == script::Kind::number) return write(value.number);
    json_->list([&] {
        write(value.kind);
        write(value.number);
        write(value.length);
    });
}

void SaveWriter::write(const BitGrid& grid) {
    std::vector<std::string> rows(static_cast<std::size_t>(grid.size().height),
                                  std::string(static_cast<std::size_t>(grid.size().width), '0'));
    grid.for_each([&](Point cell) { rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = '1'; });
    write(rows);
}

void SaveWriter::write(const Grid<TerrainId>& grid) {
    constexpr std::size_t unlisted = SIZE_MAX;
    std::vector<TerrainId> legend;
    std::vector<std::size_t> places(content_->terrains.rows.size(), unlisted);
    for (const TerrainId terrain : grid) {
        if (!terrain.is_set() || places[terrain.index] != unlisted) continue;
        places[terrain.index] = legend.size();
        legend.push_back(terrain);
    }

    const std::size_t digits = digits_per_cell(legend.size());
    std::vector<std::string> rows;
    for (int y = 0; y < grid.size().height; ++y) {
        std::string& row = rows.emplace_back();
        for (int x = 0; x < grid.size().width; ++x) {
            const TerrainId terrain = grid[{x, y}];
            std::size_t rest = terrain.is_set() ? places[terrain.index] : 0;
            for (std::size_t digit = 0; digit < digits; ++digit, rest /= cell_digits.size())
                row += terrain.is_set() ? cell_digits[rest % cell_digits.size()] : ' ';
        }
    }

    json_->object([&] {
        field("legend", legend);
        field("rows", rows);
    });
}

}  // namespace ark::run
