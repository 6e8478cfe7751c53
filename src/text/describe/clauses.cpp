#include "text/describe/clauses.hpp"

#include "base/lists.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

auto adder_of_conditions(const Language& language, std::vector<std::string>& notes) {
    return [&language, &notes](std::string_view name, std::initializer_list<Arg> args = {}) {
        notes.push_back(language.say(key_of("about.if", name), args));
    };
}

bool works_on_a_boss(const Content& content, const Effects& effects, int scripts_left = 3) {
    const auto is_boss = [&](MonsterId kind) { return content[kind].body.passive.traits.has(Trait::boss); };
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        const auto* run = std::get_if<effect::RunScript>(&effect.do_);
        return std::ranges::any_of(effect.whom, is_boss) ||
               (run != nullptr && scripts_left > 0 &&
                works_on_a_boss(content, content[run->script].effects, scripts_left - 1));
    });
}

}  // namespace

std::string join(const std::vector<std::string>& parts, std::string_view joint) {
    std::string text;
    for (const std::string& part : parts)
        if (!part.empty()) text.append(text.empty() ? "" : joint).append(part);
    return text;
}

std::string sentence(std::string_view clause) { return capitalised(clause) + "."; }

Stats combined(Stats stats, const Stats& other, int times) {
    std::vector<int> added;
    for_each_field(other, [&](std::string_view /*name*/, Bonus bonus) { added.push_back(bonus * times); });
    auto next = added.begin();
    for_each_field(stats, [&](std::string_view /*name*/, Bonus& bonus) { bonus = bonus + *next++; });
    return stats;
}

void Clauses::add_conditions(const Boxed<Condition>& when, std::vector<std::string>& notes) const {
    if (!when) return;
    const Language& language = *language_;
    const auto add = adder_of_conditions(language, notes);
    if (!when->has.empty() || !when->lacks.empty()) add("story");
    for (const auto& [item, count] : when->carries) add("carries", {{"item", language.thing(item, count)}});
    for (const auto& [item, count] : when->without) add("without", {{"item", language.thing(item, count)}});
    if (when->gold > 0) add("gold", {{"n", when->gold.value}});
    if (when->class_) add("class", {{"name", language.name(*when->class_)}});
    if (when->using_) add("using", {{"item", language.thing(*when->using_)}});
    if (when->element) add("element", {{"element", language.thing(*when->element)}});
    if (when->health_below) add("health_below", {{"percent", when->health_below->value}});
    if (when->target_under) add("target_under", {{"status", language.name(*when->target_under)}});
    if (when->target_not_under) add("target_not_under", {{"status", language.name(*when->target_not_under)}});
    if (when->in_dark) add(*when->in_dark ? "in_dark" : "in_light");
    if (when->in_water) add(*when->in_water ? "in_water" : "on_land");
    if (when->adjacent) add(*when->adjacent ? "adjacent" : "apart");
    if (when->under) add("under", {{"status", language.name(*when->under)}});
    if (when->not_under) add("not_under", {{"status", language.name(*when->not_under)}});
    if (when->health_above) add("health_above", {{"percent", when->health_above->value}});
    if (when->mana_below) add("mana_below", {{"percent", when->mana_below->value}});
    if (when->target_health_below) add("target_health_below", {{"percent", when->target_health_below->value}});
    if (when->in_battle) add(*when->in_battle ? "in_battle" : "at_peace");
    add_counts_and_lists(*when, notes);
}

void Clauses::add_counts_and_lists(const Condition& when, std::vector<std::string>& notes) const {
    const Language& language = *language_;
    const auto add = adder_of_conditions(language, notes);
    if (const auto& foes = when.foes_adjacent) {
        if (foes->high == 0) add("no_foe_adjacent");
        else if (foes->high >= count_of(steps)) add("many_foes_adjacent", {{"n", foes->low.value}});
        else add("foes_adjacent", {{"span", span_of(foes->low, foes->high)}, {"n", foes->high.value}});
    }
    for (const auto& [resource, count] : when.holds)
        add("holds", {{"name", language.name(resource)}, {"n", count.value}});
    for (const auto& [resource, count] : when.short_of)
        add("short_of", {{"name", language.name(resource)}, {"n", count.value}});
    const auto add_any = [&](std::string_view name, const auto& ids) {
        std::vector<std::string> list;
        for (const auto id : ids) add_once(list, std::string{language.name(id)});
        if (!list.empty()) add(name, {{"names", language.one_of(list)}});
    };
    add_any("stands_on", when.stands_on);
    add_any("wields", when.wields);
    add_any("target_stands_on", when.target_stands_on);
    add_any("target_is", when.target_is);
    add_any("present", when.present);
    add_any("absent", when.absent);
}

std::string Clauses::conditions(const Boxed<Condition>& when) const {
    std::vector<std::string> notes;
    add_conditions(when, notes);
    return join(notes, ", ");
}

std::string Clauses::aim(const Aim& aim) const {
    if (aim.shape == Shape::self) return "";
    const bool splashes = aim.shape == Shape::bolt && aim.radius > 0;
    const bool touches = aim.shape == Shape::cell && aim.range <= 1;
    std::string_view shape = name_of(aim.shape);
    if (splashes) shape = "splash";
    if (touches) shape = "touch";
    return language_->say(key_of("about.shape", shape),
                          {{"range", aim.range.value}, {"radius", aim.radius.value}, {"length", 2 * aim.radius + 1}});
}

std::string Clauses::power(const Power& power) {
    const std::string clauses = effects(power.effects, power.aim.shape == Shape::self);
    return clauses.empty() ? clauses : join({aim(power.aim), clauses}, "; ");
}

std::string Clauses::ability(AbilityId id, bool for_hero) {
    const Language& language = *language_;
    const AbilityDef& def = language.content()[id];
    std::vector<std::string> notes;
    if (for_hero && def.mana > 0) notes.push_back(language.say("about.note.mana", {{"n", def.mana.value}}));
    if (def.spends)
        notes.push_back(language.say("about.note.spends",
                                     {{"name", language.name(def.spends->resource)}, {"n", def.spends->count.value}}));
    if (def.cooldown > 0) notes.push_back(language.say("about.note.cooldown", {{"n", def.cooldown.value}}));
    if (for_hero && def.instant) notes.push_back(language.say("about.note.instant"));
    if (!for_hero && def.announced) notes.push_back(language.say("about.note.announced"));
    if (def.min_range > 1) notes.push_back(language.say("about.note.min_range", {{"n", def.min_range.value}}));
    add_conditions(def.when, notes);
    const std::string title = language.name(id) + (notes.empty() ? "" : " (" + join(notes, ", ") + ")");
    return join({title, power(def.power)}, ": ");
}

std::string Clauses::stats(const Stats& stats) const {
    std::vector<std::string> parts;
    for_each_field(stats, [&](std::string_view name, Bonus bonus) {
        if (bonus != 0) parts.push_back(language_->say(key_of("about.stat", name), {{"n", signed_number(bonus)}}));
    });
    return join(parts, ", ");
}

std::string Clauses::trigger(const Trigger& trigger) {
    of_trigger_ = true;
    std::string clauses = effects(trigger.effects, is_set_off_by_hero(trigger.on) || is_aimed_at_bearer(trigger.on));
    of_trigger_ = false;
    if (clauses.empty()) return clauses;
    std::vector<std::string> notes;
    if (trigger.once) notes.push_back(language_->say("about.note.once"));
    if (trigger.chance < 100) notes.push_back(language_->say("about.note.chance", {{"percent", trigger.chance.value}}));
    add_conditions(trigger.when, notes);
    const std::string& moment = language_->say(key_of("about.moment", trigger.on));
    return moment + (notes.empty() ? "" : " (" + join(notes, ", ") + ")") + ": " + clauses;
}

void Clauses::passive(const Passive& passive, bool for_hero, Messages& out) {
    const Language& language = *language_;
    for (const Trait trait : values_of<Trait>)
        if (passive.traits.has(trait)) out.push_back({language.say(key_of("about.trait", trait))});
    const auto list = [&](std::string_view name, const auto& ids) {
        if (!ids.empty()) out.push_back({language.say(key_of("about", name), {{"names", names(ids)}})});
    };
    list("immune", passive.immune);
    list("resists", passive.resists);
    list("weak", passive.weak);
    list("prevents", passive.prevents);
    list("boosts", passive.boosts);
    if (passive.imbues) list("imbues", std::vector{*passive.imbues});
    if (passive.blow_pattern) out.push_back({language.say(key_of("about.blow_pattern", *passive.blow_pattern))});
    of_boss_ = passive.traits.has(Trait::boss);
    for (const AbilityId id : passive.abilities)
        out.push_back(
            {join({sentence(ability(id, for_hero)), of_boss_ ? std::string{language.description(id)} : ""}, " ")});
    for (const Trigger& one : passive.triggers) {
        // The written sentences of a part of a boss's room tell that better.
        if (!for_hero && !of_boss_ && works_on_a_boss(language.content(), one.effects)) continue;
        if (const std::string clause = trigger(one); !clause.empty()) out.push_back({sentence(clause)});
    }
    of_boss_ = false;
}

}  // namespace ark::text
