#include "ui/session/saved_games.hpp"

#include "content/library.hpp"
#include "ui/ladder/ladder_text.hpp"
#include "ui/play/controller.hpp"
#include "ui/play/solo_seat.hpp"
#include "ui/play/tips.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_screens.hpp"

namespace ark::ui {

bool SavedGames::has_runs() const { return store_->has_runs(); }

bool SavedGames::has_finished(std::string_view campaign) const {
    if (!finished_campaigns_) finished_campaigns_ = store_->finished_campaigns();
    return contains(*finished_campaigns_, campaign);
}

void SavedGames::begin(run::Run run) {
    // The store numbers runs as they are played, and the new one must come last.
    session_->leave_game();
    play(store_->begin(std::move(run)), false);
    if (const std::optional<View> view = session_->view()) offer_tip(*session_, *view);
}

void SavedGames::resume(saves::Opened opened) {
    session_->leave_game();
    play(std::move(opened), true);
}

Reply SavedGames::resume(run::RunId id) {
    run::Result<saves::Opened> opened = store_->open(id);
    if (!opened) return session_->refuse(records::error_message(*session_, opened.error()));
    resume(std::move(*opened));
    return Reply::done;
}

Reply SavedGames::resume_newest() {
    const std::optional<run::RunId> id = store_->newest();
    return id ? resume(*id) : session_->refuse(session_->word("records.trouble.no_run"));
}

Reply SavedGames::load_slot(int slot) {
    if (session_->room) return session_->refuse(session_->word("room.leave_first"));
    run::Result<saves::Opened> opened = store_->load_slot(slot, current_ ? &*current_ : nullptr);
    if (!opened && opened.error().code == run::ErrorCode::missing)
        return session_->refuse(session_->language().say("screen.map.slot_empty", {{"slot", slot}}));
    if (!opened) return session_->refuse(records::error_message(*session_, opened.error()));
    // The store has left it already.
    session_->controller.reset();
    current_.reset();
    resume(std::move(*opened));
    return Reply::done;
}

void SavedGames::switch_to(run::Run run, bool replaces) {
    const run::RunId earlier = current_->id();
    session_->leave_game();
    saves::Opened opened = store_->begin(std::move(run));
    run::Run& begun = current_.emplace(std::move(opened.saved)).run();
    told_restarts_ = current_->restarts();
    // The old run goes only once the new one is safe.
    if (replaces && !current_->leave() && current_->id() != earlier) store_->abandon(earlier);
    session_->words.use_library(session_->platform.libraries().library_of(begun.content()));
    session_->play(std::make_unique<SoloSeat>(begun));
}

run::Run& SavedGames::hold(saves::Opened opened) {
    current_.emplace(std::move(opened.saved));
    told_restarts_ = current_->restarts();
    records::tell_of_opening(*session_, opened, current_->run().labels());
    return current_->run();
}

run::Run& SavedGames::hold_copy(run::Run run, std::optional<run::RunId> earlier) {
    if (current_) current_->record();
    current_.reset();
    return hold(store_->begin_copy(std::move(run), earlier));
}

void SavedGames::play(saves::Opened opened, bool is_resumed) {
    run::Run& run = current_.emplace(std::move(opened.saved)).run();
    told_restarts_ = current_->restarts();
    // A party needs a room. In a pipe, its recording's lines can move every hero.
    if (session_->can.guidance && run.view().is_party() && !run.has_ended() && !current_->leave()) {
        const run::RunId id = current_->id();
        session_->show_title();
        session_->open(party_run_screen(*session_, id));
        return;
    }
    session_->words.use_library(session_->platform.libraries().library_of(run.content()));
    session_->play(std::make_unique<SoloSeat>(run));
    if (is_resumed) session_->say(session_->language().say("screen.map.resumed", {{"turn", run.view().turn()}}));
    else if (run.commands() == 0) session_->controller->tell_opening(run.events());
    if (!is_resumed && run.commands() == 0) session_->author.tell_trace_of_start();
    if (std::string rules = complications_in_brief(session_->language(), run.view()); !rules.empty())
        session_->say(std::move(rules), text::Tone::danger);
    records::tell_of_opening(*session_, opened, run.labels());
}

std::uint32_t SavedGames::run_number() const { return current_ ? static_cast<std::uint32_t>(current_->id()) : 0; }

Reply SavedGames::save_slot(int slot) {
    if (!current_ || current_->run().has_ended()) return session_->refuse(session_->word("screen.map.nothing_to_save"));
    if (const run::MaybeError failure = current_->save_slot(slot))
        return session_->refuse(records::error_message(*session_, *failure));
    session_->say(session_->language().say(store_->in_memory() ? "screen.map.saved_in_memory" : "screen.map.saved",
                                           {{"slot", slot}}),
                  text::Tone::good);
    return Reply::done;
}

void SavedGames::finish() {
    if (!current_) return;
    finish_failure_ = current_->finish([this](const run::Run& run) { return records::morgue_text(*session_, run); });
    finished_campaigns_.reset();
    // A run that cannot reach the hall should at least be there to resume.
    if (finish_failure_) current_->snapshot();
}

std::optional<std::string> SavedGames::warning_before_leaving() {
    const run::MaybeError error = current_ ? current_->snapshot() : std::nullopt;
    if (!error) return std::nullopt;
    return session_->language().say("records.leave_unsaved", {{"cause", records::error_message(*session_, *error)}});
}

void SavedGames::leave() {
    if (const run::MaybeError error = current_ ? current_->leave() : std::nullopt; error && error != told_failure_)
        failure_on_leaving_ = error;
    current_.reset();
    watched_.reset();
    finish_failure_ = told_failure_ = std::nullopt;
}

SavedGames::Due SavedGames::due() const {
    if (!current_) return Due::no;
    if (current_->wants_after_frame()) return Due::at_once;
    if (failure()) return Due::retry;
    return current_->wants_snapshot() ? Due::on_pause : Due::no;
}

void SavedGames::after_frame() {
    if (current_) current_->after_frame();
}

void SavedGames::save() {
    if (finish_failure_) finish();
    else if (current_) current_->snapshot();
}

void SavedGames::record() {
    if (const run::MaybeError error = std::exchange(failure_on_leaving_, std::nullopt))
        session_->say(records::error_message(*session_, *error), text::Tone::danger);
    if (!current_) return;
    current_->record();
    const run::MaybeError& now = failure();
    if (now && (!told_failure_ || told_failure_->code != now->code))
        session_->say(records::error_message(*session_, *now), text::Tone::danger);
    if (!now && told_failure_) session_->say(session_->word("records.saved_again"), text::Tone::good);
    told_failure_ = now;
    if (!now && std::exchange(told_restarts_, current_->restarts()) != current_->restarts() && !store_->in_memory())
        session_->say(session_->word("records.saved_anew"), text::Tone::bad);
}

run::MaybeError SavedGames::unsaved() { return current_ ? current_->record() : std::nullopt; }

const text::Language& SavedGames::language_for(const run::Summary& summary) const {
    const text::Language& usual = session_->language();
    const Library& library = store_->library_for(summary);
    if (&library == &usual.library()) return usual;
    return other_languages_.try_emplace({&library, std::string(usual.code())}, library, usual.code()).first->second;
}

}  // namespace ark::ui
