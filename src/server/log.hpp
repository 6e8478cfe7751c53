#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

// The log: one logfmt line an event, on stderr. No key, token or invite may be given to it.
namespace ark::server {

using LogField = std::pair<std::string_view, std::string_view>;

// It never waits: a line that stderr cannot take at once is dropped, and counted.
void log_event(std::string_view event, std::initializer_list<LogField> fields = {});
std::uint64_t dropped_log_lines();

// Seconds since 1970, and the same as RFC 3339 has it.
std::int64_t unix_time();
std::string time_text(std::int64_t seconds);

}  // namespace ark::server
