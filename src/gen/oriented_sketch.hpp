#pragma once

#include <array>

#include "content/content.hpp"

// A drawn map, turned or mirrored.
namespace ark::gen {

// A sketch, read cell by cell in one of its eight orientations.
class OrientedSketch {
public:
    static constexpr int orientations = 8;

    OrientedSketch(const Content& content, const Sketch& sketch);

    void orient(int orientation) { orientation_ = orientation; }
    Size size() const { return transposed() ? Size{drawn_.height, drawn_.width} : drawn_; }

    // A space where nothing is drawn.
    char glyph(Point cell) const;
    // Null where the legends are silent.
    const Legend* legend(Point cell) const { return legends_[static_cast<unsigned char>(glyph(cell))]; }
    TerrainId terrain(Point cell) const;

    // Calls visit(cell) for each cell, spaces too, in reading order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        const Size extent = size();
        for (Point cell; cell.y < extent.height; ++cell.y)
            for (cell.x = 0; cell.x < extent.width; ++cell.x) visit(cell);
    }

private:
    bool transposed() const { return (orientation_ & 4) != 0; }

    const std::vector<std::string>* rows_;
    const Tuning* tuning_;
    Size drawn_;
    int orientation_ = 0;
    std::array<const Legend*, 256> legends_{};
};

}  // namespace ark::gen
