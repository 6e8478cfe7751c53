#pragma once

#include <vector>

#include "rules/view/seen.hpp"

// What happened during a command. Events own their data, and their tags and field names are public names.
namespace ark {

// A set of heroes.
struct Witnesses {
    std::uint8_t seats = 0;
    ARK_FIELDS(Witnesses, seats);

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
    ARK_FIELDS(Who, id, kind, at, seen_by);
};

struct Spell {
    static constexpr std::string_view tag = "spell";
    FormId form;
    ElementId element;
    ARK_FIELDS(Spell, form, element);
};

// `harmless`: immune, or the wrong weapon.
ARK_ENUM(BlowResult, hit, sneak, miss, blocked, harmless)
ARK_ENUM(Motion, pushed, pulled, dashed, blinked, swapped, stumbled, fell, scrambled)
ARK_ENUM(Change, woke, noticed, fled, slept, lost_track, interrupted, appeared, split, faded, angered, befriended,
         reflected, unharmed, resisted, stood_firm, lost_turn, barged_in)
// What a boss is proof against, beside some statuses.
ARK_ENUM(Sway, sleep, calm, conversion, morph)
ARK_ENUM(ItemAction, picked_up, bought, dropped, equipped, removed, used, thrown, received, handed_over, enchanted,
         left_behind)
ARK_ENUM(PartyNews, joined, away, back, gone, fell, returned, stays)
ARK_ENUM(DoorAction, opened, closed, unlocked)
ARK_ENUM(Notice, mapped, recharged, enchantment_gained, talent_offered, journal_changed, time_short, time_up, noise,
         something_opened, no_room, floor_full, patrol, offer_closed, saved, scar)

namespace event {

struct Attacked {
    static constexpr std::string_view tag = "attacked";
    Who attacker;
    Who target;
    BlowResult blow = BlowResult::hit;
    int damage = 0;
    int health_left = 0;
    bool ranged = false;
    ARK_FIELDS(Attacked, attacker, target, blow, damage, health_left, ranged);
};
// Any harm but a weapon blow.
struct Hurt {
    static constexpr std::string_view tag = "hurt";
    Who who;
    int damage = 0;
    int health_left = 0;
    Cause cause;
    std::optional<ElementId> element;
    std::optional<Who> drained_by{};
    ARK_FIELDS(Hurt, who, damage, health_left, cause, element, drained_by);
};
struct Healed {
    static constexpr std::string_view tag = "healed";
    Who who;
    int amount = 0;
    int health_left = 0;
    ARK_FIELDS(Healed, who, amount, health_left);
};
struct ManaChanged {
    static constexpr std::string_view tag = "mana_changed";
    Who who;
    int amount = 0;
    std::optional<Who> drained_by{};
    ARK_FIELDS(ManaChanged, who, amount, drained_by);
};
struct Died {
    static constexpr std::string_view tag = "died";
    Who who;
    Cause cause;
    ARK_FIELDS(Died, who, cause);
};
struct StatusGained {
    static constexpr std::string_view tag = "status_gained";
    Who who;
    StatusId status;
    int turns = 0;
    ARK_FIELDS(StatusGained, who, status, turns);
};
struct StatusEnded {
    static constexpr std::string_view tag = "status_ended";
    Who who;
    StatusId status;
    ARK_FIELDS(StatusEnded, who, status);
};
struct Announced {
    static constexpr std::string_view tag = "announced";
    Who who;
    std::optional<AbilityId> ability;
    std::vector<Point> cells;
    ARK_FIELDS(Announced, who, ability, cells);
};
// An announced blow found nobody.
struct StruckNobody {
    static constexpr std::string_view tag = "struck_nobody";
    Who who;
    ARK_FIELDS(StruckNobody, who);
};
// An ability, spell, wand or missile goes off. `path` is its flight and `cells` its area, as far as seen.
struct PowerUsed {
    static constexpr std::string_view tag = "power_used";
    Who who;
    std::variant<AbilityId, Spell, SeenItem> what;
    std::vector<Point> path;
    std::vector<Point> cells;
    bool thrown = false;  // An item that left the hand, and was not just aimed.
    ARK_FIELDS(PowerUsed, who, what, path, cells, thrown);
};
// `who.at` is where it ended up.
struct Moved {
    static constexpr std::string_view tag = "moved";
    Who who;
    Motion motion = Motion::pushed;
    Point from;
    ARK_FIELDS(Moved, who, motion, from);
};
struct Changed {
    static constexpr std::string_view tag = "changed";
    Who who;
    Change change = Change::woke;
    ARK_FIELDS(Changed, who, change);
};
// It had no effect at all.
struct Resisted {
    static constexpr std::string_view tag = "resisted";
    Who who;
    std::variant<StatusId, ElementId, Sway> what;
    ARK_FIELDS(Resisted, who, what);
};
struct Morphed {
    static constexpr std::string_view tag = "morphed";
    Who who;
    MonsterId into;
    ARK_FIELDS(Morphed, who, into);
};
struct Stole {
    static constexpr std::string_view tag = "stole";
    Who thief;
    Who victim;
    std::optional<SeenItem> item;
    int gold = 0;
    ARK_FIELDS(Stole, thief, victim, item, gold);
};
struct ItemHandled {
    static constexpr std::string_view tag = "item_handled";
    Who who;
    ItemAction handling = ItemAction::picked_up;
    SeenItem item;
    std::optional<Letter> letter;
    int price = 0;
    ARK_FIELDS(ItemHandled, who, handling, item, letter, price);
};
struct GoldChanged {
    static constexpr std::string_view tag = "gold_changed";
    Who who;
    int amount = 0;
    ARK_FIELDS(GoldChanged, who, amount);
};
struct Identified {
    static constexpr std::string_view tag = "identified";
    DisguiseId disguise;
    ItemId item;
    ARK_FIELDS(Identified, disguise, item);
};
struct Learned {
    static constexpr std::string_view tag = "learned";
    Who who;
    std::variant<FormId, ElementId, TalentId> what;
    ARK_FIELDS(Learned, who, what);
};
struct DoorMoved {
    static constexpr std::string_view tag = "door_moved";
    Who who;
    DoorAction handling = DoorAction::opened;
    Point at;
    TerrainId was;
    ARK_FIELDS(DoorMoved, who, handling, at, was);
};
struct TrapSprung {
    static constexpr std::string_view tag = "trap_sprung";
    Who who;
    TerrainId trap;
    ARK_FIELDS(TrapSprung, who, trap);
};
// An element changed a terrain or used up a cloud. Once for each kind in a command.
struct Reacted {
    static constexpr std::string_view tag = "reacted";
    Point at;
    ElementId element;
    std::variant<TerrainId, CloudId> was;
    std::optional<TerrainId> now;
    ARK_FIELDS(Reacted, at, element, was, now);
};
// A cloud has been let out. Once for each kind in a command.
struct Released {
    static constexpr std::string_view tag = "released";
    CloudId cloud;
    ARK_FIELDS(Released, cloud);
};
struct Said {
    static constexpr std::string_view tag = "said";
    TextKey text;
    ARK_FIELDS(Said, text);
};
struct Sounded {
    static constexpr std::string_view tag = "sounded";
    std::optional<std::string> asset;  // With none, the music has stopped.
    bool music = false;
    ARK_FIELDS(Sounded, asset, music);
};
struct Noted {
    static constexpr std::string_view tag = "noted";
    Notice notice = Notice::mapped;
    ARK_FIELDS(Noted, notice);
};
struct Arrived {
    static constexpr std::string_view tag = "arrived";
    PlaceId place;
    int depth = 0;
    int turns_on_road = 0;
    bool fell = false;
    ARK_FIELDS(Arrived, place, depth, turns_on_road, fell);
};
struct BattleBegan {
    static constexpr std::string_view tag = "battle_began";
    ARK_NO_FIELDS(BattleBegan);
};
struct BattleEnded {
    static constexpr std::string_view tag = "battle_ended";
    BattleResult result = BattleResult::won;
    int kills = 0;
    int gold = 0;
    std::vector<SeenItem> drops;
    ARK_FIELDS(BattleEnded, result, kills, gold, drops);
};
struct RunEnded {
    static constexpr std::string_view tag = "run_ended";
    Ending ending;
    ARK_FIELDS(RunEnded, ending);
};
struct PartyChanged {
    static constexpr std::string_view tag = "party_changed";
    Who who;
    PartyNews news = PartyNews::joined;
    ARK_FIELDS(PartyChanged, who, news);
};
struct Voted {
    static constexpr std::string_view tag = "voted";
    Who who;
    std::optional<PlaceId> place;
    int missing = 0;  // The votes still needed.
    ARK_FIELDS(Voted, who, place, missing);
};
struct Passed {
    static constexpr std::string_view tag = "passed";
    Who who;
    Who target;
    SeenItem item;
    ARK_FIELDS(Passed, who, target, item);
};
struct Revived {
    static constexpr std::string_view tag = "revived";
    Who who;
    Who target;
    int amount = 0;
    ARK_FIELDS(Revived, who, target, amount);
};
// Triggers set each other off without end. `table` and `key` name the definition that was cut off.
struct LoopCut {
    static constexpr std::string_view tag = "loop_cut";
    std::string table;
    std::string key;
    ARK_FIELDS(LoopCut, table, key);
};
struct ScriptSaid {
    static constexpr std::string_view tag = "script_said";
    ScriptText text;
    ARK_FIELDS(ScriptSaid, text);
};
// A mistake has stopped a script. The cause and the calls that led there are in English, like its source.
struct ScriptFailed {
    static constexpr std::string_view tag = "script_failed";
    std::string file;
    int line = 0;
    std::string cause;
    std::vector<std::string> calls;
    ARK_FIELDS(ScriptFailed, file, line, cause, calls);
};

}  // namespace event

using EventKind =
    std::variant<event::Attacked, event::Hurt, event::Healed, event::ManaChanged, event::Died, event::StatusGained,
                 event::StatusEnded, event::Announced, event::StruckNobody, event::PowerUsed, event::Moved,
                 event::Changed, event::Resisted, event::Morphed, event::Stole, event::ItemHandled, event::GoldChanged,
                 event::Identified, event::Learned, event::DoorMoved, event::TrapSprung, event::Reacted,
                 event::Released, event::Said, event::Noted, event::Arrived, event::BattleBegan, event::BattleEnded,
                 event::RunEnded, event::LoopCut, event::PartyChanged, event::Voted, event::Passed, event::Revived,
                 event::ScriptSaid, event::ScriptFailed, event::Sounded>;

// What no hero perceives is never an event.
struct Event {
    Witnesses seen_by;
    EventKind what;
    ARK_FIELDS(Event, seen_by, what);
};

using Events = std::vector<Event>;

}  // namespace ark
