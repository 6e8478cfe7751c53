#include "rules/engine/belongings.hpp"
#include "rules/engine/effects.hpp"
#include "rules/engine/indexes.hpp"
#include "rules/engine/moods.hpp"
#include "rules/engine/movement.hpp"
#include "rules/engine/senses.hpp"
#include "rules/engine/triggers.hpp"

namespace ark::rules {
namespace {

template <class Held, class... Kinds>
inline constexpr bool is_one_of = (std::is_same_v<Held, Kinds> || ...);

// The deeds that happen once, however many cells an effect covers.
struct HeroDeeds {
    Game& game;
    const Source& source;
    Point cell;
    Actor& body;
    Hero& hero;

    void note(Notice notice) const { game.tell(Witnesses::only(body.id), event::Noted{notice}); }

    void operator()(const deed::Dash& deed) const {
        if (source.actor != nullptr && source.actor->is_alive()) dash(game, *source.actor, source.centre, deed.leap);
    }

    void operator()(const deed::Noise& deed) const {
        // Noisy ground would say so on every step.
        const auto* ground = std::get_if<TerrainId>(&source.cause);
        const bool is_footfall = ground != nullptr && *ground == game.here().terrain[cell];
        if (!is_footfall && distance(body.at, cell) <= deed.distance) note(Notice::noise);
        make_noise(game, cell, deed.distance, Rouses::sleepers_too);
    }

    void operator()(const deed::Reveal& /*deed*/) const {
        Place& place = game.here();
        Memory& memory = place.memories[seat_of(body.id)];
        (place.index.open | place.index.doors).grown().for_each([&](Point near) { remember(place, memory, near); });
        note(Notice::mapped);
    }

    void operator()(const deed::Identify& /*deed*/) const {
        for (const PackItem& held : hero.pack) identify(game, held.item.kind);
    }

    void operator()(const deed::Enchant& /*deed*/) const {
        ++hero.enchantments;
        note(Notice::enchantment_gained);
    }

    void operator()(const deed::Recharge& /*deed*/) const {
        for (PackItem& held : hero.pack) held.item.charges = full_charges(game.content, held.item);
        body.cooldowns.clear();
        note(Notice::recharged);
    }

    void operator()(const deed::Learn& deed) const {
        if (deed.form && add_once(hero.forms, *deed.form)) tell_hero<event::Learned>(game, body, *deed.form);
        if (deed.element && add_once(hero.elements, *deed.element))
            tell_hero<event::Learned>(game, body, *deed.element);
    }

    void operator()(const deed::Talent& deed) const {
        if (deed.talent) return gain_talent(game, body, *deed.talent);
        if (hero.talents_offered >= count_of(game.content[hero.class_].talents)) return;
        ++hero.talents_offered;
        note(Notice::talent_offered);
    }

    void operator()(const deed::Give& deed) const {
        const Item item = new_item(game.content, deed.item, deed.count);
        if (has_room_for(game, hero, item)) return receive(game, body, item, Handling::received, 0);
        lay_down(game, item, body.at);
        tell_hero<event::Handled>(game, body, Handling::left_behind, seen_item(game, item), std::nullopt);
    }

    void operator()(const deed::Take& deed) const {
        const PackItem* held = held_of_kind(hero, deed.item);
        if (held == nullptr) return;
        const Item taken = take_from_pack(game, body, held->letter, deed.count);
        tell_hero<event::Handled>(game, body, Handling::handed_over, seen_item(game, taken), std::nullopt);
    }

    void operator()(const deed::Gold& deed) const {
        const int change = std::max<int>(deed.amount, -hero.gold);
        earn(hero, change);
        if (change != 0) tell_hero<event::GoldChanged>(game, body, change);
    }

    void operator()(const deed::Set& deed) const { set_flag(game, &body, deed.flag, true); }
    void operator()(const deed::Clear& deed) const { set_flag(game, &body, deed.flag, false); }
    void operator()(const deed::Say& deed) const { game.tell(Witnesses::all(), event::Said{deed.text}); }

    void operator()(const deed::Talk& deed) const {
        const bool has_speaker = source.actor != nullptr && !source.actor->is_hero();
        begin_dialogue(game, body, deed.dialogue, has_speaker ? std::optional{source.actor->id} : std::nullopt);
    }

    void operator()(const deed::Travel& deed) const { game.departure = Departure{deed.to, deed.arrive}; }

    void operator()(const deed::Win& deed) const {
        if (game.state.ending) return;
        game.state.ending =
            Ending{Outcome::won, Mishap::fate, deed.ending ? deed.ending : game.content[game.state.campaign].ending};
    }

    void operator()(const auto& /*deed*/) const {}
};

}  // namespace

bool happens_once(const Deed& deed) {
    return std::visit(
        []<class Held>(const Held& held) {
            using namespace deed;
            if constexpr (std::is_same_v<Held, Give>) return !held.drop;
            else
                return is_one_of<Held, Dash, Noise, Reveal, Identify, Enchant, Recharge, Learn, Talent, Take, Gold, Set,
                                 Clear, Say, Talk, Travel, Win>;
        },
        deed);
}

void do_once(Game& game, const Deed& deed, const Source& source, Point cell) {
    Actor* body = source.hero;
    game.for_each_living_hero([&](Actor& living) { body = body != nullptr ? body : &living; });
    if (body != nullptr) std::visit(HeroDeeds{game, source, cell, *body, game.hero(*body)}, deed);
}

void begin_dialogue(Game& game, Actor& hero, DialogueId node, std::optional<ActorId> with) {
    const DialogueDef& def = game.content[node];
    const Nesting nesting{game, DialogueDef::table, def.key};
    if (!nesting) return;
    game.hero(hero).conversation = Conversation{node, with};
    run_talk_effects(game, hero, def.effects, with);
}

void run_talk_effects(Game& game, Actor& hero, const Effects& effects, std::optional<ActorId> with) {
    Actor* speaker = with ? actor_with_id(game.here(), *with) : nullptr;
    run_effects_at(game, effects, {.actor = speaker != nullptr ? speaker : &hero, .hero = &hero, .centre = hero.at},
                   hero.at);
}

}  // namespace ark::rules
