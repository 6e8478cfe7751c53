#include "rules/view/view.hpp"

#include "content/defs/stat_sums.hpp"
#include "rules/actions/actions.hpp"
#include "rules/actions/floor_items.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/actions/talents.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/wear.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/indexes.hpp"
#include "rules/time/places.hpp"
#include "rules/view/senses.hpp"

// The run, the hero, the map and the story. Battle and commands have files of their own.
namespace ark {
namespace {

SeenActor seen_actor(const Actor& actor) {
    return {actor.id,
            actor.kind,
            actor.at,
            actor.health,
            actor.stats(),
            actor.totals.traits,
            rules::side_of(actor),
            actor.mood,
            actor.statuses,
            actor.resources};
}

SeenPackItem seen_held(rules::ReadContext context, const PackItem& held) {
    return {held.letter, rules::seen_item(context, held.item), held.worn};
}

// A merchant names what he sells.
SeenFloorItem seen_lying(rules::ReadContext context, const Actor& hero, const FloorItem& lying) {
    SeenItem item = rules::seen_item(context, lying.item);
    if (lying.price > 0) item.appearance = lying.item.kind;
    return {lying.at, item, rules::price_for(context, hero, lying), lying.discarded, lying.offer};
}

}  // namespace

rules::ReadContext View::context() const { return {*content_, *state_}; }
const Actor& View::body() const { return state_->here.actors[seat_of(hero_)]; }
const Hero& View::self() const { return state_->heroes[seat_of(hero_)]; }
const Memory& View::memory() const { return state_->here.memories[seat_of(hero_)]; }

CampaignId View::campaign() const { return state_->campaign; }
std::uint32_t View::seed() const { return state_->seed; }
Turn View::turn() const { return state_->turn; }
PlaceId View::place() const { return state_->here.id; }
int View::depth() const { return content()[place()].depth; }
const std::optional<Ending>& View::ending() const { return state_->ending; }
const Statistics& View::statistics() const { return self().statistics; }

std::optional<int> View::turns_left() const {
    const auto& allowance = content()[campaign()].allowance;
    return allowance ? std::optional{allowance->turns - state_->here.turns_spent} : std::nullopt;
}

std::optional<SeenWear> View::wear() const {
    const auto& scarring = content()[campaign()].scarring;
    return scarring ? std::optional{SeenWear{self().wear, rules::wear_limit(*scarring, body())}} : std::nullopt;
}

std::span<const PlaceId> View::route() const { return state_->route; }

std::optional<SeenBattle> View::battle() const {
    const auto& battle = self().battle;
    if (!battle) return std::nullopt;
    const bool has_boss = std::ranges::any_of(battle->foes, [&](ActorId id) {
        const Actor* foe = rules::actor_with_id(state_->here, id);
        return foe != nullptr && foe->has(Trait::boss);
    });
    return SeenBattle{battle->began, battle->kills, battle->gold, has_boss};
}

Point View::at() const { return body().at; }
int View::health() const { return body().health; }

SeenHero View::hero() const {
    const Hero& me = self();
    return {seen_actor(body()),       me.name,  me.class_,   me.mana,   state_->gold, me.enchantments,
            rules::weapon_of(body()), me.forms, me.elements, me.talents};
}

std::vector<SeenPackItem> View::pack() const {
    std::vector<SeenPackItem> seen;
    seen.reserve(self().pack.size());
    for (const PackItem& held : self().pack) seen.push_back(seen_held(context(), held));
    return seen;
}

std::optional<SeenPackItem> View::pack_item(Letter letter) const {
    const PackItem* held = rules::held_at(self(), letter);
    return held != nullptr ? std::optional{seen_held(context(), *held)} : std::nullopt;
}

std::vector<SeenSkill> View::skills() const {
    std::vector<SeenSkill> skills;
    for (const AbilityId ability : rules::abilities_of(context(), body()))
        skills.push_back({ability, rules::turns_until_ready(context(), body(), ability),
                          rules::cooldown_of(body(), content()[ability])});
    return skills;
}

int View::mana_cost(FormId form, ElementId element) const { return rules::mana_cost(context(), body(), form, element); }
std::vector<TalentId> View::talent_choices() const { return rules::talents_on_offer(context(), self()); }

std::vector<TalentId> View::chosen_talents() const {
    std::vector<TalentId> chosen = self().talents;
    std::erase_if(chosen, [&](TalentId talent) { return !rules::can_be_chosen(content()[self().class_], talent); });
    return chosen;
}

std::span<const MonsterId> View::monsters_met() const { return self().met; }

Stats View::stats_with(Letter item) const {
    Stats stats = body().stats();
    const PackItem* held = rules::held_at(self(), item);
    if (held == nullptr || held->worn || !rules::is_identified(context(), held->item.kind)) return stats;
    const auto add = [&](const Item& gear, int sign) {
        const ItemDef& def = content()[gear.kind];
        if (def.carried) return;
        add_stats(stats, def.passive.stats, sign);
        if (def.per_enchant) add_stats(stats, *def.per_enchant, sign * gear.enchant);
    };
    add(held->item, 1);
    if (const PackItem* old = rules::displaced_by(context(), self(), *held)) add(old->item, -1);
    return stats;
}

std::vector<ItemId> View::items_known() const {
    std::vector<ItemId> known = state_->found;
    std::erase_if(known, [&](ItemId kind) { return !rules::is_identified(context(), kind); });
    return known;
}

Size View::size() const { return state_->here.size(); }
const Window& View::sight() const { return self().senses.sight; }
const Grid<TerrainId>& View::remembered() const { return memory().terrain; }
const BitGrid& View::known() const { return memory().index.known; }
const BitGrid& View::walkable() const { return memory().index.walkable; }
bool View::is_dark(Point cell) const { return known()[cell] && state_->here.dark[cell]; }

std::optional<TerrainId> View::terrain(Point cell) const {
    return known()[cell] ? std::optional{remembered()[cell]} : std::nullopt;
}

BitGrid View::safe() const {
    BitGrid cells = walkable() - memory().index.hazards;
    // A fire out of sight has most likely burnt out, and will be seen again before it is reached.
    (memory().index.fleeting - cells).for_each([&](Point cell) { cells.set(cell, !sees(cell)); });
    if (!state_->here.clouds.empty())
        (Window::of(state_->here.index.fumes, at()) & sight()).for_each([&](Point cell) { cells.set(cell, false); });
    return cells;
}

bool View::is_firm(Point cell) const { return walkable()[cell] && !memory().index.hazards[cell]; }

bool View::is_safe(Point cell) const { return is_firm(cell) && !(state_->here.index.fumes[cell] && sees(cell)); }

std::optional<CloudId> View::cloud(Point cell) const {
    const CloudCell* cloud_cell = sees(cell) ? context().cloud_at(cell) : nullptr;
    return cloud_cell != nullptr ? std::optional{cloud_cell->cloud} : std::nullopt;
}

std::vector<Point> View::clouded_cells() const {
    std::vector<Point> cells;
    for (const CloudCell& cloud_cell : state_->here.clouds)
        if (cloud(cloud_cell.at)) cells.push_back(cloud_cell.at);
    return cells;
}

std::vector<SeenFloorItem> View::items() const {
    std::vector<SeenFloorItem> seen;
    seen.reserve(memory().items.size());
    for (const FloorItem& lying : memory().items) seen.push_back(seen_lying(context(), body(), lying));
    return seen;
}

std::vector<SeenFloorItem> View::items_in(Point corner, Size area) const {
    std::vector<SeenFloorItem> seen;
    const Point last = corner + Point{area.width - 1, area.height - 1};
    for (const FloorItem& lying : rules::remembered_items(memory(), corner, last))
        if (area.contains(lying.at - corner)) seen.push_back(seen_lying(context(), body(), lying));
    return seen;
}

std::vector<SeenFloorItem> View::items_at(Point cell) const { return items_in(cell, {1, 1}); }

std::vector<SeenFloorItem> View::items_in_sight() const {
    std::vector<SeenFloorItem> seen;
    (Window::of(state_->here.index.littered, sight().centre) & sight()).for_each([&](Point cell) {
        for (const FloorItem& lying : rules::remembered_items(memory(), cell, cell))
            seen.push_back(seen_lying(context(), body(), lying));
    });
    return seen;
}

std::vector<SeenFloorItem> View::offers() const {
    std::vector<SeenFloorItem> seen;
    for (const FloorItem& lying : memory().items)
        if (lying.price == 0 && rules::is_decision(content(), lying))
            seen.push_back(seen_lying(context(), body(), lying));
    return seen;
}

const BitGrid& View::offer_cells() const { return memory().index.offers; }
bool View::knows_wares() const { return memory().index.wares.any(); }

std::vector<LastSeen> View::last_seen() const {
    std::vector<LastSeen> marks;
    for (const LastSeen& mark : memory().last_seen) {
        const Actor* foe = rules::actor_with_id(state_->here, mark.id);
        const bool is_in_sight = foe != nullptr && rules::hero_sees(context(), seat_of(hero_), *foe);
        if (!is_in_sight && !contains(residents(), Resident{mark.at, mark.kind, Side::foe})) marks.push_back(mark);
    }
    return marks;
}

std::vector<SeenSpot> View::spots() const {
    std::vector<SeenSpot> seen;
    for (const PlacedSpot& placed : state_->here.spots)
        if (known()[placed.at] && !content()[placed.spot].hidden) seen.push_back({placed.at, placed.spot});
    return seen;
}

std::span<const Resident> View::residents() const { return memory().residents; }

std::vector<Resident> View::people() const {
    std::vector<Resident> neutrals;
    for (const Resident& resident : residents())
        if (resident.side == Side::neutral) neutrals.push_back(resident);
    return neutrals;
}

std::vector<Point> View::exits() const {
    std::vector<Point> cells;
    memory().index.stairs.for_each([&](Point cell) { cells.push_back(cell); });
    for (const PlacedSpot& placed : state_->here.spots)
        if (known()[placed.at] && content()[placed.spot].exit) add_once(cells, placed.at);
    return cells;
}

std::vector<Way> View::ways() const {
    std::vector<Way> seen = state_->here.ways;
    std::erase_if(seen, [&](const Way& way) { return !known()[way.at]; });
    return seen;
}

std::vector<SeenActor> View::actors() const {
    std::vector<SeenActor> seen;
    context().for_each_actor_in(sight(), [&](const Actor& other) {
        if (other.id != hero_ && rules::hero_sees(context(), seat_of(hero_), other)) seen.push_back(seen_actor(other));
    });
    std::ranges::sort(seen, {}, &SeenActor::id);
    return seen;
}

std::optional<SeenActor> View::actor_at(Point cell) const {
    if (cell == at()) return seen_actor(body());
    const Actor* other = context().actor_at(cell);
    return other != nullptr && rules::hero_sees(context(), seat_of(hero_), *other) ? std::optional{seen_actor(*other)}
                                                                                   : std::nullopt;
}

std::string_view View::name_of_hero(ActorId hero) const { return state_->heroes[seat_of(hero)].name; }

std::optional<SeenDialogue> View::dialogue() const {
    const auto& talk = self().conversation;
    if (!talk || ending() || prompt() != nullptr) return std::nullopt;
    const DialogueDef& node = content()[talk->node];
    const Actor* speaker = talk->with ? rules::actor_with_id(state_->here, *talk->with) : nullptr;
    SeenDialogue seen{
        speaker != nullptr ? speaker->kind : std::nullopt, describe(node.descriptions).value_or(node.text), {}};
    for (const Answer* answer : rules::answers_on_offer(context(), body())) seen.answers.push_back(answer->text);
    seen.portrait = node.portrait;
    return seen;
}

std::vector<SeenQuest> View::journal() const {
    std::vector<SeenQuest> entries;
    for (const QuestId quest : content().quests.by_key)
        if (auto stage = rules::quest_stage(context(), body(), quest)) entries.push_back(std::move(*stage));
    return entries;
}

std::optional<TextKey> View::describe(std::span<const Description> alternatives) const {
    for (const Description& alternative : alternatives)
        if (rules::holds(context(), alternative.when, rules::about(body()))) return alternative.text;
    return std::nullopt;
}

}  // namespace ark
