#include "rules/actions/theft.hpp"

#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

void drop_within_reach(TurnContext& game, Actor& monster) {
    if (monster.loot.empty()) return;
    const Point cell = nearest_on_foot(game, monster.at);
    for (const Item& item : std::exchange(monster.loot, {})) {
        put_on_floor(game, item, cell, Litter::owned);
        tell_of<event::ItemHandled>(game, monster, ItemAction::dropped, seen_item(game, item), std::nullopt);
    }
}

}  // namespace

void steal(TurnContext& game, Actor& thief, Actor& hero, int gold) {
    if (thief.has_stolen) return;
    const Hero& victim = game.hero(hero);
    event::Stole theft{who(game, thief), who(game, hero), {}, std::min(gold, game.state.gold)};
    std::vector<Letter> loose;
    for (const PackItem& held : victim.pack)
        if (EnumSet{Category::potion, Category::scroll}.has(game.content[held.item.kind].category))
            loose.push_back(held.letter);
    if (gold == 0 && !loose.empty()) {
        thief.loot.push_back(take_from_pack(game, hero, game.state.dice.pick(loose), 1));
        theft.item = seen_item(game, thief.loot.back());
    }
    if (!theft.item && theft.gold == 0) return;
    game.state.gold -= theft.gold;
    thief.gold += theft.gold;
    thief.has_stolen = true;
    game.tell(theft.victim.seen_by, theft);
}

void return_stolen(TurnContext& game, Actor& monster) {
    if (!std::exchange(monster.has_stolen, false)) return;
    const std::vector<ItemId>& kinds = game.content.items.by_key;
    const auto coins =
        std::ranges::find(kinds, Category::gold, [&](ItemId kind) { return game.content[kind].category; });
    if (monster.gold > 0 && coins != kinds.end()) monster.loot.push_back({*coins, std::exchange(monster.gold, 0)});
    drop_within_reach(game, monster);
}

void leave_valuables(TurnContext& game, Actor& monster) {
    return_stolen(game, monster);
    std::erase_if(monster.loot, [&](const Item& item) { return game.content[item.kind].category != Category::key; });
    drop_within_reach(game, monster);
}

}  // namespace ark::rules
