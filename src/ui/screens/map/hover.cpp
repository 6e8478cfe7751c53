#include "ui/screens/map/hover.hpp"

#include "autoplay/pathfinding.hpp"
#include "base/lists.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/menu_layout.hpp"
#include "ui/screens/common/landmarks.hpp"
#include "ui/screens/common/pages.hpp"
#include "ui/screens/map/suggestions.hpp"

namespace ark::ui {
namespace {

constexpr int rows_above_card = 14;
constexpr int least_card_rows = 10;

std::vector<Point> cells_walked(const View& view, Point cell) {
    const std::string line = line_for_click(view, cell);
    if (const auto direction = enum_named<Direction>(line)) return {view.at() + *direction};
    return line.starts_with("travel") ? autoplay::route(view, cell) : std::vector<Point>{};
}

// What is there, and then what is known of it.
std::string summary_of(const Session& session, const View& view, Point cell) {
    const std::string glance = text::glance(session.language(), view, cell);
    const text::Sheet sheet = sheet_of_cell(session, view, cell);
    std::string facts;
    for (const text::Message& fact : sheet.facts)
        if (fact.text != glance && !fact.text.empty()) facts += ' ' + fact.text;
    if (facts.empty() && !sheet.flavour.empty()) facts = ' ' + sheet.flavour;
    return text::capitalised(glance) + (facts.empty() ? "" : ":") + facts;
}

void draw_card(Buffer& buffer, const Session& session, const View& view, Point cell) {
    Rect area = session.display.sidebar_area();
    const int top = std::max(rows_above_card, area.height / 3);
    area = {area.x, area.y + top, area.width, area.height - top};
    if (area.height < least_card_rows || (!view.actor_at(cell) && view.items_at(cell).empty())) return;
    const Page page = page_of(facts_first(sheet_of_cell(session, view, cell)));
    const std::optional<Point> cursor = buffer.cursor;
    MenuLayout(session, page, {area, true}, {}).draw(buffer);
    buffer.cursor = cursor;
}

}  // namespace

text::Sheet sheet_of_cell(const Session& session, const View& view, Point cell) {
    const text::Language& language = session.language();
    if (const std::optional<SeenActor> actor = view.actor_at(cell)) return text::describe(language, view, *actor);
    const std::optional<TerrainId> terrain = view.terrain(cell);
    if (!terrain) return {session.word("screen.examine.unknown")};

    const std::vector<SeenFloorItem> items = view.items_at(cell);
    const std::optional<CloudId> cloud = view.cloud(cell);
    text::Sheet found = cloud ? text::describe(language, *cloud) : text::describe(language, *terrain);
    if (!items.empty()) found = text::describe(language, view, items.back().item);
    if (const std::vector<SeenSpot> spots = view.spots();
        items.empty() && find_by(spots, &SeenSpot::at, cell) != nullptr)
        return {text::capitalised(language.name(find_by(spots, &SeenSpot::at, cell)->spot)),
                {},
                text::look(language, view, cell)};
    found.facts.insert(found.facts.begin(), {text::glance(language, view, cell), text::Tone::quiet});
    return found;
}

std::string line_for_click(const View& view, Point cell) {
    if (cell == view.at()) return line_underfoot(view).empty() ? "wait" : std::string{line_underfoot(view)};
    const std::optional<SeenActor> actor = view.actor_at(cell);
    if (actor && actor->is_foe() && view.check(action::Attack{cell}).accepted()) return "attack " + cell_words(cell);
    // With a foe about, travel would stop at once: a click is then one step.
    const std::vector<Point> way = view.battle() || actor ? autoplay::route(view, cell) : std::vector<Point>{};
    const Point next = way.empty() ? cell : way.front();
    if (distance(view.at(), next) == 1) return std::string{name_of(*direction_towards(view.at(), next))};
    return "travel " + cell_words(cell);
}

void draw_hover(Buffer& buffer, const Session& session, const View& view, Point cell) {
    const Theme& theme = session.preferences.theme();
    const std::vector<Threat> threats = view.threats();
    // An announced blow stays marked.
    const auto mark = [&](Point at, Role role) {
        if (find_by(threats, &Threat::at, at) == nullptr) session.display.mark(buffer, at, theme[role]);
    };
    for (const Point step : cells_walked(view, cell)) mark(step, Role::aim);
    mark(cell, Role::cursor);
    draw_notice(buffer, session, text::shorten(summary_of(session, view, cell), buffer.size().width), Role::plain);
    draw_card(buffer, session, view, cell);
}

}  // namespace ark::ui
