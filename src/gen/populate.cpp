#include "gen/populate.hpp"

#include "base/lists.hpp"

namespace ark::gen {
namespace {

// Deals out cells, each well away from those before it for as long as there is room.
class Scatter {
public:
    Scatter(BitGrid cells, int spacing) : free_(cells), apart_(std::move(cells)), spacing_(spacing) {}

    const BitGrid& free() const { return free_; }

    std::optional<Point> choose(const BitGrid& among, Dice& dice) {
        std::optional<Point> cell = random_cell(apart_ & among, dice);
        if (!cell) cell = random_cell(free_ & among, dice);
        if (cell) fill(apart_, square_around(*cell, spacing_), false);
        return cell;
    }

    void take(Point cell) {
        free_.set(cell, false);
        apart_.set(cell, false);
    }

private:
    BitGrid free_;
    BitGrid apart_;
    int spacing_;
};

class GroupPlacer {
public:
    GroupPlacer(const LevelDraft& level, const BitGrid& monster_cells, const BitGrid& dark, Populator& populator)
        : level_(level),
          populator_(populator),
          dice_(populator.monster_dice()),
          scatter_(monster_cells, 6),
          ways_(level.ground),
          hideouts_(dark | level.water) {}

    // False if there is no room for any of it.
    bool place(const GroupDef& group, const std::vector<Escort>& escorts) {
        const std::optional<Point> anchor = choose_anchor(group);
        if (!anchor) return false;
        const Mood mood = dice_.chance(group.awake) ? Mood::wander : Mood::asleep;
        BitGrid near{level_.size()};
        near.set(*anchor);
        bool placed = false;
        for (const Member& member : group.members)
            for (int left = dice_.roll(member.count); left > 0 && place_member(member.monster, near, mood); --left)
                placed = true;
        for (const Escort& escort : escorts)
            if (placed && dice_.chance(escort.chance)) place_member(escort.monster, near, mood);
        return placed;
    }

private:
    bool has(MonsterId kind, Trait trait) const { return level_.content[kind].body.passive.traits.has(trait); }

    bool any_has(const GroupDef& group, Trait trait) const {
        return std::any_of(group.members.begin(), group.members.end(),
                           [&](const Member& member) { return has(member.monster, trait); });
    }

    std::optional<Point> choose_anchor(const GroupDef& group) {
        if (any_has(group, Trait::aquatic)) return scatter_.choose(level_.water, dice_);
        if (any_has(group, Trait::lurks))
            if (const auto hideout = scatter_.choose(hideouts_, dice_)) return hideout;
        return scatter_.choose(level_.ground, dice_);
    }

    // On a free cell of `near`, which widens along the ground until it has one.
    bool place_member(MonsterId kind, BitGrid& near, Mood mood) {
        const bool stays = has(kind, Trait::rooted) || level_.content[kind].side != Side::foe;
        for (int widenings = 0; widenings < 4; ++widenings, near = near.grown() & level_.ground) {
            BitGrid options = near & scatter_.free();
            if (has(kind, Trait::aquatic)) options &= level_.water;
            const std::optional<Point> cell = options.any() ? random_cell(options, dice_) : std::nullopt;
            if (!cell || (stays && is_choke(ways_, *cell))) continue;
            if (stays) ways_.set(*cell, false);
            scatter_.take(*cell);
            populator_.add_monster(*cell, kind, mood);
            return true;
        }
        return false;
    }

    const LevelDraft& level_;
    Populator& populator_;
    Dice& dice_;
    Scatter scatter_;
    BitGrid ways_;  // The ground, less the cells of those who will not make way.
    BitGrid hideouts_;
};

std::vector<ItemId> sure_finds(const Content& content, const PlaceDef& place, const Populator& populator) {
    std::vector<ItemId> finds;
    for (const FindDef& find : content.finds.rows) {
        if (find.items.empty() || !contains(find.regions, *place.region) || !contains(find.depths, place.depth))
            continue;
        const std::vector<ItemId> deck = populator.deck_of(find);
        for (std::size_t i = 0; i < find.depths.size(); ++i)
            if (find.depths[i] == place.depth) finds.push_back(deck[i % deck.size()]);
    }
    return finds;
}

}  // namespace

void place_groups(const LevelDraft& level, const PlaceDef& place, const BitGrid& monster_cells, const BitGrid& dark,
                  Populator& populator) {
    struct Option {
        const GroupDef* group;
        int weight;
        int uses_left = 2;
    };
    std::vector<Option> options;
    for (const GroupDef& group : level.content.groups.rows)
        if (const int weight = populator.weight_of(group); weight > 0) options.push_back({&group, weight});

    GroupPlacer placer{level, monster_cells, dark, populator};
    for (const GroupId group : place.plan.groups) placer.place(level.content[group], place.plan.escorts);
    int threat = populator.monster_dice().roll(place.plan.threat.value_or(level.region.threat));
    const auto weigh = [&](const Option& one) {
        return one.uses_left > 0 && one.group->threat <= threat ? one.weight : 0;
    };
    while (const Option* const chosen = pick_weighted(options, populator.monster_dice(), weigh)) {
        Option& option = options[static_cast<std::size_t>(chosen - options.data())];
        --option.uses_left;
        option.weight = (option.weight + 1) / 2;
        if (placer.place(*option.group, place.plan.escorts)) threat -= option.group->threat;
    }
}

void place_loot(const LevelDraft& level, const PlaceDef& place, const std::vector<ItemId>& keys, Populator& populator) {
    BitGrid shelves = level.ground - level.passages;
    shelves.set(level.start, false);
    fill(shelves, square_around(level.goal, 1), false);
    const BitGrid dry = shelves - level.water;
    Scatter scatter{std::move(shelves), 5};
    Dice& dice = populator.loot_dice();
    const auto put = [&](Item item) {
        std::optional<Point> cell = scatter.choose(dry, dice);
        if (!cell) cell = scatter.choose(level.ground, dice);
        if (!cell) return;
        scatter.take(*cell);
        populator.add_item(*cell, item);
    };

    for (const ItemId key : keys) put(populator.item_of(key, 1));
    for (const ItemId find : sure_finds(level.content, place, populator)) put(populator.item_of(find, 1));
    for (int left = dice.roll(place.plan.loot.value_or(level.region.loot)); left > 0; --left)
        if (const auto item = populator.random_item(dice)) put(*item);

    const std::vector<ItemDef>& items = level.content.items.rows;
    const ItemDef* const gold = find_by(items, &ItemDef::category, Category::gold);
    if (gold == nullptr) return;
    for (int left = dice.roll(level.region.gold_piles); left > 0; --left)
        put(populator.item_of({static_cast<std::uint16_t>(gold - items.data())},
                              std::max(1, dice.roll(level.region.gold))));
}

}  // namespace ark::gen
