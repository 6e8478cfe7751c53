#pragma once

#include <chrono>
#include <cstddef>

// The sizes, times and rates that the server keeps to. docs/operators/server.md lists them.
namespace ark::server {

struct Rate {
    int at_once = 0;
    std::chrono::microseconds then_one_in{};
};

// Of one address, or one key. `--rate 0` lifts these.
inline constexpr Rate new_keys_of_address{50, std::chrono::minutes{1}};
inline constexpr Rate keyless_requests_of_address{200, std::chrono::milliseconds{10}};
// Wrong keys and invites, and hellos for a game that is not in memory.
inline constexpr Rate guesses_of_address{100, std::chrono::milliseconds{100}};
inline constexpr Rate new_games_of_key{100, std::chrono::seconds{1}};
inline constexpr Rate runs_of_key{10, std::chrono::seconds{10}};
inline constexpr std::size_t most_connections_of_address = 256;
inline constexpr int most_games_of_key = 1000;

inline constexpr std::chrono::days key_lifetime{30};
inline constexpr std::size_t most_connections = 50'000;
inline constexpr std::size_t most_body_bytes = std::size_t{16} << 10U;
inline constexpr std::size_t most_run_bytes = std::size_t{2} << 20U;
inline constexpr std::size_t most_runs_waiting = 16;
inline constexpr int most_listed = 100;

inline constexpr int most_commands_of_game = 200'000;
// Those in memory that nobody is connected to or waiting on. Beyond it, the idlest leave before their time.
inline constexpr std::size_t most_idle_games = 2000;

// Of one seat.
inline constexpr std::size_t most_lines_waiting = 8;
inline constexpr std::size_t most_polls_waiting = 8;
inline constexpr int most_answers_kept = 100;
inline constexpr std::size_t longest_idempotency_key = 255;
inline constexpr std::chrono::seconds longest_poll{25};
inline constexpr std::chrono::minutes longest_hold{30};

}  // namespace ark::server
