#pragma once

#include <string>
#include <tuple>

#include "base/lists.hpp"
#include "content/defs/adventure.hpp"
#include "content/defs/items.hpp"
#include "content/defs/magic.hpp"
#include "content/defs/programs.hpp"
#include "content/defs/table.hpp"
#include "content/defs/terrain.hpp"
#include "content/defs/tuning.hpp"

// The definitions of all loaded packs, in one table for each kind.
namespace ark {

struct PackName {
    std::string id;
    std::string version;
    ARK_FIELDS(PackName, id, version);
};

// A key that a pack no longer has.
struct FormerKey {
    std::string table;
    std::string key;
    std::optional<std::string> now;  // None if the definition was removed.
    ARK_FIELDS(FormerKey, table, key, now);

    std::pair<std::string_view, std::string_view> name() const { return {table, key}; }
};

// Every definition that a run may use. It is validated once and never changes.
struct Content {
    std::vector<PackName> packs;         // In load order, the built-in one first.
    std::uint64_t fingerprint = 0;       // Differs whenever a definition does.
    std::vector<FormerKey> former_keys;  // Sorted by name.
    Tuning tuning;
    Table<AbilityDef> abilities;
    Table<CampaignDef> campaigns;
    Table<ClassDef> classes;
    Table<CloudDef> clouds;
    Table<ComplicationDef> complications;
    Table<ConductDef> conducts;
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
    Table<ResourceDef> resources;
    Table<ScriptDef> scripts;
    Table<SpotDef> spots;
    Table<StatusDef> statuses;
    Table<TalentDef> talents;
    Table<TerrainDef> terrains;
    Table<VaultDef> vaults;
    Programs programs;
    ARK_FIELDS(Content, packs, fingerprint, former_keys, tuning, abilities, campaigns, classes, clouds, complications,
               conducts, dialogues, disguises, elements, finds, flags, forms, groups, items, monsters, places, quests,
               regions, resources, scripts, spots, statuses, talents, terrains, vaults, programs);

    bool has_pack(std::string_view id) const { return find_by(packs, &PackName::id, id) != nullptr; }

    // 0 for what cannot be enchanted.
    int most_enchant(const ItemDef& item) const {
        return item.per_enchant || item.charges > 0 ? item.most_enchant.value_or(tuning.most_enchant.value).value : 0;
    }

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
