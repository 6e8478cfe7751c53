#pragma once

#include <string>

#include "base/enum_set.hpp"
#include "content/defs/effect.hpp"
#include "content/defs/look.hpp"

// Definitions of terrain and clouds, and how they react and change.
namespace ark {

ARK_ENUM(Ground,
         solid,   // Stops steps and clouds.
         opaque,  // Stops sight and shots.
         plain,   // Bare enough for effects to cover it with other terrain.
         stairs,  // `descend` leaves by it.
         chasm,   // What cannot fly falls.
         water,
         cover,   // Hides lurkers.
         glows,   // Lights darkness two cells around.
         hazard,  // Automation and monsters keep out, and a hero is asked first.
         trap)    // A hazard to heroes that monsters walk into.

// What an element does to a terrain or a cloud.
struct Reaction {
    ElementId to;
    std::optional<TerrainId> becomes;  // For a cloud, unused: any reaction uses it up.
    Percent chance = 100;
    Reach conducts;  // The element's harm runs this many steps through adjoining terrain that conducts it.
    Effects effects;
    ARK_FIELDS(Reaction, to, becomes, chance, conducts, effects);
};

struct Decay {
    Range after{1, 1};
    TerrainId becomes;
    ARK_FIELDS(Decay, after, becomes);
};

// Each turn, each neighbour may be touched by the element.
struct Radiance {
    ElementId element;
    Percent chance = 100;
    ARK_FIELDS(Radiance, element, chance);
};

// Life by the count of like neighbours. Cells are judged only after a change beside them.
struct Growth {
    TerrainId on;  // What it grows over, and dies back to.
    Range born{3, 3};
    Range survives{2, 8};
    Ranged<1, 999> every = 8;
    ARK_FIELDS(Growth, on, born, survives, every);
};

struct TerrainDef {
    static constexpr std::string_view table = "terrain";
    std::string key;
    Look look;
    std::optional<Colour> tint;  // Of the background.
    EnumSet<Ground> is;
    std::optional<TerrainId> opens_to;  // Stepping at it opens it, unless it is `sealed`.
    std::optional<ItemId> needs;        // The key that opening it uses up.
    bool sealed = false;                // Only an `open` effect opens it.
    std::optional<TerrainId> closes_to;
    std::optional<ElementId> element;  // Those immune to it see no hazard here.
    Effects on_enter;
    Effects on_stay;  // On whoever stands here, each turn.
    std::vector<Reaction> reactions;
    std::optional<Decay> decays;
    std::optional<Radiance> radiates;
    std::optional<Growth> grows;
    ARK_FIELDS(TerrainDef, key, look, tint, is, opens_to, needs, sealed, closes_to, element, on_enter, on_stay,
               reactions, decays, radiates, grows);

    bool opens_freely() const { return opens_to && !needs && !sealed; }
};

struct CloudDef {
    static constexpr std::string_view table = "cloud";
    std::string key;
    Look look;
    bool opaque = false;
    bool hazard = true;
    std::optional<ElementId> element;  // Those immune to it see no hazard here.
    Percent fades = 30;                // The chance that a cell loses one volume in a turn.
    Effects on_stay;
    std::vector<Reaction> reactions;
    ARK_FIELDS(CloudDef, key, look, opaque, hazard, element, fades, on_stay, reactions);
};

}  // namespace ark
