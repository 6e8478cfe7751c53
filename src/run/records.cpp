#include "run/records.hpp"

#include "base/lists.hpp"

namespace ark::run {
namespace {

void add_result(Results& results, const Summary& summary) {
    ++results.runs;
    results.best_score = std::max(results.best_score, summary.score);
    results.streak = summary.is_won() ? results.streak + 1 : 0;
    if (!summary.is_won()) return;
    ++results.wins;
    results.highest_rank = std::max(results.highest_rank.value_or(0), summary.rank);
    results.fastest_win = std::min(results.fastest_win.value_or(summary.turn), summary.turn);
    results.best_streak = std::max(results.best_streak, results.streak);
}

}  // namespace

Results Records::of_class(std::string_view key) const {
    const ClassResults* found = find_by(classes, &ClassResults::class_, key);
    return found != nullptr ? found->results : Results{};
}

void Records::add(const Summary& summary) {
    if (!counts_for_records(summary.labels)) return;
    add_result(overall, summary);
    ClassResults* own = find_by(classes, &ClassResults::class_, summary.class_);
    if (own == nullptr) own = &classes.emplace_back(ClassResults{summary.class_, {}});
    add_result(own->results, summary);
    if (!summary.labels.has(Label::daily)) next_rank = summary.rank + (summary.is_won() ? 1 : 0);
    for (const FeatKind kind : values_of<FeatKind>)
        for (const std::string& key : summary.feats[kind]) add_once(feats[kind], key);
}

}  // namespace ark::run
