#include "ui/session/session.hpp"

#include "content/library.hpp"
#include "ui/play/controller.hpp"
#include "ui/room/room_play.hpp"
#include "ui/screens/screens.hpp"

namespace ark::ui {

Session::Session(Platform& outside, saves::Store& store, Settings settings, const FrontEnd& front_end)
    : can(front_end.can),
      platform(outside),
      viewport{front_end.size},
      words(outside, front_end.language),
      preferences(std::move(settings), front_end, outside, words, log),
      recorder(outside),
      saves(*this, store) {
    log.set_width(viewport.size().width);
}

Session::~Session() = default;

void Session::leave_game() {
    stack.clear();
    log.clear();
    controller.reset();
    room.reset();
    saves.leave();
}

void Session::show_title() {
    leave_game();
    open(title_screen(*this));
}

void Session::play(std::unique_ptr<Seat> seat) {
    display = {};
    controller = std::make_unique<Controller>(*this, std::move(seat));
    open(map_screen(*this));
}

const Content& Session::content() const { return words.library().content; }

std::optional<View> Session::view() const {
    if (!controller) return std::nullopt;
    return controller->seat().view();
}

Reply Session::refuse(std::string why) {
    say(std::move(why), text::Tone::quiet);
    return Reply::refused;
}

Reply Session::open(std::unique_ptr<Screen> screen) {
    stack.push(std::move(screen));
    return Reply::done;
}

Reply Session::close() {
    stack.pop();
    return Reply::done;
}

}  // namespace ark::ui
