#include "run/run.hpp"

#include "run/live_state.hpp"

namespace ark::run {

Run::Run(const Content& content, const Setup& setup, History history)
    : content_(&content),
      live_(std::make_unique<LiveState>(content, rules::start(content, setup, events_))),
      history_(history),
      version_(version_of(content)),
      packs_(content.packs) {
    if (history == History::kept) log_.add(opening_lines(content, setup, std::nullopt));
    if (state().is_party()) add_label(Label::party);
    if (!setup.head_start.is_empty()) add_label(Label::practice);
}

Run::Run(const Content& content, const Setup& setup, const Scenario& scenario, std::string_view source, History history)
    : content_(&content),
      live_(std::make_unique<LiveState>(content, rules::start(content, setup, scenario, events_))),
      history_(history),
      version_(version_of(content)),
      packs_(content.packs),
      labels_{Label::scenario} {
    if (history == History::kept) log_.add(opening_lines(content, setup, source));
    if (!setup.head_start.is_empty()) add_label(Label::practice);
}

Run::Run(const Content& content, State state, Past past)
    : content_(&content),
      live_(std::make_unique<LiveState>(content, std::move(state))),
      commands_(past.commands),
      version_(past.version),
      packs_(std::move(past.packs)),
      labels_(past.labels) {
    log_.add(past.recording);
}

Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

Run Run::copy() const { return {*content_, state(), {log_.text_from(0), commands_, version_, labels_, packs_}}; }

Verdict Run::play(const Command& command) {
    events_.clear();
    const Verdict verdict = live_->play(command, events_);
    if (!verdict.accepted()) return verdict;
    ++commands_;
    if (history_ == History::dropped) return verdict;

    note_version();
    for (const Label label : values_of<Label>)
        if (next_labels_.has(label)) add_label(label);
    log_.add(command_line(*content_, command));
    if (state().is_party()) add_label(Label::party);
    if (commands_ % commands_per_checkpoint == 0) log_.add(checkpoint_line(checkpoint()));
    return verdict;
}

const State& Run::state() const { return live_->state(); }
bool Run::has_ended() const { return state().ending.has_value(); }
std::uint64_t Run::hash() const { return live_->hash(); }
Checkpoint Run::checkpoint() const { return {commands_, state().turn, hash()}; }

Playing Run::playing() const {
    Playing playing{(*content_)[state().campaign].key, {}};
    for (const Hero& hero : state().heroes) playing.classes.push_back((*content_)[hero.class_].key);
    return playing;
}

void Run::note_version() {
    if (version_ == version_of(*content_)) return;
    version_ = version_of(*content_);
    log_.add(version_line(version_));
}

void Run::switch_content(const Content& content, State state) {
    note_checkpoint();
    content_ = &content;
    *live_ = {content, std::move(state)};
    events_.clear();
    note_checkpoint();
}

void Run::add_label(Label label) {
    if (labels_.has(label)) return;
    labels_.add(label);
    log_.add(label_line(label));
}

Checkpoint Run::note_checkpoint() {
    note_version();
    const Checkpoint now = checkpoint();
    if (const std::string line = checkpoint_line(now); !log_.ends_with(line)) log_.add(line);
    return now;
}

std::string Run::recording() const {
    assert(history_ == History::kept);
    std::string text = log_.text_from(0);
    if (version_ != version_of(*content_)) text += version_line(version_of(*content_));
    const std::string last = checkpoint_line(checkpoint());
    if (!text.ends_with(last)) text += last;
    return text;
}

}  // namespace ark::run
