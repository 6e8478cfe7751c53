#pragma once

#include "base/grid/grid.hpp"
#include "content/content.hpp"
#include "gen/shapes.hpp"

// A level while it is being generated.
namespace ark::gen {

// A level's terrain while it is being built.
struct LevelDraft {
    const Content& content;
    const RegionDef& region;
    int depth;
    Dice& dice;
    Grid<TerrainId> terrain;
    // What can be walked safely, vaults aside. Once linked it is in one piece, and every later step keeps it so.
    BitGrid ground;
    BitGrid rock;      // May be dug.
    BitGrid passages;  // Corridors, doors, bridges and doorsteps.
    BitGrid water;
    std::vector<Box> plots;  // Each gets one room; its last column and row are left for the wall.
    Point start;
    Point goal;

    LevelDraft(const Content& content_, const RegionDef& region_, int depth_, Dice& dice_, Size size);

    Size size() const { return terrain.size(); }
    void paint(const BitGrid& cells, TerrainId with);
    // Turns the rock among these cells into floor.
    void carve(BitGrid cells);
    // Puts something in the way on the ground among these cells.
    void block(BitGrid cells, TerrainId with);
    void dig_passage(Point cell);
};

inline Box room_of(Box plot) { return {plot.x, plot.y, plot.width - 1, plot.height - 1}; }

inline bool is_safe_ground(const TerrainDef& terrain) {
    return !terrain.is.has_any({Ground::solid, Ground::chasm, Ground::hazard, Ground::trap});
}

}  // namespace ark::gen
