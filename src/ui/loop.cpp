#include "ui/loop.hpp"

#include "ui/common_words.hpp"
#include "ui/play.hpp"

namespace ark::ui {
namespace {

constexpr Duration pause_before_saving{1000};

class Loop {
public:
    Loop(Session& session, Console& console) : session_(&session), console_(&console), stack_(&session.stack()) {}

    ExitReason run() {
        if (!session_->settings().auto_pickup) session_->host().record("set auto_pickup off");
        settle();
        while (!stack_->empty()) {
            show();
            const Input input = console_->read(wait());
            if (std::holds_alternative<input::End>(input)) {
                if (Play* play = session_->play()) play->interrupt();
                session_->store_all();
                return ExitReason::end_of_input;
            }
            std::visit([this](const auto& one) { take(one); }, input);
        }
        session_->store_all();
        session_->say(parting_words(*session_, ExitReason::quit));
        show();
        return ExitReason::quit;
    }

private:
    // A turn is on disk before it is on screen, and the slower snapshot follows once it is.
    void show() {
        run::SavedRun* kept = session_->kept();
        if (kept != nullptr) session_->report(kept->record());
        console_->present(Frame{*session_, buffer_});
        session_->log().mark_read();
        session_->outcome().ok = true;
        session_->outcome().events.clear();
        if (kept != nullptr && kept->snapshot_due() == run::SavedRun::Due::at_once) session_->report(kept->snapshot());
    }

    std::optional<Duration> wait() const {
        if (!session_->in_terminal()) return std::nullopt;
        if (!session_->log().unread().empty()) return Duration{0};
        if (const auto deadline = stack_->top().deadline()) return deadline;
        // A save that failed is tried again after the next line, not every second.
        return may_save_ && session_->has_unsaved() ? std::optional{pause_before_saving} : std::nullopt;
    }

    void settle() {
        session_->resize(console_->size());
        stack_->apply();
        while (!stack_->empty()) {
            stack_->top().update();
            if (!stack_->apply()) break;
        }
    }

    text::ParseContext listener() {
        const Screen& top = stack_->top();
        words_.assign(top.words().begin(), top.words().end());
        add_common_words(*session_, words_);
        view_.reset();
        if (top.hearing() == Screen::Hearing::game_too) view_ = Frame{*session_, buffer_}.view();
        entries_.clear();
        // In the terminal, entries show keys and no numbers.
        if (const std::optional<Page> page = view_ && !session_->in_terminal() ? top.page() : std::nullopt)
            for (const Choice& choice : page->choices)
                if (choice.thing) entries_.push_back(*choice.thing);
        return {words_, view_ ? &*view_ : nullptr, entries_};
    }

    Reply answer(const text::Request& request) {
        if (const auto* unclear = std::get_if<text::request::Unclear>(&request))
            return session_->refuse(unclear->message);
        Reply reply = stack_->top().handle(request);
        if (reply == Reply::unknown) reply = handle_common(*session_, request);
        if (reply != Reply::unknown) return reply;
        const bool number = std::holds_alternative<text::request::Number>(request);
        return session_->refuse(session_->word(number ? "screen.no_such_entry" : "screen.close_first"));
    }

    void obey(std::string_view line, bool typed) {
        const std::optional<std::string> meant = typed ? stack_->top().expand(text::clean_line(line)) : std::nullopt;
        const text::Request request = session_->parser().parse(meant ? *meant : line, listener());
        if (std::holds_alternative<text::request::Skip>(request)) return;
        if (said(request, "again") != nullptr && !last_order_.empty()) return obey(std::string{last_order_}, false);

        session_->log().turn_page();
        session_->outcome().line = meant ? *meant : line;
        session_->outcome().holds_record = false;
        session_->outcome().played = false;
        if (answer(request) == Reply::refused) session_->outcome().ok = false;
        if (session_->outcome().played) last_order_ = session_->outcome().line;
        settle();
        if (!session_->outcome().holds_record) session_->host().record(session_->outcome().line);
        may_save_ = true;
    }

    void follow(const Gesture& gesture) {
        if (gesture.asks)
            console_->open_prompt(gesture.line, [this](std::string_view start) { return completions(start); });
        if (!gesture.asks && !gesture.line.empty()) obey(gesture.line, false);
        else settle();
    }

    std::vector<std::string> completions(std::string_view start) {
        return session_->parser().complete(start, listener());
    }

    // True if the key did no more than stop an auto action.
    bool interrupts(std::string_view line) {
        Play* play = session_->play();
        if (play == nullptr) return false;
        play->skip_animation();
        if (!play->in_auto_action()) return false;
        if (line != play->auto_action_line()) play->interrupt();  // A key held down does not stop what it began.
        settle();
        return true;
    }

    void take(const input::Line& line) {
        interrupts({});
        obey(line.text, true);
    }

    void take(Key key) {
        key = latin_key(key, session_->settings().keyboard);
        if (!session_->window_fits() || interrupts(session_->keymap().line_of(key))) return;
        follow(key == Key{U':'} ? Gesture{.asks = true} : stack_->top().press(key));
    }

    void take(input::Click click) {
        if (session_->window_fits() && !interrupts({})) follow(stack_->top().click(click));
    }

    void take(input::Timeout tick) {
        if (stack_->top().deadline()) {
            stack_->top().tick(tick.elapsed);
        } else if (may_save_) {
            may_save_ = false;
            session_->store_all();
        }
        settle();
    }

    void take(input::Resize /*resize*/) { settle(); }
    void take(input::End /*end*/) {}

    Session* session_;
    Console* console_;
    Stack* stack_;
    Buffer buffer_;
    std::vector<text::Word> words_;
    std::vector<text::Meaning> entries_;
    std::optional<View> view_;
    std::string last_order_;  // For `again`.
    bool may_save_ = true;
};

}  // namespace

ExitReason run_loop(Session& session, Console& console) { return Loop(session, console).run(); }

const std::string& parting_words(const Session& session, ExitReason exit) {
    return session.word(exit == ExitReason::quit ? "screen.goodbye" : "screen.input_ended");
}

}  // namespace ark::ui
