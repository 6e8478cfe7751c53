#include "gen/layouts/layouts.hpp"
#include "gen/layouts/links.hpp"
#include "gen/layouts/plots.hpp"

namespace ark::gen {
namespace {

// Furniture keeps a cell clear of the walls, so a door may open anywhere.
struct Furniture {
    BitGrid pillars;
    BitGrid shelves;
    BitGrid wells;
};

// Rows of shelves with cross aisles: short, so that no aisle is a long blind walk.
void furnish_rows(Furniture& furniture, Box room) {
    const Box inner = room.inset(1, 1);
    const int runs = std::max(1, (inner.width + 2) / 6);
    const int length = (inner.width + 2) / runs - 2;
    const int left = inner.x + (inner.width + 2) % runs / 2;
    const int pitch = inner.height % 3 == 1 || inner.height % 2 == 0 ? 3 : 2;
    for (int y = inner.y + (inner.height - 1) % pitch / 2; y <= inner.bottom(); y += pitch)
        for (int run = 0; run < runs; ++run) fill(furniture.shelves, {left + run * (length + 2), y, length, 1});
}

// Bays along both long walls, facing a nave.
void furnish_bays(Furniture& furniture, Box room) {
    const Box inner = room.inset(2, 1);
    const int depth = std::max(1, (inner.height - 1) / 2 - inner.height / 7);
    for (int x = inner.x + (inner.width - 1) % 3 / 2; x <= inner.right(); x += 3) {
        fill(furniture.shelves, {x, inner.y, 1, depth});
        fill(furniture.shelves, {x, inner.bottom() - depth + 1, 1, depth});
    }
}

// A reading room: shelves at the corners of an open middle.
void furnish_corners(Furniture& furniture, Box room) {
    const Box inner = room.inset(2, 1);
    const int arm = std::max(1, inner.width / 3);
    const int drop = inner.height >= 5 ? 2 : 1;
    for (const int y : {inner.y, inner.bottom()})
        for (const int x : {inner.x, inner.right() - arm + 1}) fill(furniture.shelves, {x, y, arm, 1});
    for (const int y : {inner.y, inner.bottom() - drop + 1})
        for (const int x : {inner.x, inner.right()}) fill(furniture.shelves, {x, y, 1, drop});
}

void furnish_hall(Furniture& furniture, Box room, int kind) {
    switch (kind) {
        case 0:
        case 1: furnish_rows(furniture, room); break;
        case 2: furnish_bays(furniture, room); break;
        case 3: furnish_corners(furniture, room); break;
        case 4: fill_lattice(furniture.pillars, room.inset(2, 1), {3, room.height - 3}); break;
        case 5: fill_lattice(furniture.pillars, room.inset(2, 1), {4, 2}); break;
        default:
            fill_oval(furniture.wells, room.inset(room.width / 3, 2));
            fill_lattice(furniture.pillars, room.inset(2, 1), {room.width - 5, room.height - 3});
            break;
    }
}

}  // namespace

void lay_out_halls(LevelDraft& level) {
    divide(level.plots, {10, 7}, {21, 12}, level.dice);
    BitGrid floor{level.size()};
    Furniture furniture{floor, floor, floor};
    // Dealt rather than rolled, so that a level shows each kind of hall before it repeats one.
    std::array kinds{0, 1, 2, 3, 4, 5, 6};
    level.dice.shuffle(kinds);
    std::size_t dealt = 0;
    for (const Box plot : level.plots) {
        const Box room = shrunk(room_of(plot), {2, 1}, {9, 7}, level.dice);
        const bool grand = room.width >= 7 && room.height >= 5;
        fill_octagon(floor, room, grand && level.dice.chance(40) ? 1 : 0);
        if (grand) furnish_hall(furniture, room, kinds[dealt++ % kinds.size()]);
    }
    level.carve(floor);
    const Materials& materials = level.region.materials;
    if (materials.pillar) level.block(furniture.pillars, *materials.pillar);
    if (materials.shelf) level.block(furniture.shelves, *materials.shelf);
    if (materials.gap) level.block(furniture.wells, *materials.gap);
    link(level, {.longest = 7, .detour = 18, .door_chance = 75, .wide_chance = 35});
}

}  // namespace ark::gen
