#pragma once

#include "base/grid/bit_grid.hpp"
#include "rules/view/view.hpp"
#include "ui/draw/theme.hpp"

// The coloured light on the cells in sight. It is only a picture: the rules have their own idea of what is dark.
namespace ark::ui {

struct Glow {
    Point at;
    Rgb colour;  // At its brightest.
    int radius = 0;
};

// A glow of that colour, deep enough to tint stone.
Glow glow_of(const Theme& theme, Point at, Colour colour, int radius, double strength);

// Only what is in sight shines or lets light through, so light gives nothing away.
class Lighting {
public:
    // Without any glow.
    explicit Lighting(const View& view);

    // What the terrain, the creatures and the hero's own flame give off. The hero counts as being at `lamp`.
    void add_glows(const Theme& theme, Point lamp);
    // Nothing, unless it is in sight.
    void add(const Glow& glow);

    // These two want a cell in sight. However many glows fall on it, their sum is bounded.
    Rgb glow_on(Point cell) const;
    // With the region's own light, which is brightest round the lamp.
    Rgb light_on(Point cell, const Theme& theme, Colour region_light, Point lamp) const;

private:
    Point local(Point cell) const { return cell - view_->sight().centre + Point{sight_radius, sight_radius}; }
    std::size_t slot(Point cell) const { return local(cell).y * Window::side + local(cell).x; }
    void spread(const Glow& glow, Point cell);

    const View* view_;
    BitGrid clear_{{Window::side, Window::side}};
    std::array<Rgb, static_cast<std::size_t>(Window::side) * Window::side> glows_{};
};

}  // namespace ark::ui
