#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>

// The times, sizes and rates that a room keeps to. docs/players/rooms.md lists them.
namespace ark::room {

// Since any fixed moment, on a clock that never goes back.
using Time = std::chrono::microseconds;
using Milliseconds = std::chrono::milliseconds;

inline constexpr Milliseconds usual_bucket{48};
inline constexpr Milliseconds longest_measured_delay{80};
inline constexpr Milliseconds heartbeat{2000};
inline constexpr Milliseconds longest_silence{8000};
inline constexpr Milliseconds time_to_say_hello{5000};
// Before a bot takes over from a player whose connection has dropped.
inline constexpr Milliseconds grace_after_drop{3000};
inline constexpr int longest_turn_timer = 3600;  // In seconds.

inline constexpr std::size_t most_bytes_to_host = 4096;  // Of one message.
inline constexpr std::size_t most_bytes_to_guest = std::size_t{32} << 20U;
inline constexpr std::size_t longest_chat = 400;  // In bytes, as is a name.
inline constexpr std::size_t longest_name = 120;
inline constexpr std::size_t most_watchers = 32;
inline constexpr std::size_t most_strangers = 64;  // Connections that have not been let in yet.
inline constexpr std::size_t most_muted_peers = 64;
inline constexpr int most_messages_in_a_heartbeat = 50'000;
// A member who has missed no more than so many buckets is sent them, in place of a snapshot.
inline constexpr std::size_t longest_tail = 2048;

struct Timing {
    Time bucket = usual_bucket;
    std::optional<Time> delay{};  // Or it follows the round trips.
    // A bucket that comes sooner than this after the last with a hash has none.
    Time between_hashes{};
};

// Allows a burst, and after that a steady rate: each use costs some time, of which only so much can be owed.
class RateLimit {
public:
    explicit RateLimit(Time most_owed) : most_owed_(most_owed) {}

    bool allows(Time now) const { return paid_at_ - now < most_owed_; }
    Time allowed_at() const { return paid_at_ - most_owed_ + Time{1}; }
    void charge(Time now, Time cost) { paid_at_ = std::max(paid_at_, now) + cost; }
    bool owes_nothing(Time now) const { return paid_at_ <= now; }

private:
    Time most_owed_;
    Time paid_at_{};
};

// The sooner of two deadlines, where none is never.
inline std::optional<Time> sooner(std::optional<Time> a, std::optional<Time> b) {
    return a && b ? std::min(a, b) : a ? a : b;
}

}  // namespace ark::room
