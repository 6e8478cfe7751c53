#include "ui/room/room_commands.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/screens.hpp"

// The menu that Escape opens during a run.
namespace ark::ui {
namespace {

constexpr auto run_menu_commands = std::to_array<text::Word>({{"title"}});

class RunMenuScreen final : public ReadOnlyMenu {
public:
    using ReadOnlyMenu::ReadOnlyMenu;

    std::string_view name() const override { return "menu"; }
    std::span<const text::Word> commands() const override { return run_menu_commands; }

    Reply handle(const text::Request& request) override {
        if (said(request, "title") == nullptr) return Reply::unknown;
        if (session().room) return leave_room(session());
        if (std::optional<std::string> warning = session().saves.warning_before_leaving()) {
            return session().open(confirmation(session(), std::move(*warning), [&session = session()](bool yes) {
                if (yes) session.show_title();
            }));
        }
        session().show_title();
        return Reply::done;
    }

protected:
    Page contents() const override {
        Page page{session().word("screen.entry.menu")};
        for (const std::string_view word :
             {"back", "inventory", "character", "overview", "journal", "bestiary", "discoveries", "history",
              "last_battle", "slots", "settings", "help", "title"})
            page.choices.push_back(entry(session(), word));
        if (session().can.closing) page.choices.push_back(entry(session(), "quit"));
        if (session().room) page.choices.insert(page.choices.begin() + 1, entry(session(), "party"));
        for (Choice& choice : page.choices)
            if (choice.line == "last battle") choice.enabled = game().statistics().battles > 0;
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> run_menu_screen(Session& session) { return std::make_unique<RunMenuScreen>(session); }

}  // namespace ark::ui
