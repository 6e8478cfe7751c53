#include "ui/records/replay_screen.hpp"

#include "base/lists.hpp"
#include "text/describe/describe.hpp"
#include "text/narration/sentences.hpp"
#include "ui/records/summary_text.hpp"
#include "ui/room/room_play.hpp"
#include "ui/sharing/shareable.hpp"

namespace ark::ui::records {

namespace {

// After a jump, the log shows what this many commands said.
constexpr int commands_retold = 8;
// Without ticks `play` happens all at once, and says everything.
constexpr int most_commands_told = 100;
constexpr Turn last_turns_shown = 20;

template <class Choose>
Reply watch_own_run(Session& session, Choose choose_part) {
    if (session.saves.run() == nullptr) return session.refuse(session.word("records.trouble.no_run"));
    run::Result<run::Replay> replay = session.saves.replay();
    if (!replay) return session.refuse(error_message(session, replay.error()));
    const std::optional<int> until = choose_part(*replay);
    if (!until) return session.refuse(session.word("records.replay.no_battle_yet"));
    auto screen = std::make_unique<ReplayScreen>(session, std::move(*replay),
                                                 session.view() ? session.view()->hero_id() : hero_actor(0));
    screen->play_until(*until);
    return session.open(std::move(screen));
}

}  // namespace

Reply watch_last_battle(Session& session) {
    return watch_own_run(session, [](run::Replay& replay) -> std::optional<int> {
        if (replay.battles().empty()) return std::nullopt;
        replay.seek(replay.battles().back().first);
        return replay.battles().back().last;
    });
}

Reply watch_last_turns(Session& session) {
    return watch_own_run(session, [](run::Replay& replay) {
        replay.seek_turn(replay.last_turn() - last_turns_shown);
        return replay.last();
    });
}

Reply watch_run(Session& session) {
    return watch_own_run(session, [](run::Replay& replay) {
        replay.seek(replay.first());
        return replay.last();
    });
}

std::unique_ptr<Screen> replay_screen(Session& session, run::Replay replay) {
    return std::make_unique<ReplayScreen>(session, std::move(replay));
}

ReplayScreen::ReplayScreen(Session& session, run::Replay replay, ActorId hero)
    : Screen(session),
      replay_(std::move(replay)),
      hero_(hero),
      library_before_(&session.words.library()),
      log_before_(session.log) {
    jump(replay_.position());
    display_.follow(session, shown(), session.log);
}

View ReplayScreen::shown() const {
    return replay_.view(std::cmp_less(seat_of(hero_), replay_.view().seats()) ? hero_ : hero_actor(0));
}

void ReplayScreen::play_until(int position) {
    stop_at_ = position;
    playing_ = session().can.timers && replay_.position() < position;
}

Reply ReplayScreen::handle(const text::Request& request) {
    if (asks_to_share(request)) {
        playing_ = false;
        return handle_sharing(session(), request, watched_run(session(), replay_, hero_));
    }
    for (const Control& control : controls()) {
        if (said(request, control.word.id) == nullptr) continue;
        const std::optional<std::int64_t> number = number_with(request, control.word.id);
        return control.obey(*this, number ? std::optional{static_cast<int>(*number)} : std::nullopt);
    }
    if (std::holds_alternative<text::request::Screen>(request) ||
        std::holds_alternative<text::request::Number>(request))
        return Reply::unknown;

    playing_ = false;
    if (const auto* look = std::get_if<text::request::Examine>(&request)) {
        session().log.add(text::look(session().language(), shown(), look->what));
    } else if (const auto* tell = std::get_if<text::request::Tell>(&request)) {
        session().log.add(tell->lines);
    } else if (const auto* which = std::get_if<text::request::Which>(&request)) {
        return session().refuse(which->question);
    } else {
        return session().refuse(session().language().say(
            "records.replay.only_watching", {{"line", text::spelling(session().language(), "take_over")}}));
    }
    return Reply::done;
}

void ReplayScreen::update() {
    follow_library();
    display_.follow(session(), shown(), session().log, {cursor_});
}

std::optional<Duration> ReplayScreen::deadline() const {
    return playing_ ? std::optional{pacer_.wait()} : std::nullopt;
}

void ReplayScreen::tick(Duration elapsed) {
    if (!playing_) return;
    const int goal = stop_at_.value_or(replay_.last());
    const int due = std::min(pacer_.steps_after(elapsed), goal - replay_.position());
    if (due == 0) return;
    session().log.turn_page();
    advance(due);
    playing_ = replay_.position() < goal;
}

std::optional<int> ReplayScreen::next_battle() const {
    for (const run::Replay::BattleSpan& battle : replay_.battles())
        if (battle.first > replay_.position()) return battle.first;
    return std::nullopt;
}

std::optional<int> ReplayScreen::previous_battle() const {
    std::optional<int> latest;
    for (const run::Replay::BattleSpan& battle : replay_.battles())
        if (battle.first < replay_.position()) latest = battle.first;
    return latest;
}

Reply ReplayScreen::play() {
    if (at_last()) return session().refuse(session().word("records.replay.at_end"));
    if (stop_at_ <= replay_.position()) stop_at_.reset();
    cursor_.reset();
    if (!session().can.timers)
        return step(std::min(most_commands_told, stop_at_.value_or(replay_.last()) - replay_.position()));
    playing_ = true;
    pacer_.reset();
    return Reply::done;
}

Reply ReplayScreen::pause() {
    playing_ = false;
    tell_position();
    return Reply::done;
}

Reply ReplayScreen::pace(int speed) {
    pacer_.set_speed(speed);
    tell_position();
    return Reply::done;
}

Reply ReplayScreen::step(int count) {
    playing_ = false;
    if (at_last()) return session().refuse(session().word("records.replay.at_end"));
    const int told = std::min(count, most_commands_told);
    replay_.seek(replay_.position() + std::min(count - told, std::max(0, replay_.last() - told - replay_.position())));
    advance(told);
    tell_position();
    return Reply::done;
}

Reply ReplayScreen::rewind(int count) {
    return go_to(at_first() ? std::nullopt : std::optional{replay_.position() - count}, "records.replay.at_start");
}

Reply ReplayScreen::go_to(std::optional<int> position, std::string_view otherwise) {
    if (!position) return session().refuse(session().word(otherwise));
    playing_ = false;
    stop_at_.reset();
    jump(*position);
    return Reply::done;
}

Reply ReplayScreen::go_to_turn(Turn turn) {
    if (turn > replay_.last_turn())
        return session().refuse(session().language().say("records.replay.no_turn", {{"turn", replay_.last_turn()}}));
    replay_.seek_turn(turn);
    return go_to(replay_.position(), {});
}

Reply ReplayScreen::go_to_depth(int depth) {
    const run::Replay::LevelStart* arrival = find_by(replay_.level_starts(), &run::Replay::LevelStart::depth, depth);
    return go_to(arrival != nullptr ? std::optional{arrival->position} : std::nullopt, "records.replay.no_depth");
}

Reply ReplayScreen::take_over() {
    if (shown().ending()) return session().refuse(session().word("records.replay.over"));
    if (session().room) return session().refuse(session().word("room.leave_first"));
    session().saves.begin(replay_.take_over());
    return Reply::done;
}

Reply ReplayScreen::leave() {
    session().words.use_library(*library_before_);
    session().log = std::move(log_before_);
    if (session().room) session().log.append(std::exchange(session().room->missed(), {}));
    session().log.set_width(session().viewport.size().width);
    session().log.turn_page();
    session().log.take_unread();
    if (session().stack.screens().size() > 1) return session().close();
    session().show_title();
    return Reply::done;
}

void ReplayScreen::advance(int count) {
    for (; count > 0 && replay_.step(); --count) tell_step();
}

void ReplayScreen::jump(int position) {
    // The position asked for may be one that the replay skips.
    replay_.seek(position);
    position = replay_.position();
    Log& log = session().log;
    log.clear();
    cursor_.reset();
    prompt_ = {};
    replay_.seek(position - commands_retold);
    if (replay_.position() == position) tell_step();
    while (replay_.position() < position) {
        log.turn_page();
        log.take_unread();
        advance(1);
    }
    tell_position();
}

// The content changes where the run's did.
void ReplayScreen::follow_library() {
    session().words.use_library(session().platform.libraries().library_of(shown().content()));
}

void ReplayScreen::tell_step() {
    follow_library();
    if (const run::Replay::Skip* skip = replay_.skip_to_here())
        session().say(
            session().language().say(
                "records.replay.skipped",
                {{"cause", error_message(session(), skip->cause)}, {"from", skip->from_turn}, {"to", shown().turn()}}),
            text::Tone::danger);
    text::Messages messages;
    if (const std::optional<Command>& command = replay_.command(); command && command->actor == shown().hero_id())
        messages = prompt_.answer_given(session().language(), command->action);
    const std::optional<ActorId> you = session().room ? session().room->own_hero() : shown().hero_id();
    text::tell_onlooker(session().language(), shown(), you, replay_.events(), messages);
    session().log.add(std::move(messages));
    session().log.add(prompt_.asked(session().language(), shown(), !session().can.cells));
    if (session().can.events) session().log.add_events(replay_.events());
    if (const run::MaybeError& failure = replay_.cut_short(); failure && at_last())
        session().say(
            session().language().say("records.replay.cut_short", {{"cause", error_message(session(), *failure)}}),
            text::Tone::danger);
}

// Cells have the timeline for this.
void ReplayScreen::tell_position() {
    if (!session().can.cells) session().say(status(), text::Tone::quiet);
}

std::string ReplayScreen::status() const {
    return session().language().say("records.replay.status", {{"state", playing_ ? "playing" : "paused"},
                                                              {"turn", shown().turn()},
                                                              {"last", replay_.last_turn()},
                                                              {"speed", pacer_.speed()}});
}

}  // namespace ark::ui::records
