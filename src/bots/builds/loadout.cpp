#include "bots/builds/loadout.hpp"

#include "content/defs/stat_sums.hpp"

namespace ark::bots {
namespace {

constexpr int deepest_script = 2;

void add_themes(const Content& content, const Effects& effects, Themes& themes, int nesting = 0) {
    const auto add = [&](const Theme& theme) { add_once(themes, theme); };
    const Overloaded note{[&](const effect::Damage& damage) {
                              if (damage.element) add(*damage.element);
                          },
                          [&](const effect::Afflict& afflict) { add(afflict.status); },
                          [&](const effect::Terrain& ground) { add(ground.terrain); },
                          [&](const effect::Cloud& cloud) { add(cloud.cloud); },
                          [&](const effect::Push& /*push*/) { add(Shoves{}); },
                          [&](const effect::Shade& shade) {
                              if (shade.dark) add(Darkness{});
                          },
                          [&](const effect::Resource& gain) {
                              if (gain.amount > 0) add(gain.resource);
                          },
                          [&](const effect::RunScript& run) {
                              if (nesting < deepest_script)
                                  add_themes(content, content[run.script].effects, themes, nesting + 1);
                          },
                          [](const auto& /*other*/) {}};
    for (const Effect& effect : effects) std::visit(note, effect.do_);
}

void add_resources(Profile& profile) {
    const std::vector<Stock>& at_start = profile.content[profile.loadout.class_].body.resources;
    for (const ResourceId resource : profile.content.resources.by_key) {
        const ResourceDef& def = profile.content[resource];
        const Stock* stock = find_by(at_start, &Stock::resource, resource);
        const int usual = profile.has(resource) ? (def.most + 1) / 2 : stock != nullptr ? stock->count.value : 0;
        if (usual > 0) add_stats(profile.stats, def.per_point, usual);
    }
}

}  // namespace

Loadout loadout_of(const View& view, bool uses_powers) {
    const SeenHero hero = view.hero();
    Loadout loadout{hero.class_,
                    view.depth(),
                    uses_powers,
                    {hero.talents.begin(), hero.talents.end()},
                    {},
                    {hero.forms.begin(), hero.forms.end()},
                    {hero.elements.begin(), hero.elements.end()}};
    for (const SeenPackItem& held : view.pack())
        if (const auto kind = held.item.kind(); kind && held.worn) loadout.gear.push_back({*kind, held.item.enchant});
    return loadout;
}

void add_themes(const Content& content, const Passive& passive, Themes& themes) {
    for (const Trigger& trigger : passive.triggers) add_themes(content, trigger.effects, themes);
    for (const AbilityId ability : passive.abilities) add_themes(content, content[ability].power.effects, themes);
    if (passive.imbues) add_once(themes, Theme{*passive.imbues});
    if (passive.blow_pattern) add_once(themes, Theme{*passive.blow_pattern});
}

bool Profile::boosts(std::optional<ElementId> element) const {
    return element &&
           std::ranges::any_of(passives, [&](const Passive* passive) { return contains(passive->boosts, *element); });
}

Profile profile_of(const Content& content, const Loadout& loadout) {
    const ClassDef& class_ = content[loadout.class_];
    Profile profile{content, loadout, {&class_.body.passive}};
    profile.weapon = class_.body.weapon;
    profile.stats.health = class_.body.health.value;
    profile.stats.speed = class_.body.speed.value;
    profile.stats.mana = class_.mana.value;
    for (const TalentId talent : loadout.talents) profile.passives.push_back(&content[talent].passive);
    for (const Gear& gear : loadout.gear) {
        const ItemDef& def = content[gear.kind];
        profile.passives.push_back(&def.passive);
        if (def.per_enchant) add_stats(profile.stats, *def.per_enchant, gear.enchant);
        if (def.category == Category::weapon) profile.weapon = def.weapon;
    }
    for (const Passive* passive : profile.passives) {
        add_stats(profile.stats, passive->stats);
        profile.traits.add(passive->traits);
        add_themes(content, *passive, profile.themes);
        if (passive->imbues) profile.weapon.element = passive->imbues;
        profile.weapon.pattern = passive->blow_pattern.value_or(profile.weapon.pattern);
    }
    if (profile.weapon.element) add_once(profile.themes, Theme{*profile.weapon.element});
    if (loadout.uses_powers && !loadout.forms.empty())
        for (const ElementId element : loadout.elements) add_themes(content, content[element].effects, profile.themes);
    add_resources(profile);
    return profile;
}

}  // namespace ark::bots
