#include "observe/game_json.hpp"

namespace ark::observe {
namespace {

constexpr int actions_in_order = 8;

void write_body(const ValueWriter& out, const SeenActor& seen) {
    JsonWriter& json = out.json;
    out.point(seen.at);
    json.key("hp").number(seen.health);
    json.key("max_hp").number(seen.stats.health);
    json.key("speed").number(seen.stats.speed);
    out.names("traits", seen.traits);
    json.key("effects").list(seen.statuses, [&](const Affliction& held) { out.name(held.status); });
    json.key("statuses").objects(seen.statuses, [&](const Affliction& held) {
        out.named("kind", held.status);
        json.key("turns").number(held.turns);
        json.key("harmful").flag(out.content[held.status].harmful);
    });
    if (seen.resources.empty()) return;
    json.key("resources").objects(seen.resources, [&](const Stock& stock) {
        out.named("kind", stock.resource);
        json.key("count").number(stock.count);
        json.key("most").number(out.content[stock.resource].most);
    });
}

void write_spells(const ValueWriter& out, FormId form, std::span<const ElementId> elements) {
    for (const ElementId element : elements)
        out.json.object([&] {
            out.named("form", form);
            out.named("element", element);
            out.json.key("mana").number(out.view.mana_cost(form, element));
        });
}

void write_skill(const ValueWriter& out, const SeenSkill& skill) {
    JsonWriter& json = out.json;
    const AbilityDef& def = out.content[skill.ability];
    out.named("kind", skill.ability);
    json.key("ready_in").number(skill.ready_in);
    json.key("cooldown").number(skill.cooldown);
    json.key("mana").number(def.mana);
    if (def.instant) json.key("instant").flag(true);
    if (!def.spends) return;
    json.key("spends").object([&] {
        out.named("kind", def.spends->resource);
        json.key("count").number(def.spends->count);
    });
}

void write_odds(JsonWriter& json, const Odds& odds) {
    json.object([&] {
        json.key("percent").number(odds.percent);
        json.key("least").number(odds.least);
        json.key("most").number(odds.most);
        json.key("fewest_hits").number(odds.fewest_hits);
        json.key("most_hits").number(odds.most_hits);
        if (odds.sneak) json.key("sneak").flag(true);
        if (odds.blocked) json.key("blocked").flag(true);
        if (odds.announced) json.key("announced").flag(true);
    });
}

void write_actor(const ValueWriter& out, const SeenActor& seen) {
    JsonWriter& json = out.json;
    out.named("id", seen.id);
    json.key("kind").word(seen.kind ? std::string_view{out.content[*seen.kind].key} : "hero");
    write_body(out, seen);
    out.named("state", seen.mood);
    out.named("side", seen.side);
    if (!seen.kind) return;
    const Intent intent = out.view.intent(seen.id);
    out.named("intent", intent.kind);
    if (intent.names_ability()) out.named("ability", intent.ability);
    if (seen.side == Side::ally) return;
    const Duel duel = out.view.duel(seen.id);
    json.key("odds").object([&] {
        write_odds(json.key("mine"), duel.mine);
        write_odds(json.key("theirs"), duel.theirs);
    });
}

}  // namespace

void write_hero(const ValueWriter& out) {
    JsonWriter& json = out.json;
    const View& view = out.view;
    const SeenHero hero = view.hero();
    json.key("hero").object([&] {
        out.named("id", hero.body.id);
        json.key("name").text(hero.name);
        out.named("class", hero.class_);
        write_body(out, hero.body);
        json.key("risk").number(view.risk());
        out.named("standing_in", view.hazard_underfoot());
        json.key("mana").number(hero.mana);
        json.key("max_mana").number(hero.body.stats.mana);
        json.key("gold").number(hero.gold);
        json.key("armour").number(hero.body.stats.armour);
        out.weapon(hero.weapon, hero.body.stats.damage);
        json.key("enchantments").number(hero.enchantments);
        out.names("forms", hero.forms);
        out.names("elements", hero.elements);
        out.names("talents", view.chosen_talents());
        out.names("talent_choices", view.talent_choices());
        json.key("spells").list(hero.forms, [&](FormId form) { write_spells(out, form, hero.elements); });
        json.key("skills").objects(view.skills(), [&](const SeenSkill& skill) { write_skill(out, skill); });
    });
}

void write_actors(const ValueWriter& out) {
    JsonWriter& json = out.json;
    const View& view = out.view;
    json.key("actors").objects(view.actors(), [&](const SeenActor& seen) { write_actor(out, seen); });
    json.key("threats").objects(view.threats(), [&](const Threat& threat) {
        out.point(threat.at);
        json.key("damage").number(threat.most_damage);
        json.key("turns").number(threat.turns);
        out.named("from", threat.from);
    });
    const std::optional<SeenBattle> battle = view.battle();
    if (!battle) return;
    json.key("battle").object([&] {
        out.names("order", view.turn_order(actions_in_order));
        json.key("began").number(battle->began);
        json.key("kills").number(battle->kills);
        json.key("gold").number(battle->gold);
    });
}

void write_party(const ValueWriter& out) {
    JsonWriter& json = out.json;
    const View& view = out.view;
    json.key("friends").objects(view.friends(), [&](const SeenMember& other) {
        out.named("id", other.id);
        json.key("name").text(other.name);
        out.named("class", other.class_);
        out.point(other.at);
        json.key("hp").number(other.health);
        json.key("max_hp").number(other.full_health);
        json.key("in_danger").flag(other.is_in_danger);
        json.key("away").flag(other.presence == Presence::away);
        json.key("awaited").flag(other.is_awaited);
    });
    json.key("votes").objects(view.votes(), [&](const Vote& vote) {
        out.named("id", vote.hero);
        out.named("to", vote.destination.place);
    });
    if (!view.votes().empty()) json.key("votes_missing").number(view.votes_missing());
    json.key("may_act").flag(view.may_act());
}

}  // namespace ark::observe
