#include <algorithm>
#include <deque>

#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"

namespace ark::text {
namespace {

// What a boss does to its room and its own counters. Its written sentences tell that better.
bool is_stagecraft(const Effect& effect) {
    return effect.at || !effect.whom.empty() || std::holds_alternative<effect::Resource>(effect.do_) ||
           (effect.when && !effect.when->target_is.empty());
}

// Nobody takes a trigger to do this for the foe.
bool is_favour(const Content& content, const EffectKind& kind) {
    return std::visit(Overloaded{[](const effect::Heal&) { return true; }, [](const effect::Ready&) { return true; },
                                 [](const effect::Mana& mana) { return mana.amount > 0; },
                                 [&](const effect::Afflict& afflict) { return !content[afflict.status].harmful; },
                                 [](const auto&) { return false; }},
                      kind);
}

std::optional<StatusId> status_needed(const Effect& effect) {
    return effect.when ? effect.when->target_under : std::nullopt;
}

}  // namespace

std::string Clauses::phrases(const std::vector<wording::Phrase>& list, std::string_view joint) {
    std::vector<std::string> texts;
    texts.reserve(list.size());
    for (const wording::Phrase& one : list) texts.push_back(phrase(one));
    return join(texts, joint);
}

std::string Clauses::phrase(const wording::Phrase& phrase) {
    const Language& language = *language_;
    // An Arg only borrows its value.
    std::deque<std::string> texts;
    std::deque<Thing> things;
    std::vector<Arg> args;
    for (const wording::Argument& argument : phrase.arguments) {
        const auto add_text = [&](std::string text) {
            args.emplace_back(argument.name, texts.emplace_back(std::move(text)));
        };
        const auto add_names = [&](const wording::Names& names) {
            std::vector<std::string> list;
            list.reserve(names.keys.size());
            for (const std::string_view key : names.keys) list.push_back(language.name(names.table, key));
            add_text(language.all_of(list));
        };
        std::visit(Overloaded{[&](int number) { args.emplace_back(argument.name, number); },
                              [&](wording::Span span) { add_text(span_of(span.least, span.most)); },
                              [&](const wording::Noun& noun) {
                                  args.emplace_back(
                                      argument.name,
                                      things.emplace_back(Thing{&language.noun(noun.table, noun.key), noun.count}));
                              },
                              add_names, [&](ScriptId id) { add_text(script(id)); },
                              [&](const std::vector<wording::Phrase>& inner) { add_text(phrases(inner, "; ")); }},
                   argument.value);
        if (std::holds_alternative<ScriptId>(argument.value) && texts.back().empty()) return {};
    }
    return phrase.key.empty() ? texts.back() : language.say_with(phrase.key, args);
}

std::string Clauses::effect(const Effect& effect, bool on_self) {
    const Language& language = *language_;
    if (of_boss_ && is_stagecraft(effect)) return {};
    const Wording wording = wording_of(effect.do_, {language.content(), percent_, bonus_, ground_});
    if (wording.explains) add_once(statuses_, *wording.explains);
    if (const auto* change = std::get_if<effect::Resource>(&effect.do_)) add_once(resources_, change->resource);
    std::string clause = phrases(wording.clauses, "; ");
    if (clause.empty()) return clause;
    if (const std::string own = join({phrases(wording.notes, ", "), stats(wording.gains)}, ", "); !own.empty())
        clause += " (" + own + ")";
    const bool is_own = effect.radius == 0 && (std::holds_alternative<effect::Resource>(effect.do_) ||
                                               (of_trigger_ && is_favour(language.content(), effect.do_)));
    std::vector<std::string> notes;
    if (effect.at) notes.push_back(language.say("about.note.elsewhere"));
    else if (!effect.whom.empty())
        notes.push_back(language.say("about.note.whom", {{"names", language.name(effect.whom.front())}}));
    else if (effect.on == Whom::centre) notes.push_back(language.say("about.note.centre"));
    else if (effect.on == Whom::self && !on_self && !wording.is_plainly_own && !is_own)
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
    if (shared && !join(clauses, "").empty()) clauses.push_back(language_->say(key_of("about.spares", spared)));

    return join(clauses, "; ");
}

std::vector<std::string> Clauses::spell(const Effects& effects) {
    Effects base;
    Effects conditional;
    std::ptrdiff_t blows = 0;
    std::vector<StatusId> reacts_with;
    for (const Effect& one : effects) {
        if (const auto status = status_needed(one)) add_once(reacts_with, *status);
        else if (one.when) conditional.push_back(one);
        else if (std::holds_alternative<effect::Damage>(one.do_)) base.insert(base.begin() + blows++, one);
        else base.push_back(one);
    }
    base.insert(base.end(), conditional.begin(), conditional.end());
    std::vector<std::string> sentences;
    if (const std::string clause = this->effects(base); !clause.empty()) sentences.push_back(sentence(clause));

    // A status that only a reaction gives is named, and not explained.
    const std::vector<StatusId> explained = statuses_;
    for (const StatusId status : reacts_with) {
        Effects reaction;
        for (Effect one : effects) {
            if (!one.when || status_needed(one) != status) continue;
            one.when->target_under.reset();
            reaction.push_back(std::move(one));
        }
        if (const std::string clause = this->effects(reaction); !clause.empty())
            sentences.push_back(
                language_->say("about.spell.reaction", {{"status", language_->name(status)}, {"text", clause}}));
    }
    statuses_ = explained;
    return sentences;
}

std::string Clauses::script(ScriptId id) {
    constexpr int most_scripts = 32;
    if (++scripts_told_ > most_scripts || !add_once(scripts_, id)) return language_->say("deed.again");
    const ScriptDef& def = language_->content()[id];
    std::string clauses = effects(def.effects);
    scripts_.pop_back();
    std::vector<std::string> notes;
    add_conditions(def.when, notes);
    if (!clauses.empty() && !notes.empty()) clauses += " (" + join(notes, ", ") + ")";
    return clauses;
}

}  // namespace ark::text
