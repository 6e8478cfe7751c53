#pragma once

#include <memory>
#include <optional>

#include "content/load/packs/pack.hpp"
#include "run/store.hpp"
#include "text/language/language.hpp"
#include "ui/screen.hpp"

// The UI's contact with the store: it begins, resumes and saves the solo run, and finds the libraries of saved ones.
// Only the screens in ui/records use the store directly.
namespace ark::ui {

class SavedGames {
public:
    SavedGames(Session& session, run::Store& store) : session_(&session), store_(&store) {}

    run::Store& store() const { return *store_; }

    // For the title screen.
    bool has_runs() const;
    bool has_played(std::string_view campaign) const;
    std::optional<std::uint32_t> daily_seed() const;

    // Each leaves the current game and opens the map. A new run must be made from the library in use.
    void begin(run::Run run);
    void resume(run::Opened opened, const Library& library);
    Reply resume(run::RunId id);
    Reply resume_newest();
    Reply load_slot(int slot);

    // The run being played; null if there is none, or if the game is somebody else's to save.
    const run::Run* run() const { return current_ ? &current_->run() : nullptr; }
    // As the list of runs shows it; 0 without a run.
    std::uint32_t run_number() const;
    bool is_practice() const { return current_ && current_->run().labels().practice; }

    Reply save_slot(int slot);
    // Moves a run that has ended to the hall of fame.
    void finish();
    // Saves the run, and gives the question to ask before leaving it if that fails.
    std::optional<std::string> warning_before_leaving();
    // Saves the run and lets go of it. For Session::leave_game().
    void leave();

    // When the loop should call save().
    enum class Due : std::uint8_t {
        no,
        on_pause,
        at_once,  // As soon as the frame has been shown.
        retry,    // The last try failed.
    };
    Due due() const;
    // Takes a snapshot, and catches up with whatever has failed before.
    void save();
    // Before every frame: writes the commands played since the last, and says any new failure.
    void record();
    // At the exit: why the last commands are not saved, if they are not.
    run::MaybeError unsaved();

    // The library with these packs (the built-in one may be among them), or null after saying why not.
    const Library* library_with(const std::vector<PackName>& packs);
    // The player's language, knowing the names in these packs too if they are installed.
    const text::Language& language_for(const std::vector<PackName>& packs) const;

private:
    struct OtherLanguage {
        std::vector<PackName> packs;
        std::string code;
        const Library* library = nullptr;  // Null if the packs cannot be loaded.
        std::unique_ptr<text::Language> language{};
    };

    void play(run::SavedRun saved);
    // True if it is a failure.
    bool note(const run::MaybeError& failure);

    Session* session_;
    run::Store* store_;
    std::optional<run::SavedRun> current_;
    std::optional<std::string> morgue_;  // Of a finished run that is not in the hall yet.
    bool record_failed_ = false;
    bool save_failed_ = false;
    int last_save_at_ = -1;  // The run's commands at the last try.
    run::MaybeError last_failure_;
    // Failures wait for the next frame: said between frames, they would not count as its news.
    std::vector<run::Error> untold_;
    mutable std::vector<OtherLanguage> other_languages_;
};

}  // namespace ark::ui
