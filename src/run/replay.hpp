#pragma once

#include "run/playback.hpp"

// Checking a recording, and moving through it both ways.
namespace ark::run {

struct Verified {
    Checkpoint end;
    int checkpoints = 0;
    bool is_exact = true;  // Or it was made under other rules or content, and still plays the same.
    bool has_unchecked_hashes = false;
};

// Plays a recording through, and fails on the first line that does not hold. The error names no file.
Result<Verified> verify(std::string text, FindContent find_content);

// A keyframe is a moment that was saved as the run went on. This gives the first after so many commands.
using FindKeyframe = std::function<std::optional<Moment>(int after_commands)>;

// A position is a count of commands played. Where the commands no longer give the game that was recorded, the
// replay skips to the next keyframe, and the positions between cannot be reached.
class Replay {
public:
    struct BattleSpan {
        int first = 0;  // Just before the command that opened it.
        int last = 0;
    };
    struct LevelStart {
        int position = 0;
        int depth = 0;
    };
    struct Skip {
        int from = 0;
        Turn from_turn = 0;
        Bookmark to;
        Error cause;
    };

    // Plays it through once, and stands at its end.
    static Result<Replay> of(std::string text, FindContent find_content, const FindKeyframe& find_keyframe = {});

    // Why it ends before its recording does.
    const MaybeError& cut_short() const { return cut_short_; }
    const std::vector<Skip>& skips() const { return skips_; }
    // The one that ends here, if any.
    const Skip* skip_to_here() const;

    int first() const { return bookmarks_.front().moment.commands; }
    int last() const { return last_; }
    Turn last_turn() const { return last_turn_; }
    const std::vector<BattleSpan>& battles() const { return battles_; }
    const std::vector<LevelStart>& level_starts() const { return level_starts_; }

    int position() const { return playback_.commands(); }
    // Its content changes where the run's did.
    View view(ActorId hero = hero_actor(0)) const { return {playback_.content(), playback_.state(), hero}; }
    std::uint64_t hash() const;
    // The command that led here and its events; none at the first position, or after a skip.
    const std::optional<Command>& command() const { return playback_.command(); }
    std::span<const Event> events() const { return playback_.events(); }

    // False at the end.
    bool step();
    // Both stop at the ends. A position that is skipped gives the next one in the direction of travel.
    void seek(int position);
    void seek_turn(Turn turn);

    const std::string& text() const { return playback_.text(); }
    Run run_so_far() const { return playback_.to_run(); }
    // A practice run that goes on from here.
    Run take_over() const;

private:
    explicit Replay(Playback playback);
    void play_stretch();
    void note_landmarks();
    void add_bookmark();
    void end_at(int position);
    const Bookmark& last_bookmark_where(const std::function<bool(const Moment&)>& holds) const;

    Playback playback_;
    std::vector<Bookmark> bookmarks_;
    int bookmark_spacing_ = 512;
    std::vector<Skip> skips_;
    std::vector<BattleSpan> battles_;
    std::vector<LevelStart> level_starts_;
    MaybeError cut_short_;
    int last_ = 0;
    Turn last_turn_ = 0;
};

}  // namespace ark::run
