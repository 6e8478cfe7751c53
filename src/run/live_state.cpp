#include "run/live_state.hpp"

#include "world/state_hash.hpp"

namespace ark::run {
namespace {

// Copying more often, or going further back, would each cost more.
constexpr std::size_t most_commands_since_copy = 128;

}  // namespace

Verdict LiveState::play(const Command& command, Events& events) {
    hash_.reset();
    // A party's limits outlast the command, so they are always needed.
    if (!state_.is_party()) {
        if (!earlier_ || since_.size() == most_commands_since_copy) {
            earlier_ = state_;
            since_.clear();
        }
        const auto earlier_events = std::ssize(events);
        if (const std::optional<Verdict> verdict = rules::play_without_forecast(*content_, state_, command, events)) {
            if (verdict->accepted()) since_.push_back(command);
            return *verdict;
        }
        events.erase(events.begin() + earlier_events, events.end());
        go_back_to_last_command();
    }
    earlier_.reset();
    return rules::play(*content_, state_, command, events);
}

void LiveState::go_back_to_last_command() {
    state_ = std::move(*earlier_);
    Events told_already;
    for (const Command& command : since_) {
        told_already.clear();
        rules::play_without_forecast(*content_, state_, command, told_already);
    }
}

std::uint64_t LiveState::hash() {
    if (!hasher_) hasher_.emplace(*content_).prepare_for_reuse();
    if (!hash_) hash_ = hash_of(*hasher_, state_);
    return *hash_;
}

}  // namespace ark::run
