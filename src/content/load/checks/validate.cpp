#include "content/load/checks/validate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lists.hpp"

namespace ark {
namespace {

constexpr std::string_view scenario_place = "scenario";
constexpr int max_vault_side = 40;

void require(bool holds, const Subject& subject, std::string_view field, std::string_view cause) {
    if (!holds) subject.complain(field, cause);
}

bool is_safe_ground(const TerrainDef& terrain) {
    return !terrain.is.has_any({Ground::solid, Ground::chasm, Ground::hazard, Ground::trap});
}

bool is_blank(const PlaceDef& place) { return place.sketch.map.rows.empty() && !place.region; }

// A vault without a map is a legend for others to be `like`.
void require_maps(const Content& content, const std::vector<VaultId>& vaults, const Subject& subject,
                  std::string_view field) {
    for (const VaultId vault : vaults)
        if (content[vault].sketch.map.rows.empty())
            subject.complain(field, fmt::format("vault \"{}\" has no map", content[vault].key));
}

template <class Def>
void require_no_repeats(const Content& content, const std::vector<Id<Def>>& ids, const Subject& subject,
                        std::string_view field) {
    std::vector<Id<Def>> seen;
    for (const Id<Def> id : ids)
        if (!add_once(seen, id))
            subject.complain(field, fmt::format("{} \"{}\" is listed twice", Def::table, content[id].key));
}

bool has_way_in(const Content& content, const Sketch& sketch) {
    const std::vector<std::string>& rows = sketch.map.rows;
    const Size size{count_of(rows.front()), count_of(rows)};
    const auto is_outside = [&](Point cell) { return !size.contains(cell) || rows[cell.y][cell.x] == ' '; };
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Legend* entry = legend_entry(content, sketch, rows[y][x]);
            if (entry == nullptr || is_outside({x, y})) continue;
            if (entry->terrain && content[*entry->terrain].is.has(Ground::solid) && !content[*entry->terrain].opens_to)
                continue;
            if (std::any_of(steps.begin(), steps.begin() + 4,
                            [&](Point step) { return is_outside(Point{x, y} + step); }))
                return true;
        }
    }
    return false;
}

void check_action(const Content& /*content*/, const AbilityDef& ability, const Subject& subject) {
    require(!ability.instant || ability.cooldown > 0, subject, "instant", "an instant ability needs a cooldown");
}

void check_action(const Content& content, const CampaignDef& campaign, const Subject& subject) {
    require(!campaign.classes.empty(), subject, "classes", "a campaign needs at least one of \"classes\"");
    require(count_of(campaign.ranks) <= most_ranks, subject, "ranks",
            fmt::format("a ladder has at most {} ranks", most_ranks));
    require_no_repeats(content, campaign.ranks, subject, "ranks");
    require_no_repeats(content, campaign.conducts, subject, "conducts");
    require_no_repeats(content, campaign.branches, subject, "branches");
}

void check_action(const Content& content, const ComplicationDef& complication, const Subject& subject) {
    for (const LevelChange& change : complication.levels) require_maps(content, change.vaults, subject, "levels");
}

void check_action(const Content& /*content*/, const ConductDef& conduct, const Subject& subject) {
    require(!conduct.forbids.empty(), subject, "forbids", "a conduct needs at least one deed in \"forbids\"");
}

void check_action(const Content& content, const ClassDef& class_def, const Subject& subject) {
    const int slots = content.tuning.pack_slots;
    int needed = 0;
    for (const Supply& supply : class_def.kit) needed += stacks(content[supply.item].category) ? 1 : supply.count.value;
    require(slots == 0 || needed <= slots, subject, "kit", "the kit does not fit into the hero's pack");
    for (const std::vector<TalentId>& choice : class_def.talents)
        require(!choice.empty(), subject, "talents", "each choice needs at least one talent");
    for (const TalentId talent : class_def.talent_pool)
        require(std::ranges::count(class_def.talent_pool, talent) == 1, subject, "talent_pool",
                fmt::format("talent \"{}\" is in the pool twice", content[talent].key));
}

void check_action(const Content& /*content*/, const FindDef& find, const Subject& subject) {
    require(!find.items.empty(), subject, "items", "a find needs at least one of \"items\"");
}

void check_action(const Content& /*content*/, const GroupDef& group, const Subject& subject) {
    require(!group.members.empty(), subject, "members", "a group needs at least one of \"members\"");
}

void check_action(const Content& /*content*/, const ItemDef& item, const Subject& subject) {
    require(!item.unknown || !item.use || !item.use->aim.needs_target(), subject, "use",
            "the use of an unknown item cannot be aimed, as that would give it away");
    require(item.count.low > 0, subject, "count", "\"count\" must be at least 1");
}

void check_action(const Content& content, const PlaceDef& place, const Subject& subject) {
    require(!is_blank(place) || place.key == scenario_place, subject, "map", R"(a place needs a "map" or a "region")");
    if (!place.sketch.map.rows.empty()) validate_sketch(content, place.sketch, Start::required, subject);
    require_maps(content, place.plan.vaults, subject, "vaults");
    for (const std::vector<VaultId>& choice : place.plan.one_of) {
        require(!choice.empty(), subject, "one_of", "each choice needs at least one vault");
        require_maps(content, choice, subject, "one_of");
    }
    int ways = 0;
    for (const WayChoice& choice : place.ways) {
        require(choice.count <= count_of(choice.among), subject, "ways", R"("count" is more than there are "among")");
        ways += choice.count;
    }
    require(ways <= most_ways, subject, "ways", fmt::format("a place has at most {} ways", most_ways));
    require(ways == 0 || place.next, subject, "ways", R"(a place with "ways" also needs a "next", for a fall)");
}

void check_action(const Content& /*content*/, const QuestDef& quest, const Subject& subject) {
    require(!quest.stages.empty(), subject, "stages", "a quest needs at least one of \"stages\"");
}

void check_action(const Content& content, const RegionDef& region, const Subject& subject) {
    const Materials& materials = region.materials;
    require(content[materials.stairs].is.has(Ground::stairs) && is_safe_ground(content[materials.stairs]), subject,
            "stairs", "the stairs must be a terrain that is \"stairs\", and safe to walk on");
    require(!materials.door || content[*materials.door].opens_freely(), subject, "door",
            "the door must open without a key");
    require(!materials.bridge || is_safe_ground(content[*materials.bridge]), subject, "bridge",
            "the bridge must be safe to walk on");
}

void check_action(const Content& content, const VaultDef& vault, const Subject& subject) {
    const std::vector<std::string>& rows = vault.sketch.map.rows;
    if (rows.empty()) {
        require(vault.habitat.regions.empty(), subject, "regions", R"(a vault with "regions" needs a "map")");
        return;
    }
    validate_sketch(content, vault.sketch, Start::forbidden, subject);
    require(std::max(count_of(rows), count_of(rows.front())) <= max_vault_side, subject, "map",
            fmt::format("a vault is at most {0}x{0}", max_vault_side));
    require(has_way_in(content, vault.sketch), subject, "map", "no cell on the vault's rim can be walked on or opened");
}

void check_action(const Content& content, const Tuning& tuning, const Subject& subject) {
    validate_legend(content, tuning.legend, subject);
    require(is_safe_ground(content[tuning.floor]), subject, "floor", "the floor must be safe to walk on");
    require(content[tuning.wall].is.has(Ground::solid), subject, "wall", "the wall must be solid");
    require(tuning.campaign != tuning.scenario_campaign, subject, "campaign",
            "the campaign of scenarios cannot be played without one");
    require(!tuning.hero_name.empty(), subject, "hero_name", "\"hero_name\" cannot be empty");
}

template <class Def>
void judge_all(Draft& draft, const Table<Def>& table) {
    const Content& content = draft.library.content;
    if constexpr (requires(const Def& def, const Subject& subject) { check_action(content, def, subject); }) {
        for (const Def& def : table.rows)
            if (const Subject subject = subject_named(draft, full_name(Def::table, def.key)); !subject.flawed())
                check_action(content, def, subject);
    }
}

// Each unknown item needs a disguise of its own.
void validate_disguises(Draft& draft) {
    const Content& content = draft.library.content;
    std::map<Category, int> spare;
    for (const DisguiseDef& disguise : content.disguises.rows) ++spare[disguise.category];
    for (const ItemDef& item : content.items.rows)
        if (item.unknown && --spare[item.category] < 0)
            subject_named(draft, full_name(ItemDef::table, item.key))
                .complain("unknown", fmt::format("too few disguises: add a [disguise.KEY] with category = \"{}\"",
                                                 name_of(item.category)));
}

// The place that stands for scenarios has nothing to be drawn or generated from.
void validate_blank_place(Draft& draft) {
    const Content& content = draft.library.content;
    if (!content.tuning.scenario_campaign.is_set()) return;
    const std::string owner = full_name(CampaignDef::table, content[content.tuning.scenario_campaign].key);
    for (const Mention& mention : draft.findings.mentions)
        if (mention.table == PlaceDef::table && mention.key == scenario_place && mention.owner != owner)
            draft.complain(mention.at, "place \"scenario\" only stands for scenario files, and nothing can lead there");
    for (const CampaignDef& campaign : content.campaigns.rows) {
        const std::string name = full_name(CampaignDef::table, campaign.key);
        if (campaign.start.is_set() && content[campaign.start].key == scenario_place && name != owner)
            subject_named(draft, name)
                .complain("start", "only the campaign of scenarios can start in place \"scenario\"");
    }
}

}  // namespace

void validate(Draft& draft) {
    const Content& content = draft.library.content;
    for_each_field(content,
                   Overloaded{[&]<class Def>(std::string_view, const Table<Def>& table) { judge_all(draft, table); },
                              [](std::string_view, const auto&) {}});
    if (const Subject subject = subject_named(draft, "tuning"); !subject.flawed() && content.tuning.floor.is_set())
        check_action(content, content.tuning, subject);
    validate_disguises(draft);
    validate_blank_place(draft);
}

}  // namespace ark
