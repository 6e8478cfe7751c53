#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/grid/geometry.hpp"
#include "content/defs/effect.hpp"
#include "content/defs/ids.hpp"

// The small values that State shares with everything that reads a View or an Event.
namespace ark {

// Rises with each creature born in a run, and is never reused. Heroes have the first ones, from 1.
// In a party, monsters begin after max_heroes.
enum class ActorId : std::uint32_t {};

// An item's place in the pack, 0 to 25, written `a` to `z`. It stays while the item does, and waits for its return.
enum class Letter : std::uint8_t {};
inline constexpr std::size_t pack_letters = 26;

using Turn = int;
using Tick = std::int64_t;
inline constexpr Tick ticks_per_turn = 1200;

inline constexpr int max_heroes = 4;
constexpr ActorId hero_actor(std::size_t seat) { return static_cast<ActorId>(seat + 1); }
constexpr std::size_t seat_of(ActorId hero) { return static_cast<std::size_t>(hero) - 1; }

ARK_ENUM(Outcome, won, died)
ARK_ENUM(BattleResult, won, fled, died)

// Harm that no definition answers for. `own_doing` is a hero's blow, spell or item.
ARK_ENUM(Mishap, own_doing, fall, slam, fate)

// What did the harm.
using Cause = std::variant<Mishap, MonsterId, StatusId, TerrainId, CloudId>;

// A creature that never leaves its cell, and so is worth remembering there.
struct Resident {
    Point at;
    MonsterId kind;
    Side side = Side::neutral;
    ARK_FIELDS(Resident, at, kind, side);
};

// A foe as a hero last saw it.
struct LastSeen {
    ActorId id{};
    MonsterId kind;
    Point at;
    Turn turn = 0;
    bool asleep = false;
    ARK_FIELDS(LastSeen, id, kind, at, turn, asleep);
};

// Where a foe that never leaves its water was last seen.
struct Haunt {
    ActorId foe{};
    Point at;
    ARK_FIELDS(Haunt, foe, at);
};

// Stairs that lead to a place of their own.
struct Way {
    Point at;
    PlaceId to;
    ARK_FIELDS(Way, at, to);
};

template <class Key>
struct Counted {
    Key kind;
    int count = 0;
    ARK_FIELDS(Counted, kind, count);
};

// A wound that left a hero alive.
struct CloseCall {
    int health = 0;
    int full_health = 0;
    Cause cause;
    PlaceId place;
    ARK_FIELDS(CloseCall, health, full_health, cause, place);
};

// One hero's statistics.
struct Statistics {
    int deepest = 0;
    int battles = 0;
    int damage_dealt = 0;
    int damage_taken = 0;
    int gold_found = 0;
    int spells_cast = 0;
    int skills_used = 0;
    int blows = 0;
    int payments = 0;
    int enchantments = 0;
    int relics_taken = 0;
    int scars = 0;  // All that were taken, healed or not.
    std::optional<CloseCall> closest_call;
    std::optional<CloseCall> low_point;  // Of the danger that the hero is still in.
    std::vector<Counted<MonsterId>> kills;
    std::vector<Counted<ItemId>> items_used;
    ARK_FIELDS(Statistics, deepest, battles, damage_dealt, damage_taken, gold_found, spells_cast, skills_used, blows,
               payments, enchantments, relics_taken, scars, closest_call, low_point, kills, items_used);
};

struct Ending {
    Outcome outcome = Outcome::died;
    Cause cause;                  // Of the last hero's death.
    std::optional<TextKey> text;  // Of a win.
    ARK_FIELDS(Ending, outcome, cause, text);
};

// Whether somebody plays a hero of a party. One who is `away` has no vote; one who is `gone` has left the map.
ARK_ENUM(Presence, here, away, gone)

// Where an exit leads.
struct Destination {
    std::optional<PlaceId> place;  // None where it wins the run.
    std::optional<SpotId> arrive{};
    int turns = 0;
    ARK_FIELDS(Destination, place, arrive, turns);
};

struct Vote {
    ActorId hero{};
    Destination destination;
    ARK_FIELDS(Vote, hero, destination);
};

struct HeroSetup {
    std::string name;
    ClassId class_;
    ARK_FIELDS(HeroSetup, name, class_);
};

// Where an author begins to try something out, and with what.
struct HeadStart {
    std::optional<PlaceId> place{};
    std::optional<SpotId> spot{};
    std::vector<FlagId> flags{};
    std::vector<Counted<ItemId>> items{};  // For the first hero, on top of the kit.
    ARK_FIELDS(HeadStart, place, spot, flags, items);

    bool is_empty() const { return !place && flags.empty() && items.empty(); }
};

// All that a run starts from.
struct Setup {
    CampaignId campaign;
    std::uint32_t seed = 0;
    std::vector<HeroSetup> heroes;
    int rank = 0;  // No higher than the campaign has.
    std::optional<ComplicationId> twist{};
    HeadStart head_start{};
    ARK_FIELDS(Setup, campaign, seed, heroes, rank, twist, head_start);
};

}  // namespace ark
