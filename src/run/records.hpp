#pragma once

#include "run/summary.hpp"

// What a player's finished runs add up to. It names content by key, and does not grow with the number of runs.
namespace ark::run {

// Of one class, or of all.
struct Results {
    int runs = 0;
    int wins = 0;
    std::optional<int> highest_rank;  // That was won.
    std::optional<Turn> fastest_win;
    int best_score = 0;
    int streak = 0;  // Wins in a row, up to the last run.
    int best_streak = 0;
    ARK_FIELDS(Results, runs, wins, highest_rank, fastest_win, best_score, streak, best_streak);
};

struct ClassResults {
    std::string class_;
    Results results;
    ARK_FIELDS(ClassResults, class_, results);
};

struct Records {
    std::string campaign;
    Results overall{};
    std::vector<ClassResults> classes{};
    Feats feats{};
    int next_rank = 0;  // That of the last run but for daily ones, or the one above if it was won.
    ARK_FIELDS(Records, campaign, overall, classes, feats, next_rank);

    Results of_class(std::string_view key) const;
    // The highest that is no practice.
    int open_rank() const { return overall.highest_rank ? *overall.highest_rank + 1 : 0; }
    // A run that has ended. One that does not count changes nothing.
    void add(const Summary& summary);
};

}  // namespace ark::run
