#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/parts.hpp"
#include "ui/screens/screens.hpp"

// Dialogue, the quest journal, and the question which of several things was meant.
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
        const SeenDialogue talk = *game().dialogue();
        Page page{talk.speaker ? text::capitalised(language.name(*talk.speaker))
                               : session().word("screen.dialogue.title")};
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

class JournalScreen final : public Reading {
public:
    using Reading::Reading;

    std::string_view name() const override { return "journal"; }

protected:
    Page contents() const override {
        const text::Language& language = session().language();
        Page page{session().word("screen.entry.journal")};
        for (const bool done : {false, true}) {
            for (const SeenQuest& quest : game().journal()) {
                if (quest.done != done) continue;
                if (!page.text.empty()) page.add({});
                const std::string title = text::capitalised(language.name(quest.quest));
                page.add({done ? language.say("screen.journal.done", {{"quest", title}}) : title,
                          done ? text::Tone::good : text::Tone::loot});
                page.add({text::story(language, game(), quest.stage), done ? text::Tone::quiet : text::Tone::plain});
            }
        }
        if (page.text.empty()) page.add({session().word("screen.journal.empty"), text::Tone::quiet});
        return page;
    }
};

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

std::unique_ptr<Screen> dialogue_screen(Session& session) { return std::make_unique<DialogueScreen>(session); }
std::unique_ptr<Screen> journal_screen(Session& session) { return std::make_unique<JournalScreen>(session); }

std::unique_ptr<Screen> which_screen(Session& session, text::request::Which which) {
    return std::make_unique<WhichScreen>(session, std::move(which));
}

}  // namespace ark::ui
