#include "ui/screens/common/game_menu.hpp"

#include "ui/play/controller.hpp"

namespace ark::ui {

Reply GameMenu::pass_to_game(const text::Request& request) { return session().controller->take(request); }

void Panel::draw(Buffer& buffer) const {
    session().display.draw_map(buffer, session(), game(), session().log);
    Menu::draw(buffer);
}

void Panel::update() {
    const int extra = (session().viewport.size().width - least_size.width) / 4;
    session().display.follow(session(), game(), session().log, {}, width() + extra);
}

}  // namespace ark::ui
