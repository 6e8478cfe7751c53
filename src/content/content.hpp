#pragma once

#include <string>
#include <tuple>

#include "content/defs/adventure.hpp"
#include "content/defs/items.hpp"
#include "content/defs/magic.hpp"
#include "content/defs/table.hpp"
#include "content/defs/terrain.hpp"
#include "content/defs/tuning.hpp"

namespace ark {

struct PackName {
    std::string id;
    std::string version;
    ARK_FIELDS(PackName, id, version);
};

// Every definition that a run may use. It is validated once and never changes.
struct Content {
    std::vector<PackName> packs;    // In load order, the built-in one first.
    std::uint64_t fingerprint = 0;  // Differs whenever a definition does.
    Tuning tuning;
    Table<AbilityDef> abilities;
    Table<CampaignDef> campaigns;
    Table<ClassDef> classes;
    Table<CloudDef> clouds;
    Table<DialogueDef> dialogues;
    Table<DisguiseDef> disguises;
    Table<ElementDef> elements;
    Table<FindDef> finds;
    Table<FlagDef> flags;
    Table<FormDef> forms;
    Table<GroupDef> groups;
    Table<ItemDef> items;
    Table<MonsterDef> monsters;
    Table<PlaceDef> places;
    Table<QuestDef> quests;
    Table<RegionDef> regions;
    Table<ScriptDef> scripts;
    Table<SpotDef> spots;
    Table<StatusDef> statuses;
    Table<TalentDef> talents;
    Table<TerrainDef> terrains;
    Table<VaultDef> vaults;
    ARK_FIELDS(Content, packs, fingerprint, tuning, abilities, campaigns, classes, clouds, dialogues, disguises,
               elements, finds, flags, forms, groups, items, monsters, places, quests, regions, scripts, spots,
               statuses, talents, terrains, vaults);

    template <class Def>
    const Table<Def>& table() const {
        return std::get<const Table<Def>&>(fields());
    }

    template <class Def>
    const Def& operator[](Id<Def> id) const {
        return table<Def>()[id];
    }

    template <class Def>
    std::optional<Id<Def>> find(std::string_view key) const {
        return table<Def>().find(key);
    }
};

}  // namespace ark
