#include <fmt/format.h>

#include "base/field_walk.hpp"
#include "base/lists.hpp"
#include "content/load/checks/trigger_events.hpp"
#include "content/load/checks/validate.hpp"
#include "content/load/lint/lint.hpp"
#include "content/programs/compiled.hpp"

namespace ark {
namespace {

std::string names_in(TriggerEvents events) {
    std::string names;
    for (const TriggerEvent event : values_of<TriggerEvent>)
        if (events.has(event)) names.append(names.empty() ? "" : ", ").append(name_of(event));
    return names;
}

// Empty if it can fire.
std::string why_never_fires(const Trigger& trigger, std::string_view table, TriggerEvents events) {
    using enum TriggerEvent;
    if (!events.has(trigger.on)) {
        if (table == ItemDef::table && is_reaction(trigger.on) && trigger.on != wake)
            return "this item cannot be worn; give it a \"category\" that can, or carried = true";
        return fmt::format("this {} has only {}", table, names_in(events));
    }
    const bool is_blow = TriggerEvents{hit, struck, dodge, hurt, shrug, ambush, miss}.has(trigger.on);
    const bool is_used_on = trigger.on == use && table != ItemDef::table;
    const bool asks_for_item = trigger.when && trigger.when->using_;
    if (asks_for_item && !is_blow && !is_used_on && trigger.on != throw_ && trigger.on != consume)
        return "no item is used then, so \"using\" cannot hold";
    if (trigger.when && trigger.when->element && !is_blow && trigger.on != cast)
        return "it has no element, so \"element\" cannot hold";
    if (is_used_on && table != SpotDef::table && !asks_for_item)
        return R"(a creature is only used with an item; add "using", or take on = "talk")";
    return trigger.chance == 0 ? "its chance is 0" : "";
}

void lint_triggers(const std::vector<Trigger>& triggers, std::string_view table, TriggerEvents events,
                   const Subject& subject) {
    if (!subject.declares("triggers")) return;
    auto from_end = static_cast<std::size_t>(std::ranges::count_if(triggers, std::not_fn(programs::is_hook)));
    for (const Trigger& trigger : triggers) {
        if (programs::is_hook(trigger)) continue;
        if (const std::string why = why_never_fires(trigger, table, events); !why.empty())
            subject.complain_of_entry("triggers", from_end,
                                      fmt::format("a trigger on \"{}\" never fires: {}", name_of(trigger.on), why));
        --from_end;
    }
}

// Conditions, and the effects that they guard.
class ConditionLinter {
public:
    ConditionLinter(Draft& draft, const std::string& owner)
        : draft_(&draft), content_(&draft.library.content), owner_(&owner) {}

    void check(const Condition& when) const {
        for (const FlagId flag : when.has)
            if (contains(when.lacks, flag))
                report(flag, {"lacks"}, R"(is in both "has" and "lacks", so this never holds)");
        for (const Carried& carried : when.carries) {
            const Carried* limit = find_by(when.without, &Carried::item, carried.item);
            if (limit != nullptr && limit->count <= carried.count)
                report(carried.item, {"without"}, R"(is in both "carries" and "without", so this never holds)");
            if ((*content_)[carried.item].category == Category::gold)
                report(carried.item, {"carries"}, "goes to the purse and is never carried; ask for gold = AMOUNT");
        }
    }

    void check_price(const Boxed<Condition>& when, const Effects& effects, std::optional<DialogueId> next = {}) const {
        if (when) check_takings(*when, effects, true);
        if (when && next) check_takings(*when, (*content_)[*next].effects, true);
        for (const Effect& effect : effects)
            if (effect.when) check_taking(*effect.when, effect);
    }

private:
    template <class Def>
    void report(Id<Def> id, std::initializer_list<std::string_view> fields, std::string_view cause) const {
        const std::string& key = (*content_)[id].key;
        draft_->complain(where_named(*draft_, *owner_, Def::table, key, fields),
                         fmt::format("{}: {} \"{}\" {}", *owner_, Def::table, key, cause));
    }

    // What has a condition of its own answers for itself.
    void check_takings(const Condition& when, const Effects& effects, bool follows_scripts) const {
        for (const Effect& effect : effects) {
            if (effect.when) continue;
            check_taking(when, effect);
            const auto* run = std::get_if<effect::RunScript>(&effect.do_);
            if (run != nullptr && follows_scripts && !(*content_)[run->script].when)
                check_takings(when, (*content_)[run->script].effects, false);
        }
    }

    void check_taking(const Condition& when, const Effect& effect) const {
        if (const auto* take = std::get_if<effect::Take>(&effect.do_)) {
            const Carried* asked = find_by(when.carries, &Carried::item, take->item);
            const int count = asked != nullptr ? asked->count.value : static_cast<int>(when.using_ == take->item);
            if (count > 0 && count < take->count)
                report(
                    take->item, {"carries", "using"},
                    fmt::format("is asked for as {0}, but {1} are taken; write carries = [{{ item = \"{2}\", count = "
                                "{1} }}]",
                                count, take->count.value, (*content_)[take->item].key));
        }
        const auto* payment = std::get_if<effect::Gold>(&effect.do_);
        if (payment != nullptr && when.gold > 0 && when.gold < -payment->amount)
            subject_named(*draft_, *owner_)
                .complain("", fmt::format("a condition asks for {} gold, but {} are taken", when.gold.value,
                                          -payment->amount));
    }

    Draft* draft_;
    const Content* content_;
    const std::string* owner_;
};

void lint_keys(const auto& /*def*/, const Subject& /*subject*/) {}

void lint_keys(const ItemDef& item, const Subject& subject) {
    if (item.carried || slots_for(item.category) > 0) return;
    for (const std::string_view field :
         {"stats", "traits", "immune", "resists", "weak", "prevents", "abilities", "boosts", "imbues", "blow_pattern"})
        if (subject.declares(field))
            subject.complain(field, fmt::format("\"{}\" does nothing, as this item cannot be worn; give it a "
                                                "\"category\" that can, or carried = true",
                                                field));
}

void lint_keys(const TerrainDef& terrain, const Subject& subject) {
    if (terrain.needs && !terrain.opens_to && subject.declares("needs"))
        subject.complain("needs", "a lock also needs the terrain that it \"opens_to\"");
}

void lint_keys(const QuestDef& quest, const Subject& subject) {
    if (quest.done == Condition{}) subject.complain("done", "without a condition in \"done\", it is done at once");
}

template <class Def>
void lint_definition(Draft& draft, const std::string& name, const Def& def) {
    const Subject subject = subject_named(draft, name);
    const ConditionLinter conditions{draft, name};
    lint_keys(def, subject);
    for_each_part_of_type<Condition>(def, [&](const Condition& when) { conditions.check(when); });
    for_each_part_of_type<std::vector<Trigger>>(def, [&](const std::vector<Trigger>& triggers) {
        lint_triggers(triggers, Def::table, events_of(def), subject);
        for (const Trigger& trigger : triggers) conditions.check_price(trigger.when, trigger.effects);
    });
    if constexpr (std::same_as<Def, ScriptDef>) conditions.check_price(def.when, def.effects);
    if constexpr (std::same_as<Def, DialogueDef>) {
        conditions.check_price({}, def.effects);
        for (const Answer& answer : def.answers) conditions.check_price(answer.when, answer.effects, answer.next);
    }
}

}  // namespace

void lint_definitions(Draft& draft) {
    for_each_own_definition(draft,
                            [&](const std::string& name, const auto& def) { lint_definition(draft, name, def); });
}

}  // namespace ark
