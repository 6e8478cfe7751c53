#include "ui/draw/camera.hpp"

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

}  // namespace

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
