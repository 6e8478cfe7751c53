#include "rules/view/belief.hpp"

#include "rules/view/senses.hpp"

namespace ark::rules {

Belief::Belief(ReadContext truth, const Actor& hero) : truth_(truth), index_(truth.index()) {
    const Window& sight = truth.hero(hero).senses.sight;
    const MemoryIndex& memory = truth.here().memories[seat_of(hero.id)].index;
    BitGrid seen{truth.here().size()};
    sight.for_each([&](Point cell) {
        if (seen.size().contains(cell)) seen.set(cell);
    });
    index_.transparent &= seen;
    index_.transparent |= ~(memory.opaque | seen);
    index_.open = ~memory.solid;
    index_.chasms = memory.chasms;
    index_.littered &= seen;
    index_.occupied &= seen;
    truth.for_each_actor_in(sight, [&](const Actor& other) {
        if (!hero_sees(truth, seat_of(hero.id), other)) index_.occupied.set(other.at, false);
    });
}

}  // namespace ark::rules
