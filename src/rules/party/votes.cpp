#include "rules/party/votes.hpp"

#include "rules/effects/effects.hpp"
#include "rules/party/members.hpp"

namespace ark::rules {
namespace {

// Those who are away have a say only while nobody else stands.
Witnesses voters_of(const State& state) {
    Witnesses standing;
    Witnesses present;
    for (std::size_t seat = 0; seat < state.heroes.size(); ++seat) {
        if (!state.here.actors[seat].is_alive()) continue;
        standing = standing | Witnesses::only(hero_actor(seat));
        if (state.heroes[seat].presence == Presence::here) present = present | Witnesses::only(hero_actor(seat));
    }
    return present.any() ? present : standing;
}

void set_out(TurnContext& game, const Destination& destination) {
    if (destination.place) game.departure = Departure{*destination.place, destination.arrive, destination.turns};
    else win_run(game, std::nullopt);
}

}  // namespace

void make_for(TurnContext& game, const Actor& hero, const Destination& destination) {
    State& state = game.state;
    if (!state.is_party()) return set_out(game, destination);
    if (!hero.is_alive()) return;
    const Vote vote{hero.id, destination};
    if (!contains(state.votes, vote)) {
        withdraw_vote(state, hero.id);
        state.votes.push_back(vote);
    }
    game.tell(Witnesses::all(), event::Voted{known_to_all(hero), vote.destination.place, votes_missing(state)});
}

bool withdraw_vote(State& state, ActorId hero) {
    return std::erase_if(state.votes, [&](const Vote& vote) { return vote.hero == hero; }) > 0;
}

const Vote* vote_to_follow(const State& state, std::optional<int> hero_number) {
    if (hero_number) return find_by(state.votes, &Vote::hero, static_cast<ActorId>(*hero_number));
    if (state.votes.empty()) return nullptr;
    const Witnesses voters = voters_of(state);
    return &*std::ranges::max_element(state.votes, {}, [&](const Vote& vote) {
        return std::ranges::count_if(state.votes, [&](const Vote& other) {
            return voters.has(other.hero) && other.destination == vote.destination;
        });
    });
}

int votes_missing(const State& state) {
    const Witnesses voters = voters_of(state);
    const auto cast = std::ranges::count_if(state.votes, [&](const Vote& vote) { return voters.has(vote.hero); });
    return std::max(0, std::popcount(voters.seats) / 2 + 1 - static_cast<int>(cast));
}

void count_votes(TurnContext& game) {
    if (game.state.votes.empty() || game.state.ending || game.departure || votes_missing(game.state) > 0) return;
    set_out(game, vote_to_follow(game.state, std::nullopt)->destination);
    game.state.votes.clear();
}

}  // namespace ark::rules
