#include "ui/loop.hpp"

#include "base/lists.hpp"
#include "text/narration/sentences.hpp"
#include "text/unicode.hpp"
#include "ui/common_commands.hpp"
#include "ui/play/controller.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/room/room_play.hpp"
#include "ui/scripts/script_screens.hpp"
#include "ui/sharing/importing.hpp"

namespace ark::ui {
namespace {

constexpr Duration pause_before_snapshot{1000};
constexpr Duration pause_before_retry{3000};
// About the time it takes to notice that exploring has stopped. It is counted in ticks that are longer than a held
// key's repeats, so such a key never gets past it.
constexpr Duration explore_guard{250};
constexpr Duration explore_guard_tick{50};
constexpr int longest_echo_of_rest = 50;

bool asks_for_more(const text::Request& request) {
    return std::holds_alternative<text::request::Which>(request) ||
           std::holds_alternative<text::request::Aim>(request) || std::holds_alternative<text::request::Pick>(request);
}

bool is_from_player(const Input& input) {
    return std::holds_alternative<input::Line>(input) || std::holds_alternative<Key>(input) ||
           std::holds_alternative<input::Click>(input);
}

Pushes::Cause cause_of(const Input& input) {
    if (std::holds_alternative<input::Timeout>(input)) return Pushes::Cause::timeout;
    return std::holds_alternative<input::GameChanged>(input) ? Pushes::Cause::news : Pushes::Cause::other;
}

}  // namespace

Loop::Loop(Session& session) : session_(&session), lines_(session), pushes_(session, lines_) {
    if (!session.preferences.settings().auto_pickup) session.recorder.add("set auto_pickup off");
    settle();
    exit_if_no_screen_is_left();
}

FeedResult Loop::feed(Input input) {
    if (exit_reason_) return {.has_frame = false};
    if (const auto* hover = std::get_if<input::Hover>(&input)) return {.has_frame = take(*hover)};
    // Here as well as on a Timeout, since a pipe may never pause.
    session_->saves.after_frame();

    const Pushes::Cause cause = cause_of(input);
    if (is_from_player(input)) lines_.add(std::move(input));
    else std::visit([this](const auto& kind) { take(kind); }, input);
    do handle_queue();
    while (pump_room() || send_line_ahead());
    if (pushes_.attend_to_held_line()) settle();
    exit_if_no_screen_is_left();
    if (session_->can.keys && !exit_reason_ && !is_prompt_open_ && lines_.empty())
        if (std::optional<std::string> start = session_->stack.top().take_line_start())
            follow({std::move(*start), true});

    const bool has_frame = exit_reason_ != ExitReason::end_of_input &&
                           pushes_.wants_frame(cause, !exit_reason_ && screen_deadline().has_value());
    return {.has_frame = has_frame, .prompt = std::exchange(prompt_, std::nullopt)};
}

void Loop::handle_queue() {
    lines_.release_if_free();
    while ((can_go_on() || !lines_.empty()) && lines_.takes_input() && !exit_reason_ && !session_->stack.empty()) {
        if (can_go_on()) {
            go_on();
            continue;
        }
        if (pushes_.owes_frame() && !session_->can.timers) return;
        idle_ = {};
        is_prompt_open_ = false;
        // A typed line is obeyed once the order that it interrupts has ended.
        if (lines_.is_busy() && std::holds_alternative<input::Line>(lines_.front().input))
            return interrupt_auto_action();
        const HeldLines::Entry entry = lines_.take();
        pushes_.owe_frame();
        if (entry.ok) ok_ = *entry.ok;
        else std::visit([this](const auto& kind) { take(kind); }, entry.input);
        // Keys typed ahead were meant for the prompt, and must not be taken for commands.
        if (prompt_) lines_.clear();
    }
}

bool Loop::send_line_ahead() {
    const auto read = [this](std::string_view line) { return session_->words.parser().peek(line, parse_context()); };
    if (exit_reason_ || !lines_.send_ahead(read)) return false;
    settle();
    return true;
}

// It is done here, between screens' calls, because a snapshot replaces the run that their views point to.
bool Loop::pump_room() {
    if (!session_->room || exit_reason_ || !session_->room->wants_pump()) return false;
    session_->room->pump();
    settle();
    return true;
}

Frame Loop::frame() {
    session_->saves.record();
    const bool rings = session_->room && session_->room->take_bell();
    return {*session_, buffer_, session_->log.take_unread(), {is_push() || std::exchange(ok_, true), is_push(), rings}};
}

std::optional<Loop::LineAhead> Loop::take_line_ahead() {
    const std::optional<std::pair<std::size_t, bool>> gone = lines_.take_gone_ahead();
    if (!gone) return std::nullopt;
    return LineAhead{gone->first + 1, {*session_, buffer_, session_->log.take_unread(), {.ok = gone->second}}};
}

std::optional<Duration> Loop::deadline() const {
    if (exit_reason_) return std::nullopt;
    if (session_->saves.due() == SavedGames::Due::at_once || (!lines_.empty() && !lines_.is_busy())) return Duration{0};
    const std::optional<Duration> wanted = screen_deadline();
    if (explore_guard_ > Duration{0}) return std::min(wanted.value_or(explore_guard_tick), explore_guard_tick);
    if (wanted) return wanted;
    const std::optional<Duration> pause = pause_before_saving();
    return pause ? std::optional{std::max(Duration{0}, *pause - idle_)} : std::nullopt;
}

bool Loop::awaits_answer() const { return !exit_reason_ && (lines_.is_busy() || !lines_.empty()); }

std::vector<std::string> Loop::completions(std::string_view start) {
    return session_->words.parser().complete(start, parse_context());
}

void Loop::take(const input::Line& line) {
    if (text::is_skipped(line.text) || repeats_explore(line.text)) return;
    stops_auto_action({});
    obey(line.text, true);
}

void Loop::take(Key key) {
    key = latin_key(key, session_->preferences.settings().keyboard);
    const std::string_view line = session_->preferences.keymap().line_of(key);
    if (!session_->viewport.fits() || repeats_explore(line) || stops_auto_action(line)) return;
    follow(key == Key{U':'} ? MappedLine{.opens_prompt = true} : session_->stack.top().press(key));
}

void Loop::take(input::Click click) {
    if (session_->viewport.fits() && !stops_auto_action({})) follow(session_->stack.top().click(click));
}

bool Loop::take(input::Hover hover) {
    // A browser may report a tap as a hover too, which would spend the first of two taps.
    return session_->viewport.fits() && !session_->can.touch && !is_prompt_open_ &&
           session_->stack.top().hover(hover.at);
}

void Loop::take(input::Timeout timeout) {
    explore_guard_ = std::max(Duration{0}, explore_guard_ - timeout.elapsed);
    if (screen_deadline()) {
        session_->stack.top().tick(timeout.elapsed);
        settle();
    } else if (const std::optional<Duration> pause = pause_before_saving()) {
        idle_ += timeout.elapsed;
        if (idle_ >= *pause) save();
    }
}

void Loop::take(input::Resize resize) {
    session_->viewport.window = resize.size;
    session_->log.set_width(session_->viewport.size().width);
    settle();
}

void Loop::take(input::PromptCancelled /*cancelled*/) { is_prompt_open_ = false; }

void Loop::take(input::GameChanged changed) {
    if (session_->stack.top().hear_network() == Reply::refused) note_refusal();
    if (session_->room) session_->room->pump(!pushes_.owes_frame());
    settle();
    if (changed.elapsed > Duration{0}) take(input::Timeout{changed.elapsed});
}

void Loop::take(input::End /*end*/) {
    interrupt_auto_action();
    save();
    exit_reason_ = ExitReason::end_of_input;
}

void Loop::follow(const MappedLine& mapped) {
    if (mapped.opens_prompt) {
        prompt_ = mapped.line;
        is_prompt_open_ = true;
    }
    if (!mapped.opens_prompt && !mapped.line.empty()) obey(mapped.line, false);
    else settle();
}

void Loop::obey(std::string_view line, bool typed) {
    if (text::is_skipped(line)) return;
    session_->log.turn_page();
    if (text::clean_line(line).starts_with('@') && session_->controller && !session_->room) return obey_recorded(line);
    if (const std::optional<std::string_view> link = link_in_line(*session_, line)) return obey_link(*link);
    chain_ = {std::string{line}, typed};
    obey_next();
}

void Loop::obey_link(std::string_view link) {
    chain_ = {};
    if (open_link(*session_, link) == Reply::refused) note_refusal();
    settle();
    session_->recorder.add(link);
}

// A party's recording names the hero of each command but the first's.
void Loop::obey_recorded(std::string_view line) {
    chain_ = {};
    if (const std::optional<Command> command = run::parse_command(session_->content(), text::clean_line(line))) {
        session_->controller->replay(*command);
    } else {
        session_->refuse(
            session_->language().say("parse.unknown", {{"words", text::shorten(text::printable(line), 40)}}));
        note_refusal();
    }
    settle();
    session_->recorder.add(line);
}

bool Loop::can_go_on() const {
    return !chain_.empty() && !(session_->controller && session_->controller->in_auto_action());
}

// A line's next command follows only if the last did what it was for, asked nothing, and met no new danger.
void Loop::go_on() {
    constexpr std::array<std::string_view, 2> questions{"confirm", "talents"};
    const std::optional<View> view = session_->view();
    const bool has_ended = view && view->ending() && chain_.has_played();
    if (chain_.is_halted() || has_ended || contains(questions, session_->stack.top().name())) return give_up_chain();
    const std::string_view danger = view && chain_.has_played() ? chain_.new_danger(*view) : std::string_view{};
    if (danger.empty()) return obey_next();
    session_->say(text::explain_stop(session_->language(), *view, danger), text::Tone::quiet);
    give_up_chain();
}

void Loop::give_up_chain() {
    if (chain_.empty()) return;
    const std::string rest = text::shorten(text::printable(chain_.drop_rest()), longest_echo_of_rest);
    session_->say(session_->language().say("parse.undone", {{"words", rest}}), text::Tone::quiet);
    settle();
}

void Loop::obey_next() {
    text::ParseContext context = parse_context();
    context.continues_line = chain_.has_begun();
    const std::vector<std::string> lines = session_->words.parser().split(chain_.take_next(), context);
    chain_.put_back(std::span{lines}.subspan(1));
    if (!chain_.empty()) chain_.take_stock(session_->view());
    const std::optional<std::string> entry =
        chain_.is_typed() ? session_->stack.top().expand(text::clean_line(lines.front())) : std::nullopt;
    obey_command(entry.value_or(lines.front()), context);
}

// The record gets each command of a line by itself, and without pronouns, so it replays wherever the line stopped.
void Loop::obey_command(const std::string& line, const text::ParseContext& context) {
    const text::Request request = session_->words.parser().parse(line, context);
    if (std::holds_alternative<text::request::Skip>(request)) return;
    if (said(request, "again") != nullptr && !last_played_line_.empty())
        return obey_command(std::string{last_played_line_}, context);
    if (lines_.hold(request)) return chain_.put_back(std::span{&line, 1});
    const std::string recorded = session_->words.parser().spelt_out().value_or(line);

    const Reply reply = answer(request);
    const auto* unclear = std::get_if<text::request::Unclear>(&request);
    const bool is_moot = unclear != nullptr && unclear->is_done_already && (chain_.has_played() || !chain_.empty());
    if (reply == Reply::refused && !is_moot) note_refusal();
    if (reply == Reply::submitted) submitted_line_ = line;
    if (asks_for_more(request)) chain_.halt();
    // These change the game too. A room may yet deny it.
    if (reply == Reply::done && !session_->room &&
        (said(request, "load") != nullptr || said(request, "restart") != nullptr))
        chain_.note_played();
    ScreenStack& stack = session_->stack;
    if (settle() && !stack.empty()) stack.top().came_up_after(line);

    if (session_->controller && session_->controller->in_auto_action()) session_->recorder.hold(recorded);
    else if (reply != Reply::unrecorded) session_->recorder.add(recorded);
}

// A line that is not ok has changed nothing, so one that was carried out in part is ok.
void Loop::note_refusal() {
    chain_.halt();
    if (!chain_.has_played()) ok_ = false;
}

Reply Loop::answer(const text::Request& request) {
    if (const auto* unclear = std::get_if<text::request::Unclear>(&request)) return session_->refuse(unclear->message);
    if (const auto* word = std::get_if<text::request::Screen>(&request);
        word != nullptr && is_barred(*session_, word->id))
        return session_->refuse(session_->word("room.not_on_server"));
    Reply reply = session_->stack.top().handle(request);
    if (reply == Reply::unknown && session_->room) reply = handle_in_room(*session_, request);
    if (reply == Reply::unknown) reply = handle_common(*session_, request);
    if (reply != Reply::unknown) return reply;
    const bool is_number = std::holds_alternative<text::request::Number>(request);
    return session_->refuse(session_->word(is_number ? "screen.no_such_entry" : "screen.close_first"));
}

text::ParseContext Loop::parse_context() {
    const Screen& top = session_->stack.top();
    commands_.assign(top.commands().begin(), top.commands().end());
    if (session_->room) add_room_commands(commands_);
    add_common_commands(*session_, commands_);
    view_ = top.takes_game_commands() ? shown_view(*session_) : std::nullopt;
    entries_.clear();
    // Entries that show keys have no numbers to be named by.
    if (const std::optional<Page> page = view_ && !session_->can.keys ? top.page() : std::nullopt)
        for (const Choice& choice : page->choices)
            if (choice.thing) entries_.push_back(*choice.thing);
    return {commands_, view_ ? &*view_ : nullptr, entries_, view_ && takes_answers(top.name())};
}

// Whether the line, or the key that it names, only says again what is being done or has this moment ended.
bool Loop::repeats_explore(std::string_view line) {
    if (!was_exploring_ && explore_guard_ == Duration{0}) return false;
    line = text::clean_line(line);
    const std::optional<Key> key = key_named(line);
    if (key && session_->preferences.keymap().line_of(*key) == "explore") return true;
    return std::holds_alternative<text::request::Explore>(session_->words.parser().peek(line, parse_context()));
}

// Any input skips an animation. True if it came during an auto action, in which case a key does no more.
bool Loop::stops_auto_action(std::string_view line) {
    explore_guard_ = {};
    Controller* controller = session_->controller.get();
    if (controller == nullptr) return false;
    controller->feedback().animation().stop();
    if (!controller->in_auto_action()) return false;
    // A key held down does not stop what it began.
    if (line != session_->recorder.held()) interrupt_auto_action();
    settle();
    return true;
}

void Loop::interrupt_auto_action() {
    if (!session_->controller) return;
    session_->recorder.drop_held();
    was_exploring_ = false;
    for (const Action& step : session_->controller->interrupt())
        session_->recorder.add(canonical_line(session_->content(), step) + '!');
    give_up_chain();
}

// Lets the screens catch up with the game, and with each other. True if any opened or closed.
bool Loop::settle() {
    ScreenStack& stack = session_->stack;
    bool has_changed = apply_changes();
    while (!stack.empty() && !pushes_.withholds_frames()) {
        stack.top().update();
        if (!apply_changes()) break;
        has_changed = true;
    }
    return has_changed;
}

// A screen that closes may submit a command, as a question does that is answered with yes.
bool Loop::apply_changes() {
    follow_up();
    const bool has_changed = session_->stack.apply();
    follow_up();
    return has_changed;
}

void Loop::follow_up() {
    if (lines_.take_denial()) note_refusal();
    Controller* controller = session_->controller.get();
    if (controller == nullptr) return;
    if (const std::optional<Reply> reply = controller->follow_up()) {
        if (reply == Reply::refused) note_refusal();
        else chain_.note_played();
        if (reply != Reply::refused && submitted_line_) last_played_line_ = *submitted_line_;
        submitted_line_.reset();
    }
    if (controller->take_fell_short()) chain_.halt();
    const bool is_exploring = session_->can.timers && controller->is_exploring();
    if (std::exchange(was_exploring_, is_exploring) && !is_exploring) explore_guard_ = explore_guard;
    if (!controller->in_auto_action()) session_->recorder.add_held();
}

// What is under a prompt stands still.
std::optional<Duration> Loop::screen_deadline() const {
    return session_->can.timers && !is_prompt_open_ ? session_->stack.top().deadline() : std::nullopt;
}

std::optional<Duration> Loop::pause_before_saving() const {
    const SavedGames::Due due = session_->saves.due();
    if (due == SavedGames::Due::retry) return pause_before_retry;
    if (due != SavedGames::Due::no || session_->preferences.has_unstored()) return pause_before_snapshot;
    return std::nullopt;
}

void Loop::save() {
    idle_ = {};
    session_->saves.save();
    if (session_->preferences.has_unstored()) session_->preferences.store();
}

void Loop::exit_if_no_screen_is_left() {
    if (exit_reason_ || !session_->stack.empty()) return;
    exit_reason_ = ExitReason::quit;
    save();
    session_->saves.record();
    session_->say(parting_words(*session_, ExitReason::quit));
}

const std::string& parting_words(const Session& session, ExitReason reason) {
    return session.word(reason == ExitReason::quit ? "screen.goodbye" : "screen.input_ended");
}

}  // namespace ark::ui
