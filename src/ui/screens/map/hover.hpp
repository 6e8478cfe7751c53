#pragma once

#include "text/describe/describe.hpp"
#include "ui/session/session.hpp"

// What a cell of the map holds, what a click on it does, and showing both under the pointer.
namespace ark::ui {

text::Sheet sheet_of_cell(const Session& session, const View& view, Point cell);

// The line for a left click on a known cell.
std::string line_for_click(const View& view, Point cell);

// Over a map that has been drawn: the cells that a click would walk, a sentence in the bottom row, and for a creature
// or an item its sheet, if the sidebar is tall enough.
void draw_hover(Buffer& buffer, const Session& session, const View& view, Point cell);

}  // namespace ark::ui
