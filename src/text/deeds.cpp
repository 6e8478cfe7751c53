#include <algorithm>

#include "base/lists.hpp"
#include "text/clauses.hpp"
#include "text/keys.hpp"
#include "text/names.hpp"

namespace ark::text {

namespace {

bool is_plainly_own(const Deed& deed) {
    return std::holds_alternative<deed::Noise>(deed) || std::holds_alternative<deed::Perish>(deed) ||
           std::holds_alternative<deed::Split>(deed) || std::holds_alternative<deed::Morph>(deed) ||
           std::holds_alternative<deed::Spawn>(deed);
}

}  // namespace

struct Clauses::DeedWriter {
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
    std::string operator()(const Plain& /*deed*/) const {
        static_assert(Plain::field_names.empty(), "a deed with fields needs a wording that shows them");
        return say(Plain::tag);
    }

    std::string operator()(const deed::Damage& deed) const {
        std::string text =
            deed.element
                ? say("damage_of", {{"amount", amount(deed.amount)}, {"element", language.thing(*deed.element)}})
                : say("damage", {{"amount", amount(deed.amount)}});
        return deed.drain > 0 ? say("drain", {{"damage", text}, {"percent", deed.drain.value}}) : text;
    }
    std::string operator()(const deed::Strike& deed) const {
        return say(either(deed.sure, "strike_sure", "strike"), {{"percent", deed.percent.value}});
    }
    std::string operator()(const deed::Heal& deed) const {
        const std::string_view with_share = either(deed.amount.high > 0, "heal_both", "heal_share");
        return say(either(deed.percent > 0, with_share, "heal"),
                   {{"amount", amount(deed.amount)}, {"percent", deed.percent.value}});
    }
    std::string operator()(const deed::Mana& deed) const {
        return say(either(deed.amount < 0, "mana_lost", "mana"), {{"n", magnitude(deed.amount)}});
    }
    std::string operator()(const deed::Afflict& deed) const {
        add_once(clauses.statuses_, deed.status);
        return say(either(language.content()[deed.status].harmful, "afflict", "bless"),
                   {{"status", language.name(deed.status)}, {"n", deed.turns.value}});
    }
    std::string operator()(const deed::Cure& deed) const {
        if (deed.status) return say("cure", {{"status", language.name(*deed.status)}});
        return say(either(deed.boons, "cure_boons", "cure_all"));
    }
    std::string operator()(const deed::Push& deed) const {
        return say(either(deed.distance < 0, "pull", "push"), {{"n", magnitude(deed.distance)}});
    }
    std::string operator()(const deed::Dash& deed) const { return say(either(deed.leap, "leap", "dash")); }
    std::string operator()(const deed::Blink& deed) const {
        return say("blink", {{"distance", span_of(deed.distance.low, deed.distance.high)}});
    }
    std::string operator()(const deed::Spawn& deed) const {
        const std::string side = deed.side ? language.say(key_of("label.side", *deed.side)) : "";
        const std::string notes =
            join({side, deed.turns > 0 ? language.say("label.turns", {{"n", deed.turns.value}}) : ""}, ", ");
        return say("spawn", {{"monster", language.thing(deed.monster, deed.count)}}) +
               (notes.empty() ? "" : " (" + notes + ")");
    }
    std::string operator()(const deed::Morph& deed) const { return say(either(deed.heal, "morph_healed", "morph")); }
    std::string operator()(const deed::Convert& deed) const { return say(key_of("convert", deed.side)); }
    std::string operator()(const deed::Steal& deed) const {
        return say(either(deed.gold > 0, "steal_gold", "steal"), {{"n", deed.gold.value}});
    }
    std::string operator()(const deed::Touch& deed) const {
        return say("touch", {{"element", language.thing(deed.element)}});
    }
    std::string operator()(const deed::Terrain& deed) const {
        if (contains(deed.from, clauses.ground_) && deed.terrain != clauses.ground_)
            return language.say("about.ground.becomes", {{"terrain", language.thing(deed.terrain)}});
        return say(either(deed.from.empty(), "terrain", "terrain_from"),
                   {{"terrain", language.thing(deed.terrain)}, {"from", clauses.names(deed.from)}});
    }
    std::string operator()(const deed::Cloud& deed) const {
        return say("cloud", {{"cloud", language.thing(deed.cloud)}, {"n", std::max(1, scaled(deed.volume) / 10)}});
    }
    std::string operator()(const deed::Shade& deed) const { return say(either(deed.dark, "darken", "lighten")); }
    std::string operator()(const deed::Noise& deed) const { return say("noise", {{"n", deed.distance.value}}); }
    std::string operator()(const deed::Lull& deed) const { return say(either(deed.sleep, "sleep", "lull")); }
    std::string operator()(const deed::Learn& deed) const {
        return join({deed.form ? say("learn_form", {{"name", language.name(*deed.form)}}) : "",
                     deed.element ? say("learn_element", {{"name", language.name(*deed.element)}}) : ""},
                    "; ");
    }
    std::string operator()(const deed::Talent& deed) const {
        if (!deed.talent) return say("talent_choice");
        const std::string gain = clauses.stats(language.content()[*deed.talent].passive.stats);
        return say("talent", {{"name", language.name(*deed.talent)}}) + (gain.empty() ? "" : " (" + gain + ")");
    }
    std::string operator()(const deed::Give& deed) const {
        return say(either(deed.drop, "leave", "give"), {{"item", language.thing(deed.item, deed.count)}});
    }
    std::string operator()(const deed::Take& deed) const {
        return say("take", {{"item", language.thing(deed.item, deed.count)}});
    }
    std::string operator()(const deed::Gold& deed) const {
        return say(either(deed.amount < 0, "gold_lost", "gold"), {{"n", magnitude(deed.amount)}});
    }
    std::string operator()(const deed::Run& deed) const { return clauses.script(deed); }
    std::string operator()(const deed::Travel& deed) const {
        return say("travel", {{"place", language.name(deed.to)}});
    }

    // The story is not given away.
    std::string operator()(const deed::Set& /*deed*/) const { return ""; }
    std::string operator()(const deed::Clear& /*deed*/) const { return ""; }
    std::string operator()(const deed::Say& /*deed*/) const { return ""; }
    std::string operator()(const deed::Talk& /*deed*/) const { return ""; }
    std::string operator()(const deed::Win& /*deed*/) const { return ""; }
};

std::string Clauses::effect(const Effect& effect, bool on_self) {
    const Language& language = *language_;
    std::string clause = std::visit(DeedWriter{*this, language}, effect.do_);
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

std::string Clauses::script(const deed::Run& run) {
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
