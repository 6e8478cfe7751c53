#pragma once

#include "server/games/records.hpp"

// The recordings of games in the database.
//
// What is played goes to the end of one journal for all games, so that a batch writes a page or two and not one for
// each game. Now and then the journal is folded into chunks, which lie in the order of the games.
namespace ark::server {

class Journal {
public:
    explicit Journal(Database& database);

    // It also reads the game's sequence. Throws if a part is missing.
    std::string read(GameRecord& game);
    BatchNumber append(const GameRecord& game, std::size_t start, std::string lines, Haste haste);
    BatchNumber remove(const std::string& game);

    // A little with each batch, so that it holds up no answer for long.
    void fold();
    void fold_at_once();

private:
    class Fold;

    void go_on_folding();

    Database* database_;
    // A row's number is never used twice, so a fold can tell whether the rows that it has read are still there.
    std::int64_t last_row_ = 0;
    std::int64_t folded_to_ = 0;
    std::shared_ptr<Fold> fold_;  // Null unless one is under way.
};

}  // namespace ark::server
