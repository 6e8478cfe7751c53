#include "run/codec/save_reader.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace ark::run {
namespace {

bool nests_too_deeply(std::string_view json) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < json.size() && depth <= max_save_nesting; ++i) {
        const char c = json[i];
        if (c == '\\') ++i;
        else if (c == '"') in_string = !in_string;
        else if (!in_string && (c == '[' || c == '{')) ++depth;
        else if (!in_string && (c == ']' || c == '}')) --depth;
    }
    return depth > max_save_nesting;
}

}  // namespace

Result<nlohmann::json> parse_members(std::string_view members) {
    if (nests_too_deeply(members)) return Error{ErrorCode::impossible, "nesting"};
    nlohmann::json object = nlohmann::json::parse(std::string{"{"}.append(members).append("}"), nullptr, false);
    if (!object.is_object()) return Error{ErrorCode::impossible, "JSON"};
    return object;
}

bool SaveReader::expect(bool holds) {
    if (holds || failure_) return holds;
    std::string where;
    for (const std::string_view name : path_) where.append(where.empty() ? "" : ".").append(name);
    failure_ = Error{ErrorCode::impossible, where};
    return false;
}

std::optional<std::string_view> SaveReader::renamed(std::string_view table, std::string_view key) {
    const auto entries = std::ranges::equal_range(content_->former_keys, std::pair{table, key}, {}, &FormerKey::name);
    if (!entries.empty() && entries.back().now) return *entries.back().now;
    MaybeError& outcome = entries.empty() ? failure_ : removed_;
    if (!outcome) outcome = Error{ErrorCode::unknown_key, as_detail(fmt::format("{}.{}", table, key))};
    return std::nullopt;
}

std::string_view SaveReader::text(const Json& json) {
    return expect(json.is_string()) ? std::string_view(json.get_ref<const std::string&>()) : std::string_view{};
}

std::int64_t SaveReader::number(const Json& json, std::int64_t low, std::int64_t high) {
    const bool fits =
        json.is_number_integer() && (!json.is_number_unsigned() || json.get<std::uint64_t>() <= INT64_MAX);
    const std::int64_t value = fits ? json.get<std::int64_t>() : low;
    return expect(fits && low <= value && value <= high) ? value : low;
}

void SaveReader::read(const Json& json, int& value) {
    value = static_cast<int>(number(json, -max_saved_number, max_saved_number));
}

void SaveReader::read(const Json& json, std::int64_t& value) {
    constexpr Tick most = max_saved_number * ticks_per_turn;
    value = number(json, -most, most);
}

void SaveReader::read(const Json& json, std::uint64_t& hash) {
    const auto digits = number_in<std::uint64_t>(text(json), 16);
    expect(digits.has_value());
    hash = digits.value_or(0);
}

void SaveReader::read(const Json& json, Point& cell) {
    if (!expect(json.is_array() && json.size() == 2)) return;
    cell.x = static_cast<int>(number(json[0], 0, max_map_side - 1));
    cell.y = static_cast<int>(number(json[1], 0, max_map_side - 1));
}

void SaveReader::read(const Json& json, script::SavedValue& value) {
    if (!json.is_array()) {
        value = {script::Kind::number, number(json, INT64_MIN, INT64_MAX)};
    } else if (expect(json.size() == 3)) {
        read(json[0], value.kind);
        value.number = number(json[1], INT64_MIN, INT64_MAX);
        read(json[2], value.length);
    }
}

Size SaveReader::size_of(const std::vector<std::string>& rows, std::size_t digits) {
    if (rows.empty() || failure_) return {};
    const std::size_t width = rows.front().size() / digits;
    const bool even =
        std::all_of(rows.begin(), rows.end(), [&](const auto& row) { return row.size() == width * digits; });
    if (!expect(even && width > 0 && width <= max_map_side && rows.size() <= max_map_side)) return {};
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

void SaveReader::read(const Json& json, BitGrid& grid) {
    std::vector<std::string> rows;
    read(json, rows);
    grid = BitGrid(size_of(rows, 1));
    for (int y = 0; y < grid.size().height; ++y) {
        const std::string& row = rows[static_cast<std::size_t>(y)];
        expect(row.find_first_not_of("01") == std::string::npos);
        for (int x = 0; x < grid.size().width; ++x) grid.set({x, y}, row[static_cast<std::size_t>(x)] == '1');
    }
}

void SaveReader::read(const Json& json, Grid<TerrainId>& grid) {
    if (!expect(json.is_object())) return;
    std::vector<TerrainId> legend;
    if (const auto keys = json.find("legend"); keys != json.end() && expect(keys->is_array())) {
        for (const Json& key : *keys) {
            read(key, legend.emplace_back());
            if (take_removed()) legend.back() = content_->tuning.floor;
        }
    }
    std::vector<std::string> rows;
    field(json, "rows", rows);
    const std::size_t digits = digits_per_cell(legend.size());
    grid = Grid<TerrainId>(size_of(rows, digits));

    for (int y = 0; y < grid.size().height; ++y) {
        std::string_view row = rows[static_cast<std::size_t>(y)];
        for (int x = 0; x < grid.size().width; ++x, row.remove_prefix(digits)) {
            if (row.front() == ' ') continue;
            std::size_t place = 0;
            for (std::size_t digit = digits; digit-- > 0;) {
                const std::size_t value = cell_digits.find(row[digit]);
                if (!expect(value != std::string_view::npos)) return;
                place = place * cell_digits.size() + value;
            }
            if (!expect(place < legend.size())) return;
            grid[{x, y}] = legend[place];
        }
    }
}

}  // namespace ark::run
