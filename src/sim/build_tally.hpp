#pragma once

#include <array>

#include "content/content.hpp"
#include "sim/counts.hpp"
#include "sim/result.hpp"

// How varied the winning builds of a study are.
namespace ark::sim {

// Sums over the runs of one class, or of all.
class BuildTally {
public:
    static constexpr std::size_t parts = 3;  // Weapon, talents, relics.

    void add(const RunResult& result);
    bool has_wins() const { return wins_ > 0; }

    static std::string heading();
    std::string row(std::string_view name) const;
    // What a run held, or `content` has for the class, and no win did. An empty key stands for every class.
    std::string never_winning(const Content& content, std::string_view class_key) const;

private:
    using Histogram = std::map<int, std::int64_t>;

    double shared_percent() const;

    std::int64_t wins_ = 0;
    std::array<Counts, parts> wins_with_;  // 0 for what only lost runs held.
    Histogram runes_;
    Histogram gold_left_;  // In percent of what was found.
};

}  // namespace ark::sim
