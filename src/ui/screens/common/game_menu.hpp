#pragma once

#include "ui/menu.hpp"
#include "ui/session/session.hpp"

// The kinds of menu that open over a game.
namespace ark::ui {

// Gives the request to the controller, but first asks which ring is to make way for a third.
Reply hand_to_game(Session& session, const text::Request& request);

// A menu whose entries are lines for the game. Any such line goes through, and closes it.
class GameMenu : public Menu {
public:
    using Menu::Menu;

    bool takes_game_commands() const override { return true; }
    Reply handle(const text::Request& request) override { return pass_to_game(request); }

protected:
    View game() const { return *session().view(); }
    Reply pass_to_game(const text::Request& request);
};

// A page to read, over the map. Lines for the game are refused until it is closed.
class ReadOnlyMenu : public GameMenu {
public:
    using GameMenu::GameMenu;

    Reply handle(const text::Request& /*request*/) override { return Reply::unknown; }
};

// A menu in the sidebar's place, beside a map that stays in view.
class Panel : public GameMenu {
public:
    using GameMenu::GameMenu;

    bool see_through() const override { return false; }
    void draw(Buffer& buffer) const override;
    void update() override;

protected:
    Rect bounds() const override { return session().display.sidebar_area(); }
    bool fills_bounds() const override { return true; }
    virtual int width() const { return 46; }
};

}  // namespace ark::ui
