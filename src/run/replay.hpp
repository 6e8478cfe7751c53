#pragma once

#include <string>
#include <vector>

#include "run/opening.hpp"
#include "run/playback.hpp"

namespace ark::run {

// The text of a recording's file, refused at once if it is over the size limit.
Result<std::string> read_recording(const std::string& path);

struct Verified {
    Checkpoint end;
    int checkpoints = 0;
    bool under_other_rules = false;  // Yet it still plays the same.
};

// Plays a recording through, and fails on the first line that does not hold. The fault names no file.
Result<Verified> verify(const Content& content, std::string text);

// A recording that can be moved through both ways. A position is a count of commands played.
class Replay {
public:
    struct Battle {
        int first = 0;  // Just before the command that opened it.
        int last = 0;
    };
    struct Arrival {
        int position = 0;
        int depth = 0;
    };

    // Both play it through once, and stand at its end. The content must outlive the replay.
    static Result<Replay> of(const Content& content, std::string text);
    static Result<Replay> of(const Run& run);

    // Why it ends before its recording does.
    const MaybeError& cut_short() const { return cut_short_; }
    bool under_other_rules() const { return playback_.under_other_rules(); }

    int first() const { return keyframes_.front().commands; }
    int last() const { return last_; }
    Turn last_turn() const { return last_turn_; }
    const std::vector<Battle>& battles() const { return battles_; }
    const std::vector<Arrival>& arrivals() const { return arrivals_; }

    int position() const { return playback_.commands(); }
    View view(ActorId hero = hero_actor(0)) const { return {playback_.content(), playback_.state(), hero}; }
    std::uint64_t hash() const;
    // The command that led here and its events; none at the first position.
    const std::optional<Action>& action() const { return playback_.action(); }
    std::span<const Event> events() const { return playback_.events(); }

    // False at the end.
    bool step() { return position() < last_ && playback_.step(); }
    // Both stop at the ends.
    void seek(int position);
    void seek_turn(Turn turn);

    // A practice run that goes on from here.
    Run take_over() const;

private:
    Replay(Playback playback, bool from_start, Labels labels);
    void note_landmarks();
    void keep_keyframe();

    Playback playback_;
    bool from_start_;
    Labels labels_;
    std::vector<Keyframe> keyframes_;
    int keyframe_spacing_ = 512;
    std::vector<Battle> battles_;
    std::vector<Arrival> arrivals_;
    MaybeError cut_short_;
    int last_ = 0;
    Turn last_turn_ = 0;
};

}  // namespace ark::run
