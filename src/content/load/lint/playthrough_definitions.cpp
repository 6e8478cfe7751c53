// What meeting each kind of definition adds to a playthrough.

#include "base/lists.hpp"
#include "content/load/checks/validate.hpp"
#include "content/load/lint/playthrough.hpp"

namespace ark {

// All but what happens at its bearer's death.
void Playthrough::visit_parts(const Passive& passive, const Site& site) {
    for (const AbilityId ability : passive.abilities) meet(ability, site);
    for (const Trigger& trigger : passive.triggers)
        if (trigger.on != TriggerEvent::kill) run(trigger, site);
}

void Playthrough::bear(const Passive& passive) {
    visit_parts(passive, {});
    for (const Trigger& trigger : passive.triggers)
        if (trigger.on == TriggerEvent::kill) run(trigger, {});
    if (passive.imbues) found_.means.elements.insert(*passive.imbues);
    found_.means.flies |= passive.traits.has(Trait::flies);
}

void Playthrough::meet_patch(const Patch& patch, const Site& site) {
    meet(patch.terrain, site);
    if (patch.core) meet(*patch.core, site);
}

void Playthrough::react(const std::vector<Reaction>& reactions, const Site& site) {
    for (const Reaction& reaction : reactions) {
        if (!known_.means.elements.contains(reaction.to)) continue;
        if (reaction.becomes) meet(*reaction.becomes, site);
        run(reaction.effects, site);
    }
}

void Playthrough::visit(AbilityId id, const Site& site) {
    const AbilityDef& ability = (*content_)[id];
    // Only monsters heed the condition.
    if (!site.place || holds(ability.when)) run(ability.power.effects, site);
}

void Playthrough::visit(ClassId id, const Site& /*site*/) {
    const ClassDef& hero = (*content_)[id];
    bear(hero.body.passive);
    if (hero.body.weapon.element) found_.means.elements.insert(*hero.body.weapon.element);
    for (const Supply& supply : hero.kit) gain(supply.item, supply.count);
    for (const ElementId element : hero.elements) meet(element, {});
    if (!known_.chooses_talents) return;
    for (const std::vector<TalentId>& choice : hero.talents)
        for (const TalentId talent : choice) meet(talent, {});
    for (const TalentId talent : hero.talent_pool) meet(talent, {});
}

void Playthrough::visit(CloudId id, const Site& site) {
    run((*content_)[id].on_stay, site);
    react((*content_)[id].reactions, site);
}

void Playthrough::visit(DialogueId id, const Site& site) {
    const DialogueDef& node = (*content_)[id];
    read(node.descriptions);
    run(node.effects, site);
    for (const Answer& answer : node.answers) {
        if (!holds(answer.when)) continue;
        run(answer.effects, site);
        if (answer.next) meet(*answer.next, site);
    }
}

void Playthrough::visit(ElementId id, const Site& site) {
    found_.means.elements.insert(id);
    run((*content_)[id].effects, site);
}

void Playthrough::visit(ItemId id, const Site& site) {
    const ItemDef& item = (*content_)[id];
    bear(item.passive);
    read(item.descriptions);
    if (item.weapon.element) found_.means.elements.insert(*item.weapon.element);
    if (item.use) run(item.use->effects, site);
    if (item.thrown) run(item.thrown->effects, site);
}

void Playthrough::visit(MonsterId id, const Site& site) {
    const MonsterDef& monster = (*content_)[id];
    // An ally follows the hero to other places.
    const Site haunt = monster.side == Side::ally ? Site{} : site;
    visit_parts(monster.body.passive, haunt);
    read(monster.descriptions);
    if (monster.dialogue) meet(*monster.dialogue, haunt);
    if (monster.body.weapon.element) found_.means.elements.insert(*monster.body.weapon.element);

    const std::vector<Trigger>& triggers = monster.body.passive.triggers;
    const auto is_at_hand = [&](ElementId element) { return known_.means.elements.contains(element); };
    if (!monster.only_hurt_by.empty() && !known_.kills_anything &&
        std::ranges::none_of(monster.only_hurt_by, is_at_hand)) {
        if (!monster.drops.empty() || find_by(triggers, &Trigger::on, TriggerEvent::kill) != nullptr)
            unmet_needs_.push_back({owner_, monster.only_hurt_by.front()});
        return;
    }
    const auto counted = known_.met.find({id, site});
    if (counted == known_.met.end()) return;
    const int times = known_.splits_monsters ? unlimited : counted->second;
    for (const Trigger& trigger : triggers)
        if (trigger.on == TriggerEvent::kill) run(trigger, haunt, times);
    for (const Drop& drop : monster.drops) {
        if (drop.item) gain(*drop.item, std::min<int>((*content_)[*drop.item].count.high, 999) * times);
        else gain_random_drop();
    }
    const std::int64_t gold = found_.gold + (std::int64_t{monster.gold.high} * times);
    found_.gold = static_cast<int>(std::min<std::int64_t>(gold, unlimited));
}

void Playthrough::visit(PlaceId id, const Site& site) {
    const PlaceDef& place = (*content_)[id];
    read(place.descriptions);
    for (const Trigger& trigger : place.triggers) run(trigger, site);
    if (site.place) return walk(id, maps_.at(id));
    if (place.region) meet(*place.region, {});
    for (const VaultId vault : place.plan.vaults) meet(vault, {});
    for (const std::vector<VaultId>& choice : place.plan.one_of)
        for (const VaultId vault : choice) meet(vault, {});
    for (const Patch& patch : place.plan.patches) meet_patch(patch, site);
    for (const GroupId group : place.plan.groups)
        for (const Member& member : (*content_)[group].members) meet(member.monster, site);
    take_stairs(id, {});
}

void Playthrough::visit(RegionId id, const Site& site) {
    const Content& content = *content_;
    gain_random_loot();
    found_.gold = unlimited;
    found_.kills_anything = true;
    for (const Patch& patch : content[id].patches) meet_patch(patch, site);
    for (const GroupDef& group : content.groups.rows)
        if (contains(group.habitat.regions, id))
            for (const Member& member : group.members) meet(member.monster, site);
    for (const FindDef& find : content.finds.rows)
        if (contains(find.regions, id))
            for (const ItemId item : find.items) gain(item, unlimited);
    for (const VaultId vault : content.vaults.by_key)
        if (contains(content[vault].habitat.regions, id)) meet(vault, site);
}

void Playthrough::visit(ScriptId id, const Site& site) {
    if (holds((*content_)[id].when)) run((*content_)[id].effects, site);
}

void Playthrough::visit(SpotId id, const Site& site) {
    const SpotDef& spot = (*content_)[id];
    const Contact contact = site.place ? spot_contacts_[{*site.place, id}] : Contact::stood_on;
    read(spot.descriptions);
    for (const Trigger& trigger : spot.triggers)
        if (contact >= contact_for(trigger.on)) run(trigger, site);
    if (!site.place && spot.exit && holds(spot.exit->when)) enter(spot.exit->to, spot.exit->arrive, {});
}

void Playthrough::visit(StatusId id, const Site& /*site*/) {
    const StatusDef& status = (*content_)[id];
    bear(status.passive);
    if (status.element) found_.means.elements.insert(*status.element);
}

void Playthrough::visit(TalentId id, const Site& /*site*/) { bear((*content_)[id].passive); }

void Playthrough::visit(TerrainId id, const Site& site) {
    const TerrainDef& terrain = (*content_)[id];
    run(terrain.on_enter, site);
    run(terrain.on_stay, site);
    react(terrain.reactions, site);
    if (terrain.opens_to) meet(*terrain.opens_to, site);
    if (terrain.decays) meet(terrain.decays->becomes, site);
    if (terrain.radiates) found_.means.elements.insert(terrain.radiates->element);
    found_.kills_anything |= terrain.is.has(Ground::chasm);
}

void Playthrough::visit(VaultId id, const Site& site) {
    const Content& content = *content_;
    std::string glyphs;
    for (const std::string& row : content[id].sketch.map.rows)
        for (const char glyph : row) add_once(glyphs, glyph);
    for (const char glyph : glyphs) {
        const Legend* legend = legend_entry(content, content[id].sketch, glyph);
        if (legend == nullptr) continue;
        visit_legend(*legend, site, Contact::stood_on, unlimited);
        if (!legend->terrain) continue;
        meet(*legend->terrain, site);
        // The generator lays out a key for each lock.
        if (const auto key = content[*legend->terrain].needs) gain(*key, unlimited);
    }
}

}  // namespace ark
