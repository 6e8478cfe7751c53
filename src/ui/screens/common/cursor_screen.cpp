#include "ui/screens/common/cursor_screen.hpp"

#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/play/controller.hpp"
#include "ui/touch/buttons.hpp"

namespace ark::ui {
namespace {

constexpr auto cursor_commands = std::to_array<text::Word>({{"confirm"}});
constexpr int cursor_leap = 5;

}  // namespace

std::optional<Page> CursorScreen::page() const {
    const text::Language& language = session().language();
    Page page{title(), {text::located(language, game(), text::glance(language, game(), cursor_), cursor_)}};
    page.cursor = cursor_;
    for (const Landmark& stop : stops_)
        page.choices.push_back(
            {stop.label, line_for(stop.at), text::bearing(session().language(), game().at(), stop.at)});
    return page;
}

std::vector<std::string> CursorScreen::legal() const {
    std::vector<std::string> lines;
    for (const Landmark& stop : stops_) add_once(lines, line_for(stop.at));
    lines.emplace_back("back");
    return lines;
}

MappedLine CursorScreen::press(Key key) {
    const std::string_view line = session().preferences.keymap().line_of(key);
    if (key.special == Special::tab || key.character == U'+') return turned(1);
    if (key.special == Special::back_tab || key.character == U'-') return turned(-1);
    if (key.special == Special::escape) return {"back"};
    if (const auto direction = enum_named<Direction>(line)) return moved(step_of(*direction));
    if (const auto direction = line.starts_with("run ") ? enum_named<Direction>(line.substr(4)) : std::nullopt)
        return moved(step_of(*direction) * cursor_leap);
    if (key.special == Special::enter || key.character == U' ' || line == "wait" || line == "fight")
        return {confirmed()};
    return other_key(line);
}

MappedLine CursorScreen::click(input::Click click) {
    const bool by_finger = session().can.touch;
    if (click.button == Button::right && !by_finger) return {"back"};
    if (click.button == Button::wheel_up || click.button == Button::wheel_down)
        return turned(click.button == Button::wheel_up ? -1 : 1);
    const std::optional<Point> cell = session().display.cell_at(click.at);
    if (!cell) return {};
    // The first click shows what the second will do.
    const bool is_second = std::exchange(tapped_, cell) == cell || !by_finger;
    return *cell == cursor_ && is_second && click.button == Button::left ? MappedLine{confirmed()}
                                                                         : moved(*cell - cursor_);
}

bool CursorScreen::hover(std::optional<Point> at) {
    const std::optional<Point> cell = at ? session().display.cell_at(*at) : std::nullopt;
    if (!cell || !game().size().contains(*cell)) return false;
    return std::exchange(cursor_, *cell) != *cell;
}

TouchButtons CursorScreen::cursor_buttons(std::string_view action) const {
    TouchButtons buttons{button(session(), action, Key{0, Special::enter}, ButtonKind::main)};
    if (!stops_.empty()) buttons.push_back(button(session(), "hint.next", "next"));
    buttons.push_back(back_button(session()));
    return buttons;
}

std::optional<std::string> CursorScreen::expand(std::string_view line) const {
    for (std::size_t index = 0; index < stops_.size(); ++index)
        if (line == std::to_string(index + 1)) return line_for(stops_[index].at);
    return std::nullopt;
}

bool CursorScreen::turn_pages(int pages) {
    if (stops_.empty()) return false;
    const Landmark* here = find_by(stops_, &Landmark::at, cursor_);
    const int index = here != nullptr ? static_cast<int>(here - stops_.data()) + pages : 0;
    cursor_ = stops_[(index + count_of(stops_)) % count_of(stops_)].at;
    return true;
}

Reply CursorScreen::handle(const text::Request& request) {
    if (said(request, "confirm") != nullptr) return confirm();
    const auto* act = std::get_if<text::request::Act>(&request);
    const auto* step = act != nullptr && !act->exact ? std::get_if<action::Step>(&act->action) : nullptr;
    if (step == nullptr) return session().controller->take(request);
    moved(step_of(step->direction) * act->times);
    return Reply::done;
}

void CursorScreen::add_stop(Point cell, std::string label) {
    if (find_by(stops_, &Landmark::at, cell) == nullptr) stops_.push_back({cell, std::move(label)});
}

void CursorScreen::start_on(std::optional<Point> cell) {
    cursor_ = stops_.empty() ? game().at() : stops_.front().at;
    if (cell) moved(*cell - cursor_);
}

void CursorScreen::draw_cursor(Buffer& buffer, std::string_view action) const {
    const MapDisplay& display = session().display;
    const std::optional<Point> at = display.on_screen(cursor_);
    display.mark(buffer, cursor_, session().preferences.theme()[Role::cursor]);
    buffer.cursor = at;
    if (at && !session().can.styles) {
        buffer.put(*at - Point{1, 0}, U'[', {});
        buffer.put(*at + Point{1, 0}, U']', {});
    }
    const text::Language& language = session().language();
    if (session().can.touch) {
        const std::string how = language.say(tapped_ == cursor_ ? "touch.tap_again" : "touch.tap_a_cell",
                                             {{"action", session().word(action)}});
        return draw_notice(buffer, session(), how, Role::key);
    }
    if (session().can.keys) {
        std::vector hints{KeyHint{key_label(session(), {0, Special::enter}), session().word(action)},
                          KeyHint{key_label(session(), {0, Special::tab}), session().word("hint.next")},
                          KeyHint{{}, session().word("hint.move_cursor")},
                          KeyHint{key_label(session(), {0, Special::escape}), session().word("hint.back")}};
        if (session().room && !other_key("mark").line.empty())
            hints.insert(hints.begin() + 1, hint_for(session(), "mark"));
        if (action == "hint.go_there" && session().viewport.is_narrow())
            hints.insert(hints.begin() + 1, {key_or_command(session(), "help"), session().word("hint.details")});
        draw_hints(buffer, session(), hints);
        return;
    }
    draw_hints(
        buffer, session(),
        std::array{KeyHint{{}, text::spelling(language, "confirm")}, KeyHint{{}, text::spelling(language, "next")},
                   KeyHint{{}, session().word("hint.a_direction")}, KeyHint{{}, text::spelling(language, "back")}});
}

MappedLine CursorScreen::moved(Point by) {
    const Size size = game().size();
    cursor_ = {std::clamp(cursor_.x + by.x, 0, size.width - 1), std::clamp(cursor_.y + by.y, 0, size.height - 1)};
    return {};
}

MappedLine CursorScreen::turned(int by) {
    turn_pages(by);
    return {};
}

std::span<const text::Word> CursorScreen::commands() const { return cursor_commands; }

}  // namespace ark::ui
