#include "ui/screens/common/game_menu.hpp"

#include "text/describe/displaced_ring.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/screens.hpp"

namespace ark::ui {

Reply hand_to_game(Session& session, const text::Request& request) {
    const auto* act = std::get_if<text::request::Act>(&request);
    const auto* equip = act != nullptr && !act->exact ? std::get_if<action::Equip>(&act->action) : nullptr;
    if (equip == nullptr || !session.can.guidance) return session.controller->take(request);
    const View view = *session.view();
    if (!view.check(*equip).accepted() || !text::ring_displaced_by(view, equip->item))
        return session.controller->take(request);
    session.open(ring_exchange_screen(session, equip->item));
    // From a pipe, this line would put the ring on. The answer is recorded in its place.
    return Reply::unrecorded;
}

Reply GameMenu::pass_to_game(const text::Request& request) { return hand_to_game(session(), request); }

void Panel::draw(Buffer& buffer) const {
    session().display.draw_map(buffer, session(), game(), session().log);
    Menu::draw(buffer);
}

void Panel::update() {
    if (is_shown_as_panel()) return session().display.follow(session(), game(), session().log);
    const int extra = (session().viewport.size().width - least_size.width) / 4;
    session().display.follow(session(), game(), session().log, {.panel = width() + extra});
}

}  // namespace ark::ui
