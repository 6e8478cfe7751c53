#pragma once

#include <map>
#include <string>

#include "sim/result.hpp"

// The summary that `--simulate` and `report` print.
namespace ark::sim {

// Sums of results. The order in which they are added changes nothing, so shards merge exactly.
class Report {
public:
    void add(const RunResult& result);
    bool empty() const { return all_.runs == 0; }
    std::string text() const;

private:
    using Counts = std::map<std::string, std::int64_t>;

    struct Group {
        std::int64_t runs = 0;
        std::int64_t won = 0;
        std::int64_t stalled = 0;
        std::int64_t turns = 0;
        std::int64_t depths = 0;
    };

    Group all_;
    std::map<std::string, Group> classes_;
    std::map<int, std::int64_t> depths_;  // Of the runs that were not won.
    Counts bots_;
    Counts regions_;
    Counts killers_;
    Counts items_;
};

}  // namespace ark::sim
