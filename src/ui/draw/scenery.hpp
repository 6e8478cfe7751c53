#pragma once

#include <vector>

#include "rules/view/view.hpp"
#include "ui/draw/theme.hpp"

// How the terrain of one place looks: its materials, their grain, and what light and memory make of them.
namespace ark::ui {

class Scenery {
public:
    // `cell_width` is the columns that a cell takes. A tile has only one glyph.
    Scenery(const View& view, const Theme& theme, int cell_width, bool has_tiles = false);
    // In the manner of that region, or of none if it is null.
    Scenery(const View& view, const RegionDef* region, const Theme& theme, int cell_width);

    const Palette& palette() const { return palette_; }

    // All of these want a known cell. `half` is 1 for the right column of a square cell.
    char32_t glyph(Point cell, int half) const;
    Style remembered(Point cell) const;
    // For a theme that has shades.
    Style lit(Point cell, Rgb light) const;
    // For one that has none.
    Style unshaded(Point cell, Light light) const;

private:
    enum class Surface : std::uint8_t { floor, covering, feature, pillar, flame, pool, block, shelf, wall, chasm };

    struct Material {
        Surface surface;
        Colour colour;
        Rgb body;  // Of its background, in plain white light.
        Style remembered;
        mutable std::optional<std::pair<Rgb, Style>> last_lit{};

        bool is_solid() const {
            return surface == Surface::wall || surface == Surface::block || surface == Surface::shelf;
        }
    };

    bool is_textured() const { return (region_ != nullptr || has_tiles_) && theme_->has_textures(); }
    Layout layout() const { return region_ != nullptr ? region_->layout : Layout::rooms; }
    // Whether the floor hangs over a void, and must be told from it even in memory.
    bool is_aloft() const { return region_ != nullptr && region_->layout == Layout::platforms; }
    const Material& material_at(Point cell) const;
    Surface surface_of(TerrainId terrain) const;
    Rgb body_of(const TerrainDef& terrain, Surface surface, Colour colour) const;
    Style recall(const Material& material) const;
    Style recall_numbered(const Material& material) const;
    Style recall_on_page(const Material& material) const;
    Style style_in_light(const Material& material, Point cell, Rgb light) const;
    Rgb paper_of(const Material& material, Point cell, Rgb light) const;
    Ink ink_of(const Material& material, Point cell, Rgb light, Rgb paper) const;
    Ink numbered_ink_of(const Material& material, Point cell, Rgb light) const;

    const View* view_;
    const Grid<TerrainId>* terrain_;
    const Theme* theme_;
    const RegionDef* region_;
    Palette palette_;
    int cell_width_;
    bool has_tiles_ = false;
    mutable std::vector<std::optional<Material>> materials_;  // By terrain, each made when it is first met.
};

// A cloud, over ground that has that background.
Style cloud_style(const Theme& theme, Colour colour, Point cell, Ink ground);

}  // namespace ark::ui
