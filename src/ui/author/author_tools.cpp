#include "ui/author/author_tools.hpp"

#include "content/load/load.hpp"
#include "run/author/inspection.hpp"
#include "ui/author/author_screens.hpp"
#include "ui/author/author_text.hpp"
#include "ui/menu.hpp"
#include "ui/play/controller.hpp"
#include "ui/records/records.hpp"

namespace ark::ui {
namespace {

constexpr auto author_commands = std::to_array<text::Word>({
    {"reload", text::Takes::number, true, 0, std::numeric_limits<int>::max()},
    {"reload_here"},
    {"flags"},
    {"variables"},
    {"trace"},
});

bool is_unranked(const run::Run& run) { return run::list_of(run.labels()) >= run::HallList::practice; }

// Null if there are problems, which are added to the files'.
const Library* reloaded(Session& session, const run::Run& run, EditedFiles& files) {
    if (!files.problems.empty()) return nullptr;
    const Library* library = session.platform.libraries().reload(files.packs, run.packs(), files.problems);
    if (library == nullptr || files.scenario.empty()) return library;
    return parse_scenario(library->content, files.scenario, files.scenario_name, files.problems) ? library : nullptr;
}

Reply show_problems(Session& session, const Problems& problems) {
    session.controller->close_menus();
    session.say(session.language().say("author.reload.failed", {{"n", problem_lines(problems).size()}}),
                text::Tone::bad);
    session.open(problems_screen(session, problems));
    return Reply::refused;
}

}  // namespace

std::span<const text::Word> AuthorTools::commands() { return author_commands; }

Reply AuthorTools::handle(const text::request::Screen& word) {
    if (find_by(author_commands, &text::Word::id, word.id) == nullptr) return Reply::unknown;
    Session& session = *session_;
    if (session.room || !session.can.leaving || session.saves.run() == nullptr || session.view()->is_party())
        return session.refuse(session.word("author.only_alone"));
    if (word.id == "reload_here") return reload(0, false);
    if (word.id == "reload") {
        const auto* number = std::get_if<std::int64_t>(&word.argument);
        return reload(number != nullptr ? static_cast<int>(*number) : 0, true);
    }
    const run::Run& run = *session.saves.run();
    if (!session.can.guidance || is_unranked(run) || run.has_ended()) return reveal(word.id);
    // A pipe is not asked, so the record gets the confirmed word and nothing else.
    const auto on_answer = [this, id = word.id](bool yes) {
        if (!yes) return;
        session_->recorder.add(id);
        reveal(id);
    };
    session.open(confirmation(session, session.word("author.ask_practice"), on_answer, Reply::unrecorded));
    return Reply::unrecorded;
}

Reply AuthorTools::reveal(std::string_view id) {
    Session& session = *session_;
    const bool was_tracing = is_tracing();
    if (!session.saves.is_practice() && !session.saves.run()->has_ended()) {
        session.saves.make_practice();
        session.say(session.word("screen.map.now_practice"));
    }
    if (id == "trace") {
        traces_ = !was_tracing;
        session.say(session.word(traces_ ? "author.trace.on" : "author.trace.off"));
        return Reply::done;
    }
    session.controller->close_menus();
    return session.open(id == "flags" ? flags_screen(session) : variables_screen(session));
}

Reply AuthorTools::reload(int taken_back, bool replays) {
    Session& session = *session_;
    const run::Run& current = *session.saves.run();
    const bool tries_again = unfinished_.run && unfinished_.recording_after == current.recording();
    // Switching runs ends the life of the current one.
    const auto old = tries_again ? unfinished_.run : std::make_shared<const run::Run>(current.copy());

    if (!tries_again) unfinished_ = {};
    session.platform.libraries().drop_replaced({&current.content(), &old->content()});

    EditedFiles files = session.platform.read_files_again();
    if (!old->labels().has(run::Label::scenario)) files.scenario.clear();
    if (old->packs().size() == 1 && files.packs.empty() && files.scenario.empty() && files.problems.empty())
        return session.refuse(session.word("author.reload.nothing"));
    const Library* library = reloaded(session, *old, files);
    if (library == nullptr) return show_problems(session, files.problems);
    const auto refuse_for = [&](const run::Error& error) {
        return session.refuse(
            session.language().say("author.reload.does_not_fit", {{"cause", records::error_message(session, error)}}));
    };

    if (!replays) {
        if (old->has_ended()) return session.refuse(session.word("refusal.run_over"));
        run::Result<run::Run> carried = run::carried_to(*old, library->content);
        if (!carried) return refuse_for(carried.error());
        session.saves.switch_to(std::move(*carried), is_unranked(current));
        unfinished_ = {};
        session.say(session.word("author.reload.here"), text::Tone::good);
        return Reply::done;
    }

    const run::Result<run::Opening> opening = run::read_opening(library->content, old->recording(), files.scenario);
    if (!opening) return refuse_for(opening.error());
    const int wanted = std::max(0, old->commands() - taken_back);
    run::Rerun rerun = run::rerun(*old, session.saves.store().content_finder(), wanted, library->content, *opening);
    const Events last(rerun.run.events().begin(), rerun.run.events().end());
    session.saves.switch_to(std::move(rerun.run), tries_again || (is_unranked(current) && !rerun.parting));
    unfinished_ = rerun.parting ? Unfinished{old, session.saves.run()->recording()} : Unfinished{};
    // The last thing said is often what was edited.
    session.controller->tell_opening(last);
    if (session.saves.run()->commands() == 0) tell_trace_of_start();
    session.log.add(tell_rerun(session.language(), *session.view(), wanted, rerun.parting, rerun.difference));
    return Reply::done;
}

bool AuthorTools::is_tracing() const { return traces_ && !session_->room && session_->saves.is_practice(); }

void AuthorTools::prepare_trace(const Command& command) {
    if (is_tracing()) trace_ = run::trace_of(*session_->saves.run(), command);
}

void AuthorTools::tell_trace() {
    for (text::Message& line : trace_lines(session_->language(), std::exchange(trace_, {}))) {
        session_->log.end_row();
        session_->log.add(std::move(line));
        session_->log.end_row();
    }
}

void AuthorTools::tell_trace_of_start() {
    if (!is_tracing()) return;
    trace_ = run::trace_of_start(*session_->saves.run());
    tell_trace();
}

}  // namespace ark::ui
