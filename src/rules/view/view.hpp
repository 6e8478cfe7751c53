#pragma once

#include <limits>

#include "base/grid/grid.hpp"
#include "base/grid/window.hpp"
#include "content/content.hpp"
#include "rules/command.hpp"
#include "rules/view/forecast.hpp"
#include "rules/view/seen.hpp"

// The game as one hero knows it: all that screens, text and bots may read.
namespace ark {

struct Actor;
struct Hero;
struct Memory;
struct State;
namespace rules {
struct ReadContext;
}

// An aimed action that would be accepted now, and where.
struct SeenAim {
    Action action;  // Its target means nothing.
    Aim aim;
    int min_range = 0;
    std::optional<std::vector<Point>> only{};  // If none, it takes every cell in sight from min_range to its range.
};

// What one hero knows. It is three words, and reads the game as it is now.
class View {
public:
    View(const Content& content, const State& state, ActorId hero) : content_(&content), state_(&state), hero_(hero) {}

    const Content& content() const { return *content_; }

    // The run.
    CampaignId campaign() const;
    std::uint32_t seed() const;
    Turn turn() const;
    PlaceId place() const;
    int depth() const;
    std::optional<int> turns_left() const;  // Of this place's allowance; below 0 when overdue.
    std::optional<SeenWear> wear() const;
    std::span<const PlaceId> route() const;  // In the order first entered.
    const std::optional<Ending>& ending() const;
    std::optional<SeenBattle> battle() const;
    const Statistics& statistics() const;

    // The ladder.
    int rank() const;
    std::optional<ComplicationId> twist() const;
    std::span<const ComplicationId> complications() const;
    std::vector<SeenConduct> conducts() const;
    bool has_won() const;
    // These two count a place once it has been left alive, or won in.
    std::vector<PlaceId> branches_cleared() const;
    std::vector<MonsterId> bosses_beaten() const;
    Score score() const;

    // The hero.
    ActorId hero_id() const { return hero_; }
    Point at() const;
    int health() const;
    SeenHero hero() const;
    std::vector<SeenPackItem> pack() const;
    std::optional<SeenPackItem> pack_item(Letter letter) const;
    std::vector<SeenSkill> skills() const;
    int mana_cost(FormId form, ElementId element) const;
    std::vector<TalentId> talent_choices() const;  // Empty unless one is on offer. It can wait.
    std::vector<TalentId> chosen_talents() const;  // Without those that were simply given.
    Stats stats_with(Letter item) const;           // The hero's totals if that were put on.
    std::span<const MonsterId> monsters_met() const;
    std::vector<ItemId> items_known() const;  // Kinds held and identified.

    // The party.
    bool is_party() const;
    int seats() const;
    SeenMember member(ActorId hero) const;
    std::vector<SeenMember> friends() const;  // All the others but those who are gone.
    bool may_act() const;                     // Or the hero has had this turn, and must wait for others.
    std::span<const Vote> votes() const;
    int votes_missing() const;
    // For those who look on: spectators, and heroes who are down.
    View through(ActorId hero) const { return {*content_, *state_, hero}; }

    // The map. Beyond sight it is as remembered.
    Size size() const;
    const Window& sight() const;
    bool sees(Point cell) const { return sight()[cell]; }
    const Grid<TerrainId>& remembered() const;  // Unset where never seen.
    std::optional<TerrainId> terrain(Point cell) const;
    const BitGrid& known() const;
    const BitGrid& walkable() const;  // Known open ground and doors that need no key, hazards included.
    BitGrid safe() const;             // Walkable, less known hazards and clouds, whatever protects the hero now.
    bool is_safe(Point cell) const;
    bool is_firm(Point cell) const;                  // Safe, but for clouds.
    bool is_dark(Point cell) const;                  // Only for known cells.
    std::optional<CloudId> cloud(Point cell) const;  // Only in sight.
    std::vector<Point> clouded_cells() const;        // Those in sight.
    std::vector<SeenFloorItem> items() const;        // Of the whole level, so not for every turn.
    std::vector<SeenFloorItem> items_in(Point corner, Size area) const;
    std::vector<SeenFloorItem> items_in_sight() const;
    std::vector<SeenFloorItem> offers() const;  // Those of the level's items that are decisions, and not for sale.
    bool knows_wares() const;
    const BitGrid& offer_cells() const;
    std::vector<SeenFloorItem> items_at(Point cell) const;
    bool is_worth_taking(
        const SeenFloorItem& lying) const;        // Nobody's, no decision, not discarded, fits, and adds something.
    std::vector<SeenSpot> spots() const;          // On known cells, and not hidden.
    std::span<const Resident> residents() const;  // In sight or not, in the order met.
    std::vector<Resident> people() const;         // Those of them that are neutral.
    std::vector<Point> exits() const;             // Known cells that `descend` leaves by.
    std::vector<Way> ways() const;  // Those of them that lead to a place of their own, and sealed ones too.
    // Where foes that are out of sight were last seen, but for residents. By id.
    std::vector<LastSeen> last_seen() const;

    // The others in sight, by id.
    std::vector<SeenActor> actors() const;
    std::optional<SeenActor> actor_at(Point cell) const;  // The hero too.
    std::string_view name_of_hero(ActorId hero) const;
    // These four want an actor in sight.
    Intent intent(ActorId monster) const;
    Duel duel(ActorId monster) const;
    Forecast forecast(ActorId monster, AbilityId ability) const;                // If it reached the hero.
    int susceptibility(ActorId actor, std::optional<ElementId> element) const;  // In percent.
    std::vector<Threat> threats() const;
    // The next `count` actions of the hero and the awake creatures in sight, if each takes its usual time.
    std::vector<ActorId> turn_order(int count) const;

    // Commands. None of these gives away what the hero does not know.
    Verdict check(const Action& action) const;  // As if it were the hero's turn.
    // Every action accepted now, an aimed one once for each foe in sight. Leaves out `study`.
    std::vector<Action> legal() const;
    // The attack, and the items, spells and skills that take a target.
    std::vector<SeenAim> aims() const;
    // How the action is aimed, whatever target it holds; none if it takes no target.
    std::optional<Aim> aim_of(const Action& action) const;
    // What it would do; null if it is no power, or one that the hero does not know.
    const Effects* effects_of(const Action& action) const;
    // What it may do, as if nothing hidden stood in the way, so that it gives no ambush away.
    Forecast forecast(const Action& action) const;
    // The cells that an aimed action or a power would cover, as far as they are in sight.
    std::vector<Point> preview(const Action& action) const;

    // Danger.
    // The most health that what is known can take before the hero's next turn, if the hero waits or attacks.
    int risk() const;
    // The same for one action, wherever it leads. It is no more than the rules would let happen.
    int risk(const Action& action) const;
    // The harm that the action can be foreseen to do to the hero, or to anyone else who is no foe.
    std::optional<Warning> warning(const Action& action) const;
    bool harms_on_pickup(ItemId item) const;
    // The fumes or flames that the hero stands in and is not proof against.
    std::optional<Hazard> hazard_underfoot() const;
    // Walkable, less the hazards that can touch this hero now or within so many turns.
    BitGrid passable(int turns = std::numeric_limits<int>::max()) const;
    std::span<const Haunt> haunts() const;

    // The story.
    std::optional<SeenDialogue> dialogue() const;  // None while there is a prompt.
    const Prompt* prompt() const;                  // What a script is asking this hero, or null.
    // The words of each verb that scripts have added here. The first of them is its name.
    std::vector<std::span<const std::string>> verbs() const;
    bool is_listened_to() const;                         // By a script, so that `say` is accepted.
    std::vector<SeenVariable> script_variables() const;  // For authors: they are no part of what the hero knows.
    std::vector<SeenQuest> journal() const;
    // The first alternative that holds now; with none, the thing's usual description stands.
    std::optional<TextKey> describe(std::span<const Description> alternatives) const;

private:
    rules::ReadContext context() const;
    const Actor& body() const;
    const Hero& self() const;
    const Memory& memory() const;
    bool has_cleared(PlaceId one) const;

    const Content* content_;
    const State* state_;
    ActorId hero_;
};

}  // namespace ark
