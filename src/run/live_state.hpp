#pragma once

#include "content/stable_hash.hpp"
#include "rules/rules.hpp"

// A State that is being played on, and what makes its commands and its hashes cheap.
//
// Forecasting a hero's loss limit is more than half the work of a command, and it matters to about one command in
// three thousand. So a lone hero's commands are first played without it. For one that turns out to need it, the game
// is brought back to where it stood, from a recent copy and the commands since, and the command is played in full.
namespace ark::run {

// The content must outlive it.
class LiveState {
public:
    LiveState(const Content& content, State state) : content_(&content), state_(std::move(state)) {}

    const State& state() const { return state_; }
    // These two give just what rules::play and hash_of would.
    Verdict play(const Command& command, Events& events);
    std::uint64_t hash();

private:
    void go_back_to_last_command();

    const Content* content_;
    State state_;
    std::optional<State> earlier_;
    std::vector<Command> since_;  // Those that lead from `earlier_` to `state_`.
    std::optional<StableHasher<>> hasher_;
    std::optional<std::uint64_t> hash_;  // A room asks for it, and then the frame.
};

}  // namespace ark::run
