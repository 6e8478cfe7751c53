#include "ui/draw/scenery.hpp"

#include "ui/draw/legibility.hpp"

namespace ark::ui {
namespace {

// No ground is as bright as a marked cell, however it is lit.
constexpr double brightest_pool = 0.48;
constexpr double brightest_ground = 0.36;
constexpr double brightest_wall = 0.66;
constexpr double brightest_red_wall = 0.52;
constexpr double least_from_mark = 0.325;  // In some channel.
constexpr double faintest_contrast = 1.1;
constexpr Rgb memory_blue{0.42, 0.58, 0.84};
constexpr Rgb white_heat{1, 0.95, 0.55};

// One of `count` values, always the same for a cell.
unsigned grain(Point cell, unsigned count) {
    unsigned bits = static_cast<unsigned>(cell.x) * 0x9e3779b1U + static_cast<unsigned>(cell.y) * 0x85ebca6bU;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    return (bits >> 16U) % count;
}

// Within `spread` of 1.
double unevenness(Point cell, double spread) { return 1 + spread * (grain(cell, 5) / 2.0 - 1); }

// A wall is built as its region is laid out: of bricks, rock, boards or riveted plates.
char32_t wall_texture(Layout layout, Point at) {
    constexpr std::u32string_view bricks = U"┬─┴─";
    constexpr std::u32string_view rock = U"▖▗▘▝▚▞▙▜";
    switch (layout) {
        case Layout::rooms: return bricks[(at.x + 2 * at.y) % bricks.size()];
        case Layout::caves: return rock[grain(at + Point{7, 3}, static_cast<unsigned>(rock.size()))];
        case Layout::halls: return grain(at + Point{7, 3}, 4) == 0 ? U'┤' : U'│';
        case Layout::platforms: break;
    }
    return at.x % 2 == 0 ? U'╪' : U'═';
}

Colour spine_at(Point cell) {
    constexpr std::array spines{Colour::brown, Colour::sand, Colour::red, Colour::moss, Colour::slate};
    return spines[grain(cell + Point{3, 5}, spines.size())];
}

Rgb muted(Rgb colour, double share) { return mix(colour, grey_of(colour.mean()), share); }
Rgb at_peak(Rgb colour, double peak) { return colour * (peak / std::max(colour.peak(), 0.01)); }

// On a white page, what would be brighter than the dark is deeper than the page.
Rgb on_page(Rgb body, Rgb light) {
    const Rgb stain = mix(grey_of(1), at_peak(body, 1), 0.55) * (1.04 - 0.8 * body.peak());
    return stain * mix(grey_of(1), at_peak(light, 1), 0.4) * (0.9 + 0.09 * std::min(light.peak(), 1.6));
}

const RegionDef* region_in(const View& view) {
    const std::optional<RegionId> region = view.content()[view.place()].region;
    return region ? &view.content()[*region] : nullptr;
}

}  // namespace

Scenery::Scenery(const View& view, const Theme& theme, int cell_width, bool has_tiles)
    : Scenery(view, region_in(view), theme, has_tiles ? 1 : cell_width) {
    has_tiles_ = has_tiles;
}

Scenery::Scenery(const View& view, const RegionDef* region, const Theme& theme, int cell_width)
    : view_(&view), terrain_(&view.remembered()), theme_(&theme), region_(region), cell_width_(cell_width) {
    if (region_ != nullptr) palette_ = region_->palette;
    materials_.resize(view.content().terrains.rows.size());
}

// Walls, and stretches of water, grass and the like, stay unbroken across square cells.
char32_t Scenery::glyph(Point cell, int half) const {
    const Content& content = view_->content();
    const TerrainId terrain = (*terrain_)[cell];
    const Look& look = content[terrain].look;
    if (terrain == content.tuning.wall && is_textured())
        return wall_texture(layout(), {cell.x * cell_width_ + half, cell.y});
    if (half == 0 || look.glyph == content[content.tuning.wall].look.glyph) return theme_->glyph(look);
    const Point next = cell + Direction::east;
    const bool goes_on = terrain_->contains(next) && (*terrain_)[next] == terrain;
    const bool is_sparse =
        look.glyph == content[content.tuning.floor].look.glyph || content[terrain].is.has(Ground::chasm);
    return goes_on && !is_sparse ? theme_->glyph(look) : U' ';
}

const Scenery::Material& Scenery::material_at(Point cell) const {
    const TerrainId terrain = (*terrain_)[cell];
    std::optional<Material>& material = materials_[terrain.index];
    if (material) return *material;
    const TerrainDef& def = view_->content()[terrain];
    const Surface surface = surface_of(terrain);
    Colour colour = def.look.colour;
    if (surface == Surface::wall) colour = palette_.wall;
    if (surface == Surface::floor) colour = palette_.floor;
    material = {surface, colour, body_of(def, surface, colour), theme_->lit(colour, Light::remembered)};
    if (theme_->depth() == ColourDepth::rgb)
        material->remembered = theme_->is_pale() ? recall_on_page(*material) : recall(*material);
    else if (theme_->has_shades()) material->remembered = recall_numbered(*material);
    else if (surface == Surface::chasm) material->remembered = theme_->backdrop();
    return *material;
}

Scenery::Surface Scenery::surface_of(TerrainId terrain) const {
    const Content& content = view_->content();
    const TerrainDef& def = content[terrain];
    if (terrain == content.tuning.wall) return Surface::wall;
    if (terrain == content.tuning.floor) return Surface::floor;
    if (def.tint) return def.is.has(Ground::glows) ? Surface::flame : Surface::pool;
    if (def.is.has(Ground::chasm)) return Surface::chasm;
    if (region_ != nullptr && terrain == region_->materials.shelf) return Surface::shelf;
    if (region_ != nullptr && terrain == region_->materials.pillar) return Surface::pillar;
    if (def.is.has(Ground::solid) && def.is.has(Ground::opaque)) return Surface::block;
    return def.is.has_any({Ground::plain, Ground::cover}) && !def.is.has_any({Ground::hazard, Ground::trap})
               ? Surface::covering
               : Surface::feature;
}

Rgb Scenery::body_of(const TerrainDef& terrain, Surface surface, Colour colour) const {
    const Rgb hue = theme_->hue(colour);
    const Rgb floor = at_peak(muted(theme_->hue(palette_.floor), 0.2), is_aloft() ? 0.25 : 0.175);
    switch (surface) {
        case Surface::floor: return floor;
        case Surface::covering: return mix(floor, hue * 0.19, 0.65);
        case Surface::feature: return mix(floor, hue * 0.18, 0.4);
        case Surface::pillar: return floor;
        case Surface::flame: {
            const Rgb embers = mix(hue, theme_->hue(terrain.tint.value_or(colour)), 0.3);
            return embers * embers * 0.37;
        }
        case Surface::pool: {
            const Rgb deep = mix(theme_->hue(terrain.tint.value_or(colour)), hue, 0.6);
            return deep * mix(deep, grey_of(1), 0.25) * (0.14 + 0.2 * hue.mean());
        }
        case Surface::block: return hue * 0.27;
        case Surface::shelf: return hue * hue * 0.26;
        case Surface::wall: return at_peak(muted(hue, 0.52), 0.42);
        case Surface::chasm: break;
    }
    return hue * hue * 0.04;
}

// Memory is flat, dim and cool. Walls keep enough of their colour to tell the region by.
Style Scenery::recall(const Material& material) const {
    const Surface surface = material.surface;
    const Rgb own = theme_->hue(material.colour);
    const Rgb stone = at_peak(mix(memory_blue, theme_->hue(palette_.wall), 0.76), 1);
    const Rgb shade = at_peak(mix(memory_blue, stone, 0.2), 1);
    const auto style = [](Rgb ink, Rgb paper) { return Style{mixed_ink(ink), mixed_ink(paper)}; };
    const Rgb wall = stone * (is_aloft() ? 0.29 : 0.215);
    const Rgb ground = shade * (is_aloft() ? 0.15 : 0.085);
    switch (surface) {
        case Surface::wall: return style(wall * (is_textured() ? 0.66 : 1.6), wall);
        case Surface::shelf: return style(mix(shade, own, 0.6) * 0.46, stone * 0.15);
        case Surface::block: return style(mix(shade, own, 0.75) * 0.64, stone * 0.15);
        case Surface::pillar: return style(mix(stone, own, 0.4) * 0.42, ground);
        case Surface::chasm: return style(mix(memory_blue, own, 0.5) * 0.19, grey_of(0));
        case Surface::floor: return style(shade * 0.38, ground);
        case Surface::covering: return style(mix(shade, own, 0.55) * 0.44, ground);
        case Surface::pool: return style(mix(memory_blue, own, 0.5) * 0.6, mix(ground, own * own * 0.17, 0.75));
        case Surface::flame:
        case Surface::feature: break;
    }
    return style(mix(shade, own, 0.75) * 0.64, ground);
}

// Memory is a pale wash, with its walls in the region's colour.
Style Scenery::recall_on_page(const Material& material) const {
    Style style = recall_numbered(material);
    const Rgb wash = mix(grey_of(0.9), theme_->hue(palette_.wall), 0.16);
    if (material.is_solid()) style.paper = mixed_ink(wash);
    if (material.surface == Surface::wall) style.ink = mixed_ink(wash * (is_textured() ? 0.88 : 0.7));
    return style;
}

Style Scenery::recall_numbered(const Material& material) const {
    const bool is_pale = theme_->is_pale();
    Style style = theme_->lit(material.colour, Light::remembered);
    if (material.is_solid()) style.paper = grey_ink(is_pale ? 0.93 : 0.07);
    if (material.surface == Surface::floor) style.ink = grey_ink(is_pale ? 0.66 : 0.35);
    if (material.surface == Surface::chasm) style.ink = grey_ink(is_pale ? 0.8 : 0.18);
    // What is darker on the page when seen is darker when remembered.
    if (is_aloft() && is_pale && material.surface == Surface::chasm) style.paper = grey_ink(0.9);
    if (is_aloft() && !is_pale && material.surface != Surface::chasm) style.paper = grey_ink(0.1);
    return style;
}

Style Scenery::remembered(Point cell) const { return material_at(cell).remembered; }

Style Scenery::unshaded(Point cell, Light light) const {
    const Material& material = material_at(cell);
    const bool is_lamplit = material.surface == Surface::floor && light == Light::near;
    // With so few colours, boldness is what sets a creature off from water or grass of its own colour.
    if (material.surface != Surface::feature && material.surface != Surface::block &&
        material.surface != Surface::flame && !is_lamplit)
        light = Light::far;
    return theme_->lit(is_lamplit ? palette_.light : material.colour, light);
}

Rgb Scenery::paper_of(const Material& material, Point cell, Rgb light) const {
    const bool is_wall = material.surface == Surface::wall;
    Rgb body = material.body;
    if (theme_->depth() == ColourDepth::rgb) {
        const bool is_rough = is_wall || material.surface == Surface::pool || material.surface == Surface::flame ||
                              material.surface == Surface::covering;
        body = body * unevenness(cell, is_rough ? 0.13 : 0.06);
        // Some stones are warmer than others.
        if (is_wall) body = body * Rgb{unevenness(cell + Point{0, 99}, 0.05), 1, unevenness(cell + Point{99, 0}, 0.05)};
    }
    if (theme_->is_pale() && material.surface == Surface::flame)
        return mix(grey_of(1), theme_->hue(material.colour), 0.4);
    if (theme_->is_pale()) return material.surface == Surface::chasm ? Rgb{0.72, 0.72, 0.84} : on_page(body, light);
    // Grey, which is all that the 256 colours offer, looks like fog unless it is dark.
    if (theme_->depth() != ColourDepth::rgb)
        return capped(body * light * (is_wall ? 0.62 : 0.78), is_wall ? 0.33 : 0.24);
    if (material.surface == Surface::flame) return capped(body * 1.3, brightest_pool);
    if (material.surface == Surface::pool) return capped(body * light, brightest_pool);
    // Strongly coloured light shows its own hue: multiplied by the stone's, blue on brass would be olive.
    const double purity = 1 - light.mean() / light.peak();
    const Rgb paper = muted(body, std::min(0.8, 2.2 * purity)) * light;
    if (!is_wall) return capped(paper, brightest_ground);
    const Rgb wall = capped(paper, brightest_wall);
    const Rgb off = wall + rgb_of((*theme_)[Role::threat].paper) * -1;
    return (off * off).peak() < least_from_mark * least_from_mark ? capped(wall, brightest_red_wall) : wall;
}

Ink Scenery::ink_of(const Material& material, Point cell, Rgb light, Rgb paper) const {
    const Rgb own = rgb_of((*theme_)[material.colour].ink);
    switch (material.surface) {
        case Surface::wall: return mixed_ink(paper * (is_textured() && layout() == Layout::caves ? 0.8 : 0.58));
        case Surface::floor: return mixed_ink(theme_->is_pale() ? paper * 0.6 : paper * 1.5 + grey_of(0.16));
        case Surface::covering:
            return mixed_ink(mix(paper, own * mix(grey_of(1), at_peak(light, 1), 0.5), 0.62 * unevenness(cell, 0.25)));
        case Surface::shelf: return mixed_ink(mix(paper, mix(own, rgb_of((*theme_)[spine_at(cell)].ink), 0.7), 0.75));
        // The depths are empty but for a few far lights.
        case Surface::chasm: return mixed_ink(mix(paper, own, grain(cell, 9) == 0 ? 0.75 : 0.33));
        case Surface::pool: return mixed_ink(mix(paper, own, 0.55 * unevenness(cell + Point{5, 1}, 0.3)));
        case Surface::pillar: return mixed_ink(mix(paper, own * mix(grey_of(1), at_peak(light, 1), 0.8), 0.62));
        // Some tongues burn hotter than others.
        case Surface::flame:
            return mixed_ink(theme_->is_pale() ? own : mix(own, white_heat, 0.2 * grain(cell + Point{5, 1}, 4)));
        case Surface::feature:
        case Surface::block: break;
    }
    return (*theme_)[material.colour].ink;
}

// With grey backgrounds, the glyphs have to carry the colour of the light.
Ink Scenery::numbered_ink_of(const Material& material, Point cell, Rgb light) const {
    const Rgb cast = at_peak(light, 1);
    const bool is_bright = light.peak() > 1.1;
    if (material.surface == Surface::chasm && grain(cell, 9) != 0) return grey_ink(theme_->is_pale() ? 0.55 : 0.26);
    if (material.surface == Surface::shelf) return theme_->lit(spine_at(cell), Light::far).ink;
    if (material.surface == Surface::floor && is_bright && !theme_->is_pale()) return numbered_ink(cast * cast * 0.8);
    if (material.surface == Surface::wall && !theme_->is_pale())
        return numbered_ink(muted(theme_->hue(material.colour), 0.25) * mix(grey_of(1), cast, is_bright ? 0.8 : 0) *
                            (is_bright ? 0.82 : 0.66));
    return theme_->lit(material.colour, Light::far).ink;
}

Style Scenery::lit(Point cell, Rgb light) const {
    const Material& material = material_at(cell);
    const bool has_grain =
        theme_->depth() == ColourDepth::rgb || material.surface == Surface::chasm || material.surface == Surface::shelf;
    if (has_grain) return style_in_light(material, cell, light);
    // Light comes in bands, so most cells look like the one before.
    if (!material.last_lit || material.last_lit->first != light)
        material.last_lit = {light, style_in_light(material, cell, light)};
    return material.last_lit->second;
}

Style Scenery::style_in_light(const Material& material, Point cell, Rgb light) const {
    const TerrainDef& terrain = view_->content()[(*terrain_)[cell]];
    const Rgb paper = paper_of(material, cell, light);
    const bool is_rgb = theme_->depth() == ColourDepth::rgb;
    Style style{is_rgb ? ink_of(material, cell, light, paper) : numbered_ink_of(material, cell, light),
                theme_->paper_for(paper)};
    // The 256 colours have few dark hues, so there a tint is one of those, whatever the light.
    if (terrain.tint && !is_rgb) style = theme_->tinted(style, *terrain.tint);
    const bool matters =
        material.surface == Surface::feature || material.surface == Surface::block ||
        (terrain.is.has_any({Ground::hazard, Ground::trap, Ground::solid}) && material.surface == Surface::pool);
    if (matters) style.ink = theme_->lit(material.colour, is_rgb || terrain.tint ? Light::near : Light::far).ink;
    const bool must_show = matters || material.surface == Surface::flame || material.surface == Surface::pillar;
    if (material.surface == Surface::flame && !is_rgb) style.ink = (*theme_)[material.colour].ink;
    style.ink = legible_ink(*theme_, style, must_show ? feature_contrast : faintest_contrast);
    return style;
}

Style cloud_style(const Theme& theme, Colour colour, Point cell, Ink ground) {
    // It fills whole rooms, so it is kept fainter than those who stand in it.
    Style style = theme.tinted(theme.lit(colour, Light::far), colour);
    if (theme.depth() == ColourDepth::rgb) {
        const Rgb vapour = theme.is_pale() ? mix(theme.hue(colour), grey_of(1), 0.5) * 0.9 : theme.hue(colour) * 0.3;
        style.paper = mixed_ink(mix(rgb_of(ground), vapour, 0.7 * unevenness(cell, 0.2)));
        style.ink = mixed_ink(mix(rgb_of(style.paper), rgb_of(style.ink), 0.55));
    }
    if (theme.has_shades()) style.ink = legible_ink(theme, style, feature_contrast);
    return style;
}

}  // namespace ark::ui
