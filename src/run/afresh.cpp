#include "run/afresh.hpp"

#include "run/opening.hpp"

namespace ark::run {

Result<Run> afresh(const Run& old, std::uint32_t seed) {
    const View view = old.view();
    // The day's twist belongs to the day's seed.
    Setup setup{view.campaign(), seed, {}, view.rank(), old.labels().has(Label::daily) ? std::nullopt : view.twist()};
    for (std::size_t seat = 0; std::cmp_less(seat, view.seats()); ++seat) {
        const SeenMember hero = view.member(hero_actor(seat));
        setup.heroes.push_back({std::string{hero.name}, hero.class_});
    }
    const Result<Opening> opening = read_opening(old.content(), old.recording());
    if (opening) setup.head_start = opening->setup.head_start;
    if (!old.labels().has(Label::scenario)) {
        Run fresh{old.content(), setup};
        fresh.add_label(Label::chosen_seed);
        return fresh;
    }
    if (!opening) return opening.error();
    if (!opening->scenario) return Error{ErrorCode::not_a_recording};
    return Run{old.content(), setup, *opening->scenario, opening->scenario_source};
}

}  // namespace ark::run
