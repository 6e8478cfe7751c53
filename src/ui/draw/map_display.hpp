#pragma once

#include <span>

#include "rules/view/view.hpp"
#include "ui/draw/theme.hpp"
#include "ui/input.hpp"

// The map, the sidebar and the log of any View, and the camera that frames them.
namespace ark::ui {

class Log;
struct Session;

class MapDisplay {
public:
    // Call it after anything has changed. The camera jumps only when the focus (the hero, unless one
    // is given) nears an edge, or a creature in sight is beyond one.
    // A screen with a panel of its own in the sidebar's place gives its width.
    void follow(const Session& session, const View& view, const Log& log, std::optional<Point> focus = {},
                int panel = 0);

    // All but the bottom row. During a battle it leaves the list of creatures to draw_battle.
    void draw(Buffer& buffer, const Session& session, const View& view, const Log& log) const;
    // Without the sidebar, for a screen that has a panel there.
    void draw_map(Buffer& buffer, const Session& session, const View& view, const Log& log) const;
    void draw_battle(Buffer& buffer, const Session& session, const View& view) const;
    // Restyles a cell of the map if it is on screen, and gives it the glyph unless that is 0.
    void mark(Buffer& buffer, Point cell, Style style, char32_t glyph = 0) const;

    std::optional<Point> on_screen(Point cell) const;
    std::optional<Point> cell_at(Point screen) const;
    // As the map shows a terrain of this place.
    const Cell& look_of(TerrainId terrain, Light light) const {
        return terrain_[terrain.index][static_cast<std::size_t>(light)];
    }
    // The columns that a cell of the map takes: two in a wide window, where that makes it square.
    int cell_width() const { return cell_width_; }
    const Rect& map_area() const { return map_; }
    const Rect& sidebar_area() const { return sidebar_; }
    const Rect& log_area() const { return log_; }

private:
    using Looks = std::array<Cell, names_of<Light>.size()>;

    void lay_out(const Session& session, const View& view, const Log& log, int panel);
    void paint_terrain(const Session& session, const View& view);
    void draw_terrain(Buffer& buffer, const View& view, bool styled) const;
    void widen_terrain(Buffer& buffer, const View& view) const;
    void draw_things(Buffer& buffer, const Theme& theme, const View& view) const;
    int columns() const { return map_.width / cell_width_; }
    void place(Buffer& buffer, Point cell, char32_t glyph, Style style) const;

    std::vector<Looks> terrain_;  // By terrain, in this place's palette.
    int usual_map_rows_ = 0;
    int cell_width_ = 1;
    Rect map_;
    Rect sidebar_;
    Rect log_;
    Point origin_;  // The cell in the map area's corner.
    Point lamp_;
    PlaceId place_;
};

// Of a square cell that shows known terrain.
Cell right_half(const View& view, Point cell, Cell left);
// A sleeper is a `z`.
Cell look_of(const Theme& theme, const View& view, const SeenActor& actor);
const Look& look_of(const Content& content, const SeenItem& item);

}  // namespace ark::ui
