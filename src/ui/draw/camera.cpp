#include "ui/draw/camera.hpp"

#include "text/narration/surroundings.hpp"

namespace ark::ui {
namespace {

// Along one axis: where a window of `length` cells starts on a map of `whole` cells.
struct Axis {
    int length;
    int whole;
    bool is_tight;

    // What the focus keeps between itself and the window's edge.
    int margin() const { return std::clamp((length - 9) / 2, 2, is_tight ? sight_radius : sight_radius + 2); }
    // How far the window may reach beyond the map, whose rim is wall.
    int overhang() const { return is_tight ? 0 : (is_fixed() ? 1 : margin() - 1); }
    // A level that fits the pane with a cell to spare on each side is never moved.
    bool is_fixed() const { return whole + (is_tight ? 0 : 2) <= length; }

    int centred_on(int focus) const {
        if (is_fixed()) return (whole - length) / 2;
        return std::clamp(focus - length / 2, -overhang(), whole - length + overhang());
    }
    bool shows(int start, int cell, int room) const {
        return start <= std::max(-overhang(), cell - room) &&
               std::min(whole - 1 + overhang(), cell + room) < start + length;
    }
};

// The cells along one axis that a window of `length` cells must show.
struct Stretch {
    int length;
    int first;
    int last;

    void take_in(int cell) {
        first = std::min(first, std::max(cell, last - length + 1));
        last = std::max(last, std::min(cell, first + length - 1));
    }
    int start_near(int wanted) const { return std::clamp(wanted, std::min(first, last - length + 1), first); }
};

}  // namespace

void Camera::follow_closely(const View& view, const Pane& pane, std::optional<Point> focus) {
    const Point centre = focus.value_or(view.at());
    Stretch across{pane.cells.width, centre.x, centre.x};
    Stretch down{pane.cells.height, centre.y, centre.y};
    const auto take_in = [&](Point cell) {
        across.take_in(cell.x);
        down.take_in(cell.y);
    };
    if (!focus) {
        const auto around = [](int length, int whole, int cell) {
            return whole <= length ? (whole - length) / 2 : cell - length / 2;
        };
        // The usual rows, since those that the log and the foes cover come and go.
        origin_ = {around(pane.cells.width, view.size().width, centre.x),
                   around(pane.usual_rows, view.size().height, centre.y)};
        for (const int side : {-1, 1}) take_in(centre + Point{side, side});
        for (const SeenActor& actor : text::creatures_by_distance(view)) take_in(actor.at);
        for (const int side : {-3, 3}) down.take_in(std::clamp(centre.y + side, 0, view.size().height - 1));
    }
    origin_ = {across.start_near(origin_.x), down.start_near(origin_.y)};
}

void Camera::follow(const View& view, const Pane& pane, std::optional<Point> focus, bool afresh) {
    const Point centre = focus.value_or(view.at());
    const Axis across{pane.cells.width, view.size().width, pane.is_transcript};
    const Axis usual{pane.usual_rows, view.size().height, pane.is_transcript};
    const Axis down{pane.cells.height, view.size().height, pane.is_transcript};

    if (afresh || (!pane.is_narrowed && across.is_fixed()) || !across.shows(origin_.x, centre.x, across.margin()))
        origin_.x = across.centred_on(centre.x);
    // A panel that has closed gives its columns back to the map.
    if (!pane.is_narrowed && !across.is_fixed())
        origin_.x = std::min(origin_.x, across.whole - across.length + across.overhang());

    // A long message covers the map's last rows, and moves the camera only if it would hide something.
    if (afresh || usual.is_fixed()) origin_.y = usual.centred_on(centre.y);
    // In a transcript, a small map needs only one line above it.
    if (pane.is_transcript) origin_.y = std::max(-1, origin_.y);
    bool shows_all = down.shows(origin_.y, centre.y, down.margin());
    if (shows_all && !focus && !down.shows(origin_.y, centre.y, sight_radius)) {
        for (const SeenActor& actor : view.actors()) shows_all = shows_all && down.shows(origin_.y, actor.at.y, 0);
    }
    if (!shows_all) origin_.y = std::max(-down.overhang(), down.centred_on(centre.y));
}

}  // namespace ark::ui
