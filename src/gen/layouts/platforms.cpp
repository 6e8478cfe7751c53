#include "gen/layouts/layouts.hpp"
#include "gen/layouts/links.hpp"
#include "gen/layouts/plots.hpp"

namespace ark::gen {
namespace {

struct Decks {
    BitGrid floor;
    BitGrid pillars;
    BitGrid walls;  // What is left of them: cover from arrows, and a back that nobody can be shoved through.
};

void plan_deck(Decks& decks, Box deck, Dice& dice) {
    if (deck.width < 7 || deck.height < 5) {
        fill_octagon(decks.floor, deck, deck.width >= 5 && deck.height >= 4 ? 1 : 0);
        return;
    }
    const Point centre = deck.centre();
    switch (dice.below(5)) {
        case 0:
            fill_oval(decks.floor, deck);
            fill_oval(decks.floor, deck.inset(3, 2), false);
            break;
        case 1:
            fill_oval(decks.floor, deck);
            fill(decks.pillars, deck.inset((deck.width - 1) / 2, (deck.height - 1) / 2));
            break;
        case 2:
            fill_octagon(decks.floor, deck, 1);
            fill_lattice(decks.pillars, deck.inset(2, 1), {deck.width - 5, deck.height - 3});
            break;
        case 3:
            fill_octagon(decks.floor, deck, 2);
            fill(decks.walls, {deck.x + 3, centre.y, deck.width - 6, 1});
            break;
        default:
            fill(decks.floor, deck);
            for (const int x : {deck.x, deck.right() - 1})
                for (const int y : {deck.y, deck.bottom()}) fill(decks.walls, {x, y, 2, 1});
            break;
    }
}

}  // namespace

void lay_out_platforms(LevelDraft& level) {
    divide(level.plots, {10, 7}, {17, 12}, level.dice);
    Decks decks{BitGrid{level.size()}, BitGrid{level.size()}, BitGrid{level.size()}};
    for (const Box plot : level.plots) {
        Box deck = room_of(plot);
        deck = deck.inset(deck.width >= 7 ? 1 : 0, 0);
        if (deck.height >= 6) deck = {deck.x, deck.y + 1, deck.width, deck.height - 1};
        plan_deck(decks, shrunk(deck, {2, 2}, {7, 5}, level.dice), level.dice);
    }
    level.carve(decks.floor);
    const Materials& materials = level.region.materials;
    if (materials.pillar) level.block(decks.pillars, *materials.pillar);
    level.block(decks.walls, level.content.tuning.wall);
    link(level, {.longest = 9, .detour = 20, .door_chance = 0, .wide_chance = 30});
    if (!materials.gap) return;
    // The void ends raggedly, a little way beyond the outermost decks.
    BitGrid void_ = level.ground.grown().grown();
    void_ |= (void_.grown() & noise(level.size(), level.dice)).grown();
    level.paint(void_ & level.rock, *materials.gap);
}

}  // namespace ark::gen
