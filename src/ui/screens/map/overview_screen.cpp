#include "text/names.hpp"
#include "text/unicode.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/draw/scenery.hpp"
#include "ui/play/controller.hpp"
#include "ui/screens/common/landmarks.hpp"
#include "ui/screens/screens.hpp"
#include "ui/touch/buttons.hpp"

// The whole level on one screen.
namespace ark::ui {
namespace {

// The known part of the level, shrunk until it fits: each cell shows the most telling of those it stands for.
class OverviewScreen final : public Screen {
public:
    using Screen::Screen;

    std::string_view name() const override { return "overview"; }
    std::vector<std::string> legal() const override { return {"back"}; }
    bool takes_game_commands() const override { return true; }

    std::optional<Page> page() const override {
        const View view = *session().view();
        Page page{title()};
        for (const Landmark& mark : landmarks(session(), view))
            page.table.push_back({mark.label, text::bearing(session().language(), view.at(), mark.at)});
        return page;
    }

    void draw(Buffer& buffer) const override {
        const View view = *session().view();
        const Theme& theme = session().preferences.theme();
        const Fit fit = fitted(view);
        if (session().can.tiles)
            buffer.fill_with_tiles({0, 1, buffer.size().width, buffer.size().height - 2}, theme[Role::plain]);
        Grid<int> ranks(session().viewport.size(), 0);
        const auto put = [&](Point cell, Cell look, int rank, char32_t right_half = U' ') {
            const Point at = fit.on_screen(cell);
            if (!ranks.contains(at) || ranks[at] > rank) return;
            ranks[at] = rank;
            if (session().can.tiles) return buffer.put_tile(at, look.glyph, look.style);
            buffer.put(at, look.glyph, look.style);
            if (fit.cell_width == 2) buffer.put(at + Point{1, 0}, right_half, look.style);
        };
        const Scenery scenery(view, theme, fit.cell_width, session().can.tiles);
        view.known().for_each([&](Point cell) {
            const bool is_seen = view.sees(cell);
            const Style style = theme.has_shades() ? scenery.lit(cell, grey_of(is_seen ? 1.2 : 0.65))
                                                   : scenery.unshaded(cell, is_seen ? Light::near : Light::far);
            put(cell, {scenery.glyph(cell, 0), style}, rank_of(view.content(), view.remembered()[cell]),
                scenery.glyph(cell, 1));
        });
        constexpr int on_top = 9;
        for (const SeenFloorItem& item : view.items()) {
            const Look& look = look_of(view.content(), item.item);
            put(item.at, {theme.glyph(look), theme[look.colour]}, on_top);
        }
        for (const Resident& resident : view.residents()) {
            const Look& look = view.content()[resident.kind].look;
            put(resident.at, {theme.glyph(look), theme[look.colour]}, on_top);
        }
        for (const Point exit : view.exits()) put(exit, {U'>', theme[Role::cursor]}, on_top);
        for (const SeenActor& actor : view.actors()) put(actor.at, look_of(theme, view, actor), on_top);
        put(view.at(), {U'@', theme[Role::cursor]}, on_top);

        buffer.cursor = fit.on_screen(view.at());
        int y = 0;
        const std::string heading = title();
        for (const std::string_view line : text::wrap(heading, buffer.size().width))
            buffer.print({0, y++}, line, theme[Role::title], buffer.size().width);
        draw_log(buffer, session(), session().log,
                 {0, buffer.size().height - 2, buffer.size().width, std::min(1, session().log.fresh_rows())});
        const KeyHint back{key_label(session(), {0, Special::escape}), session().word("hint.back")};
        if (session().can.keys) draw_hints(buffer, session(), std::array{hint_for(session(), "travel"), back});
        else draw_hints(buffer, session(), std::array{hint_for(session(), "travel"), hint_for(session(), "back")});
    }

    TouchButtons buttons() const override {
        return {map_button(session(), "travel", ButtonKind::main), back_button(session())};
    }

    MappedLine press(Key key) override {
        const std::string_view line = session().preferences.keymap().line_of(key);
        if (line == "descend") return {"travel stairs"};
        return {line == "travel" ? "travel" : "back"};
    }

    MappedLine click(input::Click click) override {
        const View view = *session().view();
        const Fit fit = fitted(view);
        std::optional<Point> goal;
        view.walkable().for_each([&](Point cell) {
            if (!goal && Rect{fit.on_screen(cell).x, fit.on_screen(cell).y, fit.cell_width, 1}.contains(click.at))
                goal = cell;
        });
        return {goal && click.button == Button::left ? "travel " + cell_words(*goal) : "back"};
    }

    Reply handle(const text::Request& request) override {
        const bool travels = std::holds_alternative<text::request::Travel>(request) ||
                             std::holds_alternative<text::request::Pick>(request);
        return travels ? session().controller->take(request) : Reply::unknown;
    }

private:
    struct Fit {
        Point first;   // The known part's corner,
        Point scale;   // how many cells share one,
        Point corner;  // and where it goes.
        int cell_width = 1;

        Point on_screen(Point cell) const {
            return corner + Point{(cell.x - first.x) / scale.x * cell_width, (cell.y - first.y) / scale.y};
        }
    };

    Fit fitted(const View& view) const {
        Point first = view.at();
        Point last = first;
        view.known().for_each([&](Point cell) {
            first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
            last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
        });
        const Size room{session().viewport.size().width, session().viewport.size().height - 2};
        const Point span = last - first;
        const bool tiles = session().can.tiles;
        const Point scale{span.x / (room.width / (tiles ? 2 : 1)) + 1, span.y / room.height + 1};
        const int cell_width = tiles || 2 * (span.x + 1) <= room.width ? session().display.cell_width() : 1;
        const Size taken{(span.x / scale.x + 1) * cell_width, span.y / scale.y + 1};
        const int grid = tiles ? 2 : 1;
        return {first,
                scale,
                {(room.width - taken.width) / 2 / grid * grid, 1 + (room.height - taken.height) / 2},
                cell_width};
    }

    static int rank_of(const Content& content, TerrainId terrain) {
        const TerrainDef& ground = content[terrain];
        if (ground.opens_to || ground.closes_to) return 4;
        if (ground.is.has(Ground::solid)) return 1;
        return ground.is.has(Ground::plain) ? 2 : 3;
    }

    std::string title() const {
        const View view = *session().view();
        return session().language().say(
            "screen.overview.title",
            {{"place", text::capitalised(session().language().name(view.place()))}, {"depth", view.depth()}});
    }
};

}  // namespace

std::unique_ptr<Screen> overview_screen(Session& session) { return std::make_unique<OverviewScreen>(session); }

}  // namespace ark::ui
