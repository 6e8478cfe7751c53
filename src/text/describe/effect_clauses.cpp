#include <algorithm>

#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"

namespace ark::text {

namespace {

bool is_plainly_own(const EffectKind& effect_kind) {
    return std::holds_alternative<effect::Noise>(effect_kind) || std::holds_alternative<effect::Perish>(effect_kind) ||
           std::holds_alternative<effect::Split>(effect_kind) || std::holds_alternative<effect::Morph>(effect_kind) ||
           std::holds_alternative<effect::Spawn>(effect_kind);
}

}  // namespace

struct Clauses::EffectWriter {
    Clauses& clauses;
    const Language& language;

    static std::string_view either(bool first, std::string_view yes, std::string_view no) { return first ? yes : no; }

    std::string say(std::string_view name, std::initializer_list<Arg> args = {}) const {
        return language.say(key_of("deed", name), args);
    }

    int scaled(int amount) const { return amount * clauses.percent_ / 100; }
    std::string amount(Range range) const {
        return span_of(scaled(range.low + clauses.bonus_), scaled(range.high + clauses.bonus_));
    }

    // Those with nothing to vary.
    template <class Plain>
    std::string operator()(const Plain& /*effect_kind*/) const {
        static_assert(Plain::field_names.empty(), "a deed with fields needs a wording that shows them");
        return say(Plain::tag);
    }

    std::string operator()(const effect::Damage& effect_kind) const {
        std::string text = effect_kind.element ? say("damage_of", {{"amount", amount(effect_kind.amount)},
                                                                   {"element", language.thing(*effect_kind.element)}})
                                               : say("damage", {{"amount", amount(effect_kind.amount)}});
        return effect_kind.drain > 0 ? say("drain", {{"damage", text}, {"percent", effect_kind.drain.value}}) : text;
    }
    std::string operator()(const effect::Strike& effect_kind) const {
        return say(either(effect_kind.sure, "strike_sure", "strike"), {{"percent", effect_kind.percent.value}});
    }
    std::string operator()(const effect::Heal& effect_kind) const {
        const std::string_view with_share = either(effect_kind.amount.high > 0, "heal_both", "heal_share");
        return say(either(effect_kind.percent > 0, with_share, "heal"),
                   {{"amount", amount(effect_kind.amount)}, {"percent", effect_kind.percent.value}});
    }
    std::string operator()(const effect::Mana& effect_kind) const {
        return say(either(effect_kind.amount < 0, "mana_lost", "mana"), {{"n", magnitude(effect_kind.amount)}});
    }
    std::string operator()(const effect::Afflict& effect_kind) const {
        add_once(clauses.statuses_, effect_kind.status);
        return say(either(language.content()[effect_kind.status].harmful, "afflict", "bless"),
                   {{"status", language.name(effect_kind.status)}, {"n", effect_kind.turns.value}});
    }
    std::string operator()(const effect::Cure& effect_kind) const {
        if (effect_kind.status) return say("cure", {{"status", language.name(*effect_kind.status)}});
        return say(either(effect_kind.boons, "cure_boons", "cure_all"));
    }
    std::string operator()(const effect::Push& effect_kind) const {
        return say(either(effect_kind.distance < 0, "pull", "push"), {{"n", magnitude(effect_kind.distance)}});
    }
    std::string operator()(const effect::Dash& effect_kind) const {
        return say(either(effect_kind.leap, "leap", "dash"));
    }
    std::string operator()(const effect::Blink& effect_kind) const {
        return say("blink", {{"distance", span_of(effect_kind.distance.low, effect_kind.distance.high)}});
    }
    std::string operator()(const effect::Spawn& effect_kind) const {
        const std::string side = effect_kind.side ? language.say(key_of("label.side", *effect_kind.side)) : "";
        const std::string notes = join(
            {side, effect_kind.turns > 0 ? language.say("label.turns", {{"n", effect_kind.turns.value}}) : ""}, ", ");
        return say("spawn", {{"monster", language.thing(effect_kind.monster, effect_kind.count)}}) +
               (notes.empty() ? "" : " (" + notes + ")");
    }
    std::string operator()(const effect::Morph& effect_kind) const {
        return say(either(effect_kind.heal, "morph_healed", "morph"));
    }
    std::string operator()(const effect::Convert& effect_kind) const {
        return say(key_of("convert", effect_kind.side));
    }
    std::string operator()(const effect::Steal& effect_kind) const {
        return say(either(effect_kind.gold > 0, "steal_gold", "steal"), {{"n", effect_kind.gold.value}});
    }
    std::string operator()(const effect::Touch& effect_kind) const {
        return say("touch", {{"element", language.thing(effect_kind.element)}});
    }
    std::string operator()(const effect::Terrain& effect_kind) const {
        if (contains(effect_kind.from, clauses.ground_) && effect_kind.terrain != clauses.ground_)
            return language.say("about.ground.becomes", {{"terrain", language.thing(effect_kind.terrain)}});
        return say(either(effect_kind.from.empty(), "terrain", "terrain_from"),
                   {{"terrain", language.thing(effect_kind.terrain)}, {"from", clauses.names(effect_kind.from)}});
    }
    std::string operator()(const effect::Cloud& effect_kind) const {
        return say("cloud",
                   {{"cloud", language.thing(effect_kind.cloud)}, {"n", std::max(1, scaled(effect_kind.volume) / 10)}});
    }
    std::string operator()(const effect::Shade& effect_kind) const {
        return say(either(effect_kind.dark, "darken", "lighten"));
    }
    std::string operator()(const effect::Noise& effect_kind) const {
        return say("noise", {{"n", effect_kind.distance.value}});
    }
    std::string operator()(const effect::Lull& effect_kind) const {
        return say(either(effect_kind.sleep, "sleep", "lull"));
    }
    std::string operator()(const effect::Learn& effect_kind) const {
        return join({effect_kind.form ? say("learn_form", {{"name", language.name(*effect_kind.form)}}) : "",
                     effect_kind.element ? say("learn_element", {{"name", language.name(*effect_kind.element)}}) : ""},
                    "; ");
    }
    std::string operator()(const effect::Talent& effect_kind) const {
        if (!effect_kind.talent) return say("talent_choice");
        const std::string gain = clauses.stats(language.content()[*effect_kind.talent].passive.stats);
        return say("talent", {{"name", language.name(*effect_kind.talent)}}) + (gain.empty() ? "" : " (" + gain + ")");
    }
    std::string operator()(const effect::Give& effect_kind) const {
        return say(either(effect_kind.drop, "leave", "give"),
                   {{"item", language.thing(effect_kind.item, effect_kind.count)}});
    }
    std::string operator()(const effect::Take& effect_kind) const {
        return say("take", {{"item", language.thing(effect_kind.item, effect_kind.count)}});
    }
    std::string operator()(const effect::Gold& effect_kind) const {
        return say(either(effect_kind.amount < 0, "gold_lost", "gold"), {{"n", magnitude(effect_kind.amount)}});
    }
    std::string operator()(const effect::RunScript& effect_kind) const { return clauses.script(effect_kind); }
    std::string operator()(const effect::Travel& effect_kind) const {
        return say("travel", {{"place", language.name(effect_kind.to)}});
    }

    // The story is not given away.
    std::string operator()(const effect::Set& /*effect_kind*/) const { return ""; }
    std::string operator()(const effect::Clear& /*effect_kind*/) const { return ""; }
    std::string operator()(const effect::Say& /*effect_kind*/) const { return ""; }
    std::string operator()(const effect::Talk& /*effect_kind*/) const { return ""; }
    std::string operator()(const effect::Win& /*effect_kind*/) const { return ""; }
};

std::string Clauses::effect(const Effect& effect, bool on_self) {
    const Language& language = *language_;
    std::string clause = std::visit(EffectWriter{*this, language}, effect.do_);
    if (clause.empty()) return clause;
    std::vector<std::string> notes;
    if (effect.at) notes.push_back(language.say("about.note.elsewhere"));
    else if (effect.on == Whom::centre) notes.push_back(language.say("about.note.centre"));
    else if (effect.on == Whom::self && !on_self && !is_plainly_own(effect.do_))
        notes.push_back(language.say(effect.radius > 0 ? "about.note.around_self" : "about.note.self"));
    if (effect.radius > 0) notes.push_back(language.say("about.note.radius", {{"n", effect.radius.value}}));
    if (effect.spares != Spares::nobody) notes.push_back(language.say(key_of("about.spares", effect.spares)));
    if (effect.chance < 100) notes.push_back(language.say("about.note.chance", {{"percent", effect.chance.value}}));
    add_conditions(effect.when, notes);
    return notes.empty() ? clause : clause + " (" + join(notes, ", ") + ")";
}

std::string Clauses::effects(const Effects& effects, bool on_self) {
    // What all of them spare is said once, at the end.
    const Spares spared = effects.size() > 1 ? effects.front().spares : Spares::nobody;
    const bool shared = spared != Spares::nobody && std::all_of(effects.begin(), effects.end(), [&](const Effect& one) {
                            return one.spares == spared;
                        });
    std::vector<std::string> clauses;
    for (Effect one : effects) {
        if (shared) one.spares = Spares::nobody;
        clauses.push_back(effect(one, on_self));
    }
    if (shared) clauses.push_back(language_->say(key_of("about.spares", spared)));

    return join(clauses, "; ");
}

std::string Clauses::script(const effect::RunScript& run) {
    constexpr int most_scripts = 32;
    if (++scripts_told_ > most_scripts || !add_once(scripts_, run.script)) return language_->say("deed.again");
    const ScriptDef& def = language_->content()[run.script];
    std::string clauses = effects(def.effects);
    scripts_.pop_back();
    std::vector<std::string> notes;
    add_conditions(def.when, notes);
    if (!clauses.empty() && !notes.empty()) clauses += " (" + join(notes, ", ") + ")";
    if (clauses.empty() || run.after == 0) return clauses;
    return language_->say("deed.later", {{"n", run.after.value}, {"effects", clauses}});
}

}  // namespace ark::text
