#include "ui/session/saved_games.hpp"

#include "content/library.hpp"
#include "ui/play/controller.hpp"
#include "ui/play/solo_seat.hpp"
#include "ui/play/tips.hpp"
#include "ui/records/records.hpp"

namespace ark::ui {
namespace {

std::vector<std::string> ids_of(const std::vector<PackName>& packs) {
    std::vector<std::string> ids;
    ids.reserve(packs.size());
    for (const PackName& pack : packs) ids.push_back(pack.id);
    return ids;
}

}  // namespace

bool SavedGames::has_runs() const { return store_->newest().has_value(); }

bool SavedGames::has_played(std::string_view campaign) const { return store_->has_played(campaign); }

std::optional<std::uint32_t> SavedGames::daily_seed() const {
    const std::optional<run::Time> now = store_->now();
    return now ? std::optional{run::daily_seed(*now)} : std::nullopt;
}

void SavedGames::begin(run::Run run) {
    // The store numbers runs as they are played, and the new one must come last.
    session_->leave_game();
    play(store_->begin(std::move(run)));
    if (current_->run().commands() == 0) session_->controller->tell_opening(current_->run().events());
    offer_tip(*session_, *session_->view());
}

void SavedGames::resume(run::Opened opened, const Library& library) {
    session_->leave_game();
    session_->words.use_library(library);
    play(std::move(opened.kept));
    session_->say(session_->language().say("screen.map.resumed", {{"turn", session_->view()->turn()}}));
    records::tell_recovery(*session_, opened);
}

Reply SavedGames::resume(run::RunId id) {
    const Library* library = library_with(store_->packs_of(id));
    if (library == nullptr) return Reply::refused;
    run::Result<run::Opened> opened = store_->open(library->content, id);
    if (!opened) return session_->refuse(records::error_message(*session_, opened.error()));
    resume(std::move(*opened), *library);
    return Reply::done;
}

Reply SavedGames::resume_newest() {
    const std::optional<run::RunId> id = store_->newest();
    return id ? resume(*id) : session_->refuse(session_->word("records.trouble.no_run"));
}

Reply SavedGames::load_slot(int slot) {
    const run::Result<run::Summary> summary = store_->slot(slot);
    if (!summary && summary.error().code == run::ErrorCode::missing)
        return session_->refuse(session_->language().say("screen.map.slot_empty", {{"slot", slot}}));
    if (!summary) return session_->refuse(records::error_message(*session_, summary.error()));
    const Library* library = library_with(summary->packs);
    if (library == nullptr) return Reply::refused;

    run::Result<run::Opened> opened = store_->load_slot(library->content, slot, current_ ? &*current_ : nullptr);
    if (!opened) return session_->refuse(records::error_message(*session_, opened.error()));
    // The store has left it already.
    session_->controller.reset();
    current_.reset();
    resume(std::move(*opened), *library);
    if (is_practice()) session_->say(session_->word("screen.map.now_practice"));
    return Reply::done;
}

void SavedGames::play(run::SavedRun saved) {
    current_.emplace(std::move(saved));
    session_->play(std::make_unique<SoloSeat>(current_->run()));
}

std::uint32_t SavedGames::run_number() const { return current_ ? static_cast<std::uint32_t>(current_->id()) : 0; }

Reply SavedGames::save_slot(int slot) {
    if (!current_ || !current_->run().awaited()) return session_->refuse(session_->word("screen.map.nothing_to_save"));
    if (const run::MaybeError failure = current_->save_slot(slot))
        return session_->refuse(records::error_message(*session_, *failure));
    session_->say(session_->language().say(store_->in_memory() ? "screen.map.saved_in_memory" : "screen.map.saved",
                                           {{"slot", slot}}),
                  text::Tone::good);
    return Reply::done;
}

void SavedGames::finish() {
    if (!current_) return;
    morgue_ = records::morgue_text(*session_, current_->run());
    save();
}

std::optional<std::string> SavedGames::warning_before_leaving() {
    const run::MaybeError failure = current_ ? current_->snapshot() : std::nullopt;
    if (!failure) return std::nullopt;
    save_failed_ = true;
    return session_->language().say("records.leave_unsaved", {{"cause", records::error_message(*session_, *failure)}});
}

void SavedGames::leave() {
    if (current_) note(current_->leave());
    current_.reset();
    morgue_.reset();
    record_failed_ = save_failed_ = false;
}

SavedGames::Due SavedGames::due() const {
    if (!current_) return Due::no;
    const run::SavedRun::Due snapshot = morgue_ ? run::SavedRun::Due::no : current_->snapshot_due();
    const bool has_just_failed = save_failed_ && last_save_at_ == current_->run().commands();
    if (snapshot == run::SavedRun::Due::at_once && !has_just_failed) return Due::at_once;
    if (record_failed_ || save_failed_) return Due::retry;
    return snapshot == run::SavedRun::Due::no ? Due::no : Due::on_pause;
}

void SavedGames::save() {
    if (!current_) return;
    last_save_at_ = current_->run().commands();
    save_failed_ = note(morgue_ ? current_->finish(*morgue_) : current_->snapshot());
    if (save_failed_) {
        // A run that cannot reach the hall should at least be there to resume.
        if (morgue_) current_->snapshot();
        return;
    }
    morgue_.reset();
    record_failed_ = false;
    last_failure_.reset();
}

void SavedGames::record() {
    if (current_) record_failed_ = note(current_->record());
    for (const run::Error& failure : std::exchange(untold_, {}))
        session_->say(records::error_message(*session_, failure), text::Tone::danger);
}

run::MaybeError SavedGames::unsaved() { return current_ ? current_->record() : std::nullopt; }

bool SavedGames::note(const run::MaybeError& failure) {
    if (!failure) return false;
    if (failure != last_failure_) untold_.push_back(*failure);
    last_failure_ = failure;
    return true;
}

const Library* SavedGames::library_with(const std::vector<PackName>& packs) {
    const LibraryOrError found = session_->words.library_with(ids_of(packs));
    if (const auto* cause = std::get_if<std::string>(&found)) {
        session_->say(session_->language().say("screen.title.pack_failed", {{"cause", *cause}}), text::Tone::bad);
        return nullptr;
    }
    return std::get<const Library*>(found);
}

const text::Language& SavedGames::language_for(const std::vector<PackName>& packs) const {
    const Words& words = session_->words;
    const std::string_view code = words.language().code();
    auto other = std::ranges::find_if(other_languages_,
                                      [&](const OtherLanguage& one) { return one.packs == packs && one.code == code; });
    if (other == other_languages_.end()) {
        const LibraryOrError found = words.library_with(ids_of(packs));
        const Library* const* library = std::get_if<const Library*>(&found);
        other = other_languages_.insert(other, {packs, std::string{code}, library != nullptr ? *library : nullptr});
    }
    if (other->library == nullptr || other->library == &words.library()) return words.language();
    if (!other->language) other->language = std::make_unique<text::Language>(*other->library, code);
    return *other->language;
}

}  // namespace ark::ui
