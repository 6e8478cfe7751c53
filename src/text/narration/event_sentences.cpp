#include <algorithm>

#include "base/lists.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/narration/news.hpp"
#include "text/narration/sentences.hpp"
#include "text/script_text.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

bool deals_damage(const Effects& effects) {
    return std::any_of(effects.begin(), effects.end(),
                       [](const Effect& effect) { return std::holds_alternative<effect::Damage>(effect.do_); });
}

bool lights_a_fuse(const Content& content, const Effects& effects) {
    return std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) {
        const auto* run = std::get_if<effect::RunScript>(&effect.do_);
        return run != nullptr && run->after > 0 && content[run->script].warns;
    });
}

// One sentence for each kind of event. Most have a wording for "you" and one for any "other".
struct Teller {
    const Language& language;
    const View& view;
    std::span<const Event> events;
    Messages& out;
    std::optional<ActorId> you;

    bool is_you(const Who& who) const { return who.id == you; }
    bool looks_on() const { return you != view.hero_id(); }
    Thing hero() const { return {.label = printable(view.name_of_hero(view.hero_id()))}; }
    std::string_view person(const Who& who) const { return is_you(who) ? "you" : "other"; }
    Thing thing(const Who& who) const { return thing_of(language, view, who); }
    static Tone tone_of_harm(const Who& who) { return who.kind ? Tone::plain : Tone::bad; }

    void add(Tone tone, std::string_view key, std::initializer_list<Arg> args = {}) const {
        // A sentence that takes the reader for the view's hero has another wording for onlookers.
        const std::string watched = looks_on() ? key_of("watched", key) : "";
        out.push_back({language.say(looks_on() && language.has(watched) ? watched : key, args), tone});
    }

    // A definition's own sentence, if its author wrote one.
    template <class Def>
    std::string own_or(Id<Def> id, std::string_view field, std::string_view general) const {
        // An ability's may speak to its victim.
        if (std::is_same_v<Def, AbilityDef> && looks_on()) return std::string{general};
        std::string own = key_of(Def::table, language.content()[id].key, field);
        return language.has(own) ? own : std::string{general};
    }

    template <class Def>
    std::string own_or(Id<Def> id, const std::string& field, const Who& who) const {
        return own_or(id, is_you(who) ? field + "_you" : field, key_of("event", Def::table, field, person(who)));
    }

    // A passage speaks to its reader as the hero, so an onlooker is told whom it is for.
    void tell_passage(const TextKey& text) const {
        std::string passage = story(language, view, text);
        if (looks_on()) passage = language.say("watched.passage", {{"hero", hero()}, {"text", passage}});
        out.push_back({std::move(passage), Tone::story});
    }

    template <class EventKind>
    bool happened() const {
        return std::any_of(events.begin(), events.end(),
                           [](const Event& one) { return std::holds_alternative<EventKind>(one.what); });
    }

    // The moods and ailments of a monster that does not outlive the command are not worth a line.
    bool is_doomed(const Who& who) const {
        return who.kind && std::any_of(events.begin(), events.end(), [&](const Event& one) {
                   const auto* death = std::get_if<event::Died>(&one.what);
                   return death != nullptr && death->who.id == who.id && one.seen_by.has(view.hero_id());
               });
    }

    void operator()(const event::Attacked& fact) const {
        const bool lands = fact.blow == BlowResult::hit || fact.blow == BlowResult::sneak;
        std::string key = key_of("event.blow", fact.blow, is_you(fact.attacker) ? "yours" : person(fact.target));
        if (fact.ranged && fact.blow == BlowResult::hit && is_you(fact.target)) key = "event.blow.shot";
        add(lands ? tone_of_harm(fact.target) : Tone::plain, key,
            {{"who", thing(fact.attacker)}, {"target", thing(fact.target)}, {"n", fact.damage}});
    }

    void operator()(const event::Hurt& fact) const {
        if (fact.damage <= 0) return;
        const auto say = [&](std::string_view kind, const Thing& cause, Tone tone) {
            add(tone, key_of("event.hurt", kind, person(fact.who)),
                {{"who", thing(fact.who)}, {"n", fact.damage}, {"cause", cause}});
        };
        const Tone tone = tone_of_harm(fact.who);
        const auto* status = std::get_if<StatusId>(&fact.cause);
        const auto* terrain = std::get_if<TerrainId>(&fact.cause);
        const auto* cloud = std::get_if<CloudId>(&fact.cause);
        if (fact.drained_by)
            add(tone, key_of("event.drained.health", is_you(*fact.drained_by) ? "yours" : person(fact.who)),
                {{"who", thing(*fact.drained_by)}, {"target", thing(fact.who)}, {"n", fact.damage}});
        else if (status != nullptr) say("status", language.thing(*status), fact.who.kind ? Tone::quiet : tone);
        else if (fact.cause == Cause{Mishap::fall}) say("fall", {}, tone);
        else if (fact.cause == Cause{Mishap::slam}) say("slam", {}, tone);
        else if (terrain != nullptr)
            add(tone,
                own_or(*terrain, is_you(fact.who) ? "hurt_you" : "hurt", key_of("event.hurt.ground", person(fact.who))),
                {{"who", thing(fact.who)}, {"n", fact.damage}, {"cause", language.thing(*terrain)}});
        else if (cloud != nullptr) say("ground", language.thing(*cloud), tone);
        else if (fact.element) say("element", language.thing(*fact.element), tone);
        else say("plain", {}, tone);
    }

    void operator()(const event::Healed& fact) const {
        if (fact.amount <= 0) return;
        add(fact.who.kind ? Tone::plain : Tone::good, key_of("event.healed", person(fact.who)),
            {{"who", thing(fact.who)}, {"n", fact.amount}});
    }

    void operator()(const event::ManaChanged& fact) const {
        if (!is_you(fact.who) || fact.amount == 0 || happened<event::RunEnded>()) return;
        if (fact.amount > 0) add(Tone::good, "event.mana.gained", {{"n", fact.amount}});
        else if (fact.drained_by)
            add(Tone::bad, "event.drained.mana", {{"who", thing(*fact.drained_by)}, {"n", -fact.amount}});
        else add(Tone::bad, "event.mana.lost", {{"n", -fact.amount}});
    }

    void operator()(const event::Died& fact) const {
        if (fact.who.kind && fact.cause == Cause{Mishap::fall}) return;  // The fall has said it.
        if (is_you(fact.who) && view.ending() && view.ending()->outcome == Outcome::won && happened<event::RunEnded>())
            return add(Tone::story, "event.died.winning");
        // The party is told that the hero is down.
        if (!fact.who.kind && view.is_party() && !view.ending()) return;
        const bool foe = fact.who.kind && language.content()[*fact.who.kind].side == Side::foe;
        add(foe ? Tone::good : Tone::bad, key_of("event.died", person(fact.who)), {{"who", thing(fact.who)}});
    }

    void operator()(const event::StatusGained& fact) const {
        if (is_doomed(fact.who)) return;
        const Tone for_you = language.content()[fact.status].harmful ? Tone::bad : Tone::good;
        add(is_you(fact.who) ? for_you : Tone::plain, own_or(fact.status, "gained", fact.who),
            {{"who", thing(fact.who)}, {"status", language.thing(fact.status)}});
    }

    void operator()(const event::StatusEnded& fact) const {
        if (is_doomed(fact.who)) return;
        add(is_you(fact.who) ? Tone::plain : Tone::quiet, own_or(fact.status, "ended", fact.who),
            {{"who", thing(fact.who)}, {"status", language.thing(fact.status)}});
    }

    void operator()(const event::Announced& fact) const {
        if (!fact.ability) return add(Tone::danger, "event.announced", {{"who", thing(fact.who)}});
        add(Tone::danger, own_or(*fact.ability, "announced", "event.ability.announced"),
            {{"who", thing(fact.who)}, {"ability", language.thing(*fact.ability)}});
    }

    void operator()(const event::StruckNobody& fact) const {
        add(Tone::plain, key_of("event.whiffed", person(fact.who)), {{"who", thing(fact.who)}});
    }

    void operator()(const event::PowerUsed& fact) const {
        if (const auto* item = std::get_if<SeenItem>(&fact.what))
            (*this)(event::ItemHandled{fact.who, fact.thrown ? ItemAction::thrown : ItemAction::used, *item, {}});
        if (const auto* ability = std::get_if<AbilityId>(&fact.what))
            add(Tone::plain, own_or(*ability, "used", fact.who),
                {{"who", thing(fact.who)}, {"ability", language.thing(*ability)}});
        if (const auto* spell = std::get_if<Spell>(&fact.what))
            add(Tone::plain, key_of("event.cast", person(fact.who)),
                {{"who", thing(fact.who)}, {"spell", label(language, *spell)}});
    }

    void operator()(const event::Moved& fact) const {
        if (fact.motion == Motion::dashed) return;  // The skill has said it.
        add(Tone::plain, key_of("event.moved", fact.motion, person(fact.who)), {{"who", thing(fact.who)}});
    }

    void operator()(const event::Changed& fact) const {
        if (fact.change != Change::woke || !is_doomed(fact.who)) changed(fact, 1);
    }

    void changed(const event::Changed& fact, int count) const {
        const std::string key = key_of("event.changed", fact.change, count > 1 ? "several" : person(fact.who));
        if (is_you(fact.who) && !language.has(key)) return;  // Moods are for monsters.
        Thing who = thing(fact.who);
        who.count = count;
        const bool alarming = fact.change == Change::woke || fact.change == Change::noticed ||
                              fact.change == Change::angered || fact.change == Change::barged_in;
        add(alarming ? Tone::danger : Tone::plain, key, {{"who", who}, {"hero", hero()}});
    }

    void operator()(const event::Resisted& fact) const {
        const auto say = [&](std::string_view kind, const Thing& what) {
            add(Tone::plain, key_of("event.resisted", kind, person(fact.who)),
                {{"who", thing(fact.who)}, {"what", what}, {"hero", hero()}});
        };
        if (const auto* status = std::get_if<StatusId>(&fact.what)) say("status", language.thing(*status));
        else if (const auto* element = std::get_if<ElementId>(&fact.what)) say("element", language.thing(*element));
        else say(name_of(std::get<Sway>(fact.what)), {});
    }

    void operator()(const event::Morphed& fact) const {
        if (fact.who.kind && language.content()[*fact.who.kind].body.passive.traits.has(Trait::boss) &&
            happened<event::Said>())
            return;  // The story has said it.
        // A boss's next phase has the same name, with at most a word more.
        const bool renamed =
            fact.who.kind &&
            fold(language.name(fact.into)).find(fold(language.name(*fact.who.kind))) == std::string::npos;
        add(Tone::danger, renamed ? "event.morphed.into" : "event.morphed.plain",
            {{"who", thing(fact.who)}, {"into", language.thing(fact.into)}});
    }

    void operator()(const event::Stole& fact) const {
        const Thing loot = fact.item ? thing_of(language, *fact.item) : gold(fact.gold);
        add(Tone::bad, key_of("event.stole", person(fact.victim)),
            {{"who", thing(fact.thief)}, {"target", thing(fact.victim)}, {"item", loot}});
    }

    Thing gold(int amount) const { return {.label = language.say("label.gold", {{"n", amount}})}; }

    Thing goods(const SeenItem& item) const {
        return item.category == Category::gold ? gold(item.count) : thing_of(language, item);
    }

    void operator()(const event::ItemHandled& fact) const {
        // Drinking, reading and wielding have verbs of their own.
        std::string key = key_of("event.handled", fact.handling, fact.item.category, person(fact.who));
        if (!language.has(key)) key = key_of("event.handled", fact.handling, person(fact.who));
        const bool gained = fact.handling == ItemAction::picked_up || fact.handling == ItemAction::bought ||
                            fact.handling == ItemAction::received;
        Thing item = goods(fact.item);
        if (gained && fact.letter && is_you(fact.who))
            item.label.append(item.label.empty() ? "(" : " (").append(1, letter_char(*fact.letter)).append(")");
        add(gained ? Tone::loot : Tone::plain, key, {{"who", thing(fact.who)}, {"item", item}, {"price", fact.price}});
    }

    void operator()(const event::GoldChanged& fact) const {
        if (fact.who.id != view.hero_id() || fact.amount == 0) return;
        add(fact.amount > 0 ? Tone::loot : Tone::plain, fact.amount > 0 ? "event.gold.gained" : "event.gold.lost",
            {{"gold", gold(magnitude(fact.amount))}, {"hero", hero()}});
    }

    void operator()(const event::Identified& fact) const {
        add(Tone::loot, "event.identified",
            {{"disguise", language.thing(fact.disguise)}, {"item", language.thing(fact.item)}});
    }

    void operator()(const event::Learned& fact) const {
        std::visit(
            [&]<class Def>(Id<Def> id) {
                const std::string general = key_of("event.learned", Def::table, person(fact.who));
                add(Tone::good, is_you(fact.who) ? own_or(id, "gained_you", general) : general,
                    {{"who", thing(fact.who)}, {"name", language.name(id)}});
            },
            fact.what);
    }

    // It is called by the name of the plain closed door that it can be, so as not to "close the open door".
    void operator()(const event::DoorMoved& fact) const {
        const Content& content = language.content();
        const TerrainId open = content[fact.was].opens_to.value_or(fact.was);
        const Thing door = language.thing(content[open].closes_to.value_or(fact.was));
        add(!fact.who.kind && fact.handling != DoorAction::unlocked ? Tone::quiet : Tone::plain,
            key_of("event.door", fact.handling, person(fact.who)), {{"who", thing(fact.who)}, {"door", door}});
    }

    void operator()(const event::TrapSprung& fact) const {
        add(tone_of_harm(fact.who),
            own_or(fact.trap, is_you(fact.who) ? "sprung_you" : "sprung", key_of("event.sprang", person(fact.who))),
            {{"who", thing(fact.who)}, {"trap", language.thing(fact.trap)}});
    }

    // Of two changes in a row by one element, only the last is worth a line.
    bool is_changed_again(const event::Reacted& fact) const {
        return std::any_of(events.begin(), events.end(), [&](const Event& one) {
            const auto* other = std::get_if<event::Reacted>(&one.what);
            if (other == nullptr || other == &fact || other->at != fact.at || other->element != fact.element)
                return false;
            const auto* was = std::get_if<TerrainId>(&other->was);
            return was != nullptr && *was == fact.now;
        });
    }

    void operator()(const event::Reacted& fact) const {
        if (const auto* cloud = std::get_if<CloudId>(&fact.was)) {
            const Reaction* reaction = find_by(language.content()[*cloud].reactions, &Reaction::to, fact.element);
            const bool explodes = reaction != nullptr && deals_damage(reaction->effects);
            return add(explodes ? Tone::danger : Tone::quiet,
                       explodes ? "event.reacted.exploded" : "event.reacted.dispersed",
                       {{"was", language.thing(*cloud)}});
        }
        const TerrainId was = std::get<TerrainId>(fact.was);
        const Reaction* reaction = find_by(language.content()[was].reactions, &Reaction::to, fact.element);
        if (reaction != nullptr && lights_a_fuse(language.content(), reaction->effects)) {
            // What is left harmless is a machine that has been set going, and does not burst.
            const bool is_machine = fact.now && !language.content()[*fact.now].is.has(Ground::hazard);
            return add(Tone::danger,
                       is_machine ? own_or(*fact.now, "formed", "event.reacted.fuse") : "event.reacted.fuse",
                       {{"was", language.thing(was)}, {"now", language.thing(fact.now.value_or(was))}});
        }
        // A fire that spreads by itself, well away from the hero, would say so on every turn.
        if (distance(fact.at, view.at()) > 2 && !happened<event::PowerUsed>() && !happened<event::TrapSprung>()) return;
        if (fact.now && is_changed_again(fact)) return;
        if (fact.now && *fact.now != was)
            return add(Tone::plain, own_or(*fact.now, "formed", "event.reacted.turned"),
                       {{"was", language.thing(was)}, {"now", language.thing(*fact.now)}});
        add(Tone::plain, "event.reacted.touched",
            {{"was", language.thing(was)}, {"element", language.thing(fact.element)}});
    }

    void operator()(const event::Released& fact) const {
        if (language.content()[fact.cloud].hazard)
            add(Tone::danger, "event.reacted.released", {{"cloud", language.thing(fact.cloud)}});
    }

    void operator()(const event::Said& fact) const { tell_passage(fact.text); }

    void operator()(const event::Noted& fact) const {
        if (fact.notice == Notice::something_opened && (happened<event::Said>() || happened<event::ScriptSaid>()))
            return;
        Tone tone = fact.notice == Notice::scar ? Tone::bad : Tone::good;
        if (fact.notice == Notice::time_short || fact.notice == Notice::time_up || fact.notice == Notice::patrol)
            tone = Tone::danger;
        if (fact.notice == Notice::noise || fact.notice == Notice::no_room || fact.notice == Notice::floor_full ||
            fact.notice == Notice::offer_closed)
            tone = Tone::plain;
        add(tone, key_of("event.notice", fact.notice), {{"hero", hero()}});
    }

    void operator()(const event::Arrived& fact) const {
        if (fact.turns_on_road > 0) add(Tone::quiet, "event.arrived.road", {{"n", fact.turns_on_road}});
        const bool descent = !language.content()[view.campaign()].keeps_places;
        add(Tone::story, descent ? "event.arrived.depth" : "event.arrived.place",
            {{"place", language.name(fact.place)}, {"depth", fact.depth}});
        if (fact.place != view.place()) return;
        if (const auto& picture = language.content()[fact.place].picture)
            add(Tone::story, "event.picture", {{"caption", caption_of(language, picture->name)}});
        if (std::string scene = description_now(language, view, fact.place); !scene.empty())
            out.push_back({std::move(scene), Tone::story});
    }

    // The battle screen says it.
    void operator()(const event::BattleBegan& /*fact*/) const {}

    void operator()(const event::BattleEnded& fact) const {
        if (fact.result == BattleResult::fled) add(Tone::plain, "event.battle.fled", {{"hero", hero()}});
        if (fact.result == BattleResult::won && !happened<event::BattleBegan>() && !happened<event::RunEnded>())
            add(Tone::good, "event.battle.won");
        std::vector<std::string> spoils;
        if (fact.gold > 0) spoils.push_back(gold(fact.gold).label);
        for (const SeenItem& item : fact.drops) spoils.push_back(inflect(goods(item), Form::a));
        if (!spoils.empty() && fact.result != BattleResult::died)
            add(Tone::loot, "event.battle.spoils", {{"spoils", language.all_of(spoils)}});
    }

    void operator()(const event::RunEnded& fact) const {
        if (fact.ending.outcome == Outcome::died)
            return add(Tone::bad, "event.ended.died", {{"cause", label(language, fact.ending.cause)}});
        if (fact.ending.text) tell_passage(*fact.ending.text);
        add(Tone::good, "event.ended.won");
    }

    void operator()(const event::PartyChanged& fact) const {
        add(fact.news == PartyNews::fell ? Tone::danger : Tone::story,
            key_of("party.news", fact.news, person(fact.who)), {{"who", thing(fact.who)}});
    }

    void operator()(const event::Voted& fact) const {
        if (fact.missing == 0) return;  // The arrival says it.
        add(Tone::story, key_of("party.voted", person(fact.who)),
            {{"who", thing(fact.who)},
             {"place", fact.place ? language.name(*fact.place) : language.say("party.the_end")},
             {"n", fact.missing}});
    }

    void between_friends(std::string_view stem, const Who& who, const Who& target, const Arg& detail) const {
        add(Tone::good, key_of(stem, is_you(who) ? "yours" : person(target)),
            {{"who", thing(who)}, {"target", thing(target)}, detail});
    }
    void operator()(const event::Passed& fact) const {
        between_friends("party.passed", fact.who, fact.target, {"item", goods(fact.item)});
    }
    void operator()(const event::Revived& fact) const {
        between_friends("party.revived", fact.who, fact.target, {"n", fact.amount});
    }

    void operator()(const event::ScriptSaid& fact) const {
        if (std::string words = story(language, view, fact.text); !words.empty())
            out.push_back({std::move(words), Tone::story});
    }

    void operator()(const event::ScriptFailed& fact) const {
        const std::string where = fact.file + ':' + std::to_string(fact.line);
        add(Tone::danger, "event.script_failed", {{"place", printable(where)}, {"cause", printable(fact.cause)}});
        for (const std::string& call : fact.calls) out.push_back({'(' + printable(call) + ')', Tone::danger});
    }

    void operator()(const event::Sounded& fact) const {
        if (fact.asset)
            add(Tone::story, fact.music ? "event.music" : "event.sound",
                {{"caption", caption_of(language, *fact.asset)}});
    }

    void operator()(const event::LoopCut& fact) const {
        add(Tone::danger, "event.loop_cut", {{"definition", key_of(fact.table, fact.key)}});
    }

    // How many events from this one on tell the same of the same kind of monster, where one sentence can say it.
    std::size_t run_at(std::size_t start) const {
        const auto* first = std::get_if<event::Changed>(&events[start].what);
        if (first == nullptr || !first->who.kind || !language.has(key_of("event.changed", first->change, "several")))
            return 1;
        const auto same = [&](const Event& one) {
            const auto* next = std::get_if<event::Changed>(&one.what);
            return next != nullptr && next->change == first->change && next->who.kind == first->who.kind &&
                   next->who.seen_by.has(view.hero_id());
        };
        const auto rest = events.subspan(start);
        return std::max<std::size_t>(1, std::find_if_not(rest.begin(), rest.end(), same) - rest.begin());
    }
};

}  // namespace

void tell(const Language& language, const View& view, std::span<const Event> events, Messages& out) {
    tell_onlooker(language, view, view.hero_id(), events, out);
}

void tell_onlooker(const Language& language, const View& view, std::optional<ActorId> you,
                   std::span<const Event> events, Messages& out) {
    const Events news = news_among(view, events);
    const Teller teller{language, view, news, out, you};
    for (std::size_t i = 0, run = 1; i < news.size(); i += run) {
        run = teller.run_at(i);
        if (run > 1) teller.changed(std::get<event::Changed>(news[i].what), static_cast<int>(run));
        else if (news[i].seen_by.has(view.hero_id())) std::visit(teller, news[i].what);
    }
}

}  // namespace ark::text
