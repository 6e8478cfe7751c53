#pragma once

#include "ui/draw/buffer.hpp"

// The window that frames are drawn in.
namespace ark::ui {

inline constexpr int least_width_with_sidebar = 64;

struct Viewport {
    Size window = least_size;

    // What screens are laid out for. Nothing is drawn in a window that does not fit.
    Size size() const { return fits() ? window : least_size; }
    bool fits() const { return window.width >= least_narrow_size.width && window.height >= least_narrow_size.height; }
    bool is_narrow() const { return size().width < least_size.width || is_low(); }
    bool is_low() const { return size().height < least_size.height; }
    // There is no room for a sidebar, so what it holds goes above and below the map.
    bool is_stacked() const { return size().width < least_width_with_sidebar; }
    // Then, or beside a low map, that is told in fewer rows.
    bool is_compact() const { return is_stacked() || is_low(); }
};

}  // namespace ark::ui
