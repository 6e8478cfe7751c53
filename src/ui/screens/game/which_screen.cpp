#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/screens.hpp"

// Asks which of several things a name meant.
namespace ark::ui {
namespace {

class WhichScreen final : public GameMenu {
public:
    WhichScreen(Session& session, text::request::Which which) : GameMenu(session), which_(std::move(which)) {}

    std::string_view name() const override { return "which"; }

    Reply handle(const text::Request& request) override {
        const auto* word = std::get_if<text::request::Screen>(&request);
        if (word != nullptr && (word->id == "item" || word->id == "examine")) session().close();
        return GameMenu::handle(request);
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.which.title"), {which_.question}};
        for (const auto& candidate : which_.candidates) page.choices.push_back({candidate.label, candidate.line});
        return page;
    }

private:
    text::request::Which which_;
};

}  // namespace

std::unique_ptr<Screen> which_screen(Session& session, text::request::Which which) {
    return std::make_unique<WhichScreen>(session, std::move(which));
}

}  // namespace ark::ui
