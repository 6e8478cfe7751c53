#include "ui/common_commands.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/screens.hpp"

// Asks which of several things a name meant.
namespace ark::ui {
namespace {

class WhichScreen final : public GameMenu {
public:
    WhichScreen(Session& session, text::request::Which which)
        : GameMenu(session), question_(std::move(which.question)) {
        for (auto& candidate : which.candidates)
            choices_.push_back({std::move(candidate.label), std::move(candidate.line)});
    }

    std::string_view name() const override { return "which"; }

    Reply handle(const text::Request& request) override {
        const auto* word = std::get_if<text::request::Screen>(&request);
        if (word != nullptr && (word->id == "item" || word->id == "examine")) session().close();
        return GameMenu::handle(request);
    }

    // A candidate that the command would be refused for is shown, but not as legal.
    void update() override {
        std::vector<text::Word> words;
        add_common_commands(session(), words);
        const View view = game();
        for (Choice& choice : choices_)
            choice.enabled =
                session().controller->would_accept(session().words.parser().peek(choice.line, {words, &view}));
    }

protected:
    Page contents() const override { return {session().word("screen.which.title"), {question_}, choices_}; }

private:
    std::string question_;
    std::vector<Choice> choices_;
};

}  // namespace

std::unique_ptr<Screen> which_screen(Session& session, text::request::Which which) {
    return std::make_unique<WhichScreen>(session, std::move(which));
}

}  // namespace ark::ui
