#pragma once

#include <span>

#include "base/grid/geometry.hpp"
#include "content/defs/items.hpp"
#include "content/defs/sketch.hpp"
#include "world/prompt.hpp"
#include "world/values.hpp"

// Things as a hero knows them. Spans point into the game, and last until its next command.
namespace ark {

// An item's kind once known, or else its disguise.
using Appearance = std::variant<ItemId, DisguiseId>;

struct SeenItem {
    static constexpr std::string_view tag = "item";
    Appearance appearance;
    Category category = Category::tool;
    int count = 1;
    int enchant = 0;
    int charges = 0;
    ARK_FIELDS(SeenItem, appearance, category, count, enchant, charges);

    std::optional<ItemId> kind() const {
        const auto* known = std::get_if<ItemId>(&appearance);
        return known != nullptr ? std::optional{*known} : std::nullopt;
    }
};

struct SeenFloorItem {
    Point at;
    SeenItem item;
    int price = 0;  // Above 0 while it is a merchant's.
    bool discarded = false;
    int offer = 0;  // Above 0 while it is one of several with that number, of which only one can be had.

    // Such a thing is taken only on purpose.
    bool is_decision() const { return offer > 0 || item.category == Category::relic; }
};

struct SeenPackItem {
    Letter letter{};
    SeenItem item;
    bool worn = false;
};

struct SeenActor {
    ActorId id{};
    std::optional<MonsterId> kind;  // None for a hero.
    Point at;
    int health = 0;
    Stats stats;  // Totals: `health` is full health, and `speed` the whole speed.
    Traits traits;
    Side side = Side::foe;  // As it fights now, charm included.
    Mood mood = Mood::asleep;
    std::span<const Affliction> statuses;
    std::span<const Stock> resources;

    bool is_foe() const { return side == Side::foe; }
};

struct SeenHero {
    SeenActor body;
    std::string_view name;
    ClassId class_;
    int mana = 0;
    int gold = 0;
    int enchantments = 0;  // Still to be spent.
    Weapon weapon;
    std::span<const FormId> forms;
    std::span<const ElementId> elements;
    std::span<const TalentId> talents;
};

// A hero of the party, wherever that is.
struct SeenMember {
    ActorId id{};
    std::string_view name;
    ClassId class_;
    Point at;
    int health = 0;
    int full_health = 0;
    Presence presence = Presence::here;
    bool is_in_danger = false;
    bool is_awaited = false;
    bool has_voted = false;

    bool stands() const { return health > 0; }
};

// One weapon blow, as the dice will decide it.
struct Odds {
    int percent = 0;  // To hit; 0 if it would be blocked.
    int least = 0;    // Damage on a hit, armour taken off. Each roll of the weapon is equally likely.
    int most = 0;
    int fewest_hits = 0;  // To kill; 0 if it cannot.
    int most_hits = 0;
    bool sneak = false;
    bool blocked = false;
    bool announced = false;  // The attacker must wind it up first.
};

struct Duel {
    Odds mine;
    Odds theirs;
};

// `strike` is an announced blow, about to land on `cells`. `wind_up` is about to announce one.
ARK_ENUM(IntentKind, sleep, helpless, wander, hold, approach, retreat, flee, attack, shoot, ability, wind_up, strike)

// What a monster would do if it acted now.
struct Intent {
    IntentKind kind = IntentKind::hold;
    std::optional<AbilityId> ability;
    std::span<const Point> cells;

    bool names_ability() const {
        return ability && (kind == IntentKind::ability || kind == IntentKind::wind_up || kind == IntentKind::strike);
    }
};

// Harm that has been announced on a cell.
struct Threat {
    Point at;
    std::optional<ActorId> from;  // None for a fuse, or an attacker out of sight.
    int most_damage = 0;          // To this hero.
    int turns = 1;                // Until it lands.
};

struct SeenSkill {
    AbilityId ability;
    int ready_in = 0;
    int cooldown = 0;  // That a use would start.
};

struct SeenBattle {
    Turn began = 0;
    int kills = 0;
    int gold = 0;
    bool has_boss = false;  // Then it lasts until the boss is dead.
};

// The health that the hero has regained, and the amount that leaves a scar.
struct SeenWear {
    int now = 0;
    int limit = 0;
};

struct SeenSpot {
    Point at;
    SpotId spot;
};

struct SeenDialogue {
    std::optional<MonsterId> speaker;
    TextKey text;
    std::vector<TextKey> answers;  // `answer 1` is the first.
    std::optional<PictureName> portrait{};
};

// A variable of a script's top level, for its author.
struct SeenVariable {
    std::string file;
    std::string name;
    std::string value;
};

struct SeenConduct {
    ConductId conduct;
    int deeds = 0;  // Of those that it forbids.
    bool is_kept = true;
};

// Points, by what they were given for.
struct Score {
    int depth = 0;
    int gold = 0;
    int branches = 0;
    int win = 0;
    int speed = 0;
    int conducts = 0;
    int rank = 0;
    ARK_FIELDS(Score, depth, gold, branches, win, speed, conducts, rank);

    int total() const { return depth + gold + branches + win + speed + conducts + rank; }
};

struct SeenQuest {
    QuestId quest;
    TextKey stage;
    bool done = false;
};

}  // namespace ark
