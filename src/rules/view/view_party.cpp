#include "rules/party/pace.hpp"
#include "rules/party/votes.hpp"
#include "rules/view/view.hpp"

// The other heroes, and whom the world waits for.
namespace ark {

bool View::is_party() const { return state_->is_party(); }
int View::seats() const { return count_of(state_->heroes); }

SeenMember View::member(ActorId hero) const {
    const Actor& actor = state_->here.actors[seat_of(hero)];
    const Hero& own = state_->heroes[seat_of(hero)];
    return {hero,
            own.name,
            own.class_,
            actor.at,
            actor.health,
            actor.stats().health,
            own.presence,
            own.is_in_danger,
            rules::is_awaited(*state_, actor),
            find_by(state_->votes, &Vote::hero, hero) != nullptr};
}

std::vector<SeenMember> View::friends() const {
    std::vector<SeenMember> others;
    for (std::size_t seat = 0; seat < state_->heroes.size(); ++seat)
        if (hero_actor(seat) != hero_ && state_->heroes[seat].presence != Presence::gone)
            others.push_back(member(hero_actor(seat)));
    return others;
}

bool View::may_act() const { return !ending() && rules::may_act(*state_, body()); }
std::span<const Vote> View::votes() const { return state_->votes; }
int View::votes_missing() const { return rules::votes_missing(*state_); }

}  // namespace ark
