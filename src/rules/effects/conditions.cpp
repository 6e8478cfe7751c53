#include "rules/actions/inventory.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

// A hero's flag is among the game's if it was set before an update changed its scope.
bool is_set(ReadContext context, const Hero& hero, FlagId flag) {
    return contains(context.state.flags, flag) ||
           (context.content[flag].scope == Scope::hero && contains(hero.flags, flag));
}

// What does not stack lies in several slots.
int count_carried(const Hero& hero, ItemId kind) {
    int count = 0;
    for (const PackItem& held : hero.pack) count += held.item.kind == kind ? held.item.count : 0;
    return count;
}

bool is_below(int amount, int full, int percent) { return amount * 100 < full * percent; }

bool holds_for_hero(ReadContext context, const Condition& condition, const Actor& body) {
    const Hero& hero = context.hero(body);
    const auto set = [&](FlagId flag) { return is_set(context, hero, flag); };
    const auto carried = [&](const Carried& wanted) { return count_carried(hero, wanted.item) >= wanted.count; };
    const auto wielded = [&](const PackItem& held) { return held.worn && contains(condition.wields, held.item.kind); };
    if (!condition.wields.empty() && std::ranges::none_of(hero.pack, wielded)) return false;
    if (condition.mana_below && !is_below(hero.mana, body.stats().mana, *condition.mana_below)) return false;
    return std::ranges::all_of(condition.has, set) && std::ranges::none_of(condition.lacks, set) &&
           std::ranges::all_of(condition.carries, carried) && std::ranges::none_of(condition.without, carried) &&
           context.state.gold >= condition.gold && (!condition.class_ || hero.class_ == *condition.class_);
}

int enemies_beside(ReadContext context, const Actor& actor) {
    return static_cast<int>(std::ranges::count_if(steps, [&](Point step) {
        const Actor* other = context.actor_at(actor.at + step);
        return other != nullptr && are_enemies(actor, *other);
    }));
}

// The battle opens at the end of the turn, which is too late for the step that begins it.
bool is_about_to_fight(ReadContext context, const Actor& hero) {
    return std::ranges::any_of(steps, [&](Point step) {
        const Actor* other = context.actor_at(hero.at + step);
        return other != nullptr && other->mood == Mood::chase && are_enemies(hero, *other);
    });
}

bool stands_on(ReadContext context, const Actor& actor, const std::vector<TerrainId>& terrains) {
    return terrains.empty() || contains(terrains, context.here().terrain[actor.at]);
}

bool holds_for_actor(ReadContext context, const Condition& condition, const Actor* actor) {
    if (actor == nullptr)
        return !condition.health_below && !condition.health_above && !condition.in_dark && !condition.in_water &&
               !condition.under && !condition.foes_adjacent && condition.stands_on.empty() && condition.holds.empty();
    const int full = actor->stats().health;
    if (condition.health_below && !is_below(actor->health, full, *condition.health_below)) return false;
    if (condition.health_above && is_below(actor->health, full, *condition.health_above)) return false;
    if (condition.in_dark && is_unlit(context, actor->at) != *condition.in_dark) return false;
    if (condition.in_water && context.index().water[actor->at] != *condition.in_water) return false;
    if (condition.under && !is_under(*actor, *condition.under)) return false;
    if (condition.not_under && is_under(*actor, *condition.not_under)) return false;
    if (condition.foes_adjacent && !condition.foes_adjacent->contains(enemies_beside(context, *actor))) return false;
    const auto held = [&](const Stock& stock) { return can_spend(*actor, stock); };
    return stands_on(context, *actor, condition.stands_on) && std::ranges::all_of(condition.holds, held) &&
           std::ranges::none_of(condition.short_of, held);
}

bool holds_for_target(ReadContext context, const Condition& condition, const Actor* actor, const Actor* target) {
    if (target == nullptr)
        return !condition.target_under && !condition.adjacent.value_or(false) && !condition.target_health_below &&
               condition.target_stands_on.empty() && condition.target_is.empty();
    if (condition.target_under && !is_under(*target, *condition.target_under)) return false;
    if (condition.target_not_under && is_under(*target, *condition.target_not_under)) return false;
    if (condition.target_health_below &&
        !is_below(target->health, target->stats().health, *condition.target_health_below))
        return false;
    if (!condition.target_is.empty() && !(target->kind && contains(condition.target_is, *target->kind))) return false;
    if (!stands_on(context, *target, condition.target_stands_on)) return false;
    return !condition.adjacent || (actor != nullptr && distance(actor->at, target->at) <= 1) == *condition.adjacent;
}

bool holds_for_place(ReadContext context, const Condition& condition, const Actor* actor) {
    const auto has_any = [&](const std::vector<MonsterId>& kinds) {
        return std::ranges::any_of(context.here().actors, [&](const Actor& one) { return is_alive_among(one, kinds); });
    };
    return (!condition.in_battle || is_battle_on(context, actor) == *condition.in_battle) &&
           (condition.present.empty() || has_any(condition.present)) &&
           (condition.absent.empty() || !has_any(condition.absent));
}

// Where no hero is party to a thing, the first stands for them all.
const Actor& hero_concerned(ReadContext context, const Actor* hero) {
    return hero != nullptr ? *hero : context.body(0);
}

std::vector<std::pair<std::string, bool>> journal_of(ReadContext context, const Actor& hero) {
    std::vector<std::pair<std::string, bool>> entries;
    for (const QuestId quest : context.content.quests.by_key)
        if (const auto seen = quest_stage(context, hero, quest)) entries.emplace_back(seen->stage.key, seen->done);
    return entries;
}

}  // namespace

bool holds(ReadContext context, const Condition& condition, const TriggerContext& parties) {
    return (!condition.using_ || condition.using_ == parties.using_) &&
           (!condition.element || condition.element == parties.element) &&
           holds_for_actor(context, condition, parties.actor) &&
           holds_for_target(context, condition, parties.actor, parties.target) &&
           holds_for_place(context, condition, parties.actor) &&
           holds_for_hero(context, condition, hero_concerned(context, parties.hero));
}

bool is_battle_on(ReadContext context, const Actor* actor) {
    if (actor != nullptr && actor->is_hero()) return context.hero(*actor).battle || is_about_to_fight(context, *actor);
    return std::ranges::any_of(context.state.heroes, [](const Hero& hero) { return hero.battle.has_value(); });
}

void set_flag(TurnContext& game, const Actor* hero, FlagId flag, bool value) {
    const Actor& body = hero_concerned(game, hero);
    auto& flags = game.content[flag].scope == Scope::hero ? game.hero(body).flags : game.state.flags;
    if (is_set(game, game.hero(body), flag) == value) return;
    game.note(value ? TraceKind::set : TraceKind::cleared, game.content[flag].key);
    const auto before = journal_of(game, body);
    std::erase(game.state.flags, flag);
    if (value) flags.insert(std::lower_bound(flags.begin(), flags.end(), flag), flag);
    else std::erase(flags, flag);
    if (journal_of(game, body) != before) game.tell(Witnesses::all(), event::Noted{Notice::journal_changed});
}

std::optional<SeenQuest> quest_stage(ReadContext context, const Actor& hero, QuestId quest) {
    const QuestDef& def = context.content[quest];
    for (auto stage = def.stages.rbegin(); stage != def.stages.rend(); ++stage)
        if (holds(context, stage->when, about(hero)))
            return SeenQuest{quest, stage->text, holds(context, def.done, about(hero))};
    return std::nullopt;
}

bool would_trigger(ReadContext context, const std::vector<Trigger>& triggers, TriggerEvent on,
                   const TriggerContext& parties) {
    return std::ranges::any_of(triggers,
                               [&](const Trigger& trigger) { return is_armed(context, trigger, on, parties); });
}

bool is_armed(ReadContext context, const Trigger& trigger, TriggerEvent on, const TriggerContext& parties) {
    if (trigger.on != on || !holds(context, trigger.when, parties)) return false;
    // Using an item on a thing is not the same as using the thing.
    if (on == TriggerEvent::use && parties.using_ && !(trigger.when && trigger.when->using_)) return false;
    return !trigger.once || !is_set(context, context.hero(hero_concerned(context, parties.hero)), *trigger.once);
}

bool spots_would_trigger(ReadContext context, const Actor& hero, Point cell, TriggerEvent on,
                         std::optional<ItemId> using_) {
    return std::ranges::any_of(context.here().spots, [&](const PlacedSpot& placed) {
        return placed.at == cell &&
               would_trigger(context, context.content[placed.spot].triggers, on, about(hero, using_));
    });
}

}  // namespace ark::rules
