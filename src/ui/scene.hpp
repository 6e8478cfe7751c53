#pragma once

#include <span>

#include "rules/view.hpp"
#include "ui/cells.hpp"

namespace ark::ui {

class Log;
class Session;

// The map, the sidebar and the log of any View, and the camera that frames them.
class Scene {
public:
    // Call it after anything has changed. The camera jumps only when the focus (the hero, unless one
    // is given) nears an edge, or a creature in sight is beyond one.
    void follow(const Session& session, const View& view, const Log& log, std::optional<Point> focus = {});

    // All but the bottom row. During a battle it leaves the list of creatures to draw_battle.
    void draw(Buffer& buffer, const Session& session, const View& view, const Log& log) const;
    void draw_battle(Buffer& buffer, const Session& session, const View& view) const;
    // Restyles a cell of the map if it is on screen, and gives it the glyph unless that is 0.
    void mark(Buffer& buffer, Point cell, Style style, char32_t glyph = 0) const;

    std::optional<Point> on_screen(Point cell) const;
    std::optional<Point> cell_at(Point screen) const;
    const Rect& map_area() const { return map_; }
    const Rect& sidebar_area() const { return sidebar_; }
    const Rect& log_area() const { return log_; }

private:
    Rect map_;
    Rect sidebar_;
    Rect log_;
    Point origin_;  // The cell in the map area's corner.
    PlaceId place_;
    Size screen_;
};

struct KeyHint {
    std::string key;
    std::string_view label;
};

// On the bottom row, as many as fit.
void draw_hints(Buffer& buffer, const Session& session, std::span<const KeyHint> hints);

}  // namespace ark::ui
