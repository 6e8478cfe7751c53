#include "bots/tactician/weak_points.hpp"

#include "base/lists.hpp"

namespace ark::bots {
namespace {

constexpr int deepest_fuse_chain = 3;

bool is_guard(const ResourceDef& def) { return def.per_point.frailty < 0 || def.per_point.regeneration > 0; }

// The effects that lead to the loss of a guard, each running a script that holds the next.
using Chain = std::vector<const Effect*>;

// With no boss given, any guard will do.
bool lowers_guard(const Content& content, const Effect& effect, const SeenActor* boss) {
    const auto* change = std::get_if<effect::Resource>(&effect.do_);
    if (change == nullptr || change->amount >= 0 || !is_guard(content[change->resource])) return false;
    return boss == nullptr || find_by(boss->resources, &Stock::resource, change->resource) != nullptr;
}

// Innermost first; empty if nothing among the effects lowers the guard.
Chain chain_in(const Content& content, const Effects& effects, const SeenActor* boss, int depth = 0) {
    for (const Effect& effect : effects) {
        Chain chain;
        const auto* run = std::get_if<effect::RunScript>(&effect.do_);
        if (run != nullptr && depth < deepest_fuse_chain)
            chain = chain_in(content, content[run->script].effects, boss, depth + 1);
        if (chain.empty() && !lowers_guard(content, effect, boss)) continue;
        chain.push_back(&effect);
        return chain;
    }
    return {};
}

bool is_delayed(const Chain& chain) {
    return std::ranges::any_of(chain, [](const Effect* effect) {
        const auto* run = std::get_if<effect::RunScript>(&effect->do_);
        return run != nullptr && run->after > 0;
    });
}

class Survey {
public:
    Survey(const View& view, const SeenActor& boss) : view_(view), content_(view.content()), boss_(boss) {}

    void study_ability(AbilityId ability, std::span<const SeenActor> others) {
        const Effects& effects = content_[ability].power.effects;
        for (const Effect& effect : effects)
            if (const auto* touch = std::get_if<effect::Touch>(&effect.do_))
                for (const Point cell :
                     cells_where([&](TerrainId id) { return !reaction(id, touch->element).empty(); }))
                    found.baits.push_back({ability, cell});
        for (const Effect* link : chain_in(content_, effects, &boss_))
            for (const SeenActor& other : others)
                if (link->when && is_singled_out(other, *link->when)) found.baits.push_back({ability, other.at});
    }

    void study_trigger(const Trigger& trigger) {
        for (const Effect* link : chain_in(content_, trigger.effects, &boss_))
            if (link->when && !link->when->target_stands_on.empty())
                found.seats = cells_where([&](TerrainId id) { return contains(link->when->target_stands_on, id); });
    }

    void study_ground() {
        found.snares =
            cells_where([&](TerrainId id) { return !chain_in(content_, content_[id].on_enter, &boss_).empty(); });
    }

    void study_spot(const SeenSpot& spot) {
        for (const Trigger& trigger : content_[spot.spot].triggers)
            for (const Effect& effect : trigger.effects)
                if (const auto* touch = std::get_if<effect::Touch>(&effect.do_);
                    touch != nullptr && trigger.on == TriggerEvent::use)
                    study_switch(spot.at, touch->element);
    }

    WeakPoints found;

private:
    Chain reaction(TerrainId terrain, ElementId element) const {
        const Reaction* answer = find_by(content_[terrain].reactions, &Reaction::to, element);
        return answer == nullptr ? Chain{} : chain_in(content_, answer->effects, &boss_);
    }

    void study_switch(Point cell, ElementId element) {
        const TerrainId terrain = view_.remembered()[cell];
        const Chain now = reaction(terrain, element);
        if (!now.empty()) found.switches.push_back({cell, is_delayed(now)});
        const auto& decay = content_[terrain].decays;
        found.dreads_marks =
            found.dreads_marks || is_delayed(now) || (decay && is_delayed(reaction(decay->becomes, element)));
    }

    static bool is_singled_out(const SeenActor& other, const Condition& when) {
        return other.kind && contains(when.target_is, *other.kind) &&
               (!when.target_not_under ||
                find_by(other.statuses, &Affliction::status, *when.target_not_under) == nullptr);
    }

    template <class Test>
    std::vector<Point> cells_where(Test&& test) const {
        std::vector<TerrainId> kinds;
        std::ranges::copy_if(content_.terrains.by_key, std::back_inserter(kinds), test);
        std::vector<Point> cells;
        if (kinds.empty()) return cells;
        view_.known().for_each([&](Point cell) {
            if (contains(kinds, view_.remembered()[cell])) cells.push_back(cell);
        });
        return cells;
    }

    const View& view_;
    const Content& content_;
    const SeenActor& boss_;
};

}  // namespace

WeakPoints weak_points_of(const View& view, const SeenActor& boss, std::span<const SeenActor> others) {
    if (!boss.kind) return {};
    Survey survey{view, boss};
    const Passive& passive = view.content()[*boss.kind].body.passive;
    for (const AbilityId ability : passive.abilities) survey.study_ability(ability, others);
    for (const Trigger& trigger : passive.triggers) survey.study_trigger(trigger);
    for (const SeenSpot& spot : view.spots()) survey.study_spot(spot);
    survey.study_ground();
    for (const Resident& resident : view.residents())
        if (is_prop(view.content(), resident.kind)) survey.found.props.push_back(resident.at);
    return std::move(survey.found);
}

bool is_prop(const Content& content, MonsterId kind) {
    return std::ranges::any_of(content[kind].body.passive.triggers, [&](const Trigger& trigger) {
        return trigger.on == TriggerEvent::kill && !chain_in(content, trigger.effects, nullptr).empty();
    });
}

}  // namespace ark::bots
