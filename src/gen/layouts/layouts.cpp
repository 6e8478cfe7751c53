#include "gen/layouts/layouts.hpp"

namespace ark::gen {

Box shrunk(Box room, Size slack, Size least, Dice& dice) {
    const int across = dice.between(0, std::min(slack.width, room.width - least.width));
    const int down = dice.between(0, std::min(slack.height, room.height - least.height));
    room.x += dice.between(0, across);
    room.y += dice.between(0, down);
    room.width -= across;
    room.height -= down;
    return room;
}

void fill_lattice(BitGrid& cells, Box rect, Size gap) {
    if (rect.width < 1 || rect.height < 1) return;
    const int across = std::max(gap.width, 2);
    const int down = std::max(gap.height, 2);
    for (int y = rect.y + (rect.height - 1) % down / 2; y <= rect.bottom(); y += down)
        for (int x = rect.x + (rect.width - 1) % across / 2; x <= rect.right(); x += across) cells.set({x, y});
}

}  // namespace ark::gen
