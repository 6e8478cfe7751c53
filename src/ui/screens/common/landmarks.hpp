#pragma once

#include "ui/session/session.hpp"

// The known cells that menus and cursors offer.
namespace ark::ui {

// `X Y`, as lines write a cell.
std::string cell_words(Point cell);

// Something worth looking at or walking to.
struct Landmark {
    Point at;
    std::string label;
    std::optional<Look> look;
};
// Known exits, then people, spots, items, and doors that are locked or lead to the unknown, the nearest first.
std::vector<Landmark> landmarks(const Session& session, const View& view);

}  // namespace ark::ui
