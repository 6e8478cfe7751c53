#include <set>

#include "desk.hpp"
#include "support/catch.hpp"
#include "ui/draw/legibility.hpp"
#include "ui/draw/scenery.hpp"

// Light on the map, and what must stay readable in it.
namespace ark::ui::test {
namespace {

FrontEnd terminal_with(ColourDepth colours) { return {capabilities_of(Mode::terminal), "en", colours}; }

Style style_at(Desk& desk, Point cell) {
    return desk.shown().cells[desk.session().display.on_screen(cell).value()].style;
}
Rgb paper_at(Desk& desk, Point cell) { return rgb_of(style_at(desk, cell).paper); }

std::vector<Cell> map_pane(Desk& desk) {
    const Rect area = desk.session().display.map_area();
    std::vector<Cell> cells;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x) cells.push_back(desk.shown().cells[{x, y}]);
    return cells;
}

// Both sides of the partition are in sight. B is at (5, 1).
std::string partitioned(std::string_view what_b_is, std::string_view rest = {}) {
    return "map = '''\n#########\n#....B..#\n#@.######\n#.......#\n#########\n'''\nlegend.B = { " +
           std::string{what_b_is} + " }\n" + std::string{rest};
}

// Every terrain side by side, with the hero far enough back that none hides another.
std::string sampler(const Content& content, std::size_t first, std::size_t count) {
    std::string row;
    std::string legend;
    for (std::size_t index = first; index < std::min(first + count, content.terrains.rows.size()); ++index) {
        const char letter = static_cast<char>('a' + index - first);
        row += letter;
        legend += std::string{"legend."} + letter + " = { terrain = '" + content.terrains.rows[index].key + "' }\n";
    }
    const std::string floor = std::string(row.size(), '.') + '\n';
    return "map = '''\n" + row + '\n' + floor + floor + floor + std::string(row.size() / 2, '.') + '@' +
           std::string(row.size() - row.size() / 2 - 1, '.') + "\n'''\n" + legend;
}

// Calls visit(terrain, style) for every terrain, from gloom to the brightest glow of each colour.
template <class Visit>
void for_each_ground(const Theme& theme, Visit visit) {
    constexpr std::size_t at_once = 7;
    Desk desk;
    const Content& content = desk.session().content();
    for (std::size_t first = 0; first < content.terrains.rows.size(); first += at_once) {
        const View view = desk.in_scenario(sampler(content, first, at_once)).view();
        const Scenery scenery(view, theme, 1);
        for (Point cell; cell.x < view.size().width; ++cell.x) {
            const TerrainDef& terrain = view.content()[view.terrain(cell).value()];
            for (const double level : {0.5, 1.6}) visit(terrain, scenery.lit(cell, grey_of(level)));
            for (const Colour colour : {Colour::red, Colour::orange, Colour::lime, Colour::blue, Colour::white})
                visit(terrain, scenery.lit(cell, grey_of(0.3) + glow_of(theme, cell, colour, 1, 3.5).colour));
        }
    }
}

}  // namespace

TEST_CASE("contrast is WCAG's") {
    CHECK(std::abs(contrast(16, 231) - 21) < 0.01);
    CHECK(std::abs(contrast(243, 231) - 4.54) < 0.05);
    CHECK(channels_of(mixed_ink({1, 0, 0.2})) == std::array{255, 0, 52});
    for (Ink ink = 16; ink < first_mixed_ink; ++ink) CHECK(contrast(numbered_ink(rgb_of(ink)), ink) < 1.07);
}

TEST_CASE("every monster and item stands out on every terrain and cloud, in any light and theme") {
    const ThemeName name = GENERATE(ThemeName::dark, ThemeName::light, ThemeName::colour_blind);
    const ColourDepth depth = GENERATE(ColourDepth::full, ColourDepth::rgb);
    CAPTURE(name_of(name), name_of(depth));
    const Theme theme(name, depth, GlyphSet::unicode);
    std::set<Ink> grounds;
    for_each_ground(theme, [&](const TerrainDef& terrain, Style style) {
        CAPTURE(terrain.key);
        grounds.insert(style.paper);
        const bool harms = terrain.is.has_any({Ground::hazard, Ground::trap}) && !terrain.is.has(Ground::chasm);
        if (contrast(style.ink, style.paper) < (harms ? feature_contrast : 1.05)) FAIL_CHECK("its glyph is too faint");
        // Nothing can be taken for a marked cell.
        const Rgb off = rgb_of(style.paper) + rgb_of(theme[Role::threat].paper) * -1;
        if ((off * off).peak() < 0.3 * 0.3) FAIL_CHECK("it is too like a marked cell");
    });
    for (const Colour colour : values_of<Colour>)
        for (const Ink ground : {*grounds.begin(), *grounds.rbegin()})
            grounds.insert(cloud_style(theme, colour, {}, ground).paper);

    // Whatever a pack adds has one of these colours too.
    for (const Colour colour : values_of<Colour>) {
        double creature = 21;
        double item = 21;
        for (const Ink ground : grounds) {
            const Style one = standing_on(theme, theme[colour], ground, creature_contrast);
            creature = std::min(creature, contrast(one.ink, one.paper));
            const Style other = standing_on(theme, theme.lit(colour, Light::far), ground, item_contrast);
            item = std::min(item, contrast(other.ink, other.paper));
        }
        CAPTURE(name_of(colour));
        // Whatever lies round a creature then differs by the root of 7 from its glyph or from its own ground.
        CHECK(creature >= 7);
        CHECK(item >= 4.5);
    }
}

TEST_CASE("every monster is drawn with that contrast beside a brazier") {
    const ThemeName name = GENERATE(ThemeName::dark, ThemeName::light);
    Desk desk(terminal_with(ColourDepth::rgb), {.theme = name, .hints = false});
    for (const MonsterDef& monster : desk.session().content().monsters.rows) {
        desk.in_corridor("@m6",
                         "legend.6 = { terrain = 'brazier' }\nlegend.m = { terrain = 'shallow_water', monster = '" +
                             monster.key + "' }");
        const Style style = style_at(desk, {2, 1});
        CAPTURE(monster.key);
        REQUIRE(desk.view().actor_at({2, 1}));
        CHECK(contrast(style.ink, style.paper) >= 7);
    }
}

TEST_CASE("with eight colours, no monster has the colour of the water that it is in, or one that bold washes out") {
    const ThemeName name = GENERATE(ThemeName::dark, ThemeName::light);
    Desk desk(terminal_with(ColourDepth::basic), {.theme = name, .hints = false});
    for (const MonsterDef& monster : desk.session().content().monsters.rows) {
        desk.in_corridor(
            "@mw", "legend.w = { terrain = 'shallow_water' }\nlegend.m = { terrain = 'shallow_water', monster = '" +
                       monster.key + "' }");
        const Style style = style_at(desk, {2, 1});
        CAPTURE(monster.key);
        CHECK(style.ink != style_at(desk, {3, 1}).ink);
        constexpr Ink black = 0;
        constexpr Ink green = 2;
        if (name == ThemeName::light && style.bold) CHECK((style.ink != black && style.ink != green));
    }
}

TEST_CASE("each region is remembered in colours of its own, and its ledges apart from the void") {
    const ThemeName name = GENERATE(ThemeName::dark, ThemeName::light);
    const ColourDepth depth = GENERATE(ColourDepth::full, ColourDepth::rgb);
    CAPTURE(name_of(name), name_of(depth));
    const Theme theme(name, depth, GlyphSet::unicode);
    Desk desk;
    const Content& content = desk.session().content();
    std::set<Colour> stones;
    std::set<Ink> walls;
    int aloft = 0;
    for (const RegionDef& region : content.regions.rows) {
        const View view = desk.in_corridor("@.c", "legend.c = { terrain = 'chasm' }").view();
        const Scenery scenery(view, &region, theme, 1);
        CAPTURE(region.key);
        stones.insert(region.palette.wall);
        walls.insert(scenery.remembered({1, 0}).paper);
        if (region.layout != Layout::platforms) continue;
        ++aloft;
        CHECK(contrast(scenery.remembered({2, 1}).paper, scenery.remembered({3, 1}).paper) > 1.15);
    }
    CHECK(aloft > 0);
    if (depth == ColourDepth::rgb) CHECK(walls.size() == stones.size());
}

TEST_CASE("a brazier warms the floor and the wall, less with distance, and not through a wall") {
    Desk unlit(terminal_with(ColourDepth::rgb));
    Desk lit(terminal_with(ColourDepth::rgb));
    const std::string room = "map = '''\n##########\n#.....B###\n#@.#######\n#....#####\n##########\n'''\nlegend.B = ";
    unlit.in_scenario(room + "{ terrain = 'statue' }").press("k");
    lit.in_scenario(room + "{ terrain = 'brazier' }").press("k");
    const auto warmth = [&](Point cell) { return paper_at(lit, cell).red - paper_at(unlit, cell).red; };
    CHECK(warmth({5, 1}) > warmth({3, 1}));
    CHECK(warmth({3, 1}) > 0);
    CHECK(warmth({5, 0}) > 0);
    CHECK(paper_at(lit, {5, 1}).red > 2 * paper_at(lit, {5, 1}).blue);

    // As near to it as (3, 1), and in sight, but behind the partition.
    Desk behind(terminal_with(ColourDepth::rgb));
    const View view = behind.in_scenario(partitioned("terrain = 'statue'")).view();
    Lighting lighting(view);
    lighting.add({{3, 1}, grey_of(1), 5});
    REQUIRE(view.sees({3, 3}));
    CHECK(lighting.glow_on({3, 3}).peak() == 0);
    CHECK(lighting.glow_on({1, 1}).peak() > 0);
}

TEST_CASE("light gives away nothing that is out of sight") {
    const auto pane_with = [](std::string_view what) {
        Desk desk(terminal_with(ColourDepth::rgb));
        desk.in_scenario("map = '''\n######\n#@...#\n####.#\n####B#\n######\n'''\nlegend.B = { " + std::string{what} +
                         " }");
        REQUIRE(!desk.view().sees({4, 3}));
        return map_pane(desk);
    };
    const std::vector<Cell> empty = pane_with("terrain = 'floor'");
    CHECK(pane_with("terrain = 'brazier'") == empty);
    CHECK(pane_with("monster = 'goblin', effects = { burning = 5 }") == empty);
}

TEST_CASE("a burning creature lights its surroundings") {
    const auto warmth_with = [](const std::string& effects) {
        Desk desk(terminal_with(ColourDepth::rgb));
        desk.in_corridor("@.....g", std::string{sleeping_goblin} + effects);
        return paper_at(desk, {6, 1}).red - paper_at(desk, {6, 1}).blue;
    };
    CHECK(warmth_with("effects = { burning = 5 }") > warmth_with("") + 0.1);
}

TEST_CASE("a material varies from cell to cell, and the picture stands still") {
    Desk desk(terminal_with(ColourDepth::rgb), {.hints = false});
    desk.in_corridor("...@...");
    CHECK(std::ranges::any_of(std::array{1, 2, 3}, [&](int away) {
        return style_at(desk, {4 - away, 0}).paper != style_at(desk, {4 + away, 0}).paper;
    }));
    const std::vector<Cell> before = map_pane(desk);
    desk.press(". l h");
    CHECK(map_pane(desk) == before);
}

TEST_CASE("remembered ground differs from the dimmest that is seen") {
    const ThemeName name = GENERATE(ThemeName::dark, ThemeName::light, ThemeName::colour_blind);
    Desk desk(terminal_with(GENERATE(ColourDepth::full, ColourDepth::rgb)), {.theme = name, .hints = false});
    desk.in_corridor('@' + std::string(20, '.')).type("12 east");
    const Point rim = desk.view().at() - Point{sight_radius, 0};
    REQUIRE(!desk.view().sees(rim - Point{1, 0}));
    CHECK(contrast(style_at(desk, rim).paper, style_at(desk, rim - Point{1, 0}).paper) > 1.1);
}

TEST_CASE("the setting overrides what the terminal says of its colours, but not NO_COLOR") {
    const auto [offered, wish, used] = GENERATE(table<ColourDepth, std::string, ColourDepth>({
        {ColourDepth::rgb, "auto", ColourDepth::rgb},
        {ColourDepth::rgb, "off", ColourDepth::full},
        {ColourDepth::full, "on", ColourDepth::rgb},
        {ColourDepth::basic, "off", ColourDepth::basic},
        {ColourDepth::none, "on", ColourDepth::none},
    }));
    Desk desk(terminal_with(offered));
    REQUIRE(desk.in_corridor("@.").type("set true_colour " + wish).ok);
    CHECK(desk.session().preferences.theme().depth() == used);
}

TEST_CASE("the hero stays well inside the map pane, even in a level's corners") {
    Desk desk(Mode::terminal, "en", {.hints = false});
    // The narrower one is just as wide as the pane.
    const int width = GENERATE(52, 56);
    std::string map = "map = '''\n" + std::string(width, '#') + "\n#@" + std::string(width - 3, '.') + "#\n";
    for (int row = 0; row < 23; ++row) map += '#' + std::string(width - 2, '.') + "#\n";
    desk.in_scenario(map + std::string(width, '#') + "\n'''\n");
    const MapDisplay& display = desk.session().display;
    int jumps = 0;
    for (const auto& [key, steps] : {std::pair{"l", width - 3}, {"j", 23}, {"h", width - 3}, {"k", 23}}) {
        for (int step = 0; step < steps; ++step) {
            const auto before = display.cell_at({0, 0});
            desk.press(key);
            jumps += display.cell_at({0, 0}) != before ? 1 : 0;
            CHECK(display.map_area().inset(10, 5).contains(display.on_screen(desk.view().at()).value()));
        }
    }
    CHECK(jumps <= 10);
}

}  // namespace ark::ui::test
