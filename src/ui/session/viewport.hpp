#pragma once

#include <algorithm>

#include "ui/draw/buffer.hpp"

// The window that frames are drawn in.
namespace ark::ui {

struct Viewport {
    Size window = least_size;

    // What screens are laid out for: at least least_size, whatever the window.
    Size size() const { return {std::max(window.width, least_size.width), std::max(window.height, least_size.height)}; }
    bool fits() const { return window == size(); }
};

}  // namespace ark::ui
