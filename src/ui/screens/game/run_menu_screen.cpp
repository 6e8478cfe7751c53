#include "ui/play/controller.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/map/suggestions.hpp"
#include "ui/screens/screens.hpp"
#include "ui/touch/buttons.hpp"
#include "ui/touch/wording.hpp"

// The menu that Escape opens during a run. On a touch screen it also lists the actions that have no button.
namespace ark::ui {
namespace {

constexpr auto run_menu_commands = std::to_array<text::Word>({{"title"}});

class RunMenuScreen final : public ReadOnlyMenu {
public:
    using ReadOnlyMenu::ReadOnlyMenu;

    std::string_view name() const override { return "menu"; }
    std::span<const text::Word> commands() const override { return run_menu_commands; }

    Reply handle(const text::Request& request) override {
        if (said(request, "title") == nullptr) return session().can.touch ? pass_to_game(request) : Reply::unknown;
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
        if (session().can.guidance)
            page.choices.insert(std::ranges::find(page.choices, "settings", &Choice::line),
                                {.label = session().word("screen.entry.share"), .line = "share", .key = 'L'});
        for (Choice& choice : page.choices)
            if (choice.line == "last battle") choice.enabled = game().statistics().battles > 0;
        if (session().can.touch) add_actions(page);
        return page;
    }

private:
    // In place of `back`, which has a button.
    void add_actions(Page& page) const {
        const View view = game();
        std::vector<Choice> actions;
        if (view.health() > 0 && !session().controller->seat().bar())
            for (const std::string_view line : possible_lines(session(), view))
                actions.push_back({action_label(session(), line),
                                   line == "descend" ? line_for_descend_key(view) : std::string{line}});
        if (!actions.empty() && !view.verbs().empty()) actions.push_back({session().word("prompt.entry.do"), "do"});
        if (!actions.empty() && view.is_listened_to())
            actions.push_back({.label = session().word("prompt.entry.say"), .line = "say", .opens_prompt = true});
        if (session().room) actions.push_back(chat_entry(session()));
        actions.push_back({.label = session().word("button.type"), .opens_prompt = true});
        for (Choice& action : actions) action.group = session().word("button.actions");
        page.choices.erase(page.choices.begin());
        for (Choice& choice : page.choices) choice.group = page.title;
        page.choices.insert(page.choices.begin(), actions.begin(), actions.end());
        page.title = session().word("button.more");
    }
};

}  // namespace

std::unique_ptr<Screen> run_menu_screen(Session& session) { return std::make_unique<RunMenuScreen>(session); }

}  // namespace ark::ui
