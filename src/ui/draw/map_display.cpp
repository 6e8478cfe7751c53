#include "ui/draw/map_display.hpp"

#include "base/lists.hpp"
#include "ui/draw/legibility.hpp"
#include "ui/draw/log_rows.hpp"
#include "ui/draw/scenery.hpp"
#include "ui/draw/sidebar.hpp"
#include "ui/narrow/status_strip.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int square_screen = 148;  // A usual level fits beside the sidebar at two columns a cell.
constexpr int near_light = 4;       // Steps from the lamp, beyond which cells are dimmer where there are no shades.
// The lamp catches up with the hero every other step: moving its rim is most of what a step sends to a terminal.
constexpr int lamp_slack = 1;

// Of eight colours, most things that swim have the water's own, and would be lost in it.
Cell look_on_map(const Theme& theme, const View& view, const SeenActor& actor) {
    Cell look = look_of(theme, view, actor);
    const std::optional<TerrainId> ground = view.terrain(actor.at);
    if (theme.depth() != ColourDepth::basic || !ground) return look;
    const TerrainDef& terrain = view.content()[*ground];
    if (terrain.tint && theme[terrain.look.colour].ink == look.style.ink) {
        look.style.ink = theme[Role::plain].ink;
        look.style.bold = look.style.bold && theme.bears_bold(look.style.ink);
    }
    return look;
}

}  // namespace

Cell look_of(const Theme& theme, const View& view, const SeenActor& actor) {
    if (actor.id == view.hero_id()) return {U'@', theme[Role::hero]};
    if (!actor.kind) return {friend_glyph(actor.id), theme[Role::good]};
    const Look& look = view.content()[*actor.kind].look;
    Style style = theme[look.colour];
    style.bold = actor.mood != Mood::asleep && theme.bears_bold(style.ink);
    style.underline = !actor.is_foe();
    return {actor.mood == Mood::asleep ? U'z' : theme.glyph(look), style};
}

const Look& look_of(const Content& content, const SeenItem& item) {
    return std::visit([&](auto id) -> const Look& { return content[id].look; }, item.appearance);
}

void MapDisplay::follow(const Session& session, const View& view, const Log& log, const MapWishes& wishes) {
    const Size before{log_.width, usual_map_rows_};
    const MapLayout layout = lay_out_map(session, view, log, wishes);
    map_ = layout.map;
    sidebar_ = layout.sidebar;
    log_ = layout.log;
    usual_map_rows_ = layout.usual_map_rows;
    has_tiles_ = session.can.tiles;
    cell_width_ = has_tiles_ || (session.preferences.settings().square_cells && log_.width >= square_screen) ? 2 : 1;

    const bool afresh = place_ != view.place() || before != Size{log_.width, usual_map_rows_};
    if (afresh || distance(lamp_, view.at()) > lamp_slack) lamp_ = view.at();
    place_ = view.place();
    const Camera::Pane pane{{columns(), map_.height}, usual_map_rows_, wishes.panel > 0, !session.can.repaints};
    if (session.viewport.is_narrow() || session.can.touch) camera_.follow_closely(view, pane, wishes.focus);
    else camera_.follow(view, pane, wishes.focus, afresh);
}

std::optional<Point> MapDisplay::on_screen(Point cell) const {
    const Point at = cell - camera_.origin();
    if (!Size{columns(), map_.height}.contains(at)) return std::nullopt;
    return map_.corner() + Point{at.x * cell_width_, at.y};
}

std::optional<Point> MapDisplay::cell_at(Point screen) const {
    if (!Rect{map_.x, map_.y, columns() * cell_width_, map_.height}.contains(screen)) return std::nullopt;
    return camera_.origin() + Point{(screen.x - map_.x) / cell_width_, screen.y - map_.y};
}

void MapDisplay::mark(Buffer& buffer, Point cell, Style style, char32_t glyph) const {
    const std::optional<Point> at = on_screen(cell);
    if (!at) return;
    const bool keeps_right = glyph == 0 && cell_width_ == 2;
    put(buffer, *at, {glyph != 0 ? glyph : buffer[*at].glyph, style},
        {keeps_right ? buffer[*at + Point{1, 0}].glyph : U' ', style});
}

void MapDisplay::put(Buffer& buffer, Point at, Cell look, Cell right_half) const {
    if (has_tiles_) return buffer.put_tile(at, look.glyph, look.style);
    buffer.put(at, look.glyph, look.style);
    if (cell_width_ == 2) buffer.put(at + Point{1, 0}, right_half.glyph, right_half.style);
}

void MapDisplay::shine(Buffer& buffer, const Theme& theme, const View& view, std::span<const Glow> glows) const {
    if (glows.empty() || theme.depth() != ColourDepth::rgb) return;
    Lighting lighting(view);
    for (const Glow& glow : glows) lighting.add(glow);
    view.sight().for_each([&](Point cell) {
        const std::optional<Point> at = on_screen(cell);
        const Rgb glow = lighting.glow_on(cell);
        // Marked cells, which have numbered colours, and creatures stay as they are.
        if (!at || glow.peak() == 0 || buffer[*at].style.paper < first_mixed_ink || view.actor_at(cell)) return;
        for (Point half = *at; half.x < at->x + cell_width_; ++half.x) {
            Style style = buffer[half].style;
            for (Ink* ink : {&style.ink, &style.paper})
                *ink = mixed_ink(mix(rgb_of(*ink), capped(glow, 1), 0.35 * std::min(1.0, glow.peak())));
            buffer.restyle(half, style);
        }
    });
}

void MapDisplay::place(Buffer& buffer, const Theme& theme, Point cell, Cell look, double least_contrast) const {
    const std::optional<Point> at = on_screen(cell);
    if (!at) return;
    const Style style = standing_on(theme, look.style, buffer[*at].style.paper, least_contrast);
    put(buffer, *at, {look.glyph, style}, {U' ', {.paper = style.paper}});
}

template <class Paint>
void MapDisplay::for_each_known(Buffer& buffer, const View& view, Paint paint) const {
    const Grid<TerrainId>& remembered = view.remembered();
    const Point origin = camera_.origin();
    const int right = std::min(remembered.size().width, origin.x + columns());
    const int bottom = std::min(remembered.size().height, origin.y + map_.height);
    const int cell_width = cell_width_;
    for (int y = std::max(0, origin.y); y < bottom; ++y) {
        const BitRow known = view.known().row(y);
        if (known == 0) continue;
        const TerrainId* const ground = &remembered[{0, y}];
        const std::span<Cell> row = buffer.strip(map_.corner() + Point{0, y - origin.y}, map_.width);
        for (int x = std::max(origin.x, lowest_column(known)); x < right; ++x)
            if (ground[x].is_set()) paint(Point{x, y}, ground[x], row.subspan((x - origin.x) * cell_width, cell_width));
    }
}

void MapDisplay::draw_terrain(Buffer& buffer, const Theme& theme, const View& view) const {
    const Scenery scenery(view, theme, cell_width_, has_tiles_);
    std::optional<Lighting> lighting;
    if (theme.has_shades()) lighting.emplace(view).add_glows(theme, lamp_);
    const Window& sight = view.sight();
    const auto style_of = [&](Point cell) {
        if (!sight[cell]) return scenery.remembered(cell);
        if (lighting) return scenery.lit(cell, lighting->light_on(cell, theme, scenery.palette().light, lamp_));
        return scenery.unshaded(cell, within_radius(lamp_, cell, near_light) ? Light::near : Light::far);
    };
    for_each_known(buffer, view, [&](Point cell, TerrainId /*ground*/, std::span<Cell> halves) {
        const Style style = style_of(cell);
        if (has_tiles_) return buffer.put_tile(*on_screen(cell), scenery.glyph(cell, 0), style);
        for (int half = 0; half < cell_width_; ++half) halves[half] = {scenery.glyph(cell, half), style};
    });
}

void MapDisplay::draw_things(Buffer& buffer, const Theme& theme, const View& view) const {
    const Content& content = view.content();
    const auto is_bare = [&](Point cell) {
        const std::optional<TerrainId> terrain = view.terrain(cell);
        return terrain && content[*terrain].is.has(Ground::plain);
    };

    for (const Point cell : view.clouded_cells()) {
        const std::optional<CloudId> id = view.cloud(cell);
        const std::optional<Point> at = id ? on_screen(cell) : std::nullopt;
        if (!at) continue;
        const CloudDef& cloud = content[*id];
        mark(buffer, cell, cloud_style(theme, cloud.look.colour, cell, buffer[*at].style.paper),
             is_bare(cell) || cloud.hazard ? theme.glyph(cloud.look) : 0);
    }
    for (const SeenSpot& spot : view.spots()) {
        const Style style = theme.lit(Colour::amber, view.sees(spot.at) ? Light::near : Light::remembered);
        if (is_bare(spot.at))
            place(buffer, theme, spot.at, {content[spot.spot].exit ? U'>' : U'_', style}, feature_contrast);
    }
    for (const LastSeen& foe : view.last_seen()) {
        // The mark must hide no danger, no shut door and no way on.
        if (view.is_safe(foe.at) && !content[view.remembered()[foe.at]].is.has_any({Ground::stairs, Ground::solid}))
            place(buffer, theme, foe.at,
                  {theme.signs().last_seen, theme.lit(content[foe.kind].look.colour, Light::far)}, feature_contrast);
    }
    for (const SeenFloorItem& item : view.items_in(camera_.origin(), {columns(), map_.height})) {
        const Look& look = ui::look_of(content, item.item);
        Style style = theme.lit(look.colour, view.sees(item.at) ? Light::near : Light::far);
        style.underline = item.price > 0;
        place(buffer, theme, item.at, {theme.glyph(look), style}, item_contrast);
    }
}

void MapDisplay::draw_creatures(Buffer& buffer, const Theme& theme, const View& view,
                                std::span<const Threat> threats) const {
    for (const Resident& resident : view.residents()) {
        const Look& look = view.content()[resident.kind].look;
        Style style = theme.lit(look.colour, Light::remembered);
        style.underline = resident.side != Side::foe;
        // One in sight is drawn below, and must not darken its ground twice.
        place(buffer, theme, resident.at, {theme.glyph(look), style},
              view.actor_at(resident.at) ? 1 : feature_contrast);
    }
    for (const Threat& threat : threats) mark(buffer, threat.at, theme[Role::threat], theme.signs().threat);
    for (const SeenMember& other : view.friends())
        if (!other.stands() || !view.sees(other.at))
            place(buffer, theme, other.at, {friend_glyph(other.id), theme[other.stands() ? Role::good : Role::danger]},
                  creature_contrast);
    for (const SeenActor& actor : view.actors())
        place(buffer, theme, actor.at, look_on_map(theme, view, actor), creature_contrast);
    place(buffer, theme, view.at(), {U'@', theme[Role::hero]}, creature_contrast);
    for (const Threat& threat : threats) mark(buffer, threat.at, theme[Role::threat]);
}

void MapDisplay::draw_scene(Buffer& buffer, const Session& session, const View& view, const Log& log,
                            std::span<const Threat> threats) const {
    const Theme& theme = session.preferences.theme();
    if (has_tiles_) buffer.fill_with_tiles(map_, theme[Role::plain]);
    if (session.can.styles || cell_width_ == 2) {
        draw_terrain(buffer, theme, view);
    } else {
        const std::span<const TerrainDef> kinds = view.content().terrains.rows;
        for_each_known(buffer, view, [kinds](Point /*cell*/, TerrainId ground, std::span<Cell> halves) {
            halves[0].glyph = kinds[ground.index].look.glyph.code;
        });
    }
    draw_things(buffer, theme, view);
    draw_creatures(buffer, theme, view, threats);
    draw_log(buffer, session, log, log_);
    buffer.cursor = on_screen(view.at());
    buffer.log_top = log_.y;
    marked_hero_ = find_by(threats, &Threat::at, view.at()) != nullptr;
}

void MapDisplay::draw_map(Buffer& buffer, const Session& session, const View& view, const Log& log) const {
    if (!session.viewport.is_stacked()) return draw_scene(buffer, session, view, log, view.threats());
    const StatusStrip strip(session, view, sidebar_.width);
    draw_scene(buffer, session, view, log, strip.threats());
    strip.draw_bars(buffer);
}

void MapDisplay::draw_rule(Buffer& buffer, const Session& session) const {
    const Theme& theme = session.preferences.theme();
    if (session.can.styles && !has_tiles_)
        buffer.fill({sidebar_.x - 2, 0, 1, sidebar_.height}, theme.signs().down, theme[Role::border]);
}

void MapDisplay::draw_compactly(Buffer& buffer, const Session& session, const View& view, const Log& log) const {
    const StatusStrip strip(session, view, sidebar_.width);
    draw_scene(buffer, session, view, log, strip.threats());
    if (!session.viewport.is_stacked()) {
        draw_rule(buffer, session);
        return strip.draw_as_sidebar(buffer, sidebar_);
    }
    strip.draw_bars(buffer);
    strip.draw_facts(buffer, {0, session.can.touch ? log_.bottom() : 1});
    strip.draw(buffer, sidebar_);
}

void MapDisplay::draw(Buffer& buffer, const Session& session, const View& view, const Log& log) const {
    if (session.viewport.is_compact()) return draw_compactly(buffer, session, view, log);
    Sidebar sidebar(buffer, session, view, sidebar_);
    draw_scene(buffer, session, view, log, sidebar.threats());
    draw_rule(buffer, session);
    sidebar.draw_hero();
    sidebar.draw_pack();
    if (view.battle()) sidebar.draw_battle();
    else sidebar.draw_sights();
}

}  // namespace ark::ui
