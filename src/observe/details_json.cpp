#include "base/lists.hpp"
#include "observe/game_json.hpp"

namespace ark::observe {
namespace {

void write_stats(JsonWriter& json, const Stats& stats) {
    json.object([&] {
        for_each_field(stats, [&](std::string_view name, int value) {
            if (value != 0) json.key(name).number(value);
        });
    });
}

void write_defences(const ValueWriter& out, const Passive& passive) {
    out.names("immune", passive.immune);
    out.names("resists", passive.resists);
    out.names("weak", passive.weak);
}

// The identified kinds, held or on the floor, that can be worn or held.
void write_gear(const ValueWriter& out) {
    std::vector<ItemId> kinds;
    const auto note = [&](const SeenItem& item) {
        if (const auto kind = item.kind(); kind && slots_for(item.category) > 0) add_once(kinds, *kind);
    };
    for (const SeenPackItem& held : out.view.pack()) note(held.item);
    for (const SeenFloorItem& lying : out.view.items()) note(lying.item);
    out.json.key("gear").objects(kinds, [&](ItemId kind) {
        const ItemDef& def = out.content[kind];
        out.named("kind", kind);
        if (def.weapon.damage.high > 0) out.weapon(def.weapon, 0);
        write_stats(out.json.key("stats"), def.passive.stats);
        if (def.per_enchant) write_stats(out.json.key("per_enchant"), *def.per_enchant);
        out.names("traits", def.passive.traits);
        write_defences(out, def.passive);
        out.names("abilities", def.passive.abilities);
    });
}

void write_bestiary(const ValueWriter& out) {
    out.json.key("bestiary").objects(out.view.monsters_met(), [&](MonsterId kind) {
        const MonsterDef& def = out.content[kind];
        out.named("kind", kind);
        out.json.key("max_hp").number(def.body.health);
        out.json.key("speed").number(def.body.speed);
        if (def.body.weapon.damage.high > 0) out.weapon(def.body.weapon, 0);
        write_stats(out.json.key("stats"), def.body.passive.stats);
        out.names("traits", def.body.passive.traits);
        write_defences(out, def.body.passive);
        out.names("only_hurt_by", def.only_hurt_by);
        out.names("abilities", def.body.passive.abilities);
        const auto* slain = find_by(out.view.statistics().kills, &Counted<MonsterId>::kind, kind);
        out.json.key("kills").number(slain != nullptr ? slain->count : 0);
    });
}

void write_tally(JsonWriter& json, const Statistics& statistics) {
    json.key("tally").object([&] {
        json.key("deepest").number(statistics.deepest);
        json.key("battles").number(statistics.battles);
        json.key("damage_dealt").number(statistics.damage_dealt);
        json.key("damage_taken").number(statistics.damage_taken);
        json.key("gold_found").number(statistics.gold_found);
    });
}

}  // namespace

void write_details(const ValueWriter& out) {
    JsonWriter& json = out.json;
    const View& view = out.view;
    const SeenHero hero = view.hero();
    write_stats(json.key("stats"), hero.body.stats);
    out.names("talents", hero.talents);
    json.key("pack_slots").number(out.content.tuning.pack_slots);
    write_gear(out);
    write_bestiary(out);
    out.names("discoveries", view.items_known());
    json.key("quests").objects(view.journal(), [&](const SeenQuest& quest) {
        out.named("kind", quest.quest);
        json.key("stage").text(quest.stage.key);
        json.key("done").flag(quest.done);
    });
    out.names("route", view.route());
    json.key("points").object([&] {
        const Score score = view.score();
        for_each_field(score, [&](std::string_view name, int points) { json.key(name).number(points); });
    });
    write_tally(json, view.statistics());
    json.key("dark").list([&] {
        view.known().for_each([&](Point cell) {
            if (view.is_dark(cell)) out.pair(cell);
        });
    });
}

}  // namespace ark::observe
