#include "base/lists.hpp"
#include "rules/effects/spell_form.hpp"
#include "text/describe/describe.hpp"
#include "text/describe/displaced_ring.hpp"
#include "text/describe/sheet_writer.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"

namespace ark::text {
namespace {

Stats enchanted_stats(const ItemDef& def, int enchant) {
    return combined(def.passive.stats, def.per_enchant.value_or(Stats{}), enchant);
}

int use_bonus(const ItemDef& def, int enchant, const Stats& holder) {
    return def.category == Category::wand ? holder.spell_power + enchant : 0;
}

int throw_bonus(const ItemDef& def, int enchant, const Stats& holder) {
    return def.category == Category::potion ? 0 : holder.throw_power + enchant;
}

// `holder` is the stats of whoever would use it.
void add_item(SheetWriter& writer, const ItemDef& def, int enchant, const Stats& holder) {
    Clauses& clauses = writer.clauses;
    Stats stats = enchanted_stats(def, enchant);
    if (def.category == Category::weapon) {
        writer.add_weapon(def.weapon, stats.damage);
        stats.damage = 0;
    }
    writer.add_clause(clauses.stats(stats));
    clauses.passive(def.passive, true, writer.facts);
    if (def.carried) writer.add("about.item.carried");

    clauses.scale(100, use_bonus(def, enchant, holder));
    if (def.use) writer.add_headed("about.item.use", clauses.power(*def.use));
    clauses.scale(100, throw_bonus(def, enchant, holder));
    if (def.thrown) writer.add_headed("about.item.thrown", clauses.power(*def.thrown));
    else if (def.category == Category::potion) writer.add("about.item.splashes");
    if (def.thrown && def.breaks < 100)
        writer.add(def.breaks > 0 ? "about.item.breaks" : "about.item.lasts", {{"percent", def.breaks.value}});

    if (def.charges > 0) writer.add("about.item.charges", {{"n", def.charges + enchant}});
    if (def.per_enchant) writer.add_headed("about.item.per_enchant", clauses.stats(*def.per_enchant));
    else if (def.charges > 0) writer.add("about.item.per_enchant_wand");
    if (const int most = writer.language.content().most_enchant(def); most > 0)
        writer.add("about.item.enchantments", {{"n", enchant}, {"most", most}});
    if (def.category == Category::relic)
        writer.add("about.item.relic", {{"n", slots_for(Category::relic)}}, Tone::quiet);
    if (def.category == Category::key) writer.add("about.item.key");
    if (def.category == Category::gold) writer.add("about.item.gold");
    if (writer.facts.empty()) writer.add("about.item.inert");
}

void add_comparison(SheetWriter& writer, const SeenItem& item, const SeenItem& worn) {
    const Language& language = writer.language;
    const auto kind = item.kind();
    const auto worn_kind = worn.kind();
    if (!kind || !worn_kind) return;
    const ItemDef& def = language.content()[*kind];
    const ItemDef& old = language.content()[*worn_kind];
    const Stats stats = enchanted_stats(def, item.enchant);
    const Stats old_stats = enchanted_stats(old, worn.enchant);
    Stats gain = combined(stats, old_stats, -1);
    std::vector<std::string> changes;
    if (def.category == Category::weapon) {
        const std::string now = span_of(def.weapon.damage.low + stats.damage, def.weapon.damage.high + stats.damage);
        const std::string was =
            span_of(old.weapon.damage.low + old_stats.damage, old.weapon.damage.high + old_stats.damage);
        if (now != was) changes.push_back(language.say("about.compare.damage", {{"now", now}, {"was", was}}));
        if (def.weapon.delay != old.weapon.delay)
            changes.push_back(language.say("about.compare.delay",
                                           {{"now", def.weapon.delay.value}, {"was", old.weapon.delay.value}}));
        gain.damage = 0;
    }
    changes.push_back(writer.clauses.stats(gain));
    const std::string text = join(changes, ", ");
    writer.add(text.empty() ? "about.compare.same" : "about.compare.differs",
               {{"worn", thing_of(language, worn)}, {"text", text}}, Tone::loot);
}

Sheet describe_held(const Language& language, const View& view, const SeenItem& item, bool worn) {
    SheetWriter writer{language};
    const auto kind = item.kind();
    if (!kind) {
        writer.add("about.item.unknown");
        return writer.finish(label(language, item), language.description(std::get<DisguiseId>(item.appearance)));
    }
    add_item(writer, language.content()[*kind], item.enchant, view.hero().body.stats);
    if (worn) {
        writer.add("about.item.worn", {}, Tone::good);
    } else if (item.category != Category::relic) {
        for (const SeenPackItem& other : view.pack())
            if (other.worn && other.item.category == item.category) add_comparison(writer, item, other.item);
    }
    return writer.finish(label(language, item), description_now(language, view, *kind));
}

}  // namespace

std::string describe_action(const Language& language, const View& view, const Action& action) {
    const Effects* effects = view.effects_of(action);
    if (effects == nullptr) return {};
    const Stats holder = view.hero().body.stats;
    Clauses clauses{language};
    const auto scale_by = [&](Letter letter, auto bonus) {
        const SeenItem item = view.pack_item(letter)->item;
        if (item.kind()) clauses.scale(100, bonus(language.content()[*item.kind()], item.enchant, holder));
    };
    std::visit(Overloaded{[&](const action::Cast& cast) {
                              clauses.scale(spell_percent(language.content()[cast.form], holder), holder.spell_power);
                          },
                          [&](const action::Use& use) { scale_by(use.item, use_bonus); },
                          [&](const action::Throw& toss) { scale_by(toss.item, throw_bonus); }, [](const auto&) {}},
               action);
    if (std::holds_alternative<action::Cast>(action)) return join(clauses.spell(*effects), " ");
    const std::string clause = clauses.effects(*effects);
    return clause.empty() ? clause : sentence(clause);
}

Sheet describe(const Language& language, ItemId item) {
    SheetWriter writer{language};
    add_item(writer, language.content()[item], 0, {});
    return writer.finish(item);
}

Sheet describe(const Language& language, const View& view, const SeenItem& item) {
    return describe_held(language, view, item, false);
}

Sheet describe(const Language& language, const View& view, const SeenPackItem& item) {
    Sheet sheet = describe_held(language, view, item.item, item.worn);
    if (const auto ring = ring_displaced_by(view, item.letter))
        sheet.facts.insert(
            sheet.facts.begin(),
            {language.say("about.compare.displaces", {{"worn", thing_of(language, ring->item)}}), Tone::loot});
    return sheet;
}

}  // namespace ark::text
