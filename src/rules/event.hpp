#pragma once

#include <vector>

#include "rules/view/seen.hpp"

namespace ark {

// A set of heroes.
struct Witnesses {
    std::uint8_t seats = 0;

    static constexpr Witnesses all() { return {0xff}; }
    static constexpr Witnesses only(ActorId hero) { return {static_cast<std::uint8_t>(1U << seat_of(hero))}; }
    constexpr bool has(ActorId hero) const { return (seats & only(hero).seats) != 0; }
    constexpr bool any() const { return seats != 0; }
    constexpr Witnesses operator|(Witnesses other) const { return {static_cast<std::uint8_t>(seats | other.seats)}; }
};

// A creature at the moment of an event; it may be gone since. To a hero who is not among `seen_by`
// it is just "something".
struct Who {
    ActorId id{};
    std::optional<MonsterId> kind;  // None for a hero.
    Point at;
    Witnesses seen_by;
};

struct Spell {
    FormId form;
    ElementId element;
    bool operator==(const Spell&) const = default;
};

// `harmless`: immune, or the wrong weapon.
ARK_ENUM(BlowResult, hit, sneak, miss, blocked, harmless)
ARK_ENUM(Motion, pushed, pulled, dashed, blinked, swapped, stumbled, fell, scrambled)
ARK_ENUM(Change, woke, noticed, fled, slept, lost_track, interrupted, appeared, split, faded, angered, befriended,
         reflected, unharmed, resisted, stood_firm, lost_turn)
ARK_ENUM(ItemAction, picked_up, bought, dropped, equipped, removed, used, thrown, received, handed_over, enchanted,
         left_behind)
ARK_ENUM(DoorAction, opened, closed, unlocked)
ARK_ENUM(Notice, mapped, recharged, enchantment_gained, talent_offered, journal_changed, time_short, time_up, noise,
         something_opened)

namespace event {

struct Attacked {
    Who attacker;
    Who target;
    BlowResult blow = BlowResult::hit;
    int damage = 0;
    int health_left = 0;
    bool ranged = false;
};
// Any harm but a weapon blow.
struct Hurt {
    Who who;
    int damage = 0;
    int health_left = 0;
    Cause cause;
    std::optional<ElementId> element;
};
struct Healed {
    Who who;
    int amount = 0;
    int health_left = 0;
};
struct ManaChanged {
    Who who;
    int amount = 0;
};
struct Died {
    Who who;
    Cause cause;
};
struct StatusGained {
    Who who;
    StatusId status;
    int turns = 0;
};
struct StatusEnded {
    Who who;
    StatusId status;
};
struct Announced {
    Who who;
    std::optional<AbilityId> ability;
    std::vector<Point> cells;
};
// An announced blow found nobody.
struct StruckNobody {
    Who who;
};
// An ability, spell, wand or missile goes off. `path` is its flight and `cells` its area, as far as seen.
struct PowerUsed {
    Who who;
    std::variant<AbilityId, Spell, SeenItem> what;
    std::vector<Point> path;
    std::vector<Point> cells;
    bool thrown = false;  // An item that left the hand, and was not just aimed.
};
// `who.at` is where it ended up.
struct Moved {
    Who who;
    Motion motion = Motion::pushed;
    Point from;
};
struct Changed {
    Who who;
    Change change = Change::woke;
};
struct Morphed {
    Who who;
    MonsterId into;
};
struct Stole {
    Who thief;
    Who victim;
    std::optional<SeenItem> item;
    int gold = 0;
};
struct ItemHandled {
    Who who;
    ItemAction handling = ItemAction::picked_up;
    SeenItem item;
    std::optional<Letter> letter;
    int price = 0;
};
struct GoldChanged {
    Who who;
    int amount = 0;
};
struct Identified {
    DisguiseId disguise;
    ItemId item;
};
struct Learned {
    Who who;
    std::variant<FormId, ElementId, TalentId> what;
};
struct DoorMoved {
    Who who;
    DoorAction work = DoorAction::opened;
    Point at;
    TerrainId was;
};
struct TrapSprung {
    Who who;
    TerrainId trap;
};
// An element changed a terrain or used up a cloud. Once for each kind in a command.
struct Reacted {
    Point at;
    ElementId element;
    std::variant<TerrainId, CloudId> was;
    std::optional<TerrainId> now;
};
// A cloud has been let out. Once for each kind in a command.
struct Released {
    CloudId cloud;
};
struct Said {
    TextKey text;
};
struct Noted {
    Notice notice = Notice::mapped;
};
struct Arrived {
    PlaceId place;
    int depth = 0;
    int turns_on_road = 0;
    bool fell = false;
};
struct BattleBegan {};
struct BattleEnded {
    BattleResult result = BattleResult::won;
    int kills = 0;
    int gold = 0;
    std::vector<SeenItem> drops;
};
struct RunEnded {
    Ending ending;
};
// Triggers set each other off without end. `table` and `key` name the definition that was cut off.
struct LoopCut {
    std::string_view table;
    std::string key;
};

}  // namespace event

using EventKind =
    std::variant<event::Attacked, event::Hurt, event::Healed, event::ManaChanged, event::Died, event::StatusGained,
                 event::StatusEnded, event::Announced, event::StruckNobody, event::PowerUsed, event::Moved,
                 event::Changed, event::Morphed, event::Stole, event::ItemHandled, event::GoldChanged,
                 event::Identified, event::Learned, event::DoorMoved, event::TrapSprung, event::Reacted,
                 event::Released, event::Said, event::Noted, event::Arrived, event::BattleBegan, event::BattleEnded,
                 event::RunEnded, event::LoopCut>;

// What no hero perceives is never an event.
struct Event {
    Witnesses seen_by;
    EventKind what;
};

using Events = std::vector<Event>;

}  // namespace ark
