#pragma once

#include <string>

#include "content/sketch.hpp"

namespace ark {

struct Palette {
    Colour wall = Colour::slate;
    Colour floor = Colour::grey;
    Colour light = Colour::amber;
    ARK_FIELDS(Palette, wall, floor, light);
};

// How a stretch of levels is generated, and what lives there.
struct RegionDef {
    static constexpr std::string_view table = "region";
    std::string key;
    Palette palette;
    ARK_FIELDS(RegionDef, key, palette);
};

// A drawn room that generators set into levels.
struct VaultDef {
    static constexpr std::string_view table = "vault";
    std::string key;
    Sketch sketch;
    ARK_FIELDS(VaultDef, key, sketch);
};

// What the generator is asked for in one place.
struct Plan {
    static constexpr bool inlined = true;
    std::vector<VaultId> vaults;  // Always set in.
    ARK_FIELDS(Plan, vaults);
};

}  // namespace ark
