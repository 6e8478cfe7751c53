#include "ui/draw/map_display.hpp"

#include "base/lists.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/draw/sidebar.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int narrow_sidebar = 26;
constexpr int wide_sidebar = 34;
constexpr int wide_screen = 110;
constexpr int square_screen = 148;  // A usual level fits beside the sidebar at two columns a cell.
constexpr int least_log_rows = 4;
constexpr int battle_log_growth = 2;
constexpr int least_map_rows = 9;
constexpr int near_light = 4;  // Steps from the lamp, beyond which cells are dimmer.
// The lamp catches up with the hero every other step: moving its rim is most of what a step sends to a terminal.
constexpr int lamp_slack = 1;

// Along one axis: where a window of `length` cells starts on a map of `whole` cells.
struct Axis {
    int length;
    int whole;

    int centred_on(int focus) const {
        return whole <= length ? (whole - length) / 2 : std::clamp(focus - length / 2, 0, whole - length);
    }
    bool shows(int start, int cell, int margin) const {
        return start <= std::max(0, cell - margin) && std::min(whole - 1, cell + margin) < start + length;
    }
    int margin() const { return std::clamp((length - 9) / 2, 2, sight_radius); }
};

Cell terrain_cell(const Theme& theme, const TerrainDef& terrain, Colour colour, Light light) {
    Style style = theme.lit(colour, light);
    if (light != Light::remembered) style.paper = theme.lit_paper();
    if (terrain.tint) style = theme.tinted(style, *terrain.tint, light);
    return {theme.glyph(terrain.look), style};
}

}  // namespace

Cell look_of(const Theme& theme, const View& view, const SeenActor& actor) {
    if (!actor.kind) return {U'@', theme[actor.id == view.hero_id() ? Role::hero : Role::good]};
    const Look& look = view.content()[*actor.kind].look;
    Style style = theme[look.colour];
    style.bold = actor.mood != Mood::asleep;
    style.underline = !actor.is_foe();
    return {actor.mood == Mood::asleep ? U'z' : theme.glyph(look), style};
}

const Look& look_of(const Content& content, const SeenItem& item) {
    return std::visit([&](auto id) -> const Look& { return content[id].look; }, item.appearance);
}

void MapDisplay::lay_out(const Session& session, const View& view, const Log& log, int panel) {
    const Size size = session.viewport.size();
    const int usual_rows = least_log_rows + (size.height - least_size.height) / 8;
    // After a busy turn of a battle, the map and the foes matter more than its first lines.
    const bool fighting = session.can.repaints && log.tells_of_turn() && view.battle();
    const int most_rows = fighting ? usual_rows + battle_log_growth : size.height - 1 - least_map_rows;
    const int log_rows = std::clamp(log.fresh_rows(), usual_rows, most_rows);
    const int side = std::max(panel, size.width >= wide_screen ? wide_sidebar : narrow_sidebar);
    log_ = {0, size.height - 1 - log_rows, size.width, log_rows};
    sidebar_ = {size.width - side, 0, side, log_.y};
    map_ = {0, 0, sidebar_.x - 2, log_.y};
    usual_map_rows_ = size.height - 1 - usual_rows;
    cell_width_ = session.preferences.settings().square_cells && size.width >= square_screen ? 2 : 1;
}

void MapDisplay::follow(const Session& session, const View& view, const Log& log, std::optional<Point> focus,
                        int panel) {
    const Size before{log_.width, usual_map_rows_};
    lay_out(session, view, log, panel);
    const bool afresh = place_ != view.place() || before != Size{log_.width, usual_map_rows_};
    if (afresh || distance(lamp_, view.at()) > lamp_slack) lamp_ = view.at();
    place_ = view.place();
    paint_terrain(session, view);

    const Point centre = focus.value_or(view.at());
    const Axis across{columns(), view.size().width};
    const Axis usual{usual_map_rows_, view.size().height};
    const Axis down{map_.height, view.size().height};
    // A long message covers the map's last rows, and moves the camera only if it would hide something.
    if (afresh || usual.whole <= usual.length) origin_.y = usual.centred_on(centre.y);
    // In a transcript, a small map needs only one line above it.
    if (!session.can.repaints) origin_.y = std::max(-1, origin_.y);
    if (afresh || (panel == 0 && across.whole <= across.length) || !across.shows(origin_.x, centre.x, across.margin()))
        origin_.x = across.centred_on(centre.x);
    // A panel that has closed gives its columns back to the map.
    if (panel == 0 && across.whole > across.length) origin_.x = std::min(origin_.x, across.whole - across.length);

    bool shows_all = down.shows(origin_.y, centre.y, down.margin());
    if (shows_all && !focus && !down.shows(origin_.y, centre.y, sight_radius)) {
        for (const SeenActor& actor : view.actors()) shows_all = shows_all && down.shows(origin_.y, actor.at.y, 0);
    }
    if (!shows_all) origin_.y = std::max(0, down.centred_on(centre.y));
}

void MapDisplay::paint_terrain(const Session& session, const View& view) {
    const Content& content = view.content();
    const Theme& theme = session.preferences.theme();
    const std::optional<RegionId> region = content[place_].region;
    const Palette palette = region ? content[*region].palette : Palette{};

    terrain_.resize(content.terrains.rows.size());
    for (const Light light : values_of<Light>) {
        const auto level = static_cast<std::size_t>(light);
        for (std::size_t row = 0; row < terrain_.size(); ++row) {
            const TerrainDef& terrain = content.terrains.rows[row];
            terrain_[row][level] = terrain_cell(theme, terrain, terrain.look.colour, light);
        }
        const Tuning& tuning = content.tuning;
        terrain_[tuning.floor.index][level] =
            terrain_cell(theme, content[tuning.floor], light == Light::near ? palette.light : palette.floor, light);
        terrain_[tuning.wall.index][level] = {theme.glyph(content[tuning.wall].look), theme.wall(palette.wall, light)};
    }
}

std::optional<Point> MapDisplay::on_screen(Point cell) const {
    const Point at = cell - origin_;
    if (!Size{columns(), map_.height}.contains(at)) return std::nullopt;
    return map_.corner() + Point{at.x * cell_width_, at.y};
}

std::optional<Point> MapDisplay::cell_at(Point screen) const {
    if (!map_.contains(screen)) return std::nullopt;
    return origin_ + Point{(screen.x - map_.x) / cell_width_, screen.y - map_.y};
}

void MapDisplay::mark(Buffer& buffer, Point cell, Style style, char32_t glyph) const {
    const std::optional<Point> at = on_screen(cell);
    if (!at) return;
    buffer.put(*at, glyph != 0 ? glyph : buffer[*at].glyph, style);
    if (const Point right = *at + Point{1, 0}; cell_width_ == 2)
        buffer.put(right, glyph != 0 ? U' ' : buffer[right].glyph, style);
}

// Keeps the ground's background.
void MapDisplay::place(Buffer& buffer, Point cell, char32_t glyph, Style style) const {
    const std::optional<Point> at = on_screen(cell);
    if (!at) return;
    style.paper = buffer[*at].style.paper;
    buffer.put(*at, glyph, style);
    if (cell_width_ == 2) buffer.put(*at + Point{1, 0}, U' ', {.paper = style.paper});
}

void MapDisplay::draw_terrain(Buffer& buffer, const View& view, bool styled) const {
    const Grid<TerrainId>& terrain = view.remembered();
    const Point shift = map_.corner() - origin_;
    const int left = std::max(0, origin_.x);
    const int right = std::min(view.size().width, origin_.x + columns());
    const int bottom = std::min(view.size().height, origin_.y + map_.height);

    for (int y = std::max(0, origin_.y); y < bottom; ++y) {
        int x = left;
        for (Cell& cell : buffer.strip(Point{left, y} + shift, right - left))
            if (const TerrainId ground = terrain[{x++, y}]; ground.is_set()) cell = look_of(ground, Light::remembered);
    }
    // Without styles, what is in sight looks as it is remembered.
    if (!styled) return;
    view.sight().for_each([&](Point cell) {
        if (!terrain.contains(cell) || !terrain[cell].is_set() || !on_screen(cell)) return;
        const Cell& look = look_of(terrain[cell], within_radius(lamp_, cell, near_light) ? Light::near : Light::far);
        buffer.put(cell + shift, look.glyph, look.style);
    });
}

// Walls, and stretches of water, grass and the like, stay unbroken.
Cell right_half(const View& view, Point cell, Cell left) {
    const Content& content = view.content();
    const TerrainId terrain = view.remembered()[cell];
    const auto looks_like = [&](TerrainId other) { return content[terrain].look.glyph == content[other].look.glyph; };
    const Point next = cell + Direction::east;
    const bool goes_on = view.size().contains(next) && view.remembered()[next] == terrain;
    return {looks_like(content.tuning.wall) || (goes_on && !looks_like(content.tuning.floor)) ? left.glyph : U' ',
            left.style};
}

// From the right, so that each cell is read before it is covered.
void MapDisplay::widen_terrain(Buffer& buffer, const View& view) const {
    for (int y = 0; y < map_.height; ++y) {
        for (int x = columns() - 1; x >= 0; --x) {
            const Point cell = origin_ + Point{x, y};
            const Cell left = buffer[map_.corner() + Point{x, y}];
            const std::span<Cell> halves = buffer.strip(map_.corner() + Point{2 * x, y}, 2);
            halves[0] = left;
            halves[1] = view.known()[cell] ? right_half(view, cell, left) : left;
        }
    }
}

void MapDisplay::draw_things(Buffer& buffer, const Theme& theme, const View& view) const {
    const Content& content = view.content();
    const auto light_at = [&](Point cell) { return view.sees(cell) ? Light::near : Light::remembered; };
    const auto is_bare = [&](Point cell) {
        const std::optional<TerrainId> terrain = view.terrain(cell);
        return terrain && content[*terrain].is.has(Ground::plain);
    };

    view.sight().for_each([&](Point cell) {
        const std::optional<CloudId> cloud = view.cloud(cell);
        if (!cloud) return;
        const Look& look = content[*cloud].look;
        mark(buffer, cell, theme.tinted(theme[look.colour], look.colour, Light::near),
             is_bare(cell) || content[*cloud].hazard ? theme.glyph(look) : 0);
    });
    for (const SeenSpot& spot : view.spots())
        if (is_bare(spot.at))
            place(buffer, spot.at, content[spot.spot].exit ? U'>' : U'_', theme.lit(Colour::amber, light_at(spot.at)));
    for (const LastSeen& foe : view.last_seen()) {
        // The mark must hide no danger, no shut door and no way on.
        if (view.is_safe(foe.at) && !content[view.remembered()[foe.at]].is.has_any({Ground::stairs, Ground::solid}))
            place(buffer, foe.at, theme.signs().last_seen, theme.lit(content[foe.kind].look.colour, Light::far));
    }
    for (const SeenFloorItem& item : view.items_in(origin_, {columns(), map_.height})) {
        const Look& look = ui::look_of(content, item.item);
        Style style = theme.lit(look.colour, view.sees(item.at) ? Light::near : Light::far);
        style.underline = item.price > 0;
        place(buffer, item.at, theme.glyph(look), style);
    }

    for (const Resident& resident : view.residents()) {
        const Look& look = content[resident.kind].look;
        Style style = theme.lit(look.colour, Light::remembered);
        style.underline = resident.side != Side::foe;
        place(buffer, resident.at, theme.glyph(look), style);
    }

    const std::vector<Threat> threats = view.threats();
    for (const Threat& threat : threats) place(buffer, threat.at, theme.signs().threat, theme[Role::threat]);
    for (const SeenActor& actor : view.actors()) {
        const Cell look = ui::look_of(theme, view, actor);
        place(buffer, actor.at, look.glyph, look.style);
    }
    place(buffer, view.at(), U'@', theme[Role::hero]);
    for (const Threat& threat : threats) mark(buffer, threat.at, theme[Role::threat]);
}

void MapDisplay::draw_map(Buffer& buffer, const Session& session, const View& view, const Log& log) const {
    draw_terrain(buffer, view, session.can.styles);
    if (cell_width_ == 2) widen_terrain(buffer, view);
    draw_things(buffer, session.preferences.theme(), view);
    draw_log(buffer, session, log, log_);
    buffer.cursor = on_screen(view.at());
    buffer.log_top = log_.y;
}

void MapDisplay::draw(Buffer& buffer, const Session& session, const View& view, const Log& log) const {
    draw_map(buffer, session, view, log);
    if (session.can.styles)
        buffer.fill({sidebar_.x - 2, 0, 1, sidebar_.height}, session.preferences.theme().signs().down,
                    session.preferences.theme()[Role::border]);
    Sidebar sidebar(buffer, session, view, sidebar_);
    sidebar.draw_hero();
    sidebar.draw_pack();
    if (!view.battle()) sidebar.draw_sights();
}

void MapDisplay::draw_battle(Buffer& buffer, const Session& session, const View& view) const {
    Sidebar(buffer, session, view, sidebar_).draw_battle();
}

}  // namespace ark::ui
