#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/grid.hpp"
#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "run/command_log.hpp"

namespace ark::run {

// What is said about a run outside its hashed state.
struct Labels {
    bool practice = false;  // It went back in time, and is not ranked.
    bool daily = false;
    bool scenario = false;
    ARK_FIELDS(Labels, practice, daily, scenario);
};

// `dropped` is for bots whose runs nobody will watch: it takes no checkpoints and has no recording.
enum class History : std::uint8_t { kept, dropped };

// The game as it was after so many commands.
struct Keyframe {
    std::shared_ptr<const State> state;
    int commands = 0;
    std::size_t offset = 0;  // Where the recording goes on from it.
};

// What a run has behind it when it is taken up again.
struct Past {
    std::string recording;
    int commands = 0;
    Labels labels;
    bool replays = true;  // Whether today's rules lead from the recording's start to this state.
};

// One game and its recording. The content must outlive it. Moving it leaves its Views valid.
class Run {
public:
    static constexpr int commands_per_checkpoint = 100;

    Run(const Content& content, const Setup& setup, History history = History::kept);
    // `source` is the scenario's file, which the recording carries so that it can be replayed anywhere.
    Run(const Content& content, const Setup& setup, const Scenario& scenario, std::string_view source,
        History history = History::kept);
    Run(const Content& content, State state, Past past);
    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;
    ~Run();

    // A refused command changes nothing and has no events.
    Verdict play(const Command& command);
    // Of the last command, or of the start.
    std::span<const Event> events() const { return events_; }

    const Content& content() const { return *content_; }
    const State& state() const { return *state_; }
    View view(ActorId hero = hero_actor(0)) const { return {*content_, *state_, hero}; }
    // None once the run has ended.
    std::optional<ActorId> awaited() const;
    std::uint64_t hash() const;
    int commands() const { return commands_; }
    Checkpoint checkpoint() const;

    const Labels& labels() const { return labels_; }
    void mark_practice();
    void mark_daily();

    // A command file that plays this run from the title screen, ending on a checkpoint.
    std::string recording() const;

    // A place in the recording, for writing it piece by piece.
    struct Cursor {
        std::size_t head = 0;
        CommandLog::Offset log = 0;
        bool operator==(const Cursor&) const = default;
    };
    Cursor cursor() const { return {head_.size(), log_.end()}; }
    std::string recording_since(Cursor from) const;

    // Where a replay must start, if the rules have changed since the run began.
    const std::optional<Keyframe>& earliest() const { return earliest_; }

private:
    void note(std::string_view line);

    const Content* content_;
    Events events_;
    std::unique_ptr<State> state_;
    History history_ = History::kept;
    int commands_ = 0;
    Labels labels_;
    std::string head_;  // The recording up to where the command log begins.
    CommandLog log_;
    std::optional<Keyframe> earliest_;
};

}  // namespace ark::run
