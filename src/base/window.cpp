#include "base/window.hpp"

namespace ark {

Window Window::disc(Point centre, int radius) {
    static constexpr auto discs = [] {
        std::array<Window, sight_radius + 1> all{};
        for (std::size_t r = 0; r < all.size(); ++r)
            for (int y = 0; y < side; ++y)
                for (int x = 0; x < side; ++x)
                    if (within_radius({sight_radius, sight_radius}, {x, y}, static_cast<int>(r)))
                        all[r].rows[static_cast<std::size_t>(y)] |= 1U << x;
        return all;
    }();
    return {centre, discs[static_cast<std::size_t>(std::clamp(radius, 0, sight_radius))].rows};
}

Window Window::grown() const {
    Window result{centre};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::uint32_t column = rows[i] | (i > 0 ? rows[i - 1] : 0) | (i + 1 < rows.size() ? rows[i + 1] : 0);
        result.rows[i] = (column | column << 1 | column >> 1) & full_row;
    }
    return result;
}

}  // namespace ark
