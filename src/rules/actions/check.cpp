#include "rules/actions/actions.hpp"
#include "rules/actions/dashes.hpp"
#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/actions/talents.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/resources.hpp"
#include "rules/effects/aiming.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/party/members.hpp"
#include "rules/party/votes.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/time/places.hpp"
#include "rules/view/belief.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

Verdict refuse(Refusal refusal) { return {refusal, 0}; }
constexpr Verdict at_once{};

// Every verdict follows from what the hero knows, so that no refusal gives anything away.
struct ActionChecker {
    ReadContext context;
    const Actor& body;
    const Hero& hero;
    const Action& whole;

    Verdict takes(int percent = 100) const { return {std::nullopt, time_of(body, percent)}; }

    const Actor* seen_at(Point cell) const { return other_seen_at(context, body, cell); }

    std::optional<Refusal> misaimed(const Aim& aim) const {
        const std::optional<Point> target = target_of(whole);
        if (!aim.needs_target()) return target ? std::optional{Refusal::takes_no_target} : std::nullopt;
        if (!target) return Refusal::needs_target;
        if (!context.here().size().contains(*target) || !hero.senses.sight[*target]) return Refusal::out_of_sight;
        if (distance(body.at, *target) > aim.range) return Refusal::out_of_range;
        if (*target == body.at && needs_direction(aim.shape)) return Refusal::needs_target;
        return std::nullopt;
    }
    std::optional<Refusal> misaimed() const { return misaimed(aim_of(context, body, whole).value_or(Aim{})); }
    Verdict if_aimed(Verdict verdict) const { return misaimed() ? Verdict{misaimed(), 0} : verdict; }

    Verdict operator()(const action::Wait& /*wait*/) const { return takes(); }

    Verdict operator()(const action::Step& step) const {
        const auto bump = bump_of(context, body, step.direction);
        if (const auto* refusal = std::get_if<Refusal>(&bump)) return refuse(*refusal);
        if (std::get<Bump>(bump) == Bump::talk) return at_once;
        if (std::get<Bump>(bump) == Bump::attack) return takes(weapon_of(body).delay);
        return std::get<Bump>(bump) == Bump::walk ? takes(quickened(100, body.stats().step_speed)) : takes();
    }

    Verdict if_wanted(const Item& item) const {
        if (teaches_nothing(context, hero, item.kind)) return refuse(Refusal::already_known);
        const std::optional<Refusal> obstacle = obstacle_to_taking(context, hero, item);
        return obstacle ? refuse(*obstacle) : takes();
    }

    Verdict operator()(const action::Pickup& /*pickup*/) const {
        if (const auto decision = decision_underfoot(context, body))
            return if_wanted(context.here().items[*decision].item);
        Refusal refusal = Refusal::nothing_here;
        for (const std::uint32_t position : items_for(context, body, body.at)) {
            const FloorItem& lying = context.here().items[position];
            if (lying.price == 0 && has_room_for(context, hero, lying.item)) return takes();
            refusal = lying.price > 0 ? Refusal::for_sale : Refusal::pack_full;
        }
        return refuse(refusal);
    }

    Verdict operator()(const action::Buy& /*buy*/) const {
        for (const std::uint32_t position : items_for(context, body, body.at)) {
            const FloorItem& lying = context.here().items[position];
            if (lying.price == 0) continue;
            return price_for(context, body, lying) > context.state.gold ? refuse(Refusal::cannot_afford)
                                                                        : if_wanted(lying.item);
        }
        return refuse(Refusal::nothing_here);
    }

    Verdict operator()(const action::Descend& /*descend*/) const {
        const Exit* exit = exit_at(context, body.at);
        const TerrainDef& terrain = context.terrain(body.at);
        if (terrain.sealed) return refuse(Refusal::sealed);
        if (exit == nullptr && !terrain.is.has(Ground::stairs)) return refuse(Refusal::no_stairs);
        if (exit != nullptr && !holds(context, exit->when, about(body))) return refuse(Refusal::way_barred);
        if (body.has(Trait::rooted)) return refuse(Refusal::rooted);
        return context.state.is_party() ? at_once : takes();
    }

    bool seems_blocked(Point target) const {
        if (distance(body.at, target) <= 1) return false;
        bool is_anyone_nearer = false;
        context.for_each_actor_in(hero.senses.sight, [&](const Actor& other) {
            is_anyone_nearer =
                is_anyone_nearer || (&other != &body && distance(body.at, other.at) < distance(body.at, target));
        });
        if (!is_anyone_nearer) return false;
        const Belief belief{context, body};
        const Point end = area_of(belief.context(), {Shape::bolt, sight_radius, 0}, body.at, target).centre;
        return end != target && seen_at(end) != nullptr;
    }

    Verdict operator()(const action::Attack& attack) const {
        if (attack.with && held_at(hero, *attack.with) == nullptr) return refuse(Refusal::no_such_item);
        if (const auto refusal = misaimed()) return refuse(*refusal);
        const Actor* victim = seen_at(attack.target);
        if (victim == nullptr || victim->is_hero()) return refuse(Refusal::no_target);
        if (body.has(Trait::afraid)) return refuse(Refusal::afraid);
        if (seems_blocked(attack.target)) return refuse(Refusal::blocked);
        return takes(weapon_for(context, body, attack.with).delay);
    }

    Verdict operator()(const action::Close& close) const {
        if (const auto refusal = misaimed()) return refuse(*refusal);
        if (!context.terrain(close.target).closes_to) return refuse(Refusal::nothing_to_close);
        const bool is_blocked = context.index().occupied[close.target] || context.index().littered[close.target];
        return is_blocked ? refuse(Refusal::doorway_blocked) : takes();
    }

    Verdict operator()(const action::Equip& equip) const {
        const PackItem* held = held_at(hero, equip.item);
        if (held == nullptr) return refuse(Refusal::no_such_item);
        if (slots_for(context.content[held->item.kind].category) == 0) return refuse(Refusal::not_wearable);
        if (held->worn) return refuse(Refusal::already_worn);
        const bool is_relic = context.content[held->item.kind].category == Category::relic;
        return is_relic && displaced_by(context, hero, *held) != nullptr ? refuse(Refusal::relics_full) : takes();
    }

    Verdict operator()(const action::Remove& remove) const {
        const PackItem* held = held_at(hero, remove.item);
        if (held == nullptr) return refuse(Refusal::no_such_item);
        if (!held->worn) return refuse(Refusal::not_worn);
        return context.content[held->item.kind].category == Category::relic ? refuse(Refusal::bound) : takes();
    }

    Verdict operator()(const action::Drop& drop) const {
        return held_at(hero, drop.item) != nullptr ? takes() : refuse(Refusal::no_such_item);
    }

    Verdict use_on(ItemId kind, Point cell) const {
        if (const auto refusal = misaimed({Shape::cell, 1, 0})) return refuse(*refusal);
        if (!is_identified(context, kind)) return refuse(Refusal::takes_no_target);
        const Actor* other = seen_at(cell);
        const bool works = lock_for(context, body, kind, cell) ||
                           spots_would_trigger(context, body, cell, TriggerEvent::use, kind) ||
                           (other != nullptr && other->kind &&
                            would_trigger(context, body_of(context, *other).passive.triggers, TriggerEvent::use,
                                          {other, &body, &body, kind}));
        return works ? takes() : refuse(Refusal::nothing_happens);
    }

    Verdict operator()(const action::Use& use) const {
        const PackItem* held = held_at(hero, use.item);
        if (held == nullptr) return refuse(Refusal::no_such_item);
        const ItemId kind = held->item.kind;
        const ItemDef& def = context.content[kind];
        if (use.target && !(def.use && def.use->aim.needs_target())) return use_on(kind, *use.target);
        if (!def.use) {
            const bool works = lock_for(context, body, kind, {}) ||
                               would_trigger(context, def.passive.triggers, TriggerEvent::use, about(body));
            return works ? takes() : refuse(Refusal::not_usable);
        }
        if (def.charges > 0 && held->item.charges == 0) return refuse(Refusal::no_charges);
        return teaches_nothing(context, hero, kind) ? refuse(Refusal::already_known) : if_aimed(takes());
    }

    Verdict operator()(const action::Throw& thrown) const {
        if (held_at(hero, thrown.item) == nullptr) return refuse(Refusal::no_such_item);
        return aim_of(context, body, whole) ? if_aimed(takes()) : refuse(Refusal::not_throwable);
    }

    Verdict operator()(const action::Cast& cast) const {
        if (!contains(hero.forms, cast.form) || !contains(hero.elements, cast.element))
            return refuse(Refusal::unknown_rune);
        if (body.has(Trait::silenced)) return refuse(Refusal::silenced);
        return hero.mana < mana_cost(context, body, cast.form, cast.element) ? refuse(Refusal::no_mana)
                                                                             : if_aimed(takes());
    }

    Verdict operator()(const action::Skill& skill) const {
        if (!contains(abilities_of(context, body), skill.ability)) return refuse(Refusal::unknown_skill);
        const AbilityDef& def = context.content[skill.ability];
        if (body.has(Trait::silenced)) return refuse(Refusal::silenced);
        if (turns_until_ready(context, body, skill.ability) > 0) return refuse(Refusal::not_ready);
        if (hero.mana < def.mana) return refuse(Refusal::no_mana);
        if (!can_spend(body, def.spends)) return refuse(Refusal::no_resource);
        if (const auto refusal = misaimed()) return refuse(*refusal);
        if (skill.target && distance(body.at, *skill.target) < def.min_range) return refuse(Refusal::out_of_range);
        if (!holds(context, def.when, {&body, skill.target ? seen_at(*skill.target) : &body, &body}))
            return refuse(Refusal::wrong_moment);
        const effect::Dash* dash = opening_dash(def);
        if (dash != nullptr && body.has(Trait::rooted)) return refuse(Refusal::rooted);
        if (needs_room(def) && skill.target && !DashRoom{context, body, *dash}.leads_towards(*skill.target))
            return refuse(Refusal::blocked);
        return def.instant ? at_once : takes();
    }

    Verdict operator()(const action::Operate& operate) const {
        if (const auto refusal = misaimed()) return refuse(*refusal);
        return spots_would_trigger(context, body, operate.target, TriggerEvent::use) ? takes()
                                                                                     : refuse(Refusal::nothing_happens);
    }

    Verdict operator()(const action::Talk& talk) const {
        if (const auto refusal = misaimed()) return refuse(*refusal);
        const Actor* other = seen_at(talk.target);
        if (other == nullptr) return refuse(Refusal::no_target);
        return would_talk(context, body, *other) ? at_once : refuse(Refusal::no_reply);
    }

    Verdict operator()(const action::Answer& answer) const {
        if (prompt_for(context.state, body.id) != nullptr) return for_prompt();
        if (!hero.conversation) return refuse(Refusal::not_talking);
        return answer.number >= 1 && answer.number <= count_of(answers_on_offer(context, body))
                   ? at_once
                   : refuse(Refusal::no_such_answer);
    }

    Verdict operator()(const action::Farewell& /*farewell*/) const {
        const bool is_talking = hero.conversation || prompt_for(context.state, body.id) != nullptr;
        return is_talking ? at_once : refuse(Refusal::not_talking);
    }

    Verdict for_prompt() const { return {objection_to_answer(prompt_for(context.state, body.id), whole)}; }
    Verdict operator()(const action::Reply& /*reply*/) const { return for_prompt(); }
    Verdict operator()(const action::Press& /*press*/) const { return for_prompt(); }
    Verdict operator()(const action::Click& /*click*/) const { return for_prompt(); }

    Verdict operator()(const action::Verb& verb) const {
        if (verb.verb != tidy_words(verb.verb) || verb.words != tidy_words(verb.words))
            return refuse(Refusal::unfit_words);
        return knows_verb(context, verb.verb) ? takes() : refuse(Refusal::nothing_happens);
    }

    Verdict operator()(const action::Say& say) const {
        if (!are_fit_words(say.words)) return refuse(Refusal::unfit_words);
        return hooks_here(context, HookKind::say).empty() ? refuse(Refusal::no_reply) : takes();
    }

    bool rewards_study(std::monostate /*place*/) const {
        return would_trigger(context, context.content[context.here().id].triggers, TriggerEvent::look, about(body));
    }
    bool rewards_study(ItemId kind) const {
        return is_identified(context, kind) &&
               would_trigger(context, context.content[kind].passive.triggers, TriggerEvent::look, about(body));
    }
    bool rewards_study(Letter letter) const {
        const PackItem* held = held_at(hero, letter);
        return held != nullptr && rewards_study(held->item.kind);
    }
    bool rewards_study(Point cell) const {
        if (!context.here().size().contains(cell) || !hero.senses.sight[cell]) return false;
        const Actor* other = seen_at(cell);
        return spots_would_trigger(context, body, cell, TriggerEvent::look) ||
               (other != nullptr && other->kind &&
                would_trigger(context, body_of(context, *other).passive.triggers, TriggerEvent::look,
                              {other, &body, &body})) ||
               std::ranges::any_of(items_for(context, body, cell), [&](std::uint32_t position) {
                   return rewards_study(context.here().items[position].item.kind);
               });
    }
    Verdict operator()(const action::Inspect& study) const {
        return std::visit([this](auto what) { return this->rewards_study(what); }, study.what)
                   ? at_once
                   : refuse(Refusal::nothing_happens);
    }

    Verdict operator()(const action::Choose& choice) const {
        return contains(talents_on_offer(context, hero), choice.talent) ? at_once : refuse(Refusal::not_offered);
    }

    Verdict operator()(const action::Enchant& enchant) const {
        const PackItem* held = held_at(hero, enchant.item);
        if (hero.enchantments == 0) return refuse(Refusal::no_enchantment);
        if (held == nullptr) return refuse(Refusal::no_such_item);
        const bool can_grow = held->item.enchant < context.content.most_enchant(context.content[held->item.kind]);
        return can_grow && is_identified(context, held->item.kind) ? at_once : refuse(Refusal::not_enchantable);
    }

    Verdict operator()(const action::Pass& pass) const {
        const PackItem* held = held_at(hero, pass.item);
        if (held == nullptr) return refuse(Refusal::no_such_item);
        if (const auto refusal = misaimed()) return refuse(*refusal);
        const Actor* taker = seen_at(pass.target);
        if (taker == nullptr || !taker->is_hero()) return refuse(Refusal::no_friend);
        if (context.content[held->item.kind].category == Category::relic) return refuse(Refusal::bound);
        if (held->worn) return refuse(Refusal::already_worn);
        return count_of(context.hero(*taker).pack) < context.content.tuning.pack_slots ? takes()
                                                                                       : refuse(Refusal::friend_full);
    }

    Verdict operator()(const action::Revive& revive) const {
        if (fallen_hero_at(context, revive.target) == nullptr) return refuse(Refusal::nobody_fallen);
        if (distance(body.at, revive.target) > 1) return refuse(Refusal::out_of_range);
        return body.health > 1 ? takes() : refuse(Refusal::too_weak);
    }

    // From afar it would be a way out of any fight.
    Verdict operator()(const action::Agree& agree) const {
        const Vote* vote = vote_to_follow(context.state, agree.hero);
        if (vote == nullptr) return refuse(Refusal::no_vote);
        return hero.is_in_danger ? refuse(Refusal::in_danger) : at_once;
    }

    Verdict operator()(const action::Stay& /*stay*/) const {
        return find_by(context.state.votes, &Vote::hero, body.id) != nullptr ? at_once : refuse(Refusal::no_vote);
    }

    Verdict operator()(const action::Join& /*join*/) const { return refuse(Refusal::no_seat); }
    Verdict operator()(const action::Attend& /*attend*/) const { return refuse(Refusal::no_seat); }
};

}  // namespace

Verdict check_action(ReadContext context, const Actor& hero, const Action& action) {
    return std::visit(ActionChecker{context, hero, context.hero(hero), action}, action);
}

}  // namespace ark::rules
