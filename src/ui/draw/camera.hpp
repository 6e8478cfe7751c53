#pragma once

#include "rules/view/view.hpp"

// Which part of a level the map pane shows. It stands still for as long as it can, and then jumps once, since every
// move sends the whole pane to the terminal.
namespace ark::ui {

class Camera {
public:
    struct Pane {
        Size cells;
        int usual_rows = 0;          // Before a long message covered the last of them.
        bool is_narrowed = false;    // By a screen's panel.
        bool is_transcript = false;  // Empty rows and columns would only be waste there.
    };

    // It jumps when the focus (the hero, unless one is given) nears an edge, or a creature in sight is beyond one.
    void follow(const View& view, const Pane& pane, std::optional<Point> focus, bool afresh);
    // For a small pane: the hero is in the middle, as far as that hides nobody in sight. While there is a focus it
    // moves only to show that, so a second tap finds the cell where the first did.
    void follow_closely(const View& view, const Pane& pane, std::optional<Point> focus);

    // The cell in the pane's corner, which may lie beyond the level.
    Point origin() const { return origin_; }

private:
    Point origin_;
};

}  // namespace ark::ui
