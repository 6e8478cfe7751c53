#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// A conversation, for as long as the game has one open.
namespace ark::ui {
namespace {

class DialogueScreen final : public Panel {
public:
    using Panel::Panel;

    std::string_view name() const override { return "dialogue"; }

    std::vector<std::string> legal() const override {
        std::vector<std::string> lines = session().controller->legal();
        lines.emplace_back("back");
        return lines;
    }

    Reply handle(const text::Request& request) override {
        if (said(request, "back") != nullptr) return Panel::handle(text::request::Act{action::Farewell{}});
        return Panel::handle(request);
    }

    void update() override {
        const std::optional<SeenDialogue> talk = game().dialogue();
        if (!talk || game().ending() || session().controller->in_auto_action()) {
            session().close();
            return;
        }
        if (talk->text != shown_) {
            shown_ = talk->text;
            select(0);
            scroll_to(0);
        }
        Panel::update();
    }

protected:
    int width() const override { return 52; }

    Page contents() const override {
        const text::Language& language = session().language();
        if (!game().dialogue()) return {};
        const SeenDialogue talk = *game().dialogue();
        Page page{talk.speaker ? text::capitalised(language.name(*talk.speaker))
                               : session().word("screen.dialogue.title")};
        if (talk.portrait && !session().can.pictures)
            page.add({language.say("event.picture", {{"caption", text::caption_of(language, talk.portrait->name)}}),
                      text::Tone::quiet});
        page.add({text::story(language, game(), talk.text), text::Tone::story});
        for (const TextKey& answer : talk.answers)
            page.choices.push_back(
                {text::story(language, game(), answer), "answer " + std::to_string(page.choices.size() + 1)});
        if (page.choices.empty()) page.choices.push_back(entry(session(), "farewell"));
        return page;
    }

private:
    TextKey shown_;
};

}  // namespace

std::unique_ptr<Screen> dialogue_screen(Session& session) { return std::make_unique<DialogueScreen>(session); }
}  // namespace ark::ui
