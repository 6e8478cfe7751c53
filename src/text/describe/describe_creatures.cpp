#include "text/describe/describe.hpp"
#include "text/describe/sheet_writer.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

// All but its health and its weapon, which a creature in sight shows as they are now.
void add_behaviour(SheetWriter& writer, const MonsterDef& def) {
    writer.add_passive(def.body.passive, false);
    if (def.keeps_distance > 0) writer.add("about.monster.keeps_distance", {{"n", def.keeps_distance.value}});
    if (def.flees_below > 0) writer.add("about.monster.flees", {{"percent", def.flees_below.value}});
    writer.add_headed("about.monster.only_hurt_by", writer.clauses.names(def.only_hurt_by));
    if (def.side == Side::neutral) writer.add("about.monster.neutral");
    if (def.dialogue) writer.add("about.monster.talks");
}

void add_odds(SheetWriter& writer, const Odds& odds, std::string_view whose, Tone tone) {
    const std::string key = key_of("about.odds", whose);
    if (odds.blocked) return writer.add(key_of(key, "blocked"), {}, tone);
    if (odds.fewest_hits == 0) return writer.add(key_of(key, "harmless"), {}, tone);
    writer.add(key_of(key, "blow"),
               {{"percent", odds.percent},
                {"amount", span_of(odds.least, odds.most)},
                {"hits", span_of(odds.fewest_hits, odds.most_hits)},
                {"n", odds.most_hits}},
               tone);
    if (odds.sneak) writer.add("about.odds.sneak", {}, tone);
    if (odds.announced) writer.add("about.odds.announced");
}

void add_afflictions(SheetWriter& writer, const SeenActor& actor) {
    for (const Stock& stock : actor.resources) {
        const Sheet sheet = describe(writer.language, stock.resource);
        writer.explained_resources.push_back(stock.resource);
        writer.facts.push_back(
            {glossed(join({sentence(label(writer.language, stock)), sheet.flavour}, " "), sheet.facts)});
    }
    for (const Affliction& affliction : actor.statuses) {
        std::string line =
            glossed(sentence(label(writer.language, affliction)), describe(writer.language, affliction.status).facts);
        writer.facts.push_back(
            {std::move(line), writer.language.content()[affliction.status].harmful ? Tone::bad : Tone::good});
    }
}

Sheet describe_hero(const Language& language, const View& view) {
    const SeenHero hero = view.hero();
    SheetWriter writer{language};
    writer.facts.push_back({vitals(language, hero)});
    Stats stats = hero.body.stats;
    writer.add("about.hero.speed", {{"n", stats.speed.value}});
    writer.add_weapon(hero.weapon, stats.damage);
    stats.health = stats.mana = stats.speed = stats.damage = 0;
    writer.add_passive({.stats = stats, .traits = hero.body.traits}, true);
    add_afflictions(writer, hero.body);
    writer.add_headed("about.hero.forms", writer.clauses.names(std::vector(hero.forms.begin(), hero.forms.end())));
    writer.add_headed("about.hero.elements",
                      writer.clauses.names(std::vector(hero.elements.begin(), hero.elements.end())));
    for (auto talent = hero.talents.begin(); talent != hero.talents.end(); ++talent) {
        if (std::find(hero.talents.begin(), talent, *talent) != talent) continue;
        const auto times = std::count(talent, hero.talents.end(), *talent);
        const Sheet sheet = describe(language, *talent);
        const std::string name = sheet.title + (times > 1 ? " ×" + std::to_string(times) : "") + ':';
        writer.facts.push_back(
            {glossed(sheet.flavour.empty() ? name : name + ' ' + sheet.flavour, sheet.facts), Tone::loot});
    }
    for (const SeenPackItem& held : view.pack()) {
        const auto kind = held.item.kind();
        if (!kind || held.item.category != Category::relic) continue;
        SheetWriter relic{language};
        relic.add_passive(language.content()[*kind].passive, true);
        writer.facts.push_back({glossed(capitalised(language.name(*kind)) + ':', relic.facts), Tone::loot});
    }
    Sheet sheet = writer.finish("", "");
    sheet.title = label(language, view, hero.body) + ", " + language.name(hero.class_);
    return sheet;
}

}  // namespace

Sheet describe(const Language& language, MonsterId monster) {
    const MonsterDef& def = language.content()[monster];
    SheetWriter writer{language};
    writer.add("about.monster.body", {{"health", def.body.health.value}, {"speed", def.body.speed.value}});
    writer.add_weapon(def.body.weapon, 0);
    add_behaviour(writer, def);
    return writer.finish(monster);
}

Sheet describe(const Language& language, ClassId hero_class) {
    const ClassDef& def = language.content()[hero_class];
    SheetWriter writer{language};
    writer.add("about.hero.body",
               {{"health", def.body.health.value}, {"mana", def.mana.value}, {"speed", def.body.speed.value}});
    std::vector<std::string> kit;
    kit.reserve(def.kit.size());
    for (const Supply& supply : def.kit) kit.push_back(inflect(language.thing(supply.item, supply.count)));
    writer.add_headed("about.hero.kit", language.all_of(kit));
    writer.add_headed("about.hero.forms", writer.clauses.names(def.forms));
    writer.add_headed("about.hero.elements", writer.clauses.names(def.elements));
    writer.add_passive(def.body.passive, true);
    return writer.finish(hero_class);
}

Sheet describe(const Language& language, const View& view, const SeenActor& actor) {
    if (actor.id == view.hero_id()) return describe_hero(language, view);
    SheetWriter writer{language};
    writer.add("about.monster.state",
               {{"health", actor.health}, {"full", actor.stats.health.value}, {"speed", actor.stats.speed.value}});
    if (actor.kind && actor.side != Side::ally) {
        if (actor.is_foe())
            writer.add("about.monster.intent", {{"intent", label(language, view.intent(actor.id))}}, Tone::danger);
        const Duel duel = view.duel(actor.id);
        add_odds(writer, duel.mine, "mine", Tone::good);
        add_odds(writer, duel.theirs, "theirs", Tone::bad);
    } else {
        writer.add("about.monster.ally", {}, Tone::good);
    }
    add_afflictions(writer, actor);
    if (!actor.kind) return writer.finish(label(language, view, actor), "");
    const MonsterDef& def = language.content()[*actor.kind];
    if (def.body.weapon.pattern != ark::AttackPattern::single)
        writer.add(key_of("about.pattern", def.body.weapon.pattern));
    add_behaviour(writer, def);
    return writer.finish(language.name(*actor.kind), description_now(language, view, *actor.kind));
}

}  // namespace ark::text
