#pragma once

#include "base/dice.hpp"
#include "base/grid/window.hpp"
#include "world/place.hpp"
#include "world/script_state.hpp"

// The whole state of a run.
namespace ark {

struct PackItem {
    Letter letter{};
    Item item;
    bool worn = false;
    ARK_FIELDS(PackItem, letter, item, worn);
};

// A letter that waits for the item which had it.
struct FormerLetter {
    Letter letter{};
    Item item;  // One of it.
    ARK_FIELDS(FormerLetter, letter, item);
};

struct Conversation {
    DialogueId node;
    std::optional<ActorId> with;
    ARK_FIELDS(Conversation, node, with);
};

struct HeroSenses {
    Window line_of_sight;  // What no wall hides, lit or not.
    Window sight;
};

// A talent, or an item in use, that has triggers for these events.
struct TriggerHolder {
    std::variant<TalentId, ItemId> holder;
    EnumSet<TriggerEvent> events;
};

// What a hero's class, talents and pack come to. It changes far less often than statuses do, and is most of the sum.
struct HeroIndex {
    Totals lasting_totals;  // Without statuses, resources or the body's own numbers.
    std::vector<TriggerHolder> trigger_holders;
};

struct Battle {
    Turn began = 0;
    Turn last_seen = 0;
    std::vector<ActorId> foes;  // Those still standing.
    int kills = 0;
    int gold = 0;
    std::vector<Item> drops;
    ARK_FIELDS(Battle, began, last_seen, foes, kills, gold, drops);
};

// What a hero has beyond a body. The body is the actor at the same position in the current place,
// and stays there when dead.
struct Hero {
    std::string name;
    ClassId class_;
    int mana = 0;
    std::vector<PackItem> pack;                // By letter.
    std::vector<FormerLetter> former_letters;  // The longest free first.
    std::vector<FormId> forms;
    std::vector<ElementId> elements;
    std::vector<TalentId> talents;
    int talents_offered = 0;
    int talents_chosen = 0;
    int enchantments = 0;  // Still to be spent.
    std::vector<FlagId> flags;
    std::optional<Conversation> conversation;
    std::vector<MonsterId> met;
    Tick last_action = 0;
    std::optional<int> loss_left;  // The health that can still be lost before acting again. None: a third of full.
    std::optional<Battle> battle;
    Presence presence = Presence::here;
    bool is_in_danger = false;  // Only in a party: see rules/party/pace.hpp.
    int wear = 0;               // Health regained and not yet paid for: see rules/creatures/wear.hpp.
    Statistics statistics;
    Derived<HeroSenses> senses;
    Derived<HeroIndex> index;
    ARK_FIELDS(Hero, name, class_, mana, pack, former_letters, forms, elements, talents, talents_offered,
               talents_chosen, enchantments, flags, conversation, met, last_action, loss_left, battle, presence,
               is_in_danger, wear, statistics, senses, index);
};

struct Disguise {
    ItemId item;
    DisguiseId as;
    bool seen_through = false;
    ARK_FIELDS(Disguise, item, as, seen_through);
};

// The whole game: plain data that can be copied, compared, hashed and saved.
struct State {
    CampaignId campaign;
    std::uint32_t seed = 0;
    int rank = 0;
    std::optional<ComplicationId> twist;
    std::vector<ComplicationId> complications;  // All that hold: those of the ranks, and then the twist.
    std::vector<ConductId> conducts;            // Those that have been watched from the start.
    Dice dice;
    Turn turn = 0;
    Tick now = 0;
    ActorId next_actor{};
    std::vector<Hero> heroes;
    Place here;                    // Heroes travel together.
    std::vector<Place> elsewhere;  // Places left behind, in a campaign that keeps them. Time stands still there.
    std::vector<PlaceId> route;    // In the order first entered.
    int gold = 0;                  // Heroes share one purse.
    std::vector<Vote> votes;       // In the order cast.
    std::vector<Disguise> disguises;
    std::vector<ItemId> found;  // Kinds that a hero has held.
    std::vector<FlagId> flags;
    std::optional<Ending> ending;
    ScriptState scripts;
    ARK_FIELDS(State, campaign, seed, rank, twist, complications, conducts, dice, turn, now, next_actor, heroes, here,
               elsewhere, route, gold, votes, disguises, found, flags, ending, scripts);

    bool is_party() const { return heroes.size() > 1; }
};

struct Content;

// See content/stable_hash.hpp for what leaves it as it was.
std::uint64_t hash_of(const Content& content, const State& state);

}  // namespace ark
