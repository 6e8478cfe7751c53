#include "rules/actions/inventory.hpp"

#include "rules/creatures/statuses.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/scripts/questions.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int most_gold = 999'999;
constexpr int largest_stack = 9999;

// Learning a rune is no decision, so it takes no slot and no second command.
bool is_learnt_at_once(ReadContext context, const Hero& hero, ItemId kind) {
    const ItemDef& def = context.content[kind];
    return def.category == Category::rune && def.use && !def.use->aim.needs_target() &&
           !teaches_nothing(context, hero, kind);
}

Item one_of(Item item) {
    item.count = 1;
    return item;
}

// The letter that the item had before; else one that no item has had; else the one that has been free longest.
Letter claim_letter(Hero& hero, const Item& item) {
    std::vector<FormerLetter>& former = hero.former_letters;
    auto claimed = std::ranges::find(former, one_of(item), &FormerLetter::item);
    if (claimed == former.end()) {
        for (std::size_t i = 0; i < pack_letters; ++i)
            if (const auto letter = static_cast<Letter>(i);
                held_at(hero, letter) == nullptr && find_by(former, &FormerLetter::letter, letter) == nullptr)
                return letter;
        claimed = former.begin();
    }
    const Letter letter = claimed->letter;
    former.erase(claimed);
    return letter;
}

}  // namespace

bool stacks_with(const Content& content, const Item& a, const Item& b) {
    return a.kind == b.kind && a.enchant == b.enchant && stacks(content[a.kind].category) &&
           a.count + b.count <= largest_stack;
}

const PackItem* held_of_kind(const Hero& hero, ItemId kind) {
    const auto found = std::ranges::find_if(hero.pack, [&](const PackItem& held) { return held.item.kind == kind; });
    return found == hero.pack.end() ? nullptr : &*found;
}

Item new_item(const Content& content, ItemId kind, int count) { return {kind, count, 0, content[kind].charges}; }

int full_charges(const Content& content, const Item& item) {
    const int charges = content[item.kind].charges;
    return charges > 0 ? charges + item.enchant : 0;
}

std::optional<Refusal> obstacle_to_taking(ReadContext context, const Hero& hero, const Item& item) {
    const Category category = context.content[item.kind].category;
    if (category == Category::relic && held_of_kind(hero, item.kind) != nullptr) return Refusal::already_worn;
    if (category == Category::relic && displaced_by(context, hero, {.item = item}) != nullptr)
        return Refusal::relics_full;
    const auto joins = [&](const PackItem& held) { return stacks_with(context.content, held.item, item); };
    const bool fits = count_of(hero.pack) < context.content.tuning.pack_slots || category == Category::gold ||
                      is_learnt_at_once(context, hero, item.kind) || std::ranges::any_of(hero.pack, joins);
    return fits ? std::nullopt : std::optional{Refusal::pack_full};
}

bool has_room_for(ReadContext context, const Hero& hero, const Item& item) {
    return !obstacle_to_taking(context, hero, item);
}

int price_for(ReadContext context, const Actor& buyer, const FloorItem& ware, TurnContext* teller) {
    if (ware.price <= 0) return 0;
    const int usual = std::max(1, raised_by(ware.price, buyer.stats().prices));
    return has_hooks(context, HookKind::price) ? price_by_scripts(context, buyer, ware.item.kind, usual, teller)
                                               : usual;
}

bool teaches_nothing(ReadContext context, const Hero& hero, ItemId kind) {
    const ItemDef& def = context.content[kind];
    return def.category == Category::rune && def.use &&
           std::ranges::all_of(def.use->effects, [&](const Effect& effect) {
               const auto* lesson = std::get_if<effect::Learn>(&effect.do_);
               return lesson != nullptr && (!lesson->form || contains(hero.forms, *lesson->form)) &&
                      (!lesson->element || contains(hero.elements, *lesson->element));
           });
}

const PackItem* displaced_by(ReadContext context, const Hero& hero, const PackItem& held) {
    const Category category = context.content[held.item.kind].category;
    const auto rivals = [&](const PackItem& other) {
        return other.worn && context.content[other.item.kind].category == category;
    };
    if (slots_for(category) == 0 || std::ranges::count_if(hero.pack, rivals) < slots_for(category)) return nullptr;
    return &*std::ranges::find_if(hero.pack, rivals);
}

Letter add_to_pack(TurnContext& game, Actor& hero, const Item& item) {
    auto& pack = game.hero(hero).pack;
    add_once(game.state.found, item.kind);
    for (PackItem& held : pack) {
        if (!stacks_with(game.content, held.item, item)) continue;
        held.item.count += item.count;
        return held.letter;
    }
    const Letter letter = claim_letter(game.hero(hero), item);
    pack.insert(std::ranges::lower_bound(pack, letter, {}, &PackItem::letter), {letter, item});
    refresh_totals(game, hero);
    return letter;
}

Item take_from_pack(TurnContext& game, Actor& hero, Letter letter, int count) {
    PackItem& held = *held_at(game.hero(hero), letter);
    Item taken = held.item;
    taken.count = std::min(count, taken.count);
    held.item.count -= taken.count;
    if (held.item.count > 0) return taken;
    std::erase_if(game.hero(hero).pack, [&](const PackItem& other) { return other.letter == letter; });
    game.hero(hero).former_letters.push_back({letter, one_of(taken)});
    refresh_totals(game, hero);
    return taken;
}

void receive(TurnContext& game, Actor& hero, const Item& item, ItemAction handling, int price) {
    const ItemDef& def = game.content[item.kind];
    if (def.category == Category::gold) {
        earn(game.state, item.count);
        tell_hero<event::GoldChanged>(game, hero, item.count);
    } else if (def.use && is_learnt_at_once(game, game.hero(hero), item.kind)) {
        add_once(game.state.found, item.kind);
        tell_of<event::ItemHandled>(game, hero, handling, seen_item(game, item), std::nullopt, price);
        if (const Nesting nesting{game, ItemDef::table, def.key})
            run_effects_at(game, def.use->effects, {.actor = &hero, .hero = &hero, .centre = hero.at}, hero.at);
    } else {
        const Letter letter = add_to_pack(game, hero, item);
        tell_of<event::ItemHandled>(game, hero, handling, seen_item(game, item), letter, price);
        if ((def.to_hands && slots_for(def.category) > 0) || def.category == Category::relic)
            put_on(game, hero, letter);
    }
    run_item_triggers(game, hero, item.kind, TriggerEvent::pickup);
}

void put_on(TurnContext& game, Actor& hero, Letter letter) {
    PackItem& held = *held_at(game.hero(hero), letter);
    if (const PackItem* old = displaced_by(game, game.hero(hero), held)) {
        held_at(game.hero(hero), old->letter)->worn = false;
        tell_of<event::ItemHandled>(game, hero, ItemAction::removed, seen_item(game, old->item), old->letter);
    }
    held.worn = true;
    refresh_totals(game, hero);
    tell_of<event::ItemHandled>(game, hero, ItemAction::equipped, seen_item(game, held.item), letter);
    identify(game, held.item.kind);
}

void identify(TurnContext& game, ItemId kind) {
    Disguise* disguise = find_by(game.state.disguises, &Disguise::item, kind);
    if (disguise == nullptr || std::exchange(disguise->seen_through, true)) return;
    game.tell(Witnesses::all(), event::Identified{disguise->as, kind});
}

void earn(State& state, int gold) {
    state.gold = std::min(state.gold + gold, most_gold);
    for (Hero& hero : state.heroes)
        hero.statistics.gold_found = std::min(hero.statistics.gold_found + std::max(0, gold), most_gold);
}

}  // namespace ark::rules
