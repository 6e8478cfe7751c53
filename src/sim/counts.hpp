#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

// The counting and ranking that the parts of a report share.
namespace ark::sim {

using Counts = std::map<std::string, std::int64_t>;

inline double percent(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

// The greatest first, and by key among equals.
inline std::vector<std::pair<std::string, std::int64_t>> ranked(const Counts& counts) {
    std::vector<std::pair<std::string, std::int64_t>> rows{counts.begin(), counts.end()};
    std::ranges::sort(rows, [](const auto& a, const auto& b) {
        return a.second != b.second ? a.second > b.second : a.first < b.first;
    });
    return rows;
}

}  // namespace ark::sim
