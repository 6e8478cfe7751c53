#pragma once

#include "base/grid/geometry.hpp"
#include "content/defs/sketch.hpp"
#include "content/load/toml/toml.hpp"

// Reads a map that is drawn in a TOML string.
namespace ark {

// Blank lines around the map and the indentation that all rows share are dropped, and the rows are
// filled with spaces to one width.
std::optional<Drawing> read_drawing(const TomlNode& node, const std::string& file, Problems& problems);

// Where in the file a cell of the map in that node was drawn.
TomlPosition position_of_cell(const TomlNode& node, Point cell);

}  // namespace ark
