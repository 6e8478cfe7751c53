#include "run/replay.hpp"

#include "run/disk.hpp"
#include "run/limits.hpp"
#include "world/state.hpp"

namespace ark::run {

namespace {

constexpr std::size_t most_keyframes = 64;

}  // namespace

Result<std::string> read_recording(const std::string& path) { return disk::read(path, max_recording_bytes); }

Result<Verified> verify(const Content& content, std::string text) {
    Result<Playback> playback = Playback::from_start(content, std::move(text));
    if (!playback) return playback.error();
    playback->play_through();
    if (const MaybeError& failure = playback->failure()) return *failure;
    const State& state = playback->state();
    return Verified{
        {playback->commands(), state.turn, hash_of(state)}, playback->checkpoints(), playback->under_other_rules()};
}

Result<Replay> Replay::of(const Content& content, std::string text) {
    Result<Playback> playback = Playback::from_start(content, std::move(text));
    if (!playback) return playback.error();
    return Replay(std::move(*playback), true, {});
}

Result<Replay> Replay::of(const Run& run) {
    const auto& earliest = run.earliest();
    if (!earliest) return of(run.content(), run.recording());
    return Replay(Playback(run.content(), run.recording(), *earliest), false, run.labels());
}

Replay::Replay(Playback playback, bool from_start, Labels labels)
    : playback_(std::move(playback)), from_start_(from_start), labels_(labels) {
    keyframes_.push_back(playback_.keyframe());
    arrivals_.push_back({position(), view().depth()});
    if (playback_.state().battle) battles_.push_back({position(), position()});
    for (bool fighting = !battles_.empty(); playback_.step(); fighting = playback_.state().battle.has_value()) {
        if (fighting) battles_.back().last = position();
        note_landmarks();
        if ((position() - first()) % keyframe_spacing_ == 0) keep_keyframe();
    }
    cut_short_ = playback_.failure();
    last_ = position();
    last_turn_ = playback_.state().turn;
}

void Replay::note_landmarks() {
    for (const Event& event : events()) {
        if (std::holds_alternative<event::BattleBegan>(event.what)) battles_.push_back({position() - 1, position()});
        if (const auto* arrived = std::get_if<event::Arrived>(&event.what))
            arrivals_.push_back({position(), arrived->depth});
    }
}

// However long the recording, memory stays bounded: when the keyframes run out, every other one goes.
void Replay::keep_keyframe() {
    keyframes_.push_back(playback_.keyframe());
    if (keyframes_.size() <= most_keyframes) return;
    keyframe_spacing_ *= 2;
    const int start = first();
    std::erase_if(keyframes_,
                  [&](const Keyframe& keyframe) { return (keyframe.commands - start) % keyframe_spacing_ != 0; });
}

std::uint64_t Replay::hash() const { return hash_of(playback_.state()); }

// Both start short of the goal, so that the events there are those of the command that led to it.
void Replay::seek(int position) {
    position = std::clamp(position, first(), last_);
    const auto after = std::partition_point(keyframes_.begin() + 1, keyframes_.end(),
                                            [&](const Keyframe& keyframe) { return keyframe.commands < position; });
    const Keyframe& nearest = *std::prev(after);
    if (this->position() > position || this->position() < nearest.commands) playback_.jump(nearest);
    while (this->position() < position && step()) {
    }
}

void Replay::seek_turn(Turn turn) {
    const auto after = std::partition_point(keyframes_.begin() + 1, keyframes_.end(),
                                            [&](const Keyframe& keyframe) { return keyframe.state->turn < turn; });
    playback_.jump(*std::prev(after));
    while (playback_.state().turn < turn && step()) {
    }
}

Run Replay::take_over() const {
    Run run = playback_.to_run(labels_, from_start_);
    run.mark_practice();
    return run;
}

}  // namespace ark::run
