#include "text/describe/describe.hpp"

#include "base/lists.hpp"
#include "rules/effects/spell_form.hpp"
#include "text/describe/sheet_writer.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace ark::text {

std::string glossed(std::string heading, const Messages& facts) {
    for (const Message& fact : facts) heading.append(" ").append(fact.text);
    return heading;
}

void SheetWriter::add(std::string_view key, std::initializer_list<Arg> args, Tone tone) {
    facts.push_back({language.say(key, args), tone});
}

void SheetWriter::add_clause(std::string_view clause) {
    if (!clause.empty()) facts.push_back({sentence(clause)});
}

void SheetWriter::add_headed(std::string_view key, std::string_view text) {
    if (!text.empty()) add(key, {{"text", text}});
}

void SheetWriter::add_weapon(const Weapon& weapon, int bonus) {
    if (weapon.damage.high == 0) return;
    const std::string amount = span_of(weapon.damage.low + bonus, weapon.damage.high + bonus);
    if (weapon.element)
        add("about.weapon.damage_of", {{"amount", amount}, {"element", language.thing(*weapon.element)}});
    else add("about.weapon.damage", {{"amount", amount}});
    if (weapon.delay != 100) add("about.weapon.delay", {{"percent", weapon.delay.value}});
    if (weapon.pattern != ark::AttackPattern::single) add(key_of("about.pattern", weapon.pattern));
}

void SheetWriter::add_passive(const Passive& passive, bool for_hero) {
    add_clause(clauses.stats(passive.stats));
    clauses.passive(passive, for_hero, facts);
}

void SheetWriter::add_status(StatusId status) {
    const StatusDef& def = language.content()[status];
    if (def.damage > 0 && def.element)
        add("about.status.damage_of", {{"n", def.damage.value}, {"element", language.thing(*def.element)}});
    else if (def.damage > 0) add("about.status.damage", {{"n", def.damage.value}});
    add_passive(def.passive, true);
    add_headed("about.status.ends", clauses.names(def.ends));
    add_headed("about.status.ended_by", clauses.names(def.ended_by));
    std::vector<std::string> moments;
    for (const TriggerEvent moment : values_of<TriggerEvent>)
        if (def.ends_on.has(moment)) moments.push_back(language.say(key_of("about.moment", moment)));
    add_headed("about.status.ends_on", language.one_of(moments));
}

Sheet SheetWriter::finish(std::string_view title, std::string_view flavour) {
    for (const StatusId status : clauses.statuses()) {
        SheetWriter gloss{language};
        gloss.add_status(status);
        if (!gloss.facts.empty())
            facts.push_back({glossed(capitalised(language.name(status)) + ':', gloss.facts), Tone::quiet});
    }
    for (const ResourceId resource : clauses.resources()) {
        if (contains(explained_resources, resource)) continue;
        if (const Messages gloss = describe(language, resource).facts; !gloss.empty())
            facts.push_back({glossed(capitalised(language.name(resource)) + ':', gloss), Tone::quiet});
    }
    return {capitalised(title), std::string{flavour}, std::move(facts)};
}

namespace {

void add_reactions(SheetWriter& writer, const std::vector<Reaction>& reactions, bool of_cloud) {
    const Language& language = writer.language;
    struct ReactionText {
        std::string text;
        std::vector<std::string> elements;
    };
    std::vector<ReactionText> outcomes;
    for (const Reaction& reaction : reactions) {
        std::vector<std::string> clauses;
        if (of_cloud) clauses.push_back(language.say("about.ground.used_up"));
        else if (reaction.becomes)
            clauses.push_back(language.say("about.ground.becomes", {{"terrain", language.thing(*reaction.becomes)}}));
        if (reaction.conducts > 0)
            clauses.push_back(language.say("about.ground.conducts", {{"n", reaction.conducts.value}}));
        clauses.push_back(writer.clauses.effects(reaction.effects));
        std::string text = join(clauses, "; ");
        if (text.empty()) continue;
        if (reaction.chance < 100)
            text += " (" + language.say("about.note.chance", {{"percent", reaction.chance.value}}) + ")";
        ReactionText* same = find_by(outcomes, &ReactionText::text, text);
        if (same == nullptr) same = &outcomes.emplace_back(ReactionText{text, {}});
        same->elements.push_back(language.name(reaction.to));
    }
    for (const ReactionText& outcome : outcomes)
        writer.add("about.ground.reaction", {{"element", language.one_of(outcome.elements)}, {"text", outcome.text}});
}

}  // namespace

Sheet describe(const Language& language, AbilityId ability) {
    SheetWriter writer{language};
    writer.add_clause(writer.clauses.ability(ability, true));
    return writer.finish(ability);
}

Sheet describe(const Language& language, TalentId talent) {
    SheetWriter writer{language};
    writer.add_passive(language.content()[talent].passive, true);
    return writer.finish(talent);
}

Sheet describe(const Language& language, StatusId status) {
    SheetWriter writer{language};
    writer.add_status(status);
    return writer.finish(status);
}

Sheet describe(const Language& language, const Way& way) {
    SheetWriter writer{language};
    writer.add("about.way.danger", {{"text", prospect(language, way.to, "danger")}}, Tone::bad);
    writer.add("about.way.reward", {{"text", prospect(language, way.to, "reward")}}, Tone::loot);
    return writer.finish(way.to);
}

Sheet describe(const Language& language, ResourceId resource) {
    const ResourceDef& def = language.content()[resource];
    SheetWriter writer{language};
    writer.add_headed("about.resource.per_point", writer.clauses.stats(def.per_point));
    return writer.finish(resource);
}

Sheet describe(const Language& language, TerrainId terrain) {
    const TerrainDef& def = language.content()[terrain];
    SheetWriter writer{language};
    writer.clauses.speak_of(terrain);
    for (const Ground quality :
         {Ground::solid, Ground::opaque, Ground::stairs, Ground::chasm, Ground::cover, Ground::glows, Ground::trap})
        if (def.is.has(quality)) writer.add(key_of("about.ground", quality));
    if (def.sealed) writer.add("about.ground.sealed");
    else if (def.needs) writer.add("about.ground.needs", {{"key", language.thing(*def.needs)}});
    else if (def.opens_to) writer.add("about.ground.opens");
    if (def.closes_to) writer.add("about.ground.closes");
    writer.add_headed("about.ground.on_enter", writer.clauses.effects(def.on_enter, true));
    writer.add_headed("about.ground.on_stay", writer.clauses.effects(def.on_stay, true));
    add_reactions(writer, def.reactions, false);
    if (def.radiates)
        writer.add("about.ground.radiates",
                   {{"element", language.thing(def.radiates->element)}, {"percent", def.radiates->chance.value}});
    if (def.decays)
        writer.add("about.ground.decays", {{"turns", span_of(def.decays->after.low, def.decays->after.high)},
                                           {"n", def.decays->after.high.value},
                                           {"terrain", language.thing(def.decays->becomes)}});
    if (def.grows) writer.add("about.ground.grows");
    return writer.finish(terrain);
}

Sheet describe(const Language& language, CloudId cloud) {
    const CloudDef& def = language.content()[cloud];
    SheetWriter writer{language};
    if (def.opaque) writer.add("about.ground.opaque");
    writer.add_headed("about.ground.on_stay", writer.clauses.effects(def.on_stay, true));
    add_reactions(writer, def.reactions, true);
    writer.add("about.ground.drifts");
    return writer.finish(cloud);
}

Sheet describe(const Language& language, FormId form) {
    const FormDef& def = language.content()[form];
    SheetWriter writer{language};
    writer.add_clause(writer.clauses.aim(def.aim));
    if (def.percent != 100) writer.add("about.spell.strength", {{"percent", def.percent.value}});
    writer.add("about.spell.cost", {{"n", def.mana.value}});
    return writer.finish(form);
}

Sheet describe(const Language& language, ElementId element) {
    const ElementDef& def = language.content()[element];
    SheetWriter writer{language};
    for (std::string& fact : writer.clauses.spell(def.effects)) writer.facts.push_back({std::move(fact)});
    if (!def.effects.empty()) writer.add("about.spell.cost", {{"n", def.mana.value}});
    return writer.finish(element);
}

Sheet describe(const Language& language, const View& view, Spell spell) {
    const FormDef& form = language.content()[spell.form];
    SheetWriter writer{language};
    const Stats caster = view.hero().body.stats;
    writer.clauses.scale(spell_percent(form, caster), caster.spell_power);
    writer.add("about.spell.cost", {{"n", view.mana_cost(spell.form, spell.element)}});
    writer.add_clause(writer.clauses.aim(spell_aim(form, caster)));
    for (std::string& fact : writer.clauses.spell(language.content()[spell.element].effects))
        writer.facts.push_back({std::move(fact)});
    return writer.finish(label(language, spell), language.description(spell.element));
}

void append(Messages& out, Sheet sheet) {
    out.push_back({sheet.flavour.empty() ? sheet.title + "." : sheet.title + ". " + sheet.flavour, Tone::story});
    std::move(sheet.facts.begin(), sheet.facts.end(), std::back_inserter(out));
}

}  // namespace ark::text
