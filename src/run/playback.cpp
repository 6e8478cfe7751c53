#include "run/playback.hpp"

#include "rules/rules.hpp"
#include "run/opening.hpp"

namespace ark::run {

Result<Playback> Playback::from_start(const Content& content, std::string text) {
    const Result<Opening> opening = read_opening(content, text);
    if (!opening) return opening.error();

    Events events;
    State state = opening->scenario ? rules::start(content, opening->setup, *opening->scenario, events)
                                    : rules::start(content, opening->setup, events);
    Playback playback(content, std::move(text), {std::make_shared<State>(std::move(state)), 0, opening->end});
    playback.under_other_rules_ = opening->under_other_rules;
    playback.labels_.scenario = opening->scenario.has_value();
    return playback;
}

Playback::Playback(const Content& content, std::string text, const Keyframe& from)
    : content_(&content), text_(std::move(text)), state_(std::make_unique<State>()) {
    jump(from);
}

Playback::Playback(Playback&& other) noexcept = default;
Playback& Playback::operator=(Playback&& other) noexcept = default;
Playback::~Playback() = default;

Keyframe Playback::keyframe() const { return {std::make_shared<State>(*state_), commands_, offset_}; }

void Playback::jump(const Keyframe& keyframe) {
    *state_ = *keyframe.state;
    commands_ = keyframe.commands;
    offset_ = keyframe.offset;
    action_.reset();
    events_.clear();
    failure_.reset();
}

bool Playback::step() {
    for (Lines lines(text_, offset_); !failure_ && lines.advance();) {
        const std::string_view line = trimmed(lines.raw());
        const bool is_command = !line.empty() && !line.starts_with('#');
        failure_ = is_command ? play(line) : heed(line);
        if (failure_) {
            failure_->line = lines.number();
            if (under_other_rules_ && failure_->code != ErrorCode::gap) failure_->code = ErrorCode::other_rules;
            return false;
        }
        offset_ = lines.end();
        if (is_command) return true;
    }
    return false;
}

void Playback::play_through() {
    while (step()) {
    }
}

MaybeError Playback::play(std::string_view line) {
    std::optional<Action> action;
    if (line.ends_with('!')) {
        const std::string_view words = line.substr(0, line.size() - 1);
        action = parse_canonical(*content_, words);
        if (!action) action = parse_canonical(*content_, tidied(words));
    }
    if (!action) return Error{ErrorCode::bad_line, as_detail(line)};

    // The events of the last accepted command outlive a refused one.
    const std::optional<ActorId> hero = rules::awaited(*state_);
    const auto earlier = static_cast<std::ptrdiff_t>(events_.size());
    if (!hero || !rules::play(*content_, *state_, {*hero, *action}, events_).accepted())
        return Error{ErrorCode::refused_command, as_detail(line)};
    events_.erase(events_.begin(), events_.begin() + earlier);
    action_ = action;
    ++commands_;
    return std::nullopt;
}

MaybeError Playback::heed(std::string_view comment) {
    const std::string line = tidied(comment);
    if (line == gap_line) return Error{ErrorCode::gap};
    labels_.practice |= line == practice_line;
    labels_.daily |= line == daily_line;
    if (const auto edition = parse_edition(line)) under_other_rules_ |= *edition != edition_of(*content_);

    if (const auto checkpoint = parse_checkpoint(line)) {
        if (*checkpoint != Checkpoint{commands_, state_->turn, hash_of(*state_)})
            return Error{ErrorCode::checkpoint_differs, std::to_string(checkpoint->commands)};
        ++checkpoints_;
    } else if (line.starts_with("# checkpoint ") && line.find(" hash ") != std::string::npos) {
        // A damaged checkpoint must not pass for a remark.
        return Error{ErrorCode::bad_line, as_detail(comment)};
    }
    return std::nullopt;
}

Run Playback::to_run(Labels labels, bool replays) const {
    labels = {labels.practice || labels_.practice, labels.daily || labels_.daily, labels.scenario || labels_.scenario};
    std::string recording(text_so_far());
    if (!recording.ends_with('\n')) recording += '\n';
    return {*content_, *state_, Past{std::move(recording), commands_, labels, replays}};
}

}  // namespace ark::run
