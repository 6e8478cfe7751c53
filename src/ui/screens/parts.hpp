#pragma once

#include "text/describe/describe.hpp"
#include "ui/menu.hpp"
#include "ui/session/session.hpp"

// What several screens have in common.
namespace ark::ui {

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
class Reading : public GameMenu {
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
    Rect room() const override { return session().display.sidebar_area(); }
    bool fills_room() const override { return true; }
    virtual int width() const { return 46; }
};

// Switches to the library that has this installed pack, or says why it cannot.
Reply use_pack(Session& session, const std::string& id);

// An entry whose line is one word, labelled with the message `screen.entry.<word>`.
Choice entry(const Session& session, std::string_view word);

Page page_of(text::Sheet sheet);
std::string detail_of(const Session& session, const text::Sheet& sheet);
// `X Y`, as lines write a cell.
std::string cell_words(Point cell);

// Something worth looking at or walking to.
struct Landmark {
    Point at;
    std::string label;
    std::optional<Look> look;
};
// Known exits, then people, spots, items, and doors that are locked or lead to the unknown, the nearest first.
std::vector<Landmark> landmarks(const Session& session, const View& view);

}  // namespace ark::ui
