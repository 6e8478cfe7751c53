#pragma once

#include <memory>
#include <string>
#include <vector>

#include "run/fault.hpp"
#include "run/run.hpp"

namespace ark::run {

struct Script;

// The text of a recording's file, refused at once if it is over the size limit.
Result<std::string> read_recording(const std::string& path);

// The packs that a recording names, for choosing the content to play it with.
std::vector<PackName> packs_of_recording(std::string_view text);

struct Verified {
    Checkpoint end;
    int checkpoints = 0;
};

// Plays a recording through, and fails on the first line that does not hold.
Result<Verified> verify(const Content& content, std::string_view text);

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
    Replay(Replay&& other) noexcept;
    Replay& operator=(Replay&& other) noexcept;
    ~Replay();

    // Why it ends before its recording does.
    const Failure& cut_short() const { return cut_short_; }
    bool under_other_rules() const;

    int first() const { return keyframes_.front().commands; }
    int last() const { return last_; }
    Turn last_turn() const { return last_turn_; }
    const std::vector<Battle>& battles() const { return battles_; }
    const std::vector<Arrival>& arrivals() const { return arrivals_; }

    int position() const { return position_; }
    View view(ActorId hero = hero_actor(0)) const { return {*content_, *state_, hero}; }
    std::uint64_t hash() const;
    // The command that led here and its events; none at the first position.
    const std::optional<Action>& action() const { return action_; }
    std::span<const Event> events() const { return events_; }

    // False at the end.
    bool step();
    // Both stop at the ends.
    void seek(int position);
    void seek_turn(Turn turn);

    // A practice run that goes on from here.
    Run take_over() const;

private:
    struct Stop : Keyframe {
        Tape::Offset offset = 0;
    };

    Replay(const Content& content, Script script, const Keyframe& start);
    void survey();
    void note_landmarks();
    void jump(const Stop& stop);

    const Content* content_;
    std::unique_ptr<Script> script_;
    std::vector<Stop> keyframes_;
    std::vector<Battle> battles_;
    std::vector<Arrival> arrivals_;
    Failure cut_short_;
    int last_ = 0;
    Turn last_turn_ = 0;

    std::unique_ptr<State> state_;
    int position_ = 0;
    Tape::Offset offset_ = 0;
    std::optional<Action> action_;
    Events events_;
};

}  // namespace ark::run
