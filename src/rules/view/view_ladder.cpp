#include "content/campaign_bosses.hpp"
#include "rules/ladder/chronicle.hpp"
#include "rules/view/view.hpp"

// The rank, the conducts, what has been achieved, and the score.
namespace ark {
namespace {

// Far above what a run can earn, and far below what a save can hold.
constexpr std::int64_t most_points = 10'000'000;

int points(std::int64_t earned) { return static_cast<int>(std::min(earned, most_points)); }

}  // namespace

int View::rank() const { return state_->rank; }
std::optional<ComplicationId> View::twist() const { return state_->twist; }
std::span<const ComplicationId> View::complications() const { return state_->complications; }
bool View::has_won() const { return ending() && ending()->outcome == Outcome::won; }

std::vector<SeenConduct> View::conducts() const {
    std::vector<SeenConduct> seen;
    seen.reserve(state_->conducts.size());
    for (const ConductId conduct : state_->conducts) {
        const int deeds = rules::count_deeds(content(), self(), content()[conduct].forbids);
        seen.push_back({conduct, deeds, deeds <= content()[conduct].allows});
    }
    return seen;
}

bool View::has_cleared(PlaceId one) const { return contains(route(), one) && (one != place() || has_won()); }

std::vector<PlaceId> View::branches_cleared() const {
    std::vector<PlaceId> branches = content()[campaign()].branches;
    std::erase_if(branches, [this](PlaceId branch) { return !has_cleared(branch); });
    return branches;
}

std::vector<MonsterId> View::bosses_beaten() const {
    std::vector<MonsterId> bosses;
    for (const PlaceId one : route())
        if (const auto boss = has_cleared(one) ? boss_of(content(), one) : std::nullopt) add_once(bosses, *boss);
    return bosses;
}

// Nothing that can be done again and again counts, kills least of all, so there is nothing to farm.
Score View::score() const {
    const Scoring& scoring = content()[campaign()].score;
    Score score{.depth = statistics().deepest * scoring.depth,
                .gold = points(std::int64_t{statistics().gold_found} * scoring.gold),
                .branches = count_of(branches_cleared()) * scoring.branch};
    if (has_won()) {
        score.win = scoring.win;
        score.speed = std::min(2 * scoring.speed, scoring.speed * scoring.par / std::max(1, turn()));
        for (const SeenConduct& seen : conducts())
            score.conducts += seen.is_kept ? content()[seen.conduct].points.value : 0;
    }
    score.rank = points(std::int64_t{score.total()} * rank() * scoring.rank / 100);
    return score;
}

}  // namespace ark
