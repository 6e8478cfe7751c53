#pragma once

#include "base/strings.hpp"
#include "run/error.hpp"
#include "run/run.hpp"

namespace ark::run {

// Plays a recording's lines onto a state, and holds it to each checkpoint.
class Playback {
public:
    // Reads the lines that start the run, and starts it.
    static Result<Playback> from_start(const Content& content, std::string text);
    Playback(const Content& content, std::string text, const Keyframe& from);
    Playback(Playback&& other) noexcept;
    Playback& operator=(Playback&& other) noexcept;
    ~Playback();

    // One more command. False at the end of the text, or before a line that does not hold.
    bool step();
    void play_through();
    const MaybeError& failure() const { return failure_; }

    Keyframe keyframe() const;
    void jump(const Keyframe& keyframe);

    const Content& content() const { return *content_; }
    const State& state() const { return *state_; }
    int commands() const { return commands_; }
    const std::optional<Action>& action() const { return action_; }
    std::span<const Event> events() const { return events_; }

    // These three tell of the lines passed so far.
    int checkpoints() const { return checkpoints_; }
    bool under_other_rules() const { return under_other_rules_; }
    std::string_view text_so_far() const { return std::string_view(text_).substr(0, offset_); }

    // The run as it stands, with these labels besides those that the lines gave it.
    Run to_run(Labels labels, bool replays) const;

private:
    MaybeError play(std::string_view line);
    MaybeError heed(std::string_view comment);

    const Content* content_;
    std::string text_;
    std::unique_ptr<State> state_;
    std::size_t offset_ = 0;
    int commands_ = 0;
    int checkpoints_ = 0;
    bool under_other_rules_ = false;
    Labels labels_;
    std::optional<Action> action_;
    Events events_;
    MaybeError failure_;
};

}  // namespace ark::run
