#include "run/feats.hpp"

#include "content/campaign_bosses.hpp"

namespace ark::run {
namespace {

template <class Ids>
void add_keys(std::vector<std::string>& keys, const Content& content, const Ids& ids) {
    for (const auto id : ids) add_once(keys, content[id].key);
}

}  // namespace

std::string_view table_of(FeatKind kind) {
    constexpr std::array tables{MonsterDef::table,      PlaceDef::table,  ConductDef::table,
                                ComplicationDef::table, TalentDef::table, ItemDef::table};
    return tables[static_cast<std::size_t>(kind)];
}

Feats feats_of(const View& view) {
    const Content& content = view.content();
    Feats feats;
    add_keys(feats.bosses, content, view.bosses_beaten());
    add_keys(feats.branches, content, view.branches_cleared());
    if (!view.has_won()) return feats;
    for (const SeenConduct& seen : view.conducts())
        if (seen.is_kept) feats.conducts.push_back(content[seen.conduct].key);
    if (const auto twist = view.twist()) feats.twists.push_back(content[*twist].key);
    add_keys(feats.talents, content, view.chosen_talents());
    for (const SeenPackItem& held : view.pack())
        if (const auto kind = held.item.kind(); kind && held.item.category == Category::relic)
            add_once(feats.relics, content[*kind].key);
    return feats;
}

Feats feats_in(const Content& content, CampaignId campaign) {
    const CampaignDef& def = content[campaign];
    Feats feats;
    add_keys(feats.bosses, content, bosses_of(content, campaign));
    add_keys(feats.branches, content, def.branches);
    add_keys(feats.conducts, content, def.conducts);
    add_keys(feats.twists, content, def.twists);
    for (const ClassId hero_class : def.classes) {
        for (const std::vector<TalentId>& choice : content[hero_class].talents)
            add_keys(feats.talents, content, choice);
        add_keys(feats.talents, content, content[hero_class].talent_pool);
    }
    for (const ItemDef& item : content.items.rows)
        if (item.category == Category::relic) feats.relics.push_back(item.key);
    return feats;
}

}  // namespace ark::run
