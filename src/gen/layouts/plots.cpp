#include "gen/layouts/plots.hpp"

namespace ark::gen {
namespace {

constexpr int thinnest_plot = 4;
constexpr Size ample_plot{11, 7};

// Halves plots[index] if it is too large, and now and then if it is merely large enough.
bool split_plot(std::vector<Box>& plots, std::size_t index, Size least, Size largest, Dice& dice) {
    Box first = plots[index];
    Box second = first;
    const bool wide = first.width >= 2 * least.width;
    const bool tall = first.height >= 2 * least.height;
    if (!wide && !tall) return false;
    if (first.width <= largest.width && first.height <= largest.height && dice.chance(70)) return false;
    if (wide && (!tall || first.width * largest.height >= first.height * largest.width)) {
        first.width = dice.between(least.width, first.width - least.width);
        second.x += first.width;
        second.width -= first.width;
    } else {
        first.height = dice.between(least.height, first.height - least.height);
        second.y += first.height;
        second.height -= first.height;
    }
    plots[index] = first;
    plots.push_back(second);
    return true;
}

void cut_out(std::vector<Box>& plots, std::size_t index, Box corner) {
    const Box plot = plots[index];
    Box beside{corner.x == plot.x ? corner.right() + 1 : plot.x, plot.y, plot.width - corner.width, plot.height};
    Box beyond{plot.x, corner.y == plot.y ? corner.bottom() + 1 : plot.y, plot.width, plot.height - corner.height};
    // The thinner strip may be of no use, so it is the one to keep short.
    if (2 * beside.width < 3 * beyond.height) {
        beside.y = corner.y;
        beside.height = corner.height;
    } else {
        beyond.x = corner.x;
        beyond.width = corner.width;
    }
    plots[index] = beside;
    plots.push_back(beyond);
}

}  // namespace

void cut_corner(std::vector<Box>& plots, std::size_t index, Box corner) {
    // Cutting along a small vault's own sides would leave a strip as thin as it and as long as the
    // map. So a block the size of a room goes first, and the vault is cut from that.
    const Box plot = plots[index];
    Box block{plot.x, plot.y, std::max(corner.width, ample_plot.width), std::max(corner.height, ample_plot.height)};
    if (plot.width - block.width < ample_plot.width - 2) block.width = plot.width;
    if (plot.height - block.height < ample_plot.height - 1) block.height = plot.height;
    if (corner.x != plot.x) block.x += plot.width - block.width;
    if (corner.y != plot.y) block.y += plot.height - block.height;
    cut_out(plots, index, block);
    plots.push_back(block);
    cut_out(plots, plots.size() - 1, corner);
}

void divide(std::vector<Box>& plots, Size least, Size largest, Dice& dice) {
    std::erase_if(plots, [](Box plot) { return std::min(plot.width, plot.height) < thinnest_plot; });
    for (std::size_t index = 0; index < plots.size();)
        if (!split_plot(plots, index, least, largest, dice)) ++index;
}

}  // namespace ark::gen
