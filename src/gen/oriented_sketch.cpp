#include "gen/oriented_sketch.hpp"

#include "base/lists.hpp"

namespace ark::gen {

OrientedSketch::OrientedSketch(const Content& content, const Sketch& sketch)
    : rows_(&sketch.map.rows), tuning_(&content.tuning), drawn_{0, count_of(sketch.map.rows)} {
    for (const std::string& row : *rows_) drawn_.width = std::max(drawn_.width, count_of(row));
    for (const auto* legends : {&content.tuning.legend, &sketch.legend.elements()})
        for (const Legend& legend : *legends)
            if (legend.glyph.code < legends_.size()) legends_[legend.glyph.code] = &legend;
}

char OrientedSketch::glyph(Point cell) const {
    if (transposed()) std::swap(cell.x, cell.y);
    if (!drawn_.contains(cell)) return ' ';
    if ((orientation_ & 1) != 0) cell.x = drawn_.width - 1 - cell.x;
    if ((orientation_ & 2) != 0) cell.y = drawn_.height - 1 - cell.y;
    const std::string& row = (*rows_)[cell.y];
    return cell.x < count_of(row) ? row[cell.x] : ' ';
}

TerrainId OrientedSketch::terrain(Point cell) const {
    const Legend* const meaning = legend(cell);
    if (meaning != nullptr) return meaning->terrain.value_or(tuning_->floor);
    return glyph(cell) == ' ' ? tuning_->wall : tuning_->floor;
}

}  // namespace ark::gen
