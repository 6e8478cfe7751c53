#pragma once

#include "server/limits.hpp"

// The sizes, times and rates that the workshop keeps to. docs/operators/workshop.md lists them.
namespace ark::server::workshop {

// Of one address, which may be a whole class's. `--rate 0` lifts these.
inline constexpr Rate new_projects_of_address{60, std::chrono::minutes{1}};
inline constexpr Rate checks_of_address{30, std::chrono::seconds{10}};
inline constexpr Rate sign_ins_of_address{60, std::chrono::seconds{2}};
// Of one connection.
inline constexpr Rate chat_of_member{10, std::chrono::seconds{1}};

inline constexpr std::size_t longest_project_name = 240;  // In bytes, as is all below.
inline constexpr std::size_t longest_description = 2000;
inline constexpr std::size_t longest_chat = 1000;
inline constexpr std::size_t longest_cursor = 600;
inline constexpr std::size_t most_update_bytes = std::size_t{8} << 20U;
inline constexpr std::int64_t most_log_bytes = std::int64_t{128} << 20U;
inline constexpr std::int64_t most_asset_bytes = std::int64_t{64} << 20U;
// Of TOML and scripts. Such a pack loads within a few buckets, on the thread of the games.
inline constexpr std::size_t most_source_bytes = std::size_t{1} << 20U;

inline constexpr std::int64_t most_assets = 400;
inline constexpr std::int64_t most_bases = 20;
inline constexpr std::int64_t most_keys_of_role = 200;
inline constexpr std::int64_t most_chat_lines = 20'000;
inline constexpr std::int64_t most_publications = 20;
inline constexpr std::int64_t most_trials = 5;
inline constexpr std::size_t most_members = 100;
inline constexpr std::size_t most_checks_waiting = 4;
inline constexpr std::size_t most_sign_ins_waiting = 10'000;

inline constexpr std::chrono::seconds time_to_check{10};
inline constexpr std::size_t memory_to_check = std::size_t{512} << 20U;
inline constexpr std::chrono::seconds time_between_pings{15};
inline constexpr std::chrono::seconds longest_silence{60};
inline constexpr std::chrono::minutes time_to_sign_in{10};
inline constexpr std::chrono::days session_lifetime{90};

}  // namespace ark::server::workshop
