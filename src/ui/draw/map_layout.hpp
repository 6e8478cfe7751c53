#pragma once

#include "rules/view/view.hpp"
#include "ui/draw/buffer.hpp"

// How the window is shared between the map, the sidebar and the log.
namespace ark::ui {

class Log;
struct Session;

// What a screen over the map asks for.
struct MapWishes {
    std::optional<Point> focus{};  // A cursor's cell.
    int panel = 0;                 // The width of its own panel, in the sidebar's place.
    int log_rows = 0;              // For its own text in the log's place. Only a narrow window heeds it.
};

struct MapLayout {
    Rect map;
    Rect sidebar;  // In an upright narrow window it lies under the map.
    Rect log;
    int usual_map_rows = 0;  // Before a long message covered the last of them.
};

MapLayout lay_out_map(const Session& session, const View& view, const Log& log, const MapWishes& wishes);

}  // namespace ark::ui
