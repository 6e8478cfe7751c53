#pragma once

#include <functional>

#include "run/error.hpp"
#include "run/run.hpp"

// Plays a recording's lines onto a state, and holds it to each checkpoint.
namespace ark::run {

// The content that a stretch of a run was played with, or failing that the nearest there is.
using FindContent = std::function<const Content&(const GameVersion& version, std::span<const PackName> packs)>;

// For a recording that has nothing kept beside it. The content must outlive the result.
FindContent always(const Content& content);

// The game as it was after so many commands.
struct Moment {
    const Content* content = nullptr;
    std::shared_ptr<const State> state;
    int commands = 0;
    GameVersion version;
};

// A moment, and where the recording goes on from it.
struct Bookmark {
    Moment moment;
    std::size_t offset = 0;
};

class Playback {
public:
    // It stands nowhere until start(), jump() or skip_to() succeeds.
    Playback(std::string text, FindContent find_content);
    Playback(Playback&& other) noexcept;
    Playback& operator=(Playback&& other) noexcept;
    ~Playback();

    // Reads the lines that start the run, and starts it.
    MaybeError start();
    void jump(const Bookmark& bookmark);
    // Passes over the lines that lead to a later moment, without playing them. False if the recording has none such.
    bool skip_to(const Moment& moment);
    Bookmark bookmark() const;

    // One more command. False at the end of the text, or before a line that does not hold.
    bool step();
    void play_through();
    const MaybeError& failure() const { return failure_; }

    const Content& content() const { return *content_; }
    const State& state() const;
    int commands() const { return commands_; }
    const std::optional<Command>& command() const { return command_; }
    std::span<const Event> events() const { return events_; }

    // Whether this stretch is played with the very rules and content that it was made with.
    bool is_exact() const { return version_ == version_of(*content_); }
    // These three tell of the lines played so far.
    int checkpoints() const { return checkpoints_; }
    bool was_exact() const { return was_exact_; }
    bool has_unchecked_hashes() const { return has_unchecked_hashes_; }

    const std::string& text() const { return text_; }
    std::size_t offset() const { return offset_; }
    // The run as it stands.
    Run to_run() const;

private:
    void stand_at(State state);
    MaybeError play(std::string_view line);
    MaybeError heed(std::string_view comment);
    MaybeError check(const Checkpoint& checkpoint);
    MaybeError switch_to(const GameVersion& version);
    Error explained(Error error) const;

    std::string text_;
    FindContent find_content_;
    std::vector<PackName> packs_;
    const Content* content_ = nullptr;
    GameVersion version_;
    std::unique_ptr<LiveState> live_;
    std::size_t offset_ = 0;
    int commands_ = 0;
    int checkpoints_ = 0;
    bool was_exact_ = true;
    bool may_have_parted_ = false;  // Other rules led to this state, and no checkpoint has borne it out yet.
    bool has_unchecked_hashes_ = false;
    bool has_head_start_ = false;
    std::optional<Command> command_;
    Events events_;
    MaybeError failure_;
};

}  // namespace ark::run
