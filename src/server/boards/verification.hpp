#pragma once

#include "run/summary.hpp"
#include "server/problem.hpp"

// Plays a recording that has been sent in, and says which board it belongs on. It may run on any thread.
namespace ark::server {

// What a board shows of a run.
struct BoardEntry {
    std::string name;
    std::string class_;
    int score = 0;
    int depth = 0;
    int turn = 0;
    Outcome outcome = Outcome::died;
    std::uint32_t seed = 0;
    std::int64_t sent = 0;
    ARK_FIELDS(BoardEntry, name, class_, score, depth, turn, outcome, seed, sent);
};

struct VerifiedRun {
    std::string board;
    bool is_daily = false;
    BoardEntry entry;
    std::string recording;  // Written anew, so it holds nothing but the run.
    std::string commands;   // A digest that a copy under another name has too.
};

std::string daily_board(std::int64_t time);
std::string rank_board(int rank);

OrProblem<VerifiedRun> verify_run(const Content& content, std::string recording, std::int64_t now);

}  // namespace ark::server
