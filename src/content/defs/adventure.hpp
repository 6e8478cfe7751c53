#pragma once

#include <string>

#include "content/defs/ladder.hpp"

// Definitions that make a story: campaigns, places, flags, scripts, dialogues and quests.
namespace ark {

ARK_ENUM(Scope, game, hero)

// A fact that the story remembers, such as `has_light`.
struct FlagDef {
    static constexpr std::string_view table = "flag";
    std::string key;
    Scope scope = Scope::game;
    ARK_FIELDS(FlagDef, key, scope);
};

struct ScriptDef {
    static constexpr std::string_view table = "script";
    std::string key;
    Boxed<Condition> when;
    Effects effects;
    bool warns = false;  // While it is delayed, the cells that it will harm are shown.
    ARK_FIELDS(ScriptDef, key, when, effects, warns);
};

struct Exit {
    PlaceId to;
    std::optional<SpotId> arrive;  // Or that place's start.
    Amount turns;                  // Spent on the road.
    Boxed<Condition> when;
    ARK_FIELDS(Exit, to, arrive, turns, when);
};

// A meaning given to cells: a lever, an inscription, an exit, or just an address for effects.
struct SpotDef {
    static constexpr std::string_view table = "spot";
    std::string key;
    bool hidden = false;  // Players are not told of it, and it needs no name.
    std::optional<Exit> exit;
    std::vector<Trigger> triggers;  // Stepping at a solid cell uses it.
    std::vector<Description> descriptions;
    ARK_FIELDS(SpotDef, key, hidden, exit, triggers, descriptions);
};

inline constexpr int most_ways = 4;

// The seed picks that many of these places, and each gets stairs of its own.
struct WayChoice {
    std::vector<PlaceId> among;
    Ranged<1, most_ways> count = 1;
    Percent chance = 100;
    ARK_FIELDS(WayChoice, among, count, chance);
};

// Drawn if it has a map, else generated from its region.
struct PlaceDef {
    static constexpr std::string_view table = "place";
    std::string key;
    Ranged<1, 99> depth = 1;
    std::optional<RegionId> region;
    Sketch sketch;
    Plan plan;
    bool dark = false;
    std::optional<PlaceId> next;  // Where chasms lead, and stairs with no exit or way; with none, they win.
    std::vector<WayChoice> ways;
    bool bottomless = false;        // Chasms lead nowhere here: a hero scrambles back out, hurt.
    std::vector<Trigger> triggers;  // On enter, look and turn.
    std::vector<Description> descriptions;
    std::optional<PictureName> picture;
    ARK_FIELDS(PlaceDef, key, depth, region, sketch, plan, dark, next, ways, bottomless, triggers, descriptions,
               picture);
};

// The time that heroes may spend in one place. Past it, the script runs on them again and again.
struct Allowance {
    Ranged<1, 99999> turns;
    Amount warning = 200;  // Turns before the end.
    Ranged<1, 9999> every = 50;
    ScriptId script;
    ARK_FIELDS(Allowance, turns, warning, every, script);
};

// The price of healing: for each such share of full health that a hero regains, a point of that resource.
struct Scarring {
    Ranged<1, 9999> percent = 100;
    ResourceId resource;
    ARK_FIELDS(Scarring, percent, resource);
};

struct CampaignDef {
    static constexpr std::string_view table = "campaign";
    std::string key;
    PlaceId start;
    std::vector<ClassId> classes;  // The first is the default.
    bool keeps_places = false;
    bool tutorial = false;
    std::optional<Allowance> allowance;
    std::optional<Scarring> scarring;
    std::optional<TextKey> ending;      // Unless a `win` effect names another.
    std::vector<ComplicationId> ranks;  // From rank 1. Each holds at its own rank and all above.
    std::vector<ComplicationId> twists;
    std::vector<ConductId> conducts;
    std::vector<PlaceId> branches;
    Scoring score;
    ARK_FIELDS(CampaignDef, key, start, classes, keeps_places, tutorial, allowance, scarring, ending, ranks, twists,
               conducts, branches, score);
};

struct Answer {
    TextKey text;
    Boxed<Condition> when;
    Effects effects;
    std::optional<DialogueId> next;  // Or the talk ends.
    ARK_FIELDS(Answer, text, when, effects, next);
};

// One node of a dialogue tree.
struct DialogueDef {
    static constexpr std::string_view table = "dialogue";
    std::string key;
    TextKey text;
    std::vector<Description> descriptions;
    Effects effects;
    std::vector<Answer> answers;
    std::optional<PictureName> portrait;
    ARK_FIELDS(DialogueDef, key, text, descriptions, effects, answers, portrait);
};

// In the journal once a stage's condition holds; the last such stage is shown.
struct QuestDef {
    static constexpr std::string_view table = "quest";
    std::string key;
    std::vector<Description> stages;
    Condition done;
    ARK_FIELDS(QuestDef, key, stages, done);
};

}  // namespace ark
