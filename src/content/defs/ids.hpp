#pragma once

#include <string>

#include "base/fields.hpp"
#include "base/id.hpp"

// The id of each kind of definition, and the key of a message.
namespace ark {

using AbilityId = Id<struct AbilityDef>;
using CampaignId = Id<struct CampaignDef>;
using ClassId = Id<struct ClassDef>;
using CloudId = Id<struct CloudDef>;
using ComplicationId = Id<struct ComplicationDef>;
using ConductId = Id<struct ConductDef>;
using DialogueId = Id<struct DialogueDef>;
using DisguiseId = Id<struct DisguiseDef>;
using ElementId = Id<struct ElementDef>;
using FindId = Id<struct FindDef>;
using FlagId = Id<struct FlagDef>;
using FormId = Id<struct FormDef>;
using GroupId = Id<struct GroupDef>;
using ItemId = Id<struct ItemDef>;
using MonsterId = Id<struct MonsterDef>;
using PlaceId = Id<struct PlaceDef>;
using QuestId = Id<struct QuestDef>;
using RegionId = Id<struct RegionDef>;
using ResourceId = Id<struct ResourceDef>;
using ScriptId = Id<struct ScriptDef>;
using SpotId = Id<struct SpotDef>;
using StatusId = Id<struct StatusDef>;
using TalentId = Id<struct TalentDef>;
using TerrainId = Id<struct TerrainDef>;
using VaultId = Id<struct VaultDef>;

// The key of a message in the catalogues. In content, a string.
struct TextKey {
    std::string key;
    ARK_FIELDS(TextKey, key);
};

ARK_ENUM(AssetKind, picture, sound)

// The name of a file under a pack's assets/, without its ending. In content, a string.
template <AssetKind Kind>
struct AssetName {
    std::string name;
    ARK_FIELDS(AssetName, name);
};
using PictureName = AssetName<AssetKind::picture>;
using SoundName = AssetName<AssetKind::sound>;

}  // namespace ark
