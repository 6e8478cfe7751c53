#include "rules/actions/inventory.hpp"
#include "rules/ai/moods.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/terrain/movement.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

template <class Held, class... Kinds>
inline constexpr bool is_one_of = (std::is_same_v<Held, Kinds> || ...);

// The effects that happen once, however many cells an effect covers.
struct HeroEffects {
    TurnContext& game;
    const EffectSource& source;
    Point cell;
    Actor& body;
    Hero& hero;

    void note(Notice notice) const { game.tell(Witnesses::only(body.id), event::Noted{notice}); }

    void operator()(const effect::Dash& effect_kind) const {
        if (source.actor != nullptr && source.actor->is_alive())
            dash(game, *source.actor, source.centre, effect_kind.leap);
    }

    void operator()(const effect::Noise& effect_kind) const {
        // Noisy ground would say so on every step.
        const auto* ground = std::get_if<TerrainId>(&source.cause);
        const bool is_footfall = ground != nullptr && *ground == game.here().terrain[cell];
        if (!is_footfall && distance(body.at, cell) <= effect_kind.distance) note(Notice::noise);
        make_noise(game, cell, effect_kind.distance, Rouses::sleepers_too);
    }

    void operator()(const effect::Reveal& /*effect_kind*/) const {
        Place& place = game.here();
        Memory& memory = place.memories[seat_of(body.id)];
        (place.index.open | place.index.doors).grown().for_each([&](Point near) { remember(place, memory, near); });
        note(Notice::mapped);
    }

    void operator()(const effect::Identify& /*effect_kind*/) const {
        for (const PackItem& held : hero.pack) identify(game, held.item.kind);
    }

    void operator()(const effect::Enchant& /*effect_kind*/) const {
        ++hero.enchantments;
        note(Notice::enchantment_gained);
    }

    void operator()(const effect::Recharge& /*effect_kind*/) const {
        for (PackItem& held : hero.pack) held.item.charges = full_charges(game.content, held.item);
        body.cooldowns.clear();
        note(Notice::recharged);
    }

    void operator()(const effect::Learn& effect_kind) const {
        if (effect_kind.form && add_once(hero.forms, *effect_kind.form))
            tell_hero<event::Learned>(game, body, *effect_kind.form);
        if (effect_kind.element && add_once(hero.elements, *effect_kind.element))
            tell_hero<event::Learned>(game, body, *effect_kind.element);
    }

    void operator()(const effect::Talent& effect_kind) const {
        if (effect_kind.talent) return gain_talent(game, body, *effect_kind.talent);
        if (hero.talents_offered >= count_of(game.content[hero.class_].talents)) return;
        ++hero.talents_offered;
        note(Notice::talent_offered);
    }

    void operator()(const effect::Give& effect_kind) const {
        const Item item = new_item(game.content, effect_kind.item, effect_kind.count);
        if (has_room_for(game, hero, item)) return receive(game, body, item, ItemAction::received, 0);
        put_on_floor(game, item, body.at);
        tell_hero<event::ItemHandled>(game, body, ItemAction::left_behind, seen_item(game, item), std::nullopt);
    }

    void operator()(const effect::Take& effect_kind) const {
        const PackItem* held = held_of_kind(hero, effect_kind.item);
        if (held == nullptr) return;
        const Item taken = take_from_pack(game, body, held->letter, effect_kind.count);
        tell_hero<event::ItemHandled>(game, body, ItemAction::handed_over, seen_item(game, taken), std::nullopt);
    }

    void operator()(const effect::Gold& effect_kind) const {
        const int change = std::max<int>(effect_kind.amount, -hero.gold);
        earn(hero, change);
        if (change != 0) tell_hero<event::GoldChanged>(game, body, change);
    }

    void operator()(const effect::Set& effect_kind) const { set_flag(game, &body, effect_kind.flag, true); }
    void operator()(const effect::Clear& effect_kind) const { set_flag(game, &body, effect_kind.flag, false); }
    void operator()(const effect::Say& effect_kind) const {
        game.tell(Witnesses::all(), event::Said{effect_kind.text});
    }

    void operator()(const effect::Talk& effect_kind) const {
        const bool has_speaker = source.actor != nullptr && !source.actor->is_hero();
        begin_dialogue(game, body, effect_kind.dialogue, has_speaker ? std::optional{source.actor->id} : std::nullopt);
    }

    void operator()(const effect::Travel& effect_kind) const {
        game.departure = Departure{effect_kind.to, effect_kind.arrive};
    }

    void operator()(const effect::Win& effect_kind) const {
        if (game.state.ending) return;
        game.state.ending = Ending{Outcome::won, Mishap::fate,
                                   effect_kind.ending ? effect_kind.ending : game.content[game.state.campaign].ending};
    }

    void operator()(const auto& /*effect_kind*/) const {}
};

}  // namespace

bool happens_once(const EffectKind& effect_kind) {
    return std::visit(
        []<class Held>(const Held& held) {
            using namespace effect;
            if constexpr (std::is_same_v<Held, Give>) return !held.drop;
            else
                return is_one_of<Held, Dash, Noise, Reveal, Identify, Enchant, Recharge, Learn, Talent, Take, Gold, Set,
                                 Clear, Say, Talk, Travel, Win>;
        },
        effect_kind);
}

void do_once(TurnContext& game, const EffectKind& effect_kind, const EffectSource& source, Point cell) {
    Actor* body = source.hero;
    game.for_each_living_hero([&](Actor& living) { body = body != nullptr ? body : &living; });
    if (body != nullptr) std::visit(HeroEffects{game, source, cell, *body, game.hero(*body)}, effect_kind);
}

void begin_dialogue(TurnContext& game, Actor& hero, DialogueId node, std::optional<ActorId> with) {
    const DialogueDef& def = game.content[node];
    const Nesting nesting{game, DialogueDef::table, def.key};
    if (!nesting) return;
    game.hero(hero).conversation = Conversation{node, with};
    run_talk_effects(game, hero, def.effects, with);
}

void run_talk_effects(TurnContext& game, Actor& hero, const Effects& effects, std::optional<ActorId> with) {
    Actor* speaker = with ? actor_with_id(game.here(), *with) : nullptr;
    run_effects_at(game, effects, {.actor = speaker != nullptr ? speaker : &hero, .hero = &hero, .centre = hero.at},
                   hero.at);
}

}  // namespace ark::rules
