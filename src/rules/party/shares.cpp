#include "rules/party/shares.hpp"

namespace ark::rules {
namespace {

constexpr ActorId first_hero = hero_actor(0);
constexpr int largest_pile = 99'999;

// What a lone hero has left lying becomes that hero's own copy.
void claim_finds(const Content& content, std::vector<FloorItem>& items) {
    for (FloorItem& lying : items)
        if (is_for_each_hero(content, lying)) lying.owner = first_hero;
}

}  // namespace

std::vector<ActorId> sharers_of(const State& state) {
    std::vector<ActorId> heroes;
    for (std::size_t seat = 0; seat < state.heroes.size(); ++seat)
        if (state.heroes[seat].presence != Presence::gone) heroes.push_back(hero_actor(seat));
    return heroes;
}

int extra_heroes(const State& state) { return state.is_party() ? std::max(0, count_of(sharers_of(state)) - 1) : 0; }

bool is_for_each_hero(const Content& content, const FloorItem& lying) {
    const Category category = content[lying.item.kind].category;
    return lying.offer > 0 || (!lying.discarded && category != Category::gold && category != Category::key);
}

void scale_to_party(ReadContext context, Place& place) {
    if (!context.state.is_party()) return;
    const std::vector<ActorId> sharers = sharers_of(context.state);
    for (Actor& monster : place.actors) {
        monster.extra_heroes = extra_heroes(context.state);
        monster.gold *= count_of(sharers);
    }
    for (FloorItem& lying : std::exchange(place.items, {})) {
        if (is_for_each_hero(context.content, lying)) {
            for (const ActorId hero : sharers) place.items.emplace_back(lying).owner = hero;
            continue;
        }
        if (context.content[lying.item.kind].category == Category::gold)
            lying.item.count = std::min(lying.item.count * count_of(sharers), largest_pile);
        place.items.push_back(lying);
    }
}

void share_place_with_newcomer(const Content& content, Place& place, ActorId model, ActorId newcomer) {
    if (place.memories.size() == 1) {
        claim_finds(content, place.items);
        claim_finds(content, place.memories.front().items);
    }
    for (const FloorItem& lying : std::vector{place.items})
        if (lying.owner == model) place.items.emplace_back(lying).owner = newcomer;
    Memory memory = place.memories[seat_of(model)];
    for (FloorItem& lying : memory.items)
        if (lying.owner) lying.owner = newcomer;
    place.memories.push_back(std::move(memory));
}

}  // namespace ark::rules
