#include "text/describe/describe.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/records/replay_screen.hpp"
#include "ui/scripts/script_screens.hpp"

namespace ark::ui::records {

namespace {

// The status stands left of the bar, in room enough for its longest form so that the bar keeps still.
constexpr int status_room = 36;

}  // namespace

Rect ReplayScreen::timeline() const {
    const Rect& map = display_.map_area();
    if (session().viewport.is_narrow()) return {map.x, map.y + 1, map.width, 1};
    return {map.x + status_room, map.y, map.width - status_room - 1, 1};
}

void ReplayScreen::draw(Buffer& buffer) const {
    const View view = shown();
    display_.draw(buffer, session(), view, session().log);

    const Theme& theme = session().preferences.theme();
    const Rect& map = display_.map_area();
    buffer.fill({map.x, map.y, map.width, 1}, U' ', theme[Role::plain]);
    if (cursor_) {
        display_.mark(buffer, *cursor_, theme[Role::cursor]);
        buffer.cursor = display_.on_screen(*cursor_);
        const std::string glance = text::glance(session().language(), view, *cursor_);
        buffer.print(map.corner(), glance, theme[Role::title], map.width - 1);
    } else {
        draw_watched_canvas(buffer, session(), view, {map.x, map.y + 1, map.width, map.height - 1});
        draw_timeline(buffer);
    }
    draw_keys(buffer);
}

void ReplayScreen::draw_timeline(Buffer& buffer) const {
    const Theme& theme = session().preferences.theme();
    const Rect bar = timeline();
    buffer.print(display_.map_area().corner(), status(), theme[Role::title],
                 status_room - (session().viewport.is_narrow() ? 0 : 1));
    const auto reached =
        static_cast<int>(std::int64_t{shown().turn()} * (bar.width - 1) / std::max(1, replay_.last_turn()));
    buffer.fill(bar, U'-', theme[Role::faint]);
    buffer.fill({bar.x, bar.y, reached, 1}, U'=', theme[Role::key]);
    buffer.put({bar.x + reached, bar.y}, U'|', theme[Role::title]);
}

void ReplayScreen::draw_keys(Buffer& buffer) const {
    const auto hint = [&](Key key, std::string_view label) {
        return KeyHint{key_label(session(), key), session().word(label)};
    };
    const auto typed = [&](std::string_view id) { return KeyHint{{}, text::spelling(session().language(), id)}; };
    const KeyHint leave = hint({.special = Special::escape}, "records.hint.leave");
    KeyHint step = hint({.special = Special::right}, "records.hint.step");
    step.key = key_label(session(), {.special = Special::left}) + '/' + step.key;
    if (!session().can.keys) {
        draw_hints(buffer, session(),
                   std::array{typed("forward"), typed("rewind"), typed("play"), typed("help"), typed("back")});
    } else if (cursor_) {
        draw_hints(buffer, session(),
                   std::array{hint({.special = Special::tab}, "records.hint.next"),
                              hint({.special = Special::enter}, "records.hint.describe"), leave});
    } else if (session().viewport.is_narrow()) {
        draw_hints(buffer, session(),
                   std::array{hint({U'?'}, "records.hint.keys"),
                              hint({U' '}, playing_ ? "records.hint.pause" : "records.hint.play"), step, leave});
    } else {
        const std::array hints{hint({U' '}, playing_ ? "records.hint.pause" : "records.hint.play"),
                               hint({U'?'}, "records.hint.keys"),
                               leave,
                               step,
                               hint({U'n'}, "records.hint.battle"),
                               hint({U'x'}, "records.hint.look"),
                               hint({U'o'}, "records.hint.take_over")};
        // A room's run cannot be taken over.
        draw_hints(buffer, session(), std::span{hints}.first(hints.size() - (session().room ? 1 : 0)));
    }
}

}  // namespace ark::ui::records
