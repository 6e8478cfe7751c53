#pragma once

#include <array>
#include <map>
#include <string>

#include "room/limits.hpp"

// What the server counts, in Prometheus's text format.
namespace ark::server {

struct Gauges {
    std::size_t connections = 0;
    std::size_t games_in_memory = 0;
    std::int64_t database_bytes = 0;
};

class Metrics {
public:
    // The route is a literal.
    void note_request(std::string_view route, int status, room::Time took);
    std::string text(const Gauges& gauges) const;

    std::uint64_t commands = 0;
    std::uint64_t games_created = 0;
    std::uint64_t games_loaded = 0;
    std::uint64_t commits = 0;
    std::uint64_t failed_commits = 0;

private:
    static constexpr std::array<std::int64_t, 8> bounds{1, 2, 5, 10, 50, 100, 1000, 10'000};  // In milliseconds.

    std::map<std::pair<std::string_view, int>, std::uint64_t> requests_;
    std::array<std::uint64_t, bounds.size() + 1> durations_{};
    room::Time total_duration_{};
};

}  // namespace ark::server
