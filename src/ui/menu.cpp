#include "ui/menu.hpp"

#include <limits>
#include <utility>

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/draw/menu_layout.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/buttons.hpp"

namespace ark::ui {
namespace {

constexpr int most_message_rows = 6;
constexpr int wheel_rows = 3;

MappedLine line_of(const Choice& choice) {
    return {choice.line + (choice.opens_prompt && !choice.line.empty() ? " " : ""), choice.opens_prompt};
}

Rect message_area(const Session& session) {
    const int rows = std::min(session.log.fresh_rows(), most_message_rows / (session.viewport.is_narrow() ? 2 : 1));
    return {0, session.viewport.size().height - 1 - rows, session.viewport.size().width, rows};
}

// What a box leaves of the sidebar or the log beside it would read as part of it.
void clear_beside_box(Buffer& buffer, const Session& session, Rect box) {
    const Style blank = session.preferences.theme()[Role::plain];
    if (session.viewport.is_stacked())
        return buffer.fill({0, 1, buffer.size().width, buffer.size().height - 1}, U' ', blank);
    const Rect& log = session.display.log_area();
    if (const int side = session.display.map_area().right(); box.right() > side)
        buffer.fill({side, box.y, buffer.size().width - side, std::max(box.height, log.y - box.y)}, U' ', blank);
    if (box.bottom() > log.y) buffer.fill(log, U' ', blank);
}

void draw_menu_hints(Buffer& buffer, const Session& session, const Page& page, const MenuLayout& layout, bool closes) {
    const text::Language& language = session.language();
    const bool turns = layout.most_scrolled() > 0 || !layout.shows_all_choices();
    // Typed alone, that letter quits.
    const Choice* at_q = session.can.keys ? nullptr : find_by(page.choices, &Choice::key, 'q');
    const std::string instead_of_q = at_q != nullptr ? language.say("hint.instead_of_q", {{"line", at_q->line}}) : "";
    std::vector<KeyHint> hints;
    if (session.can.keys) {
        const std::string arrows = key_label(session, {0, Special::up}) + '/' + key_label(session, {0, Special::down});
        const std::string pages =
            key_label(session, {0, Special::page_up}) + '/' + key_label(session, {0, Special::page_down});
        if (page.choices.size() > 1) hints.push_back({arrows, session.word("hint.select")});
        if (!page.choices.empty())
            hints.push_back({key_label(session, {0, Special::enter}), session.word("hint.choose")});
        if (turns) hints.push_back({page.choices.empty() ? arrows : pages, session.word("hint.scroll")});
        if (closes) hints.push_back({key_label(session, {0, Special::escape}), session.word("hint.back")});
    } else {
        if (!page.choices.empty())
            hints.push_back(
                {{}, session.word(page.choices.front().key >= 'a' ? "hint.type_letter" : "hint.type_entry")});
        if (!instead_of_q.empty()) hints.push_back({{}, instead_of_q});
        if (turns)
            hints.insert(hints.end(),
                         {{{}, text::spelling(language, "next")}, {{}, text::spelling(language, "previous")}});
        if (closes) hints.push_back({{}, text::spelling(language, "back")});
    }
    draw_hints(buffer, session, hints);
}

}  // namespace

std::optional<Page> Menu::page() const {
    Page page = page_with_keys();
    if (session().can.touch)
        for (Choice& choice : page.choices) choice.key = 0;
    return page;
}

Page Menu::page_with_keys() const {
    Page page = contents();
    page.selected = std::clamp(selected_, 0, std::max(0, count_of(page.choices) - 1));
    if (!session().can.keys) return page;
    std::string_view free = menu_keys;
    for (Choice& choice : page.choices) {
        if (choice.key != 0) continue;
        while (!free.empty() && find_by(page.choices, &Choice::key, free.front()) != nullptr) free.remove_prefix(1);
        if (!free.empty()) choice.key = free.front();
    }
    return page;
}

Rect Menu::bounds() const { return {0, 0, session().viewport.size().width, message_area(session()).y}; }

MenuLayout Menu::layout_of(const Page& page) const {
    const int map_width = see_through() && session().view() ? session().display.map_area().width : 0;
    return {session(), page, {bounds(), fills_bounds(), map_width}, {selected_, scrolled_, detail_page_}};
}

bool Menu::is_shown_as_panel() const { return session().can.panels && page_tells_all(); }

bool Menu::is_foremost() const {
    const auto screens = session().stack.screens();
    const auto is_box = [](const auto& screen) { return screen->name() != "confirm" && screen->name() != "waiting"; };
    return std::find_if(screens.rbegin(), screens.rend(), is_box)->get() == this;
}

void Menu::draw(Buffer& buffer) const {
    // One box at a time: the edges of one beneath would only be clutter.
    if (!is_foremost()) return;
    const Page shown = *page();
    const MenuLayout layout = layout_of(shown);
    if (see_through()) clear_beside_box(buffer, session(), layout.box());
    layout.draw(buffer);
    // A panel leaves the map's own log in view.
    const bool lies_under_map = session().viewport.is_stacked() && bounds().y > 0;
    if ((bounds().width == buffer.size().width && !lies_under_map) || !fills_bounds())
        draw_log(buffer, session(), session().log, message_area(session()));
    draw_menu_hints(buffer, session(), shown, layout, session().stack.screens().size() > 1);
}

std::vector<std::string> Menu::legal() const {
    std::vector<std::string> lines;
    for (const Choice& choice : contents().choices)
        if (choice.enabled && !choice.opens_prompt) add_once(lines, choice.line);
    if (session().stack.screens().size() > 1) add_once(lines, "back");
    return lines;
}

MappedLine Menu::move_selection(const Page& page, int by) {
    const int count = count_of(page.choices);
    if (count > 0) selected_ = (std::min(selected_, count - 1) + by + count) % count;
    else scroll(page, by);
    return {};
}

bool Menu::scroll(const Page& page, int rows) {
    if (is_shown_as_panel()) return false;
    const int most = layout_of(page).most_scrolled();
    const int before = std::min(scrolled_, most);
    scrolled_ = std::clamp(before + rows, 0, most);
    return scrolled_ != before;
}

bool Menu::turn_pages(int pages) {
    const Page shown = *page();
    const MenuLayout layout = layout_of(shown);
    if (scroll(shown, pages * std::max(1, layout.text_rows() - 1))) return true;
    if (layout.shows_all_choices() || is_shown_as_panel()) return false;
    const int first = pages > 0 ? layout.first_choice() + layout.choices_shown() : layout.first_choice() - 1;
    if (first < 0 || first >= count_of(shown.choices)) return false;
    selected_ = first;
    return true;
}

MappedLine Menu::press(Key key) {
    detail_page_ = key.special == Special::tab ? detail_page_ + 1 : 0;
    if (key.special == Special::tab) return {};
    const Page shown = page_with_keys();
    const int count = count_of(shown.choices);
    for (int index = 0; index < count; ++index) {
        if (key.character == 0 || key.character != static_cast<char32_t>(shown.choices[index].key)) continue;
        selected_ = index;
        return line_of(shown.choices[index]);
    }
    if (key.special == Special::enter || key.character == U' ')
        return count > 0 ? line_of(shown.choices[std::min(selected_, count - 1)]) : MappedLine{"back"};
    if (key.special == Special::escape || key.special == Special::backspace) return {"back"};
    if (key.special == Special::page_up || key.special == Special::page_down) {
        turn_pages(key.special == Special::page_up ? -1 : 1);
        return {};
    }
    if (key.special == Special::home || key.special == Special::end) {
        selected_ = key.special == Special::home ? 0 : std::max(0, count - 1);
        scrolled_ = key.special == Special::home ? 0 : std::numeric_limits<int>::max();
        return {};
    }
    const std::string_view line = session().preferences.keymap().line_of(key);
    if (key.special == Special::up || line == "north") return move_selection(shown, -1);
    if (key.special == Special::down || line == "south") return move_selection(shown, 1);
    if (line == name()) return {"back"};
    return line == "help" || line == "quit" ? MappedLine{std::string{line}} : MappedLine{};
}

MappedLine Menu::click(input::Click click) {
    const Page shown = *page();
    const int detail_page = std::exchange(detail_page_, 0);
    if (click.button == Button::wheel_up || click.button == Button::wheel_down) {
        const int by = click.button == Button::wheel_up ? -1 : 1;
        if (!scroll(shown, by * wheel_rows))
            selected_ = std::clamp(selected_ + by, 0, std::max(0, count_of(shown.choices) - 1));
        return {};
    }
    const MenuLayout layout = layout_of(shown);
    if (const auto index = layout.choice_at(click.at)) {
        // A finger cannot hover, so its first tap shows what there is to know.
        const bool only_shows =
            session().can.touch && *index != shown.selected && !shown.choices[*index].detail.empty();
        selected_ = *index;
        return click.button == Button::left && !only_shows ? line_of(shown.choices[*index]) : MappedLine{};
    }
    if (layout.box().contains(click.at)) detail_page_ = detail_page + 1;
    const bool leaves = !layout.box().contains(click.at) && !fills_bounds() && session().stack.screens().size() > 1;
    return leaves ? MappedLine{"back"} : MappedLine{};
}

bool Menu::hover(std::optional<Point> at) {
    if (!at || is_shown_as_panel()) return false;
    const Page shown = *page();
    const std::optional<int> index = layout_of(shown).choice_at(*at);
    if (!index || *index == shown.selected) return false;
    selected_ = *index;
    detail_page_ = 0;
    return true;
}

TouchButtons Menu::buttons() const {
    TouchButtons buttons;
    if (!is_shown_as_panel() && !contents().choices.empty())
        buttons.push_back(button(session(), "hint.choose", Key{0, Special::enter}, ButtonKind::main));
    if (session().stack.screens().size() > 1) buttons.push_back(back_button(session()));
    return buttons;
}

std::optional<std::string> Menu::expand(std::string_view line) const {
    const std::optional<int> number = number_in<int>(line);
    if (!number && line.size() != 1) return std::nullopt;

    const Page shown = contents();
    if (number)
        return *number >= 1 && *number <= count_of(shown.choices) ? std::optional{shown.choices[*number - 1].line}
                                                                  : std::nullopt;
    const char letter = ascii_lower(line.front());
    const Choice* choice = letter == 'q' || letter == 0 ? nullptr : find_by(shown.choices, &Choice::key, letter);
    return choice != nullptr ? std::optional{choice->line} : std::nullopt;
}

}  // namespace ark::ui
