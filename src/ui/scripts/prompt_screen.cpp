#include "text/language/message_key.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/scripts/prompt_mirror.hpp"
#include "ui/scripts/script_screens.hpp"

// A script's question, beside the map, for as long as the game has one open.
namespace ark::ui {
namespace {

class PromptScreen final : public Panel {
public:
    explicit PromptScreen(Session& session) : Panel(session), mirror_(session) {}

    std::string_view name() const override { return "prompt"; }
    std::vector<std::string> legal() const override { return mirror_.legal(); }
    Reply handle(const text::Request& request) override { return mirror_.handle(request); }
    std::optional<std::string> take_line_start() override { return mirror_.take_line_start(); }

    std::optional<std::string> expand(std::string_view line) const override {
        return is_typed(mirror_.prompt().kind) ? std::nullopt : Panel::expand(line);
    }

    void update() override {
        const PromptMirror::News news = mirror_.update(false);
        if (news == PromptMirror::News::gone) {
            session().close();
            return;
        }
        if (news == PromptMirror::News::changed) {
            select(0);
            scroll_to(0);
        }
        Panel::update();
    }

protected:
    int width() const override { return 52; }

    Page contents() const override {
        const Prompt& prompt = mirror_.prompt();
        Page page{prompt_title(session().language(), game(), prompt)};
        if (std::string question = prompt_question(session().language(), game(), prompt); !question.empty())
            page.add({std::move(question), text::Tone::story});
        // In a pipe, the number of an entry would be taken for the answer.
        if (is_typed(prompt.kind) && !session().can.keys && session().can.is_for_person())
            page.add({session().word(text::key_of("prompt.how", prompt.kind)), text::Tone::quiet});
        else page.choices = mirror_.choices();
        return page;
    }

private:
    PromptMirror mirror_;
};

}  // namespace

std::unique_ptr<Screen> screen_for_prompt(Session& session) {
    return session.view()->prompt()->canvas ? canvas_screen(session) : std::make_unique<PromptScreen>(session);
}

}  // namespace ark::ui
