#include "base/grid/window.hpp"

namespace ark {
namespace {

using WindowRows = std::array<std::uint32_t, Window::band_rows * Window::band_count>;
using Shapes = std::array<WindowRows, sight_radius + 1>;

// By radius.
template <class Test>
constexpr Shapes shapes_of(Test holds) {
    Shapes all{};
    for (int radius = 0; radius <= sight_radius; ++radius)
        for (int y = 0; y < Window::side; ++y)
            for (int x = 0; x < Window::side; ++x)
                if (holds(Point{sight_radius, sight_radius}, Point{x, y}, radius)) all[radius][y] |= 1U << x;
    return all;
}

Window window_of(Point centre, const WindowRows& rows) {
    return {centre, std::bit_cast<decltype(Window::bands)>(rows)};
}

}  // namespace

Window Window::disc(Point centre, int radius) {
    static constexpr Shapes discs = shapes_of(within_radius);
    return window_of(centre, discs[std::clamp(radius, 0, sight_radius)]);
}

Window Window::around(Point centre, int steps_away) {
    static constexpr Shapes squares = shapes_of(
        [](Point middle, Point cell, int radius) { return cell != middle && distance(middle, cell) <= radius; });
    return window_of(centre, squares[std::clamp(steps_away, 0, sight_radius)]);
}

Window Window::grown() const {
    Window result{centre};
    for (std::size_t i = 0; i < band_count; ++i) {
        const Band above = __builtin_shufflevector(i > 0 ? bands[i - 1] : Band{}, bands[i], 3, 4, 5, 6);
        const Band below = __builtin_shufflevector(bands[i], i + 1 < band_count ? bands[i + 1] : Band{}, 1, 2, 3, 4);
        const Band column = above | bands[i] | below;
        result.bands[i] = (column | column << 1 | column >> 1) & full_row;
    }
    result.bands.back() &= Band{full_row, 0, 0, 0};
    return result;
}

}  // namespace ark
