#include "gen/populator.hpp"

#include "base/lists.hpp"

namespace ark::gen {

int weight_in(const Habitat& habitat, const PlaceDef& place) {
    const bool at_home =
        habitat.depths.contains(place.depth) && place.region && contains(habitat.regions, *place.region);
    return at_home ? habitat.weight.value : 0;
}

Populator::Populator(const Content& content, std::uint32_t seed, Place& place)
    : content_(content),
      def_(content[place.id]),
      place_(place),
      seed_(seed),
      monster_dice_(Dice::stream(seed, def_.key, "monsters")),
      loot_dice_(Dice::stream(seed, def_.key, "loot")),
      drop_dice_(Dice::stream(seed, def_.key, "drops")) {}

std::vector<ItemId> Populator::deck_of(const FindDef& find) const {
    std::vector<ItemId> deck = find.items;
    Dice::stream(seed_, find.key, "find").shuffle(deck);
    return deck;
}

std::optional<Item> Populator::drawn_item(const Legend& legend) {
    if (legend.item) return item_of(*legend.item, legend.count);
    if (legend.deal) {
        const FindDef& find = content_[*legend.deal];
        const auto card =
            static_cast<std::size_t>((def_.depth - 1) * find.hand + std::ranges::count(dealt_, *legend.deal));
        dealt_.push_back(*legend.deal);
        return item_of(deck_of(find)[card % find.items.size()], legend.count);
    }
    if (legend.loot.empty()) return std::nullopt;
    if (legend.offer || legend.for_sale)
        if (const auto unlike = random_item(loot_dice_, legend.loot, displayed_)) return unlike;
    return random_item(loot_dice_, legend.loot);
}

void Populator::add_drawn(Point cell, const Legend& legend, int drawing) {
    if (legend.dark) place_.dark.set(cell);
    if (legend.spot) place_.spots.push_back({cell, *legend.spot});

    const std::optional<MonsterId> kind = legend.random_monster ? random_monster(cell) : legend.monster;
    if (kind) planned_.push_back({cell, *kind, legend.state, &legend});

    std::optional<Item> item = drawn_item(legend);
    if (!item) return;
    if (legend.offer || legend.for_sale) displayed_.push_back(item->kind);
    const ItemDef& def = content_[item->kind];
    if (def.per_enchant) item->enchant = std::min<int>(legend.enchant, def.most_enchant.value_or(legend.enchant.value));
    const int price = def.price * item->count * (2 + item->enchant) / 2;
    place_.items.push_back({cell, *item, legend.for_sale ? std::max(price, 1) : 0, false, legend.offer ? drawing : 0});
}

void Populator::add_monster(Point cell, MonsterId kind, Mood mood) { planned_.push_back({cell, kind, mood}); }

void Populator::add_item(Point cell, Item item) { place_.items.push_back({cell, item}); }

Item Populator::item_of(ItemId kind, int count) const { return {kind, count, 0, content_[kind].charges}; }

std::optional<Item> Populator::random_item(Dice& dice, const std::vector<std::string>& categories,
                                           const std::vector<ItemId>& except) const {
    EnumSet<Category> wanted;
    for (const std::string& name : categories)
        if (const auto category = enum_named<Category>(name)) wanted.add(*category);
    const bool any = wanted.empty() || contains(categories, "any");
    const std::vector<ItemDef>& items = content_.items.rows;
    const auto id_of = [&](const ItemDef& item) { return ItemId{static_cast<std::uint16_t>(&item - items.data())}; };
    const ItemDef* const def = pick_weighted(items, dice, [&](const ItemDef& item) {
        const bool fits = item.depths.contains(def_.depth) && (any || wanted.has(item.category));
        return fits && !contains(except, id_of(item)) ? item.frequency.value : 0;
    });
    if (def == nullptr) return std::nullopt;
    return item_of(id_of(*def), std::max(1, dice.roll(def->count)));
}

int Populator::weight_of(const GroupDef& group) const {
    return group.members.empty() ? 0 : weight_in(group.habitat, def_);
}

std::optional<MonsterId> Populator::random_monster(Point cell) {
    const bool in_water = content_[place_.terrain[cell]].is.has(Ground::water);
    const GroupDef* const chosen = pick_weighted(content_.groups.rows, monster_dice_, [&](const GroupDef& group) {
        const int weight = weight_of(group);
        if (weight == 0) return 0;
        const MonsterDef& leader = content_[group.members.front().monster];
        const Traits traits = leader.body.passive.traits;
        const bool can_guard = leader.side == Side::foe && !traits.has(Trait::rooted);
        return can_guard && (in_water || !traits.has(Trait::aquatic)) ? weight : 0;
    });
    if (chosen == nullptr) return std::nullopt;
    return chosen->members.front().monster;
}

Actor Populator::actor_of(const PlannedMonster& planned) {
    const MonsterDef& def = content_[planned.kind];
    Actor actor;
    actor.kind = planned.kind;
    actor.at = actor.home = planned.at;
    actor.side = def.side;
    actor.mood = planned.mood;
    actor.health = std::max(1, def.body.health + def.body.passive.stats.health);
    if (planned.drawn != nullptr) {
        actor.health = planned.drawn->hp.value_or(actor.health);
        actor.statuses = planned.drawn->effects;
    }
    actor.gold = drop_dice_.roll(def.gold);
    for (const Drop& drop : def.drops) {
        if (!drop_dice_.chance(drop.chance)) continue;
        if (drop.item)
            actor.loot.push_back(item_of(*drop.item, std::max(1, drop_dice_.roll(content_[*drop.item].count))));
        else if (const auto item = random_item(drop_dice_)) actor.loot.push_back(*item);
    }
    return actor;
}

void Populator::finish() {
    std::sort(planned_.begin(), planned_.end(),
              [](const PlannedMonster& a, const PlannedMonster& b) { return a.at < b.at; });
    for (const PlannedMonster& planned : planned_) place_.actors.push_back(actor_of(planned));
}

}  // namespace ark::gen
