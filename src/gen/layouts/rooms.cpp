#include "gen/layouts/layouts.hpp"
#include "gen/layouts/links.hpp"
#include "gen/layouts/plots.hpp"

namespace ark::gen {
namespace {

struct RoomPlans {
    BitGrid floor;
    BitGrid pillars;
    BitGrid pits;
};

void plan_small_room(RoomPlans& plans, Box room, Dice& dice) {
    const bool rounds = room.width >= 5 && room.height >= 4 && dice.chance(35);
    fill_octagon(plans.floor, room, rounds ? 1 : 0);
}

void plan_crossing(RoomPlans& plans, Box room) {
    fill(plans.floor, room.inset(room.width / 4, 0));
    fill(plans.floor, room.inset(0, (room.height + 1) / 4));
}

void plan_elbow(RoomPlans& plans, Box room, Dice& dice) {
    Box notch{room.x, room.y, room.width / 2 - 1, room.height / 2};
    if (dice.chance(50)) notch.x += room.width - notch.width;
    if (dice.chance(50)) notch.y += room.height - notch.height;
    fill(plans.floor, room);
    fill(plans.floor, notch, false);
}

// A walk behind pillars, round an open court.
void plan_cloister(RoomPlans& plans, Box room) {
    room.width -= 1 - room.width % 2;
    fill(plans.floor, room);
    fill_lattice(plans.pillars, room.inset(1, 1), {2, room.height - 3});
}

void plan_large_room(RoomPlans& plans, Box room, Dice& dice) {
    switch (dice.below(8)) {
        case 0: plan_crossing(plans, room); break;
        case 1: plan_elbow(plans, room, dice); break;
        case 2: fill_oval(plans.floor, room); break;
        case 3:
        case 4: plan_cloister(plans, room); break;
        case 5:
            fill_octagon(plans.floor, room, 1);
            fill(plans.pits, room.inset(3, 2));
            break;
        case 6:
            fill(plans.floor, room);
            fill_lattice(plans.pillars, room.inset(2, 1), {room.width - 5, room.height - 3});
            break;
        default: fill_octagon(plans.floor, room, 2); break;
    }
}

}  // namespace

void lay_out_rooms(LevelDraft& level) {
    divide(level.plots, {8, 6}, {16, 11}, level.dice);
    RoomPlans plans{BitGrid{level.size()}, BitGrid{level.size()}, BitGrid{level.size()}};
    for (const Box plot : level.plots) {
        const Box room = shrunk(room_of(plot), {4, 3}, {5, 4}, level.dice);
        if (room.width >= 7 && room.height >= 5) plan_large_room(plans, room, level.dice);
        else plan_small_room(plans, room, level.dice);
    }
    level.carve(plans.floor);
    const Materials& materials = level.region.materials;
    if (materials.pillar) level.block(plans.pillars, *materials.pillar);
    level.block(plans.pits, materials.gap.value_or(level.content.tuning.wall));
    link(level, {.longest = 9, .detour = 20, .door_chance = 60, .wide_chance = 0});
}

}  // namespace ark::gen
