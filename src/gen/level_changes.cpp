#include "gen/level_changes.hpp"

namespace ark::gen {
namespace {

template <class T>
void extend(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

bool may_hold(const Plan& plan, VaultId vault) {
    return contains(plan.vaults, vault) ||
           std::ranges::any_of(plan.one_of, [&](const auto& choice) { return contains(choice, vault); });
}

void change_order(LevelOrder& order, const LevelChange& change) {
    Plan& plan = order.place.plan;
    // Twice in one place, a vault's machinery would work both.
    for (const VaultId vault : change.vaults)
        if (!may_hold(plan, vault)) plan.vaults.push_back(vault);
    extend(plan.groups, change.groups);
    extend(plan.escorts, change.escorts);
    extend(plan.patches, change.patches);
    extend(order.swaps, change.swaps);
    if (change.loot) plan.loot = change.loot;
    order.region.dark = std::min(order.region.dark + change.dark, Percent::high);
}

}  // namespace

LevelOrder order_for(const Content& content, PlaceId id, std::span<const ComplicationId> complications,
                     int extra_heroes) {
    LevelOrder order{id, content[id], content[*content[id].region], {}};
    for (const ComplicationId complication : complications)
        for (const LevelChange& change : content[complication].levels)
            if (change.depths.contains(order.place.depth)) change_order(order, change);
    const Range threat = order.place.plan.threat.value_or(order.region.threat);
    const int more = extra_heroes * content.tuning.party.threat;
    order.place.plan.threat = Range{raised_by(threat.low, more), raised_by(threat.high, more)};
    return order;
}

void swap_items(const Content& content, std::span<const ItemSwap> swaps, Place& place) {
    for (FloorItem& lying : place.items) {
        // Swapped, an offer could become a choice between two of a kind.
        const ItemSwap* swap =
            lying.price == 0 && lying.offer == 0 ? find_by(swaps, &ItemSwap::item, lying.item.kind) : nullptr;
        if (swap == nullptr) continue;
        lying.item = {swap->becomes, stacks(content[swap->becomes].category) ? lying.item.count : 1};
    }
}

}  // namespace ark::gen
