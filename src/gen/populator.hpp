#pragma once

#include "content/content.hpp"
#include "gen/shapes.hpp"
#include "world/place.hpp"

// Putting monsters, items and spots on a place under construction.
namespace ark::gen {

// Puts monsters and items into a place. Each kind of choice has its own dice, so that changing
// what lives in a region moves neither its walls nor its loot.
class Populator {
public:
    Populator(const Content& content, std::uint32_t seed, Place& place);

    Dice& monster_dice() { return monster_dice_; }
    Dice& loot_dice() { return loot_dice_; }

    // Everything that a drawn cell holds, but its terrain. Offers in the same drawing exclude each other.
    void add_drawn(Point cell, const Legend& legend, int drawing = 1);
    void add_monster(Point cell, MonsterId kind, Mood mood);
    void add_item(Point cell, Item item);

    Item item_of(ItemId kind, int count) const;
    // From the loot of this depth, among the named categories if there are any.
    std::optional<Item> random_item(Dice& dice, const std::vector<std::string>& categories = {},
                                    const std::vector<ItemId>& except = {}) const;
    // The find's items, as this seed has shuffled them.
    std::vector<ItemId> deck_of(const FindDef& find) const;

    // How often a group is met here.
    int weight_of(const GroupDef& group) const;

    // Moves the monsters in, in reading order, with their gold and drops.
    void finish();

private:
    struct PlannedMonster {
        Point at;
        MonsterId kind;
        Mood mood;
        const Legend* drawn = nullptr;
    };

    std::optional<MonsterId> random_monster(Point cell);
    std::optional<Item> drawn_item(const Legend& legend);
    Actor actor_of(const PlannedMonster& planned);

    const Content& content_;
    const PlaceDef& def_;
    Place& place_;
    std::uint32_t seed_;
    Dice monster_dice_;
    Dice loot_dice_;
    Dice drop_dice_;
    std::vector<PlannedMonster> planned_;
    std::vector<FindId> dealt_;      // One entry for each card.
    std::vector<ItemId> displayed_;  // On offer or for sale.
};

int weight_in(const Habitat& habitat, const PlaceDef& place);

}  // namespace ark::gen
