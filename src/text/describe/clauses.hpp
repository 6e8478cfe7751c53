#pragma once

#include <string>
#include <vector>

#include "rules/effects/wording.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// Effects, conditions and passives, put into words.
namespace ark::text {

// Puts the general effects into words. A clause has no subject, capital or full stop: "deals 3 damage".
class Clauses {
public:
    explicit Clauses(const Language& language) : language_(&language) {}

    // Damage, healing and clouds as a spell's form and caster make them.
    void scale(int percent, int bonus) {
        percent_ = percent;
        bonus_ = bonus;
    }

    // The terrain whose effects follow, which is said to turn into whatever replaces it.
    void speak_of(TerrainId ground) { ground_ = ground; }

    // Joined by semicolons. Empty if they only move the story on. With `on_self`, that goes without saying.
    std::string effects(const Effects& effects, bool on_self = false);
    // Whole sentences: what a spell always does, its damage first, and then one for each status that it reacts with.
    std::vector<std::string> spell(const Effects& effects);
    std::string power(const Power& power);
    std::string ability(AbilityId id, bool for_hero);
    std::string aim(const Aim& aim) const;
    // "in battle, below 50% health"
    std::string conditions(const Boxed<Condition>& when) const;
    // "armour +2, evasion -1"
    std::string stats(const Stats& stats) const;
    // Whole sentences for all but its stats.
    void passive(const Passive& passive, bool for_hero, Messages& out);

    // The statuses that the clauses so far have given, in order.
    const std::vector<StatusId>& statuses() const { return statuses_; }
    // The same for the resources that they have filled or drained.
    const std::vector<ResourceId>& resources() const { return resources_; }

    template <class Def>
    std::string names(const std::vector<Id<Def>>& ids) const {
        std::vector<std::string> list;
        list.reserve(ids.size());
        for (const Id<Def> id : ids) list.push_back(language_->name(id));
        return language_->all_of(list);
    }

private:
    std::string phrase(const wording::Phrase& phrase);
    std::string phrases(const std::vector<wording::Phrase>& list, std::string_view joint);

    std::string effect(const Effect& effect, bool on_self);
    std::string script(ScriptId id);
    std::string trigger(const Trigger& trigger);
    void add_conditions(const Boxed<Condition>& when, std::vector<std::string>& notes) const;
    void add_counts_and_lists(const Condition& when, std::vector<std::string>& notes) const;

    const Language* language_;
    int percent_ = 100;
    int bonus_ = 0;
    TerrainId ground_;
    std::vector<StatusId> statuses_;
    std::vector<ResourceId> resources_;
    std::vector<ScriptId> scripts_;  // Being told, so that loops end.
    int scripts_told_ = 0;
    bool of_boss_ = false;     // A boss's passive is being told.
    bool of_trigger_ = false;  // A trigger's effects are being told.
};

// The parts that are not empty, with the joint between them.
std::string join(const std::vector<std::string>& parts, std::string_view joint);
// With a capital and a full stop.
std::string sentence(std::string_view clause);
// The first plus so many times the second.
Stats combined(Stats stats, const Stats& other, int times);

}  // namespace ark::text
