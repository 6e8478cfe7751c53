#pragma once

#include <map>
#include <string>

#include "sim/build_tally.hpp"

// The summary that `--simulate` and `report` print.
namespace ark::sim {

// Sums of results. The order in which they are added changes nothing, so shards merge exactly.
class Report {
public:
    void add(const RunResult& result);
    bool empty() const { return all_.runs == 0; }
    // Talents, weapons and relics that no run held are known from `content`.
    std::string text(const Content& content) const;

private:
    struct Group {
        std::int64_t runs = 0;
        std::int64_t won = 0;
        std::int64_t stalled = 0;
        std::int64_t turns = 0;
        std::int64_t depths = 0;
        BuildTally builds;
    };

    std::string builds_text(const Content& content) const;

    Group all_;
    std::map<std::string, Group> classes_;
    std::map<int, std::int64_t> depths_;  // Of the runs that were not won.
    Counts bots_;
    Counts regions_;
    Counts places_;
    Counts places_entered_;
    Counts bosses_;  // Fights lost.
    Counts bosses_met_;
    Counts understudy_lost_;
    Counts understudy_met_;
    Counts killers_;
    Counts items_;
};

}  // namespace ark::sim
