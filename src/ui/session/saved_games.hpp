#pragma once

#include <memory>
#include <optional>

#include "saves/store.hpp"
#include "text/language/language.hpp"
#include "ui/screen.hpp"

// The UI's contact with the store: it begins, resumes and saves the solo run.
// Only the screens in ui/records use the store directly.
namespace ark::ui {

class SavedGames {
public:
    SavedGames(Session& session, saves::Store& store) : session_(&session), store_(&store) {}

    saves::Store& store() const { return *store_; }

    // For the title screen.
    bool has_runs() const;
    bool has_finished(std::string_view campaign) const;
    // None where there is no clock, and so no daily run.
    std::optional<run::Time> now() const { return store_->now(); }
    run::Records records(const CampaignDef& campaign) const { return store_->records(campaign.key); }

    // Each leaves the current game and opens the map.
    void begin(run::Run run);
    void resume(saves::Opened opened);
    Reply resume(run::RunId id);
    Reply resume_newest();
    Reply load_slot(int slot);

    // Goes on with an author's practice run, and tells nothing. The run so far is dropped if `replaces`.
    void switch_to(run::Run run, bool replaces);
    void make_practice() { current_->run().add_label(run::Label::practice); }

    // For a room. Each replaces the run that is held, and leaves the screens as they are. The last saves nothing.
    run::Run& hold(saves::Opened opened);
    run::Run& hold_copy(run::Run run, std::optional<run::RunId> earlier);
    run::Run& hold_watched(run::Run run) { return watched_.emplace(std::move(run)); }

    // The run being played or watched; null if there is none.
    const run::Run* run() const { return current_ ? &current_->run() : watched_ ? &*watched_ : nullptr; }
    // As the list of runs shows it; 0 without a run.
    std::uint32_t run_number() const;
    bool is_practice() const { return current_ && current_->run().labels().has(run::Label::practice); }

    // These two fail without a run.
    run::Result<saves::ExportedRun> run_file() const {
        if (run() == nullptr) return run::Error{run::ErrorCode::no_run};
        return store_->export_run(*run(), current_ ? current_->folder() : "");
    }
    run::Result<run::Replay> replay() const {
        if (run() == nullptr) return run::Error{run::ErrorCode::no_run};
        return current_ ? store_->replay(*current_) : store_->replay(watched_->recording(), "");
    }
    Reply save_slot(int slot);
    // Moves a run that has ended to the hall of fame.
    void finish();
    // Saves the run, and gives the question to ask before leaving it if that fails.
    std::optional<std::string> warning_before_leaving();
    // Saves the run and lets go of it. For Session::leave_game().
    void leave();

    // When the loop should call after_frame() or save().
    enum class Due : std::uint8_t {
        no,
        on_pause,
        at_once,  // As soon as the frame has been shown.
        retry,    // The last try failed.
    };
    Due due() const;
    void after_frame();
    // Takes a snapshot, and catches up with whatever has failed before.
    void save();
    // Before every frame: writes the commands played since the last, and says if saving has failed or works again.
    void record();
    // At the exit: why the last commands are not saved, if they are not.
    run::MaybeError unsaved();

    // The player's language, knowing the names in that run's packs too.
    const text::Language& language_for(const run::Summary& summary) const;

private:
    void play(saves::Opened opened, bool is_resumed);
    const run::MaybeError& failure() const { return finish_failure_ ? finish_failure_ : current_->failure(); }

    Session* session_;
    saves::Store* store_;
    std::optional<saves::SavedRun> current_;
    std::optional<run::Run> watched_;
    run::MaybeError finish_failure_;  // Of a run that has ended, and is not in the hall yet.

    // What the player has been told. News waits for the next frame: said between frames, it would not count as its.
    run::MaybeError told_failure_;
    int told_restarts_ = 0;
    run::MaybeError failure_on_leaving_;

    // So that a title screen does not depend on the size of the hall.
    mutable std::optional<std::vector<std::string>> finished_campaigns_;
    mutable std::map<std::pair<const Library*, std::string>, text::Language> other_languages_;
};

}  // namespace ark::ui
