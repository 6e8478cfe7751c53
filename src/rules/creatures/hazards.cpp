#include "rules/creatures/hazards.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/scripts/harm.hpp"

namespace ark::rules {
namespace {

bool is_marked_hazard(const TerrainDef& terrain) {
    return terrain.is.has_any({Ground::hazard, Ground::trap, Ground::chasm});
}

bool is_mild(const Content& content, const Effect& effect) {
    if (const auto* given = std::get_if<effect::Afflict>(&effect.do_)) return !is_serious(content[given->status]);
    if (const auto* change = std::get_if<effect::Terrain>(&effect.do_))
        return !is_marked_hazard(content[change->terrain]);
    if (const auto* call = std::get_if<effect::Call>(&effect.do_)) return !may_do_harm(content, *call);
    return std::holds_alternative<effect::Noise>(effect.do_);
}

bool surely_wounds(const Content& content, const Effects& effects) {
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        const auto* given = std::get_if<effect::Afflict>(&effect.do_);
        return !effect.when && (std::holds_alternative<effect::Damage>(effect.do_) ||
                                (given != nullptr && is_serious(content[given->status])));
    });
}

// It shrugs off all that is not mild, and there is something to shrug off.
bool is_proof_against(ReadContext context, const Actor& actor, std::initializer_list<const Effects*> lists) {
    bool is_tested = false;
    for (const Effects* effects : lists) {
        for (const Effect& effect : *effects) {
            if (is_mild(context.content, effect)) continue;
            const auto* damage = std::get_if<effect::Damage>(&effect.do_);
            const auto* given = std::get_if<effect::Afflict>(&effect.do_);
            is_tested = (damage != nullptr && susceptibility(context, actor, damage->element) == 0) ||
                        (given != nullptr && shrugs_off(context, actor, given->status));
            if (!is_tested) return false;
        }
    }
    return is_tested;
}

bool protects(const Passive& passive) {
    return passive.stats.armour > 0 || passive.stats.health > 0 || !passive.immune.empty() ||
           !passive.resists.empty() || !passive.prevents.empty() ||
           passive.traits.has_any({Trait::flies, Trait::steady, Trait::reflects});
}

}  // namespace

bool is_serious(const StatusDef& status) {
    return status.harmful && (status.damage > 0 || !status.passive.traits.empty() || status.passive.stats != Stats{});
}

bool may_hurt(const Content& content, const Effects& effects) {
    return !std::ranges::all_of(effects, [&](const Effect& effect) { return is_mild(content, effect); });
}

bool is_hazard(const Content& content, Hazard hazard) {
    if (const auto* cloud = std::get_if<CloudId>(&hazard)) return content[*cloud].hazard;
    const TerrainDef& terrain = content[std::get<TerrainId>(hazard)];
    return is_marked_hazard(terrain) || surely_wounds(content, terrain.on_enter) ||
           surely_wounds(content, terrain.on_stay);
}

bool is_hazard_to(ReadContext context, const Actor& actor, Hazard hazard) {
    if (!is_hazard(context.content, hazard)) return false;
    if (const auto* cloud = std::get_if<CloudId>(&hazard)) {
        const CloudDef& def = context.content[*cloud];
        return !is_immune(context, actor, def.element) && !is_proof_against(context, actor, {&def.on_stay});
    }
    const TerrainDef& terrain = context.content[std::get<TerrainId>(hazard)];
    // A trap that does nothing itself marks a spot's trigger, which a hero in flight sets off too.
    if (actor.has(Trait::flies)) return actor.is_hero() && terrain.is.has(Ground::trap) && terrain.on_enter.empty();
    return terrain.is.has(Ground::chasm) || (!is_immune(context, actor, terrain.element) &&
                                             !is_proof_against(context, actor, {&terrain.on_enter, &terrain.on_stay}));
}

std::optional<Actor> less_protected(ReadContext context, const Actor& actor, int turns) {
    const auto runs_out = [&](const Affliction& held) {
        return held.turns <= turns && protects(context.content[held.status].passive);
    };
    if (std::ranges::none_of(actor.statuses, runs_out)) return std::nullopt;
    Actor later = actor;
    std::erase_if(later.statuses, runs_out);
    later.totals = {totals_of(context, later)};
    return later;
}

}  // namespace ark::rules
