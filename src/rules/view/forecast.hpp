#pragma once

#include <variant>
#include <vector>
#include "rules/event.hpp"

// What an action, an announced blow or a fuse may do at the moment that it goes off.
// A forecast errs on the side of harm: whatever could happen is in it, with a guess at its chance.
namespace ark {

namespace impact {

// A fall or a destruction counts as all of a monster's health.
struct Harm {
    int most = 0;
    int mean = 0;  // In hundredths, misses included.
};
struct Healing {
    int mean = 0;  // In hundredths, however little is missing.
};
struct ManaChange {
    int amount = 0;
};
struct ResourceChange {
    ResourceId resource;
    int amount = 0;
};
struct StatusGain {
    StatusId status;
    int turns = 0;
};
struct StatusEnd {
    StatusId status;
};
// For a blink, `to` is where it leaves from.
struct Move {
    Point to;
    std::optional<Motion> motion;  // None for a step.
};
struct Calm {
    bool sleeps = false;
};
// It concerns the summoner.
struct Summons {
    MonsterId monster;
};

}  // namespace impact

using ImpactKind = std::variant<impact::Harm, impact::Healing, impact::ManaChange, impact::StatusGain,
                                impact::StatusEnd, impact::Move, impact::Calm, impact::Summons, impact::ResourceChange>;

// What brings it about: the thing itself, terrain or a cloud that it sets off, or a trigger.
enum class HarmOrigin : std::uint8_t { direct, ground, trigger };

// One thing that may happen to one creature.
struct Impact {
    ActorId who{};
    int chance = 100;  // 100 only if it is certain.
    HarmOrigin origin = HarmOrigin::direct;
    ImpactKind what;
};

using Hazard = std::variant<TerrainId, CloudId>;

// A creature may come to be in a hazard that it is not proof against.
struct Exposure {
    ActorId who{};
    HarmOrigin origin = HarmOrigin::direct;
    Hazard hazard;
};

struct LitFuse {
    Point at;
    ScriptId script;
    int turns = 0;
};

struct Forecast {
    // Both in reading order. `cells` are for showing: those that it covers, or harms other than by a trigger.
    std::vector<Point> cells;
    std::vector<Point> harmed;  // Every cell where a creature could be hurt, empty or not.
    std::vector<Impact> impacts;
    std::vector<Exposure> exposures;
    std::vector<ActorId> immune;  // Those who shrug off some part of it.
    std::vector<LitFuse> fuses;   // What they will do is not among the impacts.
    bool is_cut_short = false;    // Effects set each other off for too long to follow, so more may happen.

    int most_damage(ActorId who) const {
        int total = 0;
        for (const Impact& one : impacts)
            if (const auto* harm = std::get_if<impact::Harm>(&one.what); harm != nullptr && one.who == who)
                total += harm->most;
        return total;
    }
};

// The harm that a hero can foresee in an action. Players are asked first, and automation leaves it undone.
struct Warning {
    std::optional<Hazard> hazard;  // That the hero may come to be in.
    bool hurts_hero = false;       // Other than by that.
    bool enters_marked_cell = false;
    bool is_slow = false;          // It gives foes more time than the risk on screen counts.
    std::vector<ActorId> friends;  // The allies, neutrals and other heroes that it may hurt.

    bool endangers_hero() const { return hazard || hurts_hero || enters_marked_cell || is_slow; }
};

}  // namespace ark
