#include "text/names.hpp"
#include "ui/play/possible.hpp"
#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/landmarks.hpp"
#include "ui/screens/screens.hpp"

// The list of known places to walk to.
namespace ark::ui {
namespace {

class TravelScreen final : public GameMenu {
public:
    using GameMenu::GameMenu;

    std::string_view name() const override { return "travel"; }

protected:
    Page contents() const override {
        const View view = game();
        Page page{session().word("screen.travel.title")};
        for (Landmark& goal : landmarks(session(), view)) {
            if (goal.at == view.at()) continue;
            page.choices.push_back({.label = std::move(goal.label),
                                    .line = "travel " + cell_words(goal.at),
                                    .value = text::bearing(session().language(), view.at(), goal.at),
                                    .enabled = takes_a_step(autoplay::AutoAction::travel(view, goal.at), view),
                                    .look = goal.look});
        }
        page.choices.push_back({session().word("screen.travel.on_map"), "examine"});
        return page;
    }
};

}  // namespace

std::unique_ptr<Screen> travel_screen(Session& session) { return std::make_unique<TravelScreen>(session); }

}  // namespace ark::ui
