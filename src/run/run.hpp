#pragma once

#include <memory>

#include "base/grid/grid.hpp"
#include "content/fingerprint.hpp"
#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "run/command_log.hpp"
#include "run/recording_lines.hpp"

// One game and its recording. It knows no files and no clock: saves/ keeps it.
namespace ark::run {

class LiveState;

// `dropped` is for bots whose runs nobody will watch: it takes no checkpoints and has no recording.
enum class History : std::uint8_t { kept, dropped };

// What a run has behind it when it is taken up again.
struct Past {
    std::string recording;
    int commands = 0;
    GameVersion version;  // That the recording ends in.
    Labels labels;
    std::vector<PackName> packs;
};

// The content must outlive it. Moving it leaves its Views valid. Even its const members are for one thread at a time.
class Run {
public:
    static constexpr int commands_per_checkpoint = 100;

    Run(const Content& content, const Setup& setup, History history = History::kept);
    // `source` is the scenario's file, which the recording carries so that it can be replayed anywhere.
    Run(const Content& content, const Setup& setup, const Scenario& scenario, std::string_view source,
        History history = History::kept);
    Run(const Content& content, State state, Past past);
    Run(Run&& other) noexcept;
    Run& operator=(Run&& other) noexcept;
    ~Run();

    Run copy() const;

    // A refused command changes nothing and has no events.
    Verdict play(const Command& command);
    // Of the last command, or of the start.
    std::span<const Event> events() const { return events_; }

    const Content& content() const { return *content_; }
    const State& state() const;
    View view(ActorId hero = hero_actor(0)) const { return {*content_, state(), hero}; }
    bool has_ended() const;
    std::uint64_t hash() const;
    int commands() const { return commands_; }
    Checkpoint checkpoint() const;
    Playing playing() const;

    // Those that it began with. Others may come and go without binding it.
    const std::vector<PackName>& packs() const { return packs_; }
    // That its recording ends in. It becomes today's with the next command, checkpoint or switch of content.
    const GameVersion& version() const { return version_; }
    // Goes on with other content, to which the state has been carried over. Views become invalid.
    void switch_content(const Content& content, State state);

    Labels labels() const { return labels_; }
    void add_label(Label label);
    // For a label that only playing on earns.
    void add_label_on_next_command(Label label) { next_labels_.add(label); }

    // Writes one into the recording, unless that ends in it.
    Checkpoint note_checkpoint();
    const CommandLog& log() const { return log_; }
    // A command file that plays this run from the title screen, ending on a checkpoint.
    std::string recording() const;

private:
    void note_version();

    const Content* content_;
    Events events_;
    std::unique_ptr<LiveState> live_;
    History history_ = History::kept;
    int commands_ = 0;
    GameVersion version_;
    std::vector<PackName> packs_;
    Labels labels_;
    Labels next_labels_;
    CommandLog log_;
};

}  // namespace ark::run
