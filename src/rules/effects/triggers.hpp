#pragma once

#include "rules/command.hpp"
#include "rules/turn_context.hpp"

// Conditions, flags, triggers and scripts.
namespace ark::rules {

struct TriggerContext {
    const Actor* actor = nullptr;
    const Actor* target = nullptr;
    const Actor* hero = nullptr;
    std::optional<ItemId> using_;
    std::optional<ElementId> element;
};

bool holds(ReadContext context, const Condition& condition, const TriggerContext& parties);
inline bool holds(ReadContext context, const Boxed<Condition>& condition, const TriggerContext& parties) {
    return !condition || holds(context, *condition, parties);
}
inline TriggerContext about(const Actor& hero, std::optional<ItemId> using_ = {}) {
    return {&hero, &hero, &hero, using_, {}};
}

// For a hero, that hero's own battle. For anyone else, any hero's.
bool is_battle_on(ReadContext context, const Actor* actor);

void set_flag(TurnContext& game, const Actor* hero, FlagId flag, bool value);
// The stage of a quest that the hero's journal shows, if any.
std::optional<SeenQuest> quest_stage(ReadContext context, const Actor& hero, QuestId quest);

bool is_armed(ReadContext context, const Trigger& trigger, TriggerEvent on, const TriggerContext& parties);
// Whether any of them would fire, chance aside.
bool would_trigger(ReadContext context, const std::vector<Trigger>& triggers, TriggerEvent on,
                   const TriggerContext& parties);
bool spots_would_trigger(ReadContext context, const Actor& hero, Point cell, TriggerEvent on,
                         std::optional<ItemId> using_ = {});

// A creature's own triggers, aimed at the other party or at a cell. Of the circumstances, only the
// item and the element are read.
void run_triggers(TurnContext& game, Actor& bearer, TriggerEvent on, Actor* other, const TriggerContext& parties = {});
void run_triggers_at(TurnContext& game, Actor& bearer, TriggerEvent on, Point cell, std::optional<ItemId> using_ = {});
// The triggers of a thing that a hero handles.
void run_spot_triggers(TurnContext& game, Actor& hero, Point cell, TriggerEvent on, std::optional<ItemId> using_ = {});
void run_item_triggers(TurnContext& game, Actor& hero, ItemId item, TriggerEvent on);
void run_place_triggers(TurnContext& game, Actor& hero, TriggerEvent on);

// Each runs once, however many heroes it is armed for: see PlaceTrigger.
void run_place_triggers_for_party(TurnContext& game, TriggerEvent on);
void run_script(TurnContext& game, ScriptId script, const EffectSource& source);
void run_fuse(TurnContext& game, const timer::Fuse& fuse);
// For the trace: why nothing came of using the spots that the action is aimed at.
void note_unused_spots(TurnContext& game, const Actor& hero, const Action& action);

inline constexpr int deepest_nesting = 24;
inline constexpr int most_nested_runs = 4096;

// Counts one level of effects setting off effects. False once they have gone on too long: then
// the loop is named once, and everything in it unwinds.
class Nesting {
public:
    Nesting(TurnContext& game, std::string_view table, std::string_view key);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting();

    explicit operator bool() const { return !game_.loop_cut; }

private:
    TurnContext& game_;
};

}  // namespace ark::rules
