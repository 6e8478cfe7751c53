#include "run/replay.hpp"

#include "base/lists.hpp"
#include "world/state.hpp"

namespace ark::run {
namespace {

constexpr std::size_t most_bookmarks = 64;

// False if there is no keyframe after so many commands that the recording leads to.
bool skip_to_keyframe(Playback& playback, const FindKeyframe& find_keyframe, int after_commands) {
    if (!find_keyframe) return false;
    for (auto keyframe = find_keyframe(after_commands); keyframe; keyframe = find_keyframe(keyframe->commands))
        if (playback.skip_to(*keyframe)) return true;
    return false;
}

}  // namespace

Result<Verified> verify(std::string text, FindContent find_content) {
    Playback playback(std::move(text), std::move(find_content));
    if (const MaybeError failure = playback.start()) return *failure;
    playback.play_through();
    if (const MaybeError& failure = playback.failure()) return *failure;
    const State& state = playback.state();
    return Verified{{playback.commands(), state.turn, hash_of(playback.content(), state)},
                    playback.checkpoints(),
                    playback.was_exact(),
                    playback.has_unchecked_hashes()};
}

Result<Replay> Replay::of(std::string text, FindContent find_content, const FindKeyframe& find_keyframe) {
    Playback playback(std::move(text), std::move(find_content));
    if (const MaybeError failure = playback.start(); failure && !skip_to_keyframe(playback, find_keyframe, -1))
        return *failure;

    Replay replay(std::move(playback));
    for (replay.play_stretch(); replay.cut_short_; replay.play_stretch()) {
        if (!skip_to_keyframe(replay.playback_, find_keyframe, replay.last_)) break;
        replay.skips_.push_back({replay.last_, replay.last_turn_, replay.playback_.bookmark(), *replay.cut_short_});
    }
    if (replay.cut_short_ && replay.cut_short_->code == ErrorCode::missing_pack) return *replay.cut_short_;
    return replay;
}

Replay::Replay(Playback playback) : playback_(std::move(playback)) { bookmarks_.push_back(playback_.bookmark()); }

// As far as the recording holds.
void Replay::play_stretch() {
    const int start = position();
    if (level_starts_.empty() || level_starts_.back().depth != view().depth())
        level_starts_.push_back({start, view().depth()});
    bool fighting = view().battle().has_value();
    if (fighting) battles_.push_back({start, start});

    for (; playback_.step(); fighting = view().battle().has_value()) {
        if (fighting) battles_.back().last = position();
        note_landmarks();
        if (position() - bookmarks_.back().moment.commands >= bookmark_spacing_) add_bookmark();
    }
    cut_short_ = playback_.failure();
    last_ = position();
    // Under other rules, the last command led somewhere that the run never was: perhaps to its end.
    if (cut_short_ && cut_short_->code == ErrorCode::other_rules && last_ > start) end_at(last_ - 1);
    last_turn_ = playback_.state().turn;
}

void Replay::end_at(int position) {
    std::erase_if(bookmarks_, [&](const Bookmark& one) { return one.moment.commands > position; });
    std::erase_if(level_starts_, [&](const LevelStart& one) { return one.position > position; });
    std::erase_if(battles_, [&](const BattleSpan& one) { return one.first >= position; });
    if (!battles_.empty()) battles_.back().last = std::min(battles_.back().last, position);
    last_ = position;
    seek(position);
}

void Replay::note_landmarks() {
    for (const Event& event : events()) {
        if (std::holds_alternative<event::BattleBegan>(event.what) && event.seen_by.has(hero_actor(0)))
            battles_.push_back({position() - 1, position()});
        if (const auto* arrived = std::get_if<event::Arrived>(&event.what))
            level_starts_.push_back({position(), arrived->depth});
    }
}

// However long the recording, memory stays bounded: when the bookmarks run out, every other one goes.
void Replay::add_bookmark() {
    if (bookmarks_.size() == most_bookmarks) {
        for (std::size_t i = 1; i < most_bookmarks / 2; ++i) bookmarks_[i] = std::move(bookmarks_[2 * i]);
        bookmarks_.resize(most_bookmarks / 2);
        bookmark_spacing_ *= 2;
    }
    bookmarks_.push_back(playback_.bookmark());
}

std::uint64_t Replay::hash() const { return hash_of(playback_.content(), playback_.state()); }

const Replay::Skip* Replay::skip_to_here() const {
    for (const Skip& skip : skips_)
        if (skip.to.moment.commands == position()) return &skip;
    return nullptr;
}

bool Replay::step() {
    if (position() >= last_) return false;
    const Skip* skip = find_by(skips_, &Skip::from, position());
    if (skip == nullptr) return playback_.step();
    playback_.jump(skip->to);
    return true;
}

// The ends of skips count as bookmarks. With none that holds, it gives the first.
const Bookmark& Replay::last_bookmark_where(const std::function<bool(const Moment&)>& holds) const {
    const Bookmark* last = &bookmarks_.front();
    const auto consider = [&](const Bookmark& one) {
        if (one.moment.commands > last->moment.commands && holds(one.moment)) last = &one;
    };
    for (const Bookmark& one : bookmarks_) consider(one);
    for (const Skip& skip : skips_) consider(skip.to);
    return *last;
}

// Both start short of the goal, so that the events there are those of the command that led to it.
void Replay::seek(int position) {
    position = std::clamp(position, first(), last_);
    for (const Skip& skip : skips_)
        if (skip.from < position && position < skip.to.moment.commands && position < this->position())
            position = skip.from;
    const Bookmark& nearest = last_bookmark_where([&](const Moment& one) { return one.commands < position; });
    if (this->position() > position || this->position() < nearest.moment.commands) playback_.jump(nearest);
    while (this->position() < position && step()) {
    }
}

void Replay::seek_turn(Turn turn) {
    playback_.jump(last_bookmark_where([&](const Moment& one) { return one.state->turn < turn; }));
    while (playback_.state().turn < turn && step()) {
    }
}

Run Replay::take_over() const {
    Run run = run_so_far();
    run.add_label(Label::practice);
    return run;
}

}  // namespace ark::run
