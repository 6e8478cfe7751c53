#include "content/fingerprint.hpp"

#include <functional>
#include <set>

#include "base/field_walk.hpp"
#include "base/lists.hpp"
#include "content/stable_hash.hpp"

namespace ark {
namespace {

template <class Visit>
void for_each_table(const Content& content, const Visit& visit) {
    for_each_part(content, [&]<class Def>(const Table<Def>& table) { visit(table); });
}

// The definitions that a run can meet.
class Reachable {
public:
    explicit Reachable(const Content& content) : content_(&content) {}

    bool has(const void* row) const { return rows_.contains(row); }

    template <class T>
    void add_named_by(const T& value) {
        const auto add_row = [this]<class Def>(Id<Def> id) {
            if (id.is_set()) this->add((*content_)[id]);
        };
        for_each_part(value, Overloaded{add_row, [](const std::same_as<Description> auto& /*only_words*/) {}});
    }

    // Follows every name, and adds what the generator and the rules pick from whole tables with no name to lead there.
    void complete() {
        for (const ItemDef& item : content_->items.rows)
            if (item.frequency > 0 || item.unknown) add(item);
        if (const ItemDef* gold = find_by(content_->items.rows, &ItemDef::category, Category::gold)) add(*gold);
        for (const DisguiseDef& disguise : content_->disguises.rows) add(disguise);
        while (!to_follow_.empty()) {
            while (!to_follow_.empty()) {
                const std::function<void()> follow = std::move(to_follow_.back());
                to_follow_.pop_back();
                follow();
            }
            for (const GroupDef& group : content_->groups.rows) add_if_found_in(group.habitat.regions, group);
            for (const VaultDef& vault : content_->vaults.rows) add_if_found_in(vault.habitat.regions, vault);
            for (const FindDef& find : content_->finds.rows) add_if_found_in(find.regions, find);
        }
    }

private:
    // Its names are followed later, as a pack's chain of scripts can be too long for recursion.
    template <class Def>
    void add(const Def& row) {
        if (rows_.insert(&row).second) to_follow_.emplace_back([this, &row] { this->add_named_by(row); });
    }

    template <class Def>
    void add_if_found_in(const std::vector<RegionId>& regions, const Def& row) {
        if (std::ranges::any_of(regions, [this](RegionId region) { return has(&(*content_)[region]); })) add(row);
    }

    const Content* content_;
    std::set<const void*> rows_;
    std::vector<std::function<void()>> to_follow_;
};

}  // namespace

std::uint64_t fingerprint_of(const Content& content) {
    StableHasher<> hasher(content);
    hasher.add(content.tuning);
    for_each_table(content, [&]<class Def>(const Table<Def>& table) {
        for (const Def& row : table.rows) hasher.add(row);
    });
    for (const FormerKey& former : content.former_keys) hasher.add(former);
    return hasher.hash();
}

std::optional<std::uint64_t> rules_fingerprint(const Content& content, const Playing& playing) {
    const std::optional<CampaignId> id = content.find<CampaignDef>(playing.campaign);
    if (!id) return std::nullopt;
    CampaignDef campaign = content[*id];
    campaign.classes.clear();
    for (const std::string& key : playing.classes) {
        const std::optional<ClassId> hero_class = content.find<ClassDef>(key);
        if (!hero_class) return std::nullopt;
        campaign.classes.push_back(*hero_class);
    }
    // These three only say what a new run is offered.
    Tuning tuning = content.tuning;
    tuning.campaign = tuning.scenario_campaign = {};
    tuning.hero_name.clear();

    Reachable reachable(content);
    reachable.add_named_by(tuning);
    reachable.add_named_by(campaign);
    reachable.complete();

    StableHasher<Look, Colour, std::optional<Colour>, Palette, TextKey, std::optional<TextKey>,
                 std::vector<Description>>
        hasher(content);
    hasher.add(tuning);
    hasher.add(campaign);
    for_each_table(content, [&]<class Def>(const Table<Def>& table) {
        for (const Def& row : table.rows)
            if (reachable.has(&row)) hasher.add(row);
    });
    return hasher.hash();
}

}  // namespace ark
