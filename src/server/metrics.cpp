#include "server/metrics.hpp"

#include <fmt/format.h>

#include "server/log.hpp"

namespace ark::server {

void Metrics::note_request(std::string_view route, int status, room::Time took) {
    ++requests_[{route, status}];
    const std::int64_t milliseconds = std::chrono::ceil<room::Milliseconds>(took).count();
    ++durations_[static_cast<std::size_t>(std::ranges::lower_bound(bounds, milliseconds) - bounds.begin())];
    total_duration_ += took;
}

std::string Metrics::text(const Gauges& gauges) const {
    std::string out;
    const auto describe = [&out](std::string_view name, std::string_view type, std::string_view help) {
        out += fmt::format("# HELP arkanum_{0} {1}\n# TYPE arkanum_{0} {2}\n", name, help, type);
    };
    const auto single = [&](std::string_view name, std::string_view help, auto value) {
        describe(name, name.ends_with("_total") ? "counter" : "gauge", help);
        out += fmt::format("arkanum_{} {}\n", name, value);
    };
    single("connections", "Open sockets.", gauges.connections);
    single("games_in_memory", "Games that are loaded.", gauges.games_in_memory);
    single("database_bytes", "What the database holds.", gauges.database_bytes);
    single("commands_total", "Commands played.", commands);
    single("games_created_total", "Games created.", games_created);
    single("games_loaded_total", "Games brought back into memory.", games_loaded);
    single("commits_total", "Batches written to disk.", commits);
    single("failed_commits_total", "Batches that could not be written.", failed_commits);
    single("dropped_log_lines_total", "Log lines that stderr did not take.", dropped_log_lines());

    describe("requests_total", "counter", "HTTP requests answered.");
    for (const auto& [kind, count] : requests_)
        out += fmt::format("arkanum_requests_total{{route=\"{}\",status=\"{}\"}} {}\n", kind.first, kind.second, count);

    describe("request_seconds", "histogram", "Time to answer, with any wait for other players.");
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < durations_.size(); ++i) {
        count += durations_[i];
        const std::string bound = i < bounds.size() ? fmt::format("{}", static_cast<double>(bounds[i]) / 1000) : "+Inf";
        out += fmt::format("arkanum_request_seconds_bucket{{le=\"{}\"}} {}\n", bound, count);
    }
    return out + fmt::format("arkanum_request_seconds_sum {}\narkanum_request_seconds_count {}\n",
                             std::chrono::duration<double>(total_duration_).count(), count);
}

}  // namespace ark::server
