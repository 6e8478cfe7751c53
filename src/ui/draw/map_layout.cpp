#include "ui/draw/map_layout.hpp"

#include "ui/narrow/status_strip.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

constexpr int narrow_sidebar = 26;
constexpr int low_sidebar = 32;
constexpr int wide_sidebar = 34;
constexpr int widest_sidebar = 42;
constexpr int wide_screen = 110;
constexpr int widest_screen = 160;
constexpr int least_log_rows = 4;
constexpr int battle_log_growth = 2;
constexpr int final_log_growth = 4;  // Room for the text of an ending.
constexpr int least_map_rows = 9;
constexpr int least_map_columns = 2 * sight_radius + 1;
constexpr int cramped_map_rows = 5;

int sidebar_width(const Session& session) {
    const int width = session.viewport.size().width;
    if (session.can.tiles && width >= widest_screen) return widest_sidebar;
    if (width >= wide_screen) return wide_sidebar;
    return session.viewport.is_low() ? low_sidebar : narrow_sidebar;
}

MapLayout side_by_side(const Session& session, const View& view, const Log& log, const MapWishes& wishes) {
    const Size size = session.viewport.size();
    const int usual_rows = least_log_rows + (size.height - least_size.height) / 8;
    // After a busy turn of a battle, the map and the foes matter more than its first lines.
    const bool fighting = session.can.repaints && log.tells_of_turn() && view.battle();
    int most_rows = fighting ? usual_rows + battle_log_growth : size.height - 1 - least_map_rows;
    // So does the story of a run that is over.
    if (wishes.panel > 0 && view.ending()) most_rows = usual_rows + final_log_growth;
    const int wanted = std::max(log.fresh_rows(), session.viewport.is_narrow() ? wishes.log_rows : 0);
    const int rows = std::clamp(wanted, usual_rows, most_rows);
    const int side = std::clamp(wishes.panel, sidebar_width(session), size.width - 2 - least_map_columns);
    const int top = size.height - 1 - rows;
    return {{0, 0, size.width - side - 2, top},
            {size.width - side, 0, side, top},
            {0, top, size.width, rows},
            size.height - 1 - usual_rows};
}

// The map keeps its top, and the rest grows into it from below.
MapLayout stacked(const Session& session, const View& view, const Log& log, const MapWishes& wishes) {
    const Size size = session.viewport.size();
    const int top = session.can.touch || wishes.panel > 0 ? 1 : 2;
    const int body = size.height - 1 - top;
    const bool is_low = session.viewport.is_low();
    const int usual_log = is_low ? 2 : 3 + (size.height - least_size.height) / 6;
    int side = 0;
    int log_rows = 0;
    if (wishes.panel > 0) {
        // A cursor needs to see where it goes. Any other panel leaves only a glimpse of the map.
        log_rows = std::min(log.fresh_rows(), view.ending() ? body / 3 : usual_log);
        side = body - log_rows - (wishes.focus ? body / 2 - log_rows : view.ending() ? 3 : cramped_map_rows);
    } else {
        const StatusStrip strip(session, view, size.width);
        const int beside_map = body - std::min(is_low ? least_map_rows - 2 : least_map_rows, view.size().height);
        const int least_log = std::max(usual_log, std::min(wishes.log_rows, body / 3));
        side = std::max(std::min(strip.least_rows(), body - cramped_map_rows - least_log),
                        view.battle() ? std::min(strip.wanted_rows(), beside_map - least_log - 1) : 0);
        log_rows = std::max(least_log, std::min(std::max(log.fresh_rows(), wishes.log_rows), beside_map - side));
        side = std::max(side, std::min(strip.wanted_rows(), beside_map - log_rows - 1));
    }
    const int map_rows = body - side - log_rows;
    return {{0, top, size.width, map_rows},
            {0, top + map_rows, size.width, side},
            {0, top + map_rows + side, size.width, log_rows},
            body - usual_log - 2};
}

}  // namespace

MapLayout lay_out_map(const Session& session, const View& view, const Log& log, const MapWishes& wishes) {
    return session.viewport.is_stacked() ? stacked(session, view, log, wishes)
                                         : side_by_side(session, view, log, wishes);
}

}  // namespace ark::ui
