#include "rules/actions/actions.hpp"
#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/actions/item_use.hpp"
#include "rules/actions/talents.hpp"
#include "rules/creatures/combat.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/statuses.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/sources.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/party/members.hpp"
#include "rules/party/votes.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/scripts/prompts.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/time/places.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

struct Performer {
    TurnContext& game;
    Actor& body;
    Hero& hero;

    void operator()(const action::Wait& /*wait*/) const { run_triggers(game, body, TriggerEvent::wait, nullptr); }

    void operator()(const action::Step& step) const {
        const Point cell = body.at + step.direction;
        switch (std::get<Bump>(bump_of(game, body, step.direction))) {
            case Bump::walk: return walk(game, body, step.direction);
            case Bump::attack: return (*this)(action::Attack{cell});
            case Bump::talk: return (*this)(action::Talk{cell});
            case Bump::swap: return trade_places(game, body, *game.actor_at(cell));
            case Bump::unlock: return unlock(game, body, cell);
            case Bump::operate: return (*this)(action::Operate{cell});
            case Bump::lunge:
                walk(game, body, step.direction);
                if (body.at == cell && !game.departure) (*this)(action::Attack{cell + step.direction});
        }
    }

    // What a pickup trigger drops here is left for the next pickup.
    void operator()(const action::Pickup& /*pickup*/) const {
        if (const auto decision = decision_underfoot(game, body))
            return receive(game, body, take_from_floor(game, *decision).item, ItemAction::picked_up, 0);
        const Point cell = body.at;
        std::size_t passed = 0;
        for (std::size_t left = items_for(game, body, cell).size(); left > 0; --left) {
            const std::uint32_t position = items_for(game, body, cell)[passed];
            const FloorItem lying = game.here().items[position];
            const bool is_free = lying.price == 0 && !is_decision(game.content, lying);
            if (is_free && has_room_for(game, hero, lying.item)) {
                receive(game, body, take_from_floor(game, position).item, ItemAction::picked_up, 0);
                continue;
            }
            ++passed;
            if (is_free)
                tell_hero<event::ItemHandled>(game, body, ItemAction::left_behind, seen_item(game, lying.item),
                                              std::nullopt);
        }
    }

    void operator()(const action::Buy& /*buy*/) const {
        const std::vector<std::uint32_t> pile = items_for(game, body, body.at);
        const auto is_ware = [&](std::uint32_t position) { return game.here().items[position].price > 0; };
        const std::uint32_t position = *std::ranges::find_if(pile, is_ware);
        const int price = price_for(game, body, game.here().items[position], &game);
        const FloorItem ware = take_from_floor(game, position);
        game.state.gold -= price;
        receive(game, body, ware.item, ItemAction::bought, price);
        identify(game, ware.item.kind);
    }

    void operator()(const action::Descend& /*descend*/) const {
        Destination destination{game.content[game.here().id].next};
        if (const Exit* exit = exit_at(game, body.at)) destination = {exit->to, exit->arrive, exit->turns};
        else if (const Way* way = find_by(game.here().ways, &Way::at, body.at)) destination = {way->to};
        make_for(game, body, destination);
    }

    // A shot that seemed clear finds whatever stands unseen in its way.
    Point end_of_shot(Point target) const {
        if (distance(body.at, target) <= 1) return target;
        const auto hides_monster = [&](Point cell) {
            const Actor* other = game.actor_at(cell);
            return other != nullptr && !other->is_hero() && !hero_sees(game, seat_of(body.id), *other);
        };
        const Point end = area_of(game, {Shape::bolt, sight_radius, 0}, body.at, target, hides_monster).centre;
        return hides_monster(end) ? end : target;
    }

    void operator()(const action::Attack& blow) const {
        attack(game, body, end_of_shot(blow.target), {weapon_for(game, body, blow.with)},
               item_swung(game, body, blow.with));
    }

    void operator()(const action::Close& close) const { open_door(game, body, close.target, DoorAction::closed); }
    void operator()(const action::Equip& equip) const { put_on(game, body, equip.item); }

    void operator()(const action::Remove& remove) const {
        PackItem& held = *held_at(hero, remove.item);
        held.worn = false;
        refresh_totals(game, body);
        tell_of<event::ItemHandled>(game, body, ItemAction::removed, seen_item(game, held.item), remove.item);
    }

    void operator()(const action::Drop& drop) const {
        const Item item = take_from_pack(game, body, drop.item, held_at(hero, drop.item)->item.count);
        if (game.content[item.kind].category != Category::relic) put_on_floor(game, item, body.at, Litter::discarded);
        tell_of<event::ItemHandled>(game, body, ItemAction::dropped, seen_item(game, item), drop.item);
        run_item_triggers(game, body, item.kind, TriggerEvent::drop);
    }

    void operator()(const action::Use& use) const { use_item(game, body, use); }
    void operator()(const action::Throw& thrown) const { throw_item(game, body, thrown); }

    void operator()(const action::Cast& cast) const {
        const FormDef& form = game.content[cast.form];
        hero.mana -= mana_cost(game, body, cast.form, cast.element);
        ++hero.statistics.spells_cast;
        const EffectSource source = spell_source(body, form);
        const Area area = area_of(game, spell_aim(form, body.stats()), body.at, cast.target.value_or(body.at));
        use_power(game, game.content[cast.element].effects, form.aim.shape, area, source,
                  Spell{cast.form, cast.element});
        if (body.is_alive()) run_triggers(game, body, TriggerEvent::cast, nullptr, {.element = cast.element});
    }

    void operator()(const action::Skill& skill) const {
        const AbilityDef& def = game.content[skill.ability];
        hero.mana -= def.mana;
        ++hero.statistics.skills_used;
        pay_for_ability(game, body, skill.ability);
        use_ability(game, body, skill.ability, area_of(game, def.power.aim, body.at, skill.target.value_or(body.at)),
                    false);
        if (body.is_alive()) run_triggers(game, body, TriggerEvent::skill, nullptr);
    }

    void operator()(const action::Operate& operate) const {
        run_spot_triggers(game, body, operate.target, TriggerEvent::use);
    }

    void operator()(const action::Talk& talk) const {
        Actor& other = *game.actor_at(talk.target);
        hero.conversation.reset();
        const auto opening = other.kind ? game.content[*other.kind].dialogue : std::nullopt;
        run_triggers(game, other, TriggerEvent::talk, &body);
        if (opening && !hero.conversation) begin_dialogue(game, body, *opening, other.id);
    }

    void operator()(const action::Answer& choice) const {
        if (prompt_for(game.state, body.id) != nullptr) return answer_prompt(game, body, choice);
        const Answer& answer = *answers_on_offer(game, body)[static_cast<std::size_t>(choice.number - 1)];
        const std::optional<ActorId> with =
            std::exchange(hero.conversation, std::nullopt).value_or(Conversation{}).with;
        run_talk_effects(game, body, answer.effects, with);
        if (answer.next) begin_dialogue(game, body, *answer.next, with);
    }

    void operator()(const action::Farewell& farewell) const {
        if (prompt_for(game.state, body.id) != nullptr) answer_prompt(game, body, farewell);
        else hero.conversation.reset();
    }

    void operator()(const action::Reply& reply) const { answer_prompt(game, body, reply); }
    void operator()(const action::Press& press) const { answer_prompt(game, body, press); }
    void operator()(const action::Click& click) const { answer_prompt(game, body, click); }
    void operator()(const action::Verb& verb) const { run_verb_hooks(game, body, verb); }
    void operator()(const action::Say& say) const { run_say_hooks(game, body, say.words); }

    void study(std::monostate /*place*/) const { run_place_triggers(game, body, TriggerEvent::look); }
    void study(Letter letter) const {
        run_item_triggers(game, body, held_at(hero, letter)->item.kind, TriggerEvent::look);
    }
    void study(Point cell) const {
        std::vector<ItemId> kinds;
        for (const std::uint32_t position : items_for(game, body, cell))
            if (const ItemId kind = game.here().items[position].item.kind; is_identified(game, kind))
                add_once(kinds, kind);
        if (Actor* other = game.actor_at(cell); other != nullptr && !other->is_hero())
            run_triggers(game, *other, TriggerEvent::look, &body);
        for (const ItemId kind : kinds) run_item_triggers(game, body, kind, TriggerEvent::look);
        run_spot_triggers(game, body, cell, TriggerEvent::look);
    }
    void operator()(const action::Inspect& look) const {
        std::visit([this](auto what) { this->study(what); }, look.what);
    }

    void operator()(const action::Choose& choice) const {
        ++hero.talents_chosen;
        gain_talent(game, body, choice.talent);
    }

    void operator()(const action::Enchant& enchant) const {
        Item& item = held_at(hero, enchant.item)->item;
        --hero.enchantments;
        ++item.enchant;
        item.charges = full_charges(game.content, item);
        refresh_totals(game, body);
        tell_hero<event::ItemHandled>(game, body, ItemAction::enchanted, seen_item(game, item), enchant.item);
    }

    void operator()(const action::Pass& pass) const { hand_over(game, body, pass); }
    void operator()(const action::Revive& revive) const { help_up(game, body, revive.target); }
    void operator()(const action::Agree& agree) const {
        make_for(game, body, vote_to_follow(game.state, agree.hero)->destination);
    }
    void operator()(const action::Stay& /*stay*/) const {
        withdraw_vote(game.state, body.id);
        game.tell(Witnesses::all(), event::PartyChanged{known_to_all(body), PartyNews::stays});
    }

    // See party/members.hpp.
    void operator()(const action::Join& /*join*/) const {}
    void operator()(const action::Attend& /*attend*/) const {}
};

}  // namespace

void perform(TurnContext& game, Actor& hero, const Action& action) {
    std::visit(Performer{game, hero, game.hero(hero)}, action);
}

}  // namespace ark::rules
