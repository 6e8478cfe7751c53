#pragma once

#include "content/content.hpp"
#include "world/state.hpp"

// What every question to the rules is given.
namespace ark::rules {

// These two keep the constness of the place.
template <class AnyPlace>
auto* occupant_of(AnyPlace& place, Point cell) {
    return place.index.occupied[cell] ? &place.actors[place.index.occupant[cell]] : nullptr;
}

template <class AnyPlace>
auto* actor_with_id(AnyPlace& place, ActorId id) {
    const auto found = std::partition_point(place.actors.begin(), place.actors.end(),
                                            [&](const Actor& actor) { return actor.id < id; });
    return found != place.actors.end() && found->id == id ? &*found : nullptr;
}

// The game, for asking only.
struct ReadContext {
    const Content& content;
    const State& state;
    const PlaceIndex* believed = nullptr;  // If given, it stands in for the place's own. See view/belief.hpp.

    const Place& here() const { return state.here; }
    const PlaceIndex& index() const { return believed != nullptr ? *believed : state.here.index; }
    const Hero& hero(const Actor& body) const { return state.heroes[seat_of(body.id)]; }
    const Actor& body(std::size_t seat) const { return state.here.actors[seat]; }
    const Actor* actor_at(Point cell) const {
        return index().occupied[cell] ? &here().actors[index().occupant[cell]] : nullptr;
    }
    template <class Visit>
    void for_each_living_hero(Visit&& visit) const {
        for (std::size_t seat = 0; seat < state.heroes.size(); ++seat)
            if (body(seat).is_alive()) visit(body(seat));
    }
    const TerrainDef& terrain(Point cell) const { return content[state.here.terrain[cell]]; }

    const CloudCell* cloud_at(Point cell) const {
        const std::size_t slot = index().cloud_cell[cell];
        return slot == 0 ? nullptr : &here().clouds[slot - 1];
    }

    // The living creatures on those cells, in reading order.
    template <class Visit>
    void for_each_actor_in(const Window& cells, Visit&& visit) const {
        (Window::of(index().occupied, cells.centre) & cells).for_each([&](Point cell) {
            visit(here().actors[index().occupant[cell]]);
        });
    }
};

}  // namespace ark::rules
