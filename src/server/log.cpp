#include "server/log.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include "base/json_writer.hpp"
#include "run/summary.hpp"
#include "text/unicode.hpp"

namespace ark::server {
namespace {

// A line then fits in what a pipe takes in one piece.
constexpr int longest_logged_value = 200;

std::uint64_t dropped_lines = 0;

}  // namespace

void log_event(std::string_view event, std::initializer_list<LogField> fields) {
    std::string line = fmt::format("time={} event={}", time_text(unix_time()), event);
    for (const auto& [name, value] : fields) {
        line.append(" ").append(name) += '=';
        const std::string shown = text::shorten(text::printable(value), longest_logged_value);
        if (!shown.empty() && shown.find_first_of(" \"=\\") == std::string::npos) line += shown;
        else JsonWriter{line}.text(shown);
    }
    line += '\n';
    pollfd out{STDERR_FILENO, POLLOUT, 0};
    if (::poll(&out, 1, 0) != 1 || ::write(STDERR_FILENO, line.data(), line.size()) < 0) ++dropped_lines;
}

std::uint64_t dropped_log_lines() { return dropped_lines; }

std::int64_t unix_time() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

std::string time_text(std::int64_t seconds) {
    constexpr std::int64_t a_minute = 60;
    std::string text = run::date_text({seconds});
    std::ranges::replace(text, ' ', 'T');
    return fmt::format("{}:{:02}Z", text, seconds % a_minute);
}

}  // namespace ark::server
