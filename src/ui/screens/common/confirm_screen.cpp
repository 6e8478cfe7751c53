#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/menu.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/buttons.hpp"

// A question to answer with yes or no.
namespace ark::ui {
namespace {

// It takes the bottom rows, so the map stays in view.
class ConfirmScreen final : public Screen {
public:
    ConfirmScreen(Session& session, std::string question, ReplyTo<bool> reply_to, Reply on_answer)
        : Screen(session), question_(std::move(question)), reply_to_(std::move(reply_to)), on_answer_(on_answer) {}

    // `y` is also a step: held down, it must not answer the question that it raised.
    void came_up_after(std::string_view line) override {
        if (session().preferences.keymap().line_of(yes_key_) == line) yes_key_ = {0, Special::enter};
    }

    std::string_view name() const override { return "confirm"; }
    bool see_through() const override { return true; }
    // A question about the map leaves the map in view.
    bool page_tells_all() const override {
        const auto screens = session().stack.screens();
        const auto own = std::ranges::find(screens, this, &std::unique_ptr<Screen>::get);
        return own == screens.begin() || (*std::prev(own))->page_tells_all();
    }
    std::vector<std::string> legal() const override { return {"yes", "no", "back"}; }

    std::optional<Page> page() const override {
        return Page{
            question_, {}, {{session().word("screen.entry.yes"), "yes"}, {session().word("screen.entry.no"), "no"}}};
    }

    void draw(Buffer& buffer) const override {
        draw_question(buffer, session(), question_);
        const bool keys = session().can.keys;
        draw_hints(
            buffer, session(),
            std::array{KeyHint{keys ? key_label(session(), yes_key_) : "", text::spelling(session().language(), "yes")},
                       KeyHint{keys ? "n" : "", text::spelling(session().language(), "no")}});
    }

    // Neither is the main one, which a finger may be tapping again and again.
    TouchButtons buttons() const override {
        return {button(session(), "screen.entry.no", "no", ButtonKind::back),
                button(session(), "screen.entry.yes", "yes")};
    }

    MappedLine press(Key key) override {
        if (key.special == Special::escape || key.character == U'n' || key.character == U'N') return {"no"};
        return key == yes_key_ ? MappedLine{"yes"} : MappedLine{};
    }

    MappedLine click(input::Click click) override {
        if (click.button != Button::left) return {};
        if (session().can.touch) return {"no"};
        const int yes_width =
            text::width(key_label(session(), yes_key_)) + 1 + text::width(text::spelling(session().language(), "yes"));
        return {click.at.y == session().viewport.size().height - 1 && click.at.x < yes_width ? "yes" : "no"};
    }

    std::optional<std::string> expand(std::string_view line) const override {
        if (line == "1" || line == "y" || line == "Y") return "yes";
        if (line == "2" || line == "n" || line == "N") return "no";
        return std::nullopt;
    }

    bool takes_game_commands() const override { return true; }

    Reply handle(const text::Request& request) override {
        const bool yes = said(request, "yes") != nullptr;
        if (yes || said(request, "no") != nullptr || said(request, "back") != nullptr) {
            session().stack.pop(reply_to_, yes);
            return on_answer_;
        }
        if (said(request, "quit") != nullptr && !session().can.guidance) return Reply::unknown;
        return session().refuse(session().word("screen.answer_first"));
    }

private:
    std::string question_;
    ReplyTo<bool> reply_to_;
    Reply on_answer_;
    Key yes_key_{U'y'};
};

}  // namespace

std::unique_ptr<Screen> confirmation(Session& session, std::string question, ReplyTo<bool> reply_to, Reply on_answer) {
    return std::make_unique<ConfirmScreen>(session, std::move(question), std::move(reply_to), on_answer);
}

}  // namespace ark::ui
