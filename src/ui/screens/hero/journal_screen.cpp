#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/screens.hpp"
#include "ui/touch/wording.hpp"

// The quests, open and done.
namespace ark::ui {
namespace {

class JournalScreen final : public ReadOnlyMenu {
public:
    using ReadOnlyMenu::ReadOnlyMenu;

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
                page.add({text::story(language, game(), {worded(session(), quest.stage.key)}),
                          done ? text::Tone::quiet : text::Tone::plain});
            }
        }
        if (page.text.empty()) page.add({session().word("screen.journal.empty"), text::Tone::quiet});
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> journal_screen(Session& session) { return std::make_unique<JournalScreen>(session); }

}  // namespace ark::ui
