#include "rules/engine/belongings.hpp"
#include "rules/engine/creatures.hpp"
#include "rules/engine/senses.hpp"
#include "rules/engine/triggers.hpp"

namespace ark::rules {
namespace {

bool is_set(Scene scene, const Hero& hero, FlagId flag) {
    return contains(scene.content[flag].scope == Scope::hero ? hero.flags : scene.state.flags, flag);
}

bool holds_for_hero(Scene scene, const Condition& condition, const Hero& hero) {
    const auto set = [&](FlagId flag) { return is_set(scene, hero, flag); };
    const auto carried = [&](ItemId item) { return held_of_kind(hero, item) != nullptr; };
    return std::ranges::all_of(condition.has, set) && std::ranges::none_of(condition.lacks, set) &&
           std::ranges::all_of(condition.carries, carried) && std::ranges::none_of(condition.without, carried) &&
           hero.gold >= condition.gold && (!condition.class_ || hero.class_ == *condition.class_);
}

bool holds_for_actor(Scene scene, const Condition& condition, const Actor* actor) {
    if (actor == nullptr) return !condition.health_below && !condition.in_dark && !condition.in_water;
    if (condition.health_below && actor->health * 100 >= actor->stats().health * *condition.health_below) return false;
    if (condition.in_dark && is_unlit(scene, actor->at) != *condition.in_dark) return false;
    return !condition.in_water || scene.index().water[actor->at] == *condition.in_water;
}

bool holds_for_target(const Condition& condition, const Actor* actor, const Actor* target) {
    if (target == nullptr) return !condition.target_under && !condition.adjacent.value_or(false);
    if (condition.target_under && !is_under(*target, *condition.target_under)) return false;
    if (condition.target_not_under && is_under(*target, *condition.target_not_under)) return false;
    return !condition.adjacent || (actor != nullptr && distance(actor->at, target->at) <= 1) == *condition.adjacent;
}

// Where no hero is party to a thing, the first stands for them all.
const Actor& hero_concerned(Scene scene, const Actor* hero) { return hero != nullptr ? *hero : scene.body(0); }

std::vector<std::pair<std::string, bool>> journal_of(Scene scene, const Actor& hero) {
    std::vector<std::pair<std::string, bool>> entries;
    for (const QuestId quest : scene.content.quests.by_key)
        if (const auto seen = quest_stage(scene, hero, quest)) entries.emplace_back(seen->stage.key, seen->done);
    return entries;
}

}  // namespace

bool holds(Scene scene, const Condition& condition, const Circumstances& circumstances) {
    return (!condition.using_ || condition.using_ == circumstances.using_) &&
           (!condition.element || condition.element == circumstances.element) &&
           holds_for_actor(scene, condition, circumstances.actor) &&
           holds_for_target(condition, circumstances.actor, circumstances.target) &&
           holds_for_hero(scene, condition, scene.hero(hero_concerned(scene, circumstances.hero)));
}

void set_flag(Game& game, const Actor* hero, FlagId flag, bool value) {
    const Actor& body = hero_concerned(game, hero);
    auto& flags = game.content[flag].scope == Scope::hero ? game.hero(body).flags : game.state.flags;
    if (contains(flags, flag) == value) return;
    const auto before = journal_of(game, body);
    if (value) flags.insert(std::lower_bound(flags.begin(), flags.end(), flag), flag);
    else std::erase(flags, flag);
    if (journal_of(game, body) != before) game.tell(Witnesses::all(), event::Noted{Notice::journal_changed});
}

std::optional<SeenQuest> quest_stage(Scene scene, const Actor& hero, QuestId quest) {
    const QuestDef& def = scene.content[quest];
    for (auto stage = def.stages.rbegin(); stage != def.stages.rend(); ++stage)
        if (holds(scene, stage->when, about(hero)))
            return SeenQuest{quest, stage->text, holds(scene, def.done, about(hero))};
    return std::nullopt;
}

bool would_fire(Scene scene, const std::vector<Trigger>& triggers, Moment moment, const Circumstances& circumstances) {
    return std::ranges::any_of(triggers,
                               [&](const Trigger& trigger) { return is_armed(scene, trigger, moment, circumstances); });
}

bool is_armed(Scene scene, const Trigger& trigger, Moment moment, const Circumstances& circumstances) {
    if (trigger.on != moment || !holds(scene, trigger.when, circumstances)) return false;
    // Using an item on a thing is not the same as using the thing.
    if (moment == Moment::use && circumstances.using_ && !(trigger.when && trigger.when->using_)) return false;
    return !trigger.once || !is_set(scene, scene.hero(hero_concerned(scene, circumstances.hero)), *trigger.once);
}

bool spots_would_fire(Scene scene, const Actor& hero, Point cell, Moment moment, std::optional<ItemId> using_) {
    return std::ranges::any_of(scene.here().marks, [&](const Mark& mark) {
        return mark.at == cell && would_fire(scene, scene.content[mark.spot].triggers, moment, about(hero, using_));
    });
}

}  // namespace ark::rules
