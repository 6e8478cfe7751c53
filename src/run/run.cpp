#include "run/run.hpp"

#include <cassert>

#include "rules/rules.hpp"
#include "run/recording_lines.hpp"

namespace ark::run {

Run::Run(const Content& content, const Setup& setup, History history)
    : content_(&content), state_(std::make_unique<State>(rules::start(content, setup, events_))), history_(history) {
    if (history == History::kept) head_ = opening_lines(content, setup, std::nullopt);
}

Run::Run(const Content& content, const Setup& setup, const Scenario& scenario, std::string_view source, History history)
    : content_(&content),
      state_(std::make_unique<State>(rules::start(content, setup, scenario, events_))),
      history_(history),
      labels_{.scenario = true} {
    if (history == History::kept) head_ = opening_lines(content, setup, source);
}

Run::Run(const Content& content, State state, Past past)
    : content_(&content),
      state_(std::make_unique<State>(std::move(state))),
      commands_(past.commands),
      labels_(past.labels),
      head_(std::move(past.recording)) {
    if (!past.replays) earliest_ = Keyframe{std::make_shared<State>(*state_), commands_, head_.size()};
}

Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

Verdict Run::play(const Command& command) {
    events_.clear();
    const Verdict verdict = rules::play(*content_, *state_, command, events_);
    if (!verdict.accepted()) return verdict;
    ++commands_;
    if (history_ == History::kept) {
        // Only the awaited hero's commands are accepted, so the actor need not be kept.
        log_.add(command.action);
        if (commands_ % commands_per_checkpoint == 0) log_.add(checkpoint());
    }
    return verdict;
}

std::optional<ActorId> Run::awaited() const { return rules::awaited(*state_); }

std::uint64_t Run::hash() const { return hash_of(*state_); }

Checkpoint Run::checkpoint() const { return {commands_, state_->turn, hash()}; }

void Run::mark_practice() {
    labels_.practice = true;
    note(practice_line);
}

void Run::mark_daily() {
    labels_.daily = true;
    note(daily_line);
}

// Labels are given before a run is handed to a store, so no Cursor is left pointing into the old command log.
void Run::note(std::string_view line) {
    head_ = recording_since({});
    head_.append(line).push_back('\n');
    log_ = {};
}

std::string Run::recording_since(Cursor from) const {
    assert(history_ == History::kept);
    std::string text = head_.substr(from.head);
    log_.read(from.log, [&](const CommandLog::Entry& entry) { append_line(text, *content_, entry); });
    return text;
}

std::string Run::recording() const {
    std::string text = recording_since({});
    const std::string last = checkpoint_line(checkpoint());
    if (!text.ends_with(last)) text += last;
    return text;
}

}  // namespace ark::run
