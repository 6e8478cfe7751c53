#pragma once

#include "server/games/journal.hpp"
#include "server/shelf.hpp"

// Games in the database.
namespace ark::server {

class GameStore {
public:
    struct StoredRun {
        run::Run run;
        std::size_t saved_size = 0;  // Of its recording.
    };
    struct Listed {
        std::string id;
        std::string campaign;
        room::Phase phase{};
        std::int64_t created = 0;
    };

    explicit GameStore(Database& database) : database_(&database), journal_(database) {}

    Journal& journal() { return journal_; }

    // These throw for a game that is damaged.
    std::optional<GameRecord> read(const std::string& id);
    // None in the lobby. It has been brought up to today's content.
    std::optional<StoredRun> read_run(GameRecord& game, Shelf& shelf);

    bool has(const std::string& id);
    int count_of_key(const KeyId& key);
    // The newest first, from the one after `before` if that is not empty.
    std::vector<Listed> list(const KeyId& key, const std::string& before);
    std::optional<KeptAnswer> read_answer(const std::string& token, const std::string& name);
    std::int64_t last_answer_number(const std::string& token);

    BatchNumber add(const GameRecord& game);
    BatchNumber remove(const std::string& id);
    BatchNumber write_room(const GameRecord& game);
    // None if the run does not read back as itself.
    std::optional<BatchNumber> write_snapshot(const std::string& id, const run::Run& run);
    // The run's, and the last frames of the seats.
    BatchNumber remove_snapshots(const std::string& id);

    BatchNumber write_seat(const std::string& game, const SeatRecord& seat);
    BatchNumber write_last_frame(const SeatRecord& seat);
    BatchNumber remove_seat(const std::string& token);
    BatchNumber write_answer(const std::string& token, KeptAnswer answer);

    // Some of those that nobody has played for as long as a key lasts, and whose keys have all lapsed.
    std::vector<std::string> abandoned();

private:
    Database* database_;
    Journal journal_;
    std::int64_t abandoned_after_ = 0;  // Where the search goes on.
};

}  // namespace ark::server
