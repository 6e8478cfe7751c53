#pragma once

#include "rules/engine/game.hpp"

// Conditions, flags, triggers and scripts.
namespace ark::rules {

struct Circumstances {
    const Actor* actor = nullptr;
    const Actor* target = nullptr;
    const Actor* hero = nullptr;
    std::optional<ItemId> using_;
    std::optional<ElementId> element;
};

bool holds(Scene scene, const Condition& condition, const Circumstances& circumstances);
inline bool holds(Scene scene, const std::optional<Condition>& condition, const Circumstances& circumstances) {
    return !condition || holds(scene, *condition, circumstances);
}
inline Circumstances about(const Actor& hero, std::optional<ItemId> using_ = {}) {
    return {&hero, &hero, &hero, using_, {}};
}

void set_flag(Game& game, const Actor* hero, FlagId flag, bool value);
// The stage of a quest that the hero's journal shows, if any.
std::optional<SeenQuest> quest_stage(Scene scene, const Actor& hero, QuestId quest);

bool is_armed(Scene scene, const Trigger& trigger, Moment moment, const Circumstances& circumstances);
// Whether any of them would fire, chance aside.
bool would_fire(Scene scene, const std::vector<Trigger>& triggers, Moment moment, const Circumstances& circumstances);
bool spots_would_fire(Scene scene, const Actor& hero, Point cell, Moment moment, std::optional<ItemId> using_ = {});

// A creature's own triggers, aimed at the other party or at a cell. Of the circumstances, only the
// item and the element are read.
void fire(Game& game, Actor& bearer, Moment moment, Actor* other, const Circumstances& circumstances = {});
void fire_at(Game& game, Actor& bearer, Moment moment, Point cell);
// The triggers of a thing that a hero handles.
void fire_spots(Game& game, Actor& hero, Point cell, Moment moment, std::optional<ItemId> using_ = {});
void fire_item(Game& game, Actor& hero, ItemId item, Moment moment);
void fire_place(Game& game, Actor& hero, Moment moment);

void run_script(Game& game, ScriptId script, const Source& source);
void run_fuse(Game& game, const timer::Fuse& fuse);

// Counts one level of effects setting off effects. False once they have gone on too long: then
// the loop is named once, and everything in it unwinds.
class Nesting {
public:
    Nesting(Game& game, std::string_view table, std::string_view key);
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting();

    explicit operator bool() const { return !game_.loop_cut; }

private:
    Game& game_;
};

}  // namespace ark::rules
