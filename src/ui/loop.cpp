#include "ui/loop.hpp"

#include "ui/common_commands.hpp"
#include "ui/play/controller.hpp"

namespace ark::ui {
namespace {

constexpr Duration pause_before_snapshot{1000};
constexpr Duration pause_before_retry{3000};

bool is_from_player(const Input& input) {
    return std::holds_alternative<input::Line>(input) || std::holds_alternative<Key>(input) ||
           std::holds_alternative<input::Click>(input);
}

}  // namespace

Loop::Loop(Session& session) : session_(&session) {
    if (!session.preferences.settings().auto_pickup) session.recorder.add("set auto_pickup off");
    settle();
    exit_if_no_screen_is_left();
}

FeedResult Loop::feed(Input input) {
    if (exit_reason_) return {.has_frame = false};
    // Here as well as on a Timeout, since a pipe may never pause.
    session_->saves.after_frame();

    const bool is_timeout = std::holds_alternative<input::Timeout>(input);
    const auto dispatch = [this](const Input& one) { std::visit([this](const auto& kind) { take(kind); }, one); };
    if (is_from_player(input)) queued_.push_back(std::move(input));
    else dispatch(input);
    while (!queued_.empty() && !awaits_answer() && !exit_reason_ && !session_->stack.empty()) {
        idle_ = {};
        is_prompt_open_ = false;
        dispatch(queued_.front());
        queued_.pop_front();
        // Keys typed ahead were meant for the prompt, and must not be taken for commands.
        if (prompt_) queued_.clear();
    }
    exit_if_no_screen_is_left();
    return {.has_frame = exit_reason_ != ExitReason::end_of_input && (session_->can.timers || !is_timeout) &&
                         !withholds_frames(),
            .prompt = std::exchange(prompt_, std::nullopt)};
}

Frame Loop::frame() {
    session_->saves.record();
    return {*session_, buffer_, session_->log.take_unread(), std::exchange(ok_, true)};
}

std::optional<Duration> Loop::deadline() const {
    if (exit_reason_) return std::nullopt;
    if (session_->saves.due() == SavedGames::Due::at_once) return Duration{0};
    if (const std::optional<Duration> wanted = screen_deadline()) return wanted;
    const std::optional<Duration> pause = pause_before_saving();
    return pause ? std::optional{std::max(Duration{0}, *pause - idle_)} : std::nullopt;
}

bool Loop::awaits_answer() const { return session_->controller && session_->controller->awaits_answer(); }

std::vector<std::string> Loop::completions(std::string_view start) {
    return session_->words.parser().complete(start, parse_context());
}

void Loop::take(const input::Line& line) {
    stops_auto_action({});
    obey(line.text, true);
}

void Loop::take(Key key) {
    key = latin_key(key, session_->preferences.settings().keyboard);
    if (!session_->viewport.fits() || stops_auto_action(session_->preferences.keymap().line_of(key))) return;
    follow(key == Key{U':'} ? MappedLine{.opens_prompt = true} : session_->stack.top().press(key));
}

void Loop::take(input::Click click) {
    if (session_->viewport.fits() && !stops_auto_action({})) follow(session_->stack.top().click(click));
}

void Loop::take(input::Timeout timeout) {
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

void Loop::take(input::GameChanged /*changed*/) { settle(); }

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

// Only in a typed line may a number or a letter stand for a menu's entry.
void Loop::obey(std::string_view given, bool typed) {
    ScreenStack& stack = session_->stack;
    const std::optional<std::string> meant = typed ? stack.top().expand(text::clean_line(given)) : std::nullopt;
    const std::string line = meant.value_or(std::string{given});
    const text::Request request = session_->words.parser().parse(line, parse_context());
    if (std::holds_alternative<text::request::Skip>(request)) return;
    if (said(request, "again") != nullptr && !last_played_line_.empty()) return obey(last_played_line_, false);

    session_->log.turn_page();
    const Reply reply = answer(request);
    if (reply == Reply::refused) ok_ = false;
    if (reply == Reply::submitted) submitted_line_ = line;
    if (settle() && !stack.empty()) stack.top().came_up_after(line);

    if (session_->controller && session_->controller->in_auto_action()) session_->recorder.hold(line);
    else if (reply != Reply::unrecorded) session_->recorder.add(line);
}

Reply Loop::answer(const text::Request& request) {
    if (const auto* unclear = std::get_if<text::request::Unclear>(&request)) return session_->refuse(unclear->message);
    Reply reply = session_->stack.top().handle(request);
    if (reply == Reply::unknown) reply = handle_common(*session_, request);
    if (reply != Reply::unknown) return reply;
    const bool is_number = std::holds_alternative<text::request::Number>(request);
    return session_->refuse(session_->word(is_number ? "screen.no_such_entry" : "screen.close_first"));
}

text::ParseContext Loop::parse_context() {
    const Screen& top = session_->stack.top();
    commands_.assign(top.commands().begin(), top.commands().end());
    add_common_commands(*session_, commands_);
    view_ = top.takes_game_commands() ? shown_view(*session_) : std::nullopt;
    entries_.clear();
    // Entries that show keys have no numbers to be named by.
    if (const std::optional<Page> page = view_ && !session_->can.keys ? top.page() : std::nullopt)
        for (const Choice& choice : page->choices)
            if (choice.thing) entries_.push_back(*choice.thing);
    return {commands_, view_ ? &*view_ : nullptr, entries_};
}

// Any input skips an animation. True if it came during an auto action, in which case a key does no more.
bool Loop::stops_auto_action(std::string_view line) {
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
    for (const Action& step : session_->controller->interrupt())
        session_->recorder.add(canonical_line(session_->content(), step) + '!');
}

// Lets the screens catch up with the game, and with each other. True if any opened or closed.
bool Loop::settle() {
    ScreenStack& stack = session_->stack;
    bool has_changed = apply_changes();
    while (!stack.empty() && !withholds_frames()) {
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
    Controller* controller = session_->controller.get();
    if (controller == nullptr) return;
    if (const std::optional<Reply> reply = controller->follow_up()) {
        if (reply == Reply::refused) ok_ = false;
        else if (submitted_line_) last_played_line_ = *submitted_line_;
        submitted_line_.reset();
    }
    if (!controller->in_auto_action()) session_->recorder.add_held();
}

// Without timers a line has one frame, after all that it led to, and screens see none of the game in between.
bool Loop::withholds_frames() const { return !session_->can.timers && awaits_answer(); }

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
