#pragma once

#include <functional>
#include <memory>

#include "base/lists.hpp"
#include "base/small_list.hpp"
#include "rules/ai/monster_paths.hpp"
#include "rules/event.hpp"
#include "rules/read_context.hpp"
#include "rules/trace.hpp"

// What every change to the game is given.
namespace ark::rules {

// A place's trigger runs `whole` for one hero. For each of the others it has an `echo`, in which only what touches
// that hero happens.
enum class PlaceTrigger : std::uint8_t { no, whole, echo };

// Who and what stands behind some effects. The pointers last: a birth moves no actor, and the dead are never
// removed while effects run.
template <class AnyActor>
struct SourceOf {
    AnyActor* actor = nullptr;
    AnyActor* hero = nullptr;  // Whose pack, purse and flags are meant.
    Point centre;
    Cause cause = Mishap::fate;
    std::optional<ItemId> using_;
    std::optional<ElementId> element;
    int percent = 100;
    int bonus = 0;
    bool magic = false;  // It can be reflected.
    bool thrown = false;
    bool surprises = false;  // It gains from surprise, like a blow.
    bool drains = false;     // The actor feeds on the harm.
    bool slam = false;       // It is told as an impact, whoever is to blame.
    bool announced = false;  // It never misses, and may take more than a third of a hero's health.
    PlaceTrigger place_trigger = PlaceTrigger::no;
};

using EffectSource = SourceOf<Actor>;
using ForecastSource = SourceOf<const Actor>;

struct Departure {
    PlaceId to;
    std::optional<SpotId> arrive;
    int turns = 0;
    bool fell = false;
};

struct PendingReaction {
    const Effects* effects = nullptr;
    EffectSource source;
};

// See scripts/calls.hpp.
struct ScriptTurn;

// The game while one command is played. Nothing here but the state outlives the command.
struct TurnContext {
    const Content& content;
    State& state;
    Events& events;
    Trace* trace = nullptr;  // Only while an author watches.

    std::optional<Departure> departure;
    bool sight_stale = false;
    bool has_dead = false;
    bool has_limited_a_loss = false;  // See creatures/loss_limit.hpp.
    // The beginning and the winning of a battle each set off triggers once in a command, between two actions.
    std::array<EnumSet<TriggerEvent>, max_heroes> battle_moments;
    std::array<EnumSet<TriggerEvent>, max_heroes> battle_moments_run;

    // See effects/at_once.hpp.
    bool is_landing = false;
    std::vector<std::function<void()>> aftermath;
    int ending_holds = 0;
    std::optional<Ending> held_ending;

    int nesting = 0;
    int nested_runs = 0;
    bool loop_cut = false;
    bool schedule_full = false;
    std::vector<PendingReaction> reactions;
    SmallList<std::pair<const Trigger*, const Actor*>, 2> running_triggers;
    // Each of these is told once in a command.
    std::vector<std::pair<ElementId, std::variant<TerrainId, CloudId>>> reactions_told;
    std::vector<CloudId> clouds_told;
    bool floor_full_told = false;

    std::shared_ptr<ScriptTurn> scripts;  // Once one has been called.
    std::optional<int> script_harm_left;  // While one runs: what it may still take from heroes.

    ReadContext context() const { return {content, state}; }
    operator ReadContext() const { return context(); }

    Place& here() const { return state.here; }
    Hero& hero(const Actor& body) const { return state.heroes[seat_of(body.id)]; }
    Actor* actor_at(Point cell) const { return occupant_of(state.here, cell); }
    const TerrainDef& terrain(Point cell) const { return content[state.here.terrain[cell]]; }

    template <class F>
    void tell(Witnesses witnesses, F&& fact) const {
        if (witnesses.any()) events.push_back({witnesses, std::forward<F>(fact)});
    }

    void note(TraceKind kind, std::string_view subject, std::string_view detail = {}, int number = 0) const {
        if (trace != nullptr) trace->push_back({kind, std::string{subject}, std::string{detail}, number});
    }

    template <class Visit>
    void for_each_living_hero(Visit&& visit) const {
        for (std::size_t seat = 0; seat < state.heroes.size(); ++seat)
            if (Actor& body = state.here.actors[seat]; body.is_alive()) visit(body);
    }
};

}  // namespace ark::rules
