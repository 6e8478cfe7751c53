#include "ui/draw/lighting.hpp"

#include <cmath>

#include "base/grid/sight.hpp"

namespace ark::ui {
namespace {

constexpr Rgb daylight{0.74, 0.74, 0.76};
constexpr Rgb gloom{0.6, 0.6, 0.66};
constexpr double lamp_strength = 0.9;
constexpr double brightest_glow = 2.2;
constexpr int widest_glow = 6;

// From 1 at the source to 0 just beyond the radius.
double falloff(Point source, Point cell, int radius) {
    return std::max(0.0, 1 - std::sqrt(distance_squared(source, cell)) / (radius + 1));
}

// Flames and lamps light a room; a patch of moss or a stair only its surroundings.
Glow terrain_glow(const Theme& theme, const TerrainDef& terrain, Point cell) {
    if (terrain.is.has(Ground::hazard)) {
        Glow flame = glow_of(theme, cell, terrain.look.colour, 4, 1.1);
        if (terrain.tint) flame.colour = mix(flame.colour, glow_of(theme, cell, *terrain.tint, 4, 1.1).colour, 0.2);
        return flame;
    }
    if (terrain.is.has(Ground::solid)) return glow_of(theme, cell, terrain.look.colour, 5, 2.0);
    return glow_of(theme, cell, terrain.look.colour, 2, terrain.is.has(Ground::plain) ? 0.35 : 0.9);
}

// A burning creature shines like fire, whatever its own colour. A hero's own light is a flame.
Glow creature_glow(const Theme& theme, const Content& content, const SeenActor& actor) {
    Colour colour = actor.kind ? content[*actor.kind].look.colour : Colour::amber;
    for (const Affliction& affliction : actor.statuses)
        if (content[affliction.status].passive.stats.light > 0) colour = content[affliction.status].colour;
    return glow_of(theme, actor.at, colour, std::min(actor.stats.light + 2, widest_glow), actor.kind ? 1.5 : 0.9);
}

}  // namespace

Glow glow_of(const Theme& theme, Point at, Colour colour, int radius, double strength) {
    const Rgb hue = theme.hue(colour);
    // Red is the colour of marked cells, which a red room would hide.
    if (colour == Colour::red || colour == Colour::crimson) strength *= 0.5;
    return {at, hue * mix(hue, grey_of(1), 0.7) * strength, radius};
}

Lighting::Lighting(const View& view) : view_(&view) {
    view.sight().for_each([&](Point cell) {
        const std::optional<TerrainId> terrain = view.terrain(cell);
        if (terrain && !view.content()[*terrain].is.has(Ground::opaque)) clear_.set(local(cell));
    });
}

void Lighting::add_glows(const Theme& theme, Point lamp) {
    const Content& content = view_->content();
    view_->sight().for_each([&](Point cell) {
        const std::optional<TerrainId> terrain = view_->terrain(cell);
        if (terrain && content[*terrain].is.has(Ground::glows)) add(terrain_glow(theme, content[*terrain], cell));
    });
    for (const SeenActor& actor : view_->actors())
        if (actor.stats.light > 0) add(creature_glow(theme, content, actor));
    if (const SeenActor hero = view_->hero().body; hero.stats.light > 0) {
        Glow flame = creature_glow(theme, content, hero);
        flame.at = lamp;
        // It reaches just what the hero sees.
        view_->sight().for_each([&](Point cell) { spread(flame, cell); });
    }
}

void Lighting::add(const Glow& glow) {
    if (!view_->sees(glow.at)) return;
    const Point source = local(glow.at);
    (sight_from(clear_, source) & Window::disc(source, glow.radius)).for_each([&](Point reached) {
        if (const Point cell = reached - source + glow.at; view_->sees(cell)) spread(glow, cell);
    });
}

void Lighting::spread(const Glow& glow, Point cell) {
    const double share = falloff(glow.at, cell, glow.radius);
    glows_[slot(cell)] = glows_[slot(cell)] + glow.colour * (share * (0.3 + 0.7 * share));
}

Rgb Lighting::glow_on(Point cell) const {
    const Rgb sum = glows_[slot(cell)];
    return sum * (brightest_glow / (brightest_glow + sum.peak()));
}

Rgb Lighting::light_on(Point cell, const Theme& theme, Colour region_light, Point lamp) const {
    // In bands, so that a step changes only their rims.
    const int bands = theme.depth() == ColourDepth::rgb ? 7 : 2;
    const bool is_dark = view_->is_dark(cell);
    const int half_bands = static_cast<int>(falloff(lamp, cell, is_dark ? 4 : sight_radius + 1) * bands * 2);
    const int band = (half_bands + 1) / 2;
    const double near = static_cast<double>(band) / bands;
    const Rgb lamplight = mix(grey_of(1), theme.hue(region_light), 0.55) * (lamp_strength * (is_dark ? 0.6 : 1) * near);
    const Rgb glow = glow_on(cell);
    // A glow takes the place of some of the other light, or its colour would wash out.
    return ((is_dark ? gloom : daylight) + lamplight) * (1 - 0.3 * glow.peak()) + glow * 1.6;
}

}  // namespace ark::ui
