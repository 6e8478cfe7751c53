#pragma once

#include <span>

#include "rules/view/view.hpp"
#include "ui/draw/camera.hpp"
#include "ui/draw/lighting.hpp"
#include "ui/draw/map_layout.hpp"
#include "ui/draw/theme.hpp"
#include "ui/input.hpp"

// The map, the sidebar and the log of any View, and the camera that frames them.
namespace ark::ui {

class Log;
struct Session;

class MapDisplay {
public:
    // Call it after anything has changed. The camera follows the focus, or else the hero.
    void follow(const Session& session, const View& view, const Log& log, const MapWishes& wishes = {});

    // All but the bottom row.
    void draw(Buffer& buffer, const Session& session, const View& view, const Log& log) const;
    // Without the sidebar, for a screen that has a panel there.
    void draw_map(Buffer& buffer, const Session& session, const View& view, const Log& log) const;
    // Whether the last drawing showed a blow announced for the hero's cell. Asking the View costs a forecast.
    bool marked_hero() const { return marked_hero_; }
    // Restyles a cell of the map if it is on screen, and gives it the glyph unless that is 0.
    void mark(Buffer& buffer, Point cell, Style style, char32_t glyph = 0) const;
    // Adds passing light to a map that has been drawn. It takes 24-bit colour.
    void shine(Buffer& buffer, const Theme& theme, const View& view, std::span<const Glow> glows) const;

    std::optional<Point> on_screen(Point cell) const;
    std::optional<Point> cell_at(Point screen) const;
    // The columns that a cell of the map takes: two for tiles and in a wide window, where that makes it square.
    int cell_width() const { return cell_width_; }
    const Rect& map_area() const { return map_; }
    const Rect& sidebar_area() const { return sidebar_; }
    const Rect& log_area() const { return log_; }

private:
    // Both columns of a square cell.
    void put(Buffer& buffer, Point at, Cell look, Cell right_half) const;
    void draw_scene(Buffer& buffer, const Session& session, const View& view, const Log& log,
                    std::span<const Threat> threats) const;
    void draw_rule(Buffer& buffer, const Session& session) const;
    void draw_compactly(Buffer& buffer, const Session& session, const View& view, const Log& log) const;
    // Calls paint(cell, its columns on screen) for each known cell in the pane.
    template <class Paint>
    void for_each_known(Buffer& buffer, const View& view, Paint paint) const;
    void draw_terrain(Buffer& buffer, const Theme& theme, const View& view) const;
    void draw_things(Buffer& buffer, const Theme& theme, const View& view) const;
    void draw_creatures(Buffer& buffer, const Theme& theme, const View& view, std::span<const Threat> threats) const;
    int columns() const { return map_.width / cell_width_; }
    void place(Buffer& buffer, const Theme& theme, Point cell, Cell look, double least_contrast) const;

    int usual_map_rows_ = 0;
    int cell_width_ = 1;
    bool has_tiles_ = false;
    Rect map_;
    Rect sidebar_;
    Rect log_;
    Camera camera_;
    Point lamp_;
    PlaceId place_;
    mutable bool marked_hero_ = false;
};

// The other heroes are the numbers of their seats.
constexpr char32_t friend_glyph(ActorId hero) { return U'0' + static_cast<char32_t>(hero); }
// A sleeper is a `z`.
Cell look_of(const Theme& theme, const View& view, const SeenActor& actor);
const Look& look_of(const Content& content, const SeenItem& item);

}  // namespace ark::ui
