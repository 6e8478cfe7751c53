#include "gen/level_draft.hpp"

namespace ark::gen {

LevelDraft::LevelDraft(const Content& content_, const RegionDef& region_, int depth_, Dice& dice_, Size size)
    : content(content_),
      region(region_),
      depth(depth_),
      dice(dice_),
      terrain(size, content_.tuning.wall),
      ground(size),
      rock(size),
      passages(size),
      water(size),
      plots{{1, 1, size.width - 1, size.height - 1}} {
    fill(rock, room_of(plots.front()));
}

void LevelDraft::paint(const BitGrid& cells, TerrainId with) {
    cells.for_each([&](Point cell) { terrain[cell] = with; });
}

void LevelDraft::carve(BitGrid cells) {
    cells &= rock;
    paint(cells, content.tuning.floor);
    ground |= cells;
    rock -= cells;
}

void LevelDraft::block(BitGrid cells, TerrainId with) {
    cells &= ground;
    cells -= passages;
    paint(cells, with);
    ground -= cells;
}

void LevelDraft::dig_passage(Point cell) {
    if (!rock[cell]) return;
    const bool spans = region.layout == Layout::platforms && region.materials.bridge;
    terrain[cell] = spans ? *region.materials.bridge : content.tuning.floor;
    rock.set(cell, false);
    ground.set(cell);
    passages.set(cell);
}

}  // namespace ark::gen
