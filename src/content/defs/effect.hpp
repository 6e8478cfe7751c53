#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/boxed.hpp"
#include "base/enum_set.hpp"
#include "base/numbers.hpp"
#include "content/defs/ids.hpp"

// Effects, and the conditions, triggers and aims that govern them. Their behaviour is in rules/effects/kinds.
namespace ark {

// Foes fight heroes and allies. Neutrals fight nobody until they are attacked.
ARK_ENUM(Side, foe, ally, neutral)

// At least that many of an item. In content, its id alone stands for one.
struct Carried {
    ItemId item;
    Ranged<1, 999> count = 1;
    ARK_FIELDS(Carried, item, count);
};

// That many points of a resource.
struct Stock {
    ResourceId resource;
    Ranged<0, 999> count = 1;
    ARK_FIELDS(Stock, resource, count);
};

// Everything given must hold. Flags, items, gold and class are those of the hero concerned.
struct Condition {
    std::vector<FlagId> has;
    std::vector<FlagId> lacks;
    std::vector<Carried> carries;
    std::vector<Carried> without;
    Amount gold;
    std::optional<ClassId> class_;
    std::optional<ItemId> using_;         // The item being used on, or swung at, the trigger's owner.
    std::optional<ElementId> element;     // Of the harm that set off the trigger.
    std::optional<Percent> health_below;  // Of whoever acts, or bears the trigger.
    std::optional<StatusId> target_under;
    std::optional<StatusId> target_not_under;
    std::optional<bool> in_dark;  // Whether the actor stands in unlit darkness.
    std::optional<bool> in_water;
    std::optional<bool> adjacent;   // Whether the target is next to the actor.
    std::optional<StatusId> under;  // These are about the actor,
    std::optional<StatusId> not_under;
    std::optional<Percent> health_above;
    std::vector<TerrainId> stands_on;
    std::optional<Range> foes_adjacent;
    std::vector<Stock> holds;
    std::vector<Stock> short_of;
    std::optional<Percent> mana_below;  // these about the hero concerned,
    std::vector<ItemId> wields;
    std::optional<Percent> target_health_below;  // these about the target,
    std::vector<TerrainId> target_stands_on;
    std::vector<MonsterId> target_is;
    std::optional<bool> in_battle;  // and these about the place.
    std::vector<MonsterId> present;
    std::vector<MonsterId> absent;
    ARK_FIELDS(Condition, has, lacks, carries, without, gold, class_, using_, element, health_below, target_under,
               target_not_under, in_dark, in_water, adjacent, under, not_under, health_above, stands_on, foes_adjacent,
               holds, short_of, mana_below, wields, target_health_below, target_stands_on, target_is, in_battle,
               present, absent);
};

using Reach = Ranged<0, 8>;

// The general effects that all items, spells, traps, abilities and triggers are made of.
// In content, `do = "<tag>"` picks one, and its fields stand beside that key.
namespace effect {

// Never misses. Armour softens it only if it has no element; an element also acts on the cell.
struct Damage {
    static constexpr std::string_view tag = "damage";
    Range amount;
    std::optional<ElementId> element;
    Percent drain;  // The share that heals the actor.
    ARK_FIELDS(Damage, amount, element, drain);
};
// A blow with the actor's own weapon, at the usual odds.
struct Strike {
    static constexpr std::string_view tag = "strike";
    Ranged<1, 999> percent = 100;
    bool sure = false;
    ARK_FIELDS(Strike, percent, sure);
};
struct Heal {
    static constexpr std::string_view tag = "heal";
    Range amount;
    Percent percent;     // Of full health, on top of the amount.
    bool clean = false;  // It adds no wear.
    ARK_FIELDS(Heal, amount, percent, clean);
};
struct Mana {
    static constexpr std::string_view tag = "mana";
    Bonus amount;
    ARK_FIELDS(Mana, amount);
};
struct Resource {
    static constexpr std::string_view tag = "resource";
    ResourceId resource;
    Bonus amount = 1;
    ARK_FIELDS(Resource, resource, amount);
};
// The creature's abilities come back that much sooner.
struct Ready {
    static constexpr std::string_view tag = "ready";
    Ranged<1, 9999> turns;
    ARK_FIELDS(Ready, turns);
};
struct Afflict {
    static constexpr std::string_view tag = "afflict";
    StatusId status;
    Ranged<1, 9999> turns;
    ARK_FIELDS(Afflict, status, turns);
};
// Without a status, ends every harmful one; or with `boons`, every other one.
struct Cure {
    static constexpr std::string_view tag = "cure";
    std::optional<StatusId> status;
    bool boons = false;
    ARK_FIELDS(Cure, status, boons);
};
// Away from the source, or towards it if negative. Hitting something hurts.
struct Push {
    static constexpr std::string_view tag = "push";
    Ranged<-8, 8> distance = 1;
    ARK_FIELDS(Push, distance);
};
// The actor moves to the aimed cell, or as near as it can. A leap passes over what is between.
struct Dash {
    static constexpr std::string_view tag = "dash";
    bool leap = false;
    ARK_FIELDS(Dash, leap);
};
// To a random safe cell that many steps' walk away, or as far as there is one.
struct Blink {
    static constexpr std::string_view tag = "blink";
    Range distance{4, 8};
    ARK_FIELDS(Blink, distance);
};
struct Swap {
    static constexpr std::string_view tag = "swap";
    ARK_NO_FIELDS(Swap);
};
// On or beside the cell, on the actor's side unless one is given. The summoned carry no loot.
struct Spawn {
    static constexpr std::string_view tag = "spawn";
    MonsterId monster;
    Ranged<1, 16> count = 1;
    std::optional<Side> side;
    Amount turns;            // It fades after these; 0 for never.
    Ranged<1, 99> most = 6;  // No more appear while the place holds this many of the kind.
    ARK_FIELDS(Spawn, monster, count, side, turns, most);
};
// A random group of the place's region and depth appears out of sight, and hunts the heroes. It carries no loot.
struct Patrol {
    static constexpr std::string_view tag = "patrol";
    Ranged<1, 99> threat = 99;  // The most that the group may have.
    ARK_FIELDS(Patrol, threat);
};
// The creature shares its health with a new copy beside it.
struct Split {
    static constexpr std::string_view tag = "split";
    ARK_NO_FIELDS(Split);
};
// The creature becomes another kind: a boss's next phase. Its health stays, unless `heal` is set.
struct Morph {
    static constexpr std::string_view tag = "morph";
    MonsterId monster;
    bool heal = false;
    ARK_FIELDS(Morph, monster, heal);
};
struct Perish {
    static constexpr std::string_view tag = "perish";
    ARK_NO_FIELDS(Perish);
};
struct Convert {
    static constexpr std::string_view tag = "convert";
    Side side = Side::foe;
    ARK_FIELDS(Convert, side);
};
// Takes gold, or with none named a potion or scroll. The thief runs, and drops it when killed.
struct Steal {
    static constexpr std::string_view tag = "steal";
    Amount gold;
    ARK_FIELDS(Steal, gold);
};
// The element acts on the cell's terrain and cloud, and hurts nobody by itself.
struct Touch {
    static constexpr std::string_view tag = "touch";
    ElementId element;
    ARK_FIELDS(Touch, element);
};
// Replaces the terrains in `from`; with none listed, any `plain` ground, or anything at a spot.
struct Terrain {
    static constexpr std::string_view tag = "terrain";
    TerrainId terrain;
    std::vector<TerrainId> from;
    ARK_FIELDS(Terrain, terrain, from);
};
// Turns the cell into what it `opens_to`, key or no key.
struct Open {
    static constexpr std::string_view tag = "open";
    ARK_NO_FIELDS(Open);
};
// A volume of 10 fills about one cell.
struct Cloud {
    static constexpr std::string_view tag = "cloud";
    CloudId cloud;
    Ranged<1, 9999> volume = 100;
    ARK_FIELDS(Cloud, cloud, volume);
};
// Makes the cell dark, or lit for good.
struct Shade {
    static constexpr std::string_view tag = "shade";
    bool dark = true;
    ARK_FIELDS(Shade, dark);
};
// Foes within that walk of the cell wake, and come to look.
struct Noise {
    static constexpr std::string_view tag = "noise";
    Ranged<1, 99> distance = 8;
    ARK_FIELDS(Noise, distance);
};
// The creature loses track of the heroes, or with `sleep` falls asleep. Bosses never do.
struct Lull {
    static constexpr std::string_view tag = "lull";
    bool sleep = false;
    ARK_FIELDS(Lull, sleep);
};
// Maps the place, with its items.
struct Reveal {
    static constexpr std::string_view tag = "reveal";
    ARK_NO_FIELDS(Reveal);
};
// Everything in the pack.
struct Identify {
    static constexpr std::string_view tag = "identify";
    ARK_NO_FIELDS(Identify);
};
// One enchantment, for the hero to spend on an item at leisure.
struct Enchant {
    static constexpr std::string_view tag = "enchant";
    ARK_NO_FIELDS(Enchant);
};
// Refills every wand and readies every skill.
struct Recharge {
    static constexpr std::string_view tag = "recharge";
    ARK_NO_FIELDS(Recharge);
};
struct Learn {
    static constexpr std::string_view tag = "learn";
    std::optional<FormId> form;
    std::optional<ElementId> element;
    ARK_FIELDS(Learn, form, element);
};
// Gives the talent for good (again, if the hero has it), or with none the class's next choice.
struct Talent {
    static constexpr std::string_view tag = "talent";
    std::optional<TalentId> talent;
    ARK_FIELDS(Talent, talent);
};
// Into the hero's pack, or with `drop` onto the cell.
struct Give {
    static constexpr std::string_view tag = "give";
    ItemId item;
    Ranged<1, 999> count = 1;
    bool drop = false;
    ARK_FIELDS(Give, item, count, drop);
};
struct Take {
    static constexpr std::string_view tag = "take";
    ItemId item;
    Ranged<1, 999> count = 1;
    ARK_FIELDS(Take, item, count);
};
struct Gold {
    static constexpr std::string_view tag = "gold";
    Ranged<-9999, 9999> amount;
    ARK_FIELDS(Gold, amount);
};
struct Set {
    static constexpr std::string_view tag = "set";
    FlagId flag;
    ARK_FIELDS(Set, flag);
};
struct Clear {
    static constexpr std::string_view tag = "clear";
    FlagId flag;
    ARK_FIELDS(Clear, flag);
};
struct Say {
    static constexpr std::string_view tag = "say";
    TextKey text;
    ARK_FIELDS(Say, text);
};
struct Sound {
    static constexpr std::string_view tag = "sound";
    SoundName asset;
    ARK_FIELDS(Sound, asset);
};
// Over and over, in place of the music before. With no asset, the music stops.
struct Music {
    static constexpr std::string_view tag = "music";
    std::optional<SoundName> asset;
    ARK_FIELDS(Music, asset);
};
struct Talk {
    static constexpr std::string_view tag = "talk";
    DialogueId dialogue;
    ARK_FIELDS(Talk, dialogue);
};
// Runs a script on the cell, now or after a delay.
struct RunScript {
    static constexpr std::string_view tag = "run";
    ScriptId script;
    Amount after;
    ARK_FIELDS(RunScript, script, after);
};
// Calls a function of a `.ark` file for the cell. "bell.ring" is `ring` in bell.ark.
struct Call {
    static constexpr std::string_view tag = "call";
    std::string function;
    ARK_FIELDS(Call, function);
};
struct Travel {
    static constexpr std::string_view tag = "travel";
    PlaceId to;
    std::optional<SpotId> arrive;
    ARK_FIELDS(Travel, to, arrive);
};
struct Win {
    static constexpr std::string_view tag = "win";
    std::optional<TextKey> ending;
    ARK_FIELDS(Win, ending);
};

}  // namespace effect

using EffectKind =
    std::variant<effect::Damage, effect::Strike, effect::Heal, effect::Mana, effect::Afflict, effect::Cure,
                 effect::Push, effect::Dash, effect::Blink, effect::Swap, effect::Spawn, effect::Split, effect::Morph,
                 effect::Perish, effect::Convert, effect::Steal, effect::Touch, effect::Terrain, effect::Open,
                 effect::Cloud, effect::Shade, effect::Noise, effect::Lull, effect::Reveal, effect::Identify,
                 effect::Enchant, effect::Recharge, effect::Learn, effect::Talent, effect::Give, effect::Take,
                 effect::Gold, effect::Set, effect::Clear, effect::Say, effect::Talk, effect::RunScript, effect::Travel,
                 effect::Win, effect::Resource, effect::Ready, effect::Patrol, effect::Call, effect::Sound,
                 effect::Music>;

// `target` is every cell that the aim covers, or the other party of a trigger; `centre` is only
// the aimed cell; `self` is whoever acts or bears the trigger.
ARK_ENUM(Whom, target, centre, self)
// Whose cells an effect leaves out: nobody's, the actor's, or those of its friends or enemies.
ARK_ENUM(Spares, nobody, self, friends, enemies)

// Each kind says whether it happens on each cell or only once.
struct Effect {
    EffectKind do_;
    Whom on = Whom::target;
    std::optional<SpotId> at;     // In place of `on`: every cell of this place with that spot.
    std::vector<MonsterId> whom;  // In place of `on`: every creature of these kinds in this place.
    Reach radius;                 // Widens each cell to what it can see within this radius.
    Spares spares = Spares::nobody;
    Percent chance = 100;
    Boxed<Condition> when;
    ARK_FIELDS(Effect, do_, on, at, whom, radius, spares, chance, when);
};

using Effects = std::vector<Effect>;

// From `pickup` to `talk` they are set off by a hero, who is then both self and (but on a creature or spot) target.
// `kill`: this creature dies. `slay`: the bearer kills. `hit`, `struck`, `dodge`: the bearer lands,
// takes or avoids a weapon blow. `hurt`: it survives any harm. `shrug`: the wrong weapon was used
// on it. `step`: the target is the cell just left. `turn`: each world turn, while awake. `ambush`,
// `miss`: the bearer's blow takes someone unawares, or fails. `slam`: it pushes a creature into something.
// From `wait` on they are a hero's own doings: `consume` is the use of a potion, scroll or wand.
ARK_ENUM(TriggerEvent, pickup, drop, use, enter, look, talk, kill, slay, hit, struck, dodge, hurt, shrug, wake, step,
         turn, cast, ambush, miss, slam, wait, skill, throw_, consume, arrive, battle, victory)

constexpr bool is_set_off_by_hero(TriggerEvent on) {
    using enum TriggerEvent;
    return EnumSet<TriggerEvent>{pickup, drop, use, enter, look, talk}.has(on);
}

// These have no other party.
constexpr bool is_aimed_at_bearer(TriggerEvent on) {
    using enum TriggerEvent;
    return EnumSet<TriggerEvent>{turn, wake, cast, wait, skill, consume, arrive, battle, victory}.has(on);
}

// A creature's answer to what it does or suffers. Its death is none, since that comes only once.
constexpr bool is_reaction(TriggerEvent on) { return !is_set_off_by_hero(on) && on != TriggerEvent::kill; }

struct Trigger {
    TriggerEvent on = TriggerEvent::use;
    Boxed<Condition> when;
    std::optional<FlagId> once;  // Fires only while this flag is clear, and sets it.
    Percent chance = 100;
    Effects effects;
    ARK_FIELDS(Trigger, on, when, once, chance, effects);
};

// Shown in place of a thing's usual description; the first whose condition holds wins.
struct Description {
    Condition when;
    TextKey text;
    ARK_FIELDS(Description, when, text);
};

// `self`: no aiming. `nova`: all within the radius but the actor's own cell, no aiming. `cell`: the
// aimed one. `bolt`: the first creature on the way, and the radius around it. `beam`: the whole ray.
// `burst`: the radius around the aimed cell. `cone`: a quarter circle. `wall`: across the line of
// aim, the radius to each side. `cross`: the aimed cell's row and column, out to the radius.
ARK_ENUM(Shape, self, nova, cell, bolt, beam, burst, cone, wall, cross)

struct Aim {
    static constexpr bool inlined = true;
    Shape shape = Shape::self;
    Reach range = 1;
    Reach radius;
    ARK_FIELDS(Aim, shape, range, radius);

    bool needs_target() const { return shape != Shape::self && shape != Shape::nova; }
};

// Something that can be aimed and set off.
struct Power {
    static constexpr bool inlined = true;
    Aim aim;
    Effects effects;
    ARK_FIELDS(Power, aim, effects);
};

}  // namespace ark
