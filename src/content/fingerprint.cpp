#include "content/fingerprint.hpp"

#include <functional>
#include <set>

#include "base/field_walk.hpp"
#include "base/lists.hpp"
#include "content/programs/compiled.hpp"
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
    Reachable(const Content& content, CampaignId campaign) : content_(&content), campaign_(campaign) {}

    bool has(const void* row) const { return rows_.contains(row); }

    bool may_run(const Hook& hook) const {
        const auto is_met = [this](const auto& id) { return !id || this->has(&(*content_)[*id]); };
        return hook.campaign.value_or(campaign_) == campaign_ && is_met(hook.class_) && is_met(hook.item) &&
               is_met(hook.monster) && is_met(hook.place);
    }

    template <class T>
    void add_named_by(const T& value) {
        const auto add_row = [this]<class Def>(Id<Def> id) {
            if (id.is_set()) this->add((*content_)[id]);
        };
        const auto add_program = [this](const std::same_as<effect::Call> auto& call) {
            if (const auto address = programs::find_function(*content_, call.function))
                this->add(content_->programs.files[address->program]);
        };
        for_each_part(value,
                      Overloaded{add_row, add_program, [](const std::same_as<Description> auto& /*only_words*/) {}});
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
            for (const Hook& hook : content_->programs.hooks)
                if (may_run(hook)) add(content_->programs.files[hook.program]);
        }
    }

private:
    // Its names are followed later, as a pack's chain of scripts can be too long for recursion.
    template <class Def>
    void add(const Def& row) {
        if (rows_.insert(&row).second) to_follow_.emplace_back([this, &row] { this->add_named_by(row); });
    }

    // A script names definitions by texts, in which no table is given.
    void add(const ProgramDef& program) {
        if (!rows_.insert(&program).second) return;
        for (const std::string& name : program.names)
            for_each_table(*content_, [&]<class Def>(const Table<Def>& table) {
                if (const auto id = table.find(name); id && !std::same_as<Def, CampaignDef>) this->add(table[*id]);
            });
    }

    template <class Def>
    void add_if_found_in(const std::vector<RegionId>& regions, const Def& row) {
        if (std::ranges::any_of(regions, [this](RegionId region) { return has(&(*content_)[region]); })) add(row);
    }

    const Content* content_;
    CampaignId campaign_;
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
    for (const ProgramDef& program : content.programs.files) hasher.add(program);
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

    Reachable reachable(content, *id);
    reachable.add_named_by(tuning);
    reachable.add_named_by(campaign);
    reachable.complete();

    StableHasher<Look, Colour, std::optional<Colour>, Palette, TextKey, std::optional<TextKey>,
                 std::vector<Description>, std::optional<PictureName>, SoundName, std::optional<SoundName>>
        hasher(content);
    hasher.add(tuning);
    hasher.add(campaign);
    for_each_table(content, [&]<class Def>(const Table<Def>& table) {
        for (const Def& row : table.rows)
            if (reachable.has(&row)) hasher.add(row);
    });
    for (const ProgramDef& program : content.programs.files)
        if (reachable.has(&program)) hasher.add(program);
    return hasher.hash();
}

}  // namespace ark
