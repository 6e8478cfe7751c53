#include "bots/tactician/boss_answers.hpp"

#include "autoplay/pathfinding.hpp"
#include "base/grid/distance_field.hpp"
#include "base/grid/sight.hpp"
#include "base/lists.hpp"
#include "bots/walking.hpp"

namespace ark::bots {
namespace {

constexpr int farthest_errand = 40;
// Staying put is worth more than closing in, and less than any blow.
constexpr Worth worth_of_holding = 2;

// A place to go to, and how many weak points that is expected to work.
struct Errand {
    Point stand;
    int gain = 1;
    std::optional<Action> deed{};  // What to do there, if not to wait.
};

class Planner {
public:
    Planner(const Situation& situation, const Foe& boss)
        : situation_(situation),
          view_(situation.view),
          boss_(boss),
          ground_(free_ground()),
          walk_(ground_, view_.at()) {
        while (walk_.waves() < farthest_errand && walk_.spread()) {
        }
    }

    ScoredAction best() {
        const WeakPoints& weak = situation_.weak_points;
        for (const Point seat : weak.seats) weigh({seat});
        for (const Switch& lever : weak.switches) plan_switch(lever);
        for (const Point prop : weak.props) plan_prop(prop);
        // A sleeper follows nobody.
        if (boss_.is_awake() && !weak.baits.empty()) plan_bait(weak.baits);
        if (boss_.is_awake() && !weak.snares.empty()) plan_snare(weak.snares);
        if (boss_.is_awake() && weak.dreads_marks) plan_marks();
        if (!chosen_) return {};
        if (chosen_->stand != view_.at()) return step_on(way_to(chosen_->stand));
        const Worth worth = chosen_->deed ? prize(0) : worth_of_holding;
        return {chosen_->deed.value_or(action::Wait{}), worth - situation_.imminent_peril(view_.at())};
    }

private:
    BitGrid free_ground() const {
        BitGrid ground = view_.passable();
        for (const Foe& foe : situation_.foes) ground.set(foe.actor.at, false);
        for (const Resident& resident : view_.residents()) ground.set(resident.at, false);
        for (const Threat& threat : situation_.threats)
            if (threat.turns == 1 && distance(threat.at, view_.at()) == 1) ground.set(threat.at, false);
        return ground;
    }

    // A turn spent on the guard is worth a few times the share of a blow that the guard stops.
    Worth prize(int steps_left) const {
        return boss_.menace * (100 - boss_.gets_through) * 3 / 100 * 12 / (12 + std::min(steps_left, 12));
    }

    // From the first step to the goal.
    std::vector<Point> way_to(Point goal) const {
        std::vector<Point> way;
        for (Point cell = goal; cell != view_.at();) {
            way.push_back(cell);
            const auto back = walk_.downhill(cell);
            if (!back) break;
            cell = cell + *back;
        }
        std::ranges::reverse(way);
        return way;
    }

    ScoredAction step_on(const std::vector<Point>& way) const {
        const action::Step step = autoplay::step_to(view_, way.front());
        if (!view_.check(step).accepted()) return {};
        return {step, prize(count_of(way)) - situation_.imminent_peril(way.front()), false,
                Post{chosen_->stand, chosen_->deed}};
    }

    // Where the boss is expected after each turn, if the hero walks to the goal and stays there.
    std::vector<Point> pursuit(Point goal, int turns) const {
        const std::vector<Point> way = way_to(goal);
        const int wanted = std::max(1, boss_.actor.kind ? view_.content()[*boss_.actor.kind].keeps_distance.value : 0);
        const bool is_busy = boss_.intent == IntentKind::strike || !boss_.is_awake();
        std::vector<Point> trail;
        Point at = boss_.actor.at;
        for (int turn = 0; turn < turns; ++turn) {
            const Point hero = turn < count_of(way) ? way[static_cast<std::size_t>(turn)] : goal;
            if (distance(at, hero) > wanted && (turn > 0 || !is_busy)) at = step_after(at, hero);
            trail.push_back(at);
        }
        return trail;
    }

    Point step_after(Point from, Point hero) const {
        if (const Point straight = from + step_towards(from, hero); view_.walkable()[straight]) return straight;
        Point nearest = from;
        for (const Point step : steps)
            if (view_.walkable()[from + step] && distance_squared(from + step, hero) < distance_squared(nearest, hero))
                nearest = from + step;
        return nearest;
    }

    void weigh(const Errand& errand) {
        if (errand.gain <= 0 || !walk_.is_reached(errand.stand)) return;
        const int appeal = errand.gain * 1000 / (walk_[errand.stand] + 4);
        if (appeal <= appeal_) return;
        appeal_ = appeal;
        chosen_ = errand;
    }

    template <class Visit>
    void for_each_stand_near(const std::vector<Point>& cells, int radius, Visit&& visit) const {
        BitGrid near{view_.size()};
        for (const Point cell : cells)
            Window::around(cell, radius).for_each([&](Point one) {
                if (view_.size().contains(one)) near.set(one);
            });
        (near & walk_.reached()).for_each(visit);
    }

    void plan_switch(const Switch& lever) {
        const bool is_time = !lever.is_delayed || !boss_.is_awake() || boss_.gap <= 4;
        const std::optional<Action> pull = is_time ? std::optional<Action>{action::Operate{lever.at}} : std::nullopt;
        for (const Point step : steps) weigh({lever.at + step, 1, pull});
    }

    // Once it is within reach, it is attacked like any foe.
    void plan_prop(Point prop) {
        if (view_.actor_at(prop) && view_.check(action::Attack{prop}).accepted()) return weigh({view_.at()});
        for (const Point step : steps) weigh({prop + step});
    }

    // Whether the ability, aimed at a hero who stands there, would reach the bait.
    bool draws(const Bait& bait, Point boss, Point stand) const {
        const Aim& aim = view_.content()[bait.ability].power.aim;
        const Point offset = bait.at - stand;
        if (aim.shape == Shape::cross)
            return (offset.x == 0 || offset.y == 0) && distance(stand, bait.at) <= aim.radius &&
                   contains(ray(view_.walkable(), stand, bait.at, aim.radius), bait.at);
        if (aim.shape != Shape::beam) return within_radius(stand, bait.at, aim.radius);
        // A charge stops where the hero stood, so only what is right behind will do.
        return boss != stand && distance(stand, bait.at) == 1 &&
               contains(ray(view_.walkable(), boss, stand, distance(boss, stand) + 1), bait.at);
    }

    void plan_bait(const std::vector<Bait>& baits) {
        std::vector<Point> cells;
        int radius = 1;
        for (const Bait& bait : baits) {
            cells.push_back(bait.at);
            radius = std::max<int>(radius, view_.content()[bait.ability].power.aim.radius);
        }
        for_each_stand_near(cells, radius, [&](Point stand) {
            const Point boss = walk_[stand] == 0 ? boss_.actor.at : pursuit(stand, walk_[stand]).back();
            const auto hits = std::ranges::count_if(baits, [&](const Bait& bait) { return draws(bait, boss, stand); });
            weigh({stand, static_cast<int>(hits * hits)});
        });
    }

    void plan_snare(const std::vector<Point>& snares) {
        for_each_stand_near(snares, 2, [&](Point stand) {
            std::vector<Point> sprung;
            for (const Point cell : pursuit(stand, walk_[stand] + boss_.gap))
                if (cell != boss_.actor.at && contains(snares, cell)) add_once(sprung, cell);
            weigh({stand, std::min(count_of(sprung), 2)});
        });
    }

    void plan_marks() {
        std::vector<Point> marks;
        int turns = 0;
        for (const Threat& threat : situation_.threats) {
            if (threat.from) continue;
            marks.push_back(threat.at);
            turns = threat.turns;
        }
        for_each_stand_near(marks, 1, [&](Point stand) {
            if (walk_[stand] > turns || contains(marks, stand)) return;
            // A fuse goes off before the monsters move.
            if (contains(marks, turns > 1 ? pursuit(stand, turns - 1).back() : boss_.actor.at)) weigh({stand});
        });
    }

    const Situation& situation_;
    const View& view_;
    const Foe& boss_;
    BitGrid ground_;
    DistanceField walk_;
    std::optional<Errand> chosen_;
    int appeal_ = 0;
};

}  // namespace

ScoredAction best_answer(const Situation& situation) {
    const Foe* boss = situation.guarded_boss();
    if (boss == nullptr || situation.is_plain()) return {};
    if (boss->blunders && situation.imminent_peril(situation.view.at()) > 0) return {};
    ScoredAction answer = Planner{situation, *boss}.best();
    if (answer.action || boss->is_awake()) return answer;
    // A shot from the door would only bring it out of the room that holds the answer.
    const std::optional<Action> step =
        boss->gap > 1 ? autoplay::step_closer(situation.view, boss->actor.at) : std::nullopt;
    return {step, 2 * boss->menace, false, Post{boss->actor.at}};
}

std::optional<Action> keep_to(const View& view, const Post& post) {
    if (post.stand != view.at()) return step_towards_cell(view, post.stand);
    return post.deed && view.check(*post.deed).accepted() ? post.deed : std::nullopt;
}

std::optional<Action> seek_boss(const View& view, bool even_asleep) {
    for (const LastSeen& seen : view.last_seen()) {
        if (!view.content()[seen.kind].body.passive.traits.has(Trait::boss)) continue;
        if (seen.asleep && !even_asleep) continue;
        if (const auto step = step_towards_cell(view, seen.at)) return step;
    }
    return std::nullopt;
}

}  // namespace ark::bots
