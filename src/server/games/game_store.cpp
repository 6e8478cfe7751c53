#include "server/games/game_store.hpp"

#include "base/gzip.hpp"
#include "room/json_codec.hpp"
#include "run/limits.hpp"
#include "saves/content_update.hpp"
#include "saves/recovery.hpp"
#include "server/limits.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

constexpr run::RunId only_run{1};

template <class T>
T stored_value(std::string_view json) {
    run::Result<T> value = room::value_in<T>(room::parse_wrapped(json));
    if (!value) throw std::runtime_error(run::diagnostic(value.error()));
    return std::move(*value);
}

}  // namespace

std::optional<GameRecord> GameStore::read(const std::string& id) {
    std::optional<GameRecord> game;
    Sql& sql = database_->reader();
    const auto read_game = [&](const Statement& row) {
        game = {
            id, {std::string{row.text(0)}}, stored_value<GamePlan>(row.text(1)), stored_value<RoomRecord>(row.text(2))};
    };
    const auto read_seat = [&](const Statement& row) {
        SeatRecord seat{std::string{row.text(0)}, {std::string{row.text(1)}}, stored_value<Desk>(row.text(2))};
        // A game can do without it.
        if (const auto json = gunzip(row.text(3), run::max_save_bytes))
            if (auto frame = room::value_in<LastFrame>(room::parse_wrapped(*json))) seat.last_frame = std::move(*frame);
        game->seats.push_back(std::move(seat));
    };
    sql.each("SELECT key, plan, room FROM games WHERE id = ?", read_game, id);
    if (game) sql.each("SELECT token, key, desk, last_frame FROM seats WHERE game = ? ORDER BY rowid", read_seat, id);
    return game;
}

// As a player's save folder would have it, so that it is recovered in the same way.
std::optional<GameStore::StoredRun> GameStore::read_run(GameRecord& game, Shelf& shelf) {
    const std::string recording = journal_.read(game);
    if (recording.empty()) return std::nullopt;
    storage::MemoryStorage folder;
    folder.write(saves::layout::recording(saves::layout::unfinished_run(only_run)), recording,
                 storage::Durability::quick);
    const auto read_snapshot = [&](const Statement& row) {
        if (const std::optional<std::string> save = gunzip(row.text(0), run::max_save_bytes))
            folder.write(saves::layout::snapshot(only_run, {1, 0}), *save, storage::Durability::quick);
    };
    database_->reader().each("SELECT save FROM snapshots WHERE game = ?", read_snapshot, game.id);

    run::Result<saves::Recovery> recovery = saves::recover(folder, only_run, shelf.finder());
    if (!recovery) throw std::runtime_error(run::diagnostic(recovery.error()));
    for (const run::Error& damage : recovery->damaged)
        log_event("game_repaired", {{"game", game.id}, {"cause", run::diagnostic(damage)}});
    run::Run& run = recovery->run;
    saves::update_content(run, shelf.libraries());
    if (run.version() != run::version_of(run.content())) run.note_checkpoint();
    const bool goes_on = run.log().text_from(0).starts_with(recording);
    return StoredRun{std::move(run), goes_on ? recording.size() : 0};
}

bool GameStore::has(const std::string& id) {
    return database_->reader().number("SELECT 1 FROM games WHERE id = ?", id).has_value();
}

int GameStore::count_of_key(const KeyId& key) {
    return static_cast<int>(
        database_->reader().number("SELECT count(*) FROM games WHERE key = ?", key.digest).value_or(0));
}

std::vector<GameStore::Listed> GameStore::list(const KeyId& key, const std::string& before) {
    std::vector<Listed> games;
    const auto add_game = [&games](const Statement& row) {
        games.push_back({std::string{row.text(0)}, stored_value<GamePlan>(row.text(1)).campaign,
                         stored_value<RoomRecord>(row.text(2)).phase, row.number(3)});
    };
    Sql& sql = database_->reader();
    const std::int64_t end =
        before.empty()
            ? INT64_MAX
            : sql.number("SELECT number FROM games WHERE id = ? AND key = ?", before, key.digest).value_or(0);
    sql.each("SELECT id, plan, room, created FROM games WHERE key = ? AND number < ? ORDER BY number DESC LIMIT ?",
             add_game, key.digest, end, std::int64_t{most_listed});
    return games;
}

std::optional<KeptAnswer> GameStore::read_answer(const std::string& token, const std::string& name) {
    std::optional<KeptAnswer> answer;
    const auto read_row = [&](const Statement& row) {
        answer = {name, std::string{row.text(0)}, std::string{row.text(1)}, row.number(2)};
    };
    database_->reader().each("SELECT line, frame, number FROM answers WHERE seat = ? AND name = ?", read_row, token,
                             name);
    return answer;
}

std::int64_t GameStore::last_answer_number(const std::string& token) {
    return database_->reader().number("SELECT max(number) FROM answers WHERE seat = ?", token).value_or(0);
}

BatchNumber GameStore::add(const GameRecord& game) {
    return database_->write([id = game.id, key = game.key, plan = room::json_of(game.plan),
                             room = room::json_of(game.room), upload = game.plan.upload](Sql& sql) {
        sql.run(
            "INSERT INTO games (id, key, created, played, sequence, plan, room, upload) "
            "VALUES (?1, ?2, ?3, ?3, 0, ?4, ?5, ?6)",
            id, key.digest, unix_time(), plan, room, upload);
    });
}

BatchNumber GameStore::remove(const std::string& id) {
    journal_.remove(id);
    return database_->write([id](Sql& sql) { sql.run("DELETE FROM games WHERE id = ?", id); });
}

BatchNumber GameStore::write_room(const GameRecord& game) {
    return database_->write([id = game.id, room = room::json_of(game.room)](Sql& sql) {
        sql.run("UPDATE games SET room = ? WHERE id = ?", room, id);
    });
}

std::optional<BatchNumber> GameStore::write_snapshot(const std::string& id, const run::Run& run) {
    run::Result<std::string> save =
        write_checked_save(run, heading_of(run, only_run, only_run, std::nullopt), run::SaveParts::state);
    if (!save) {
        log_event("snapshot_failed", {{"game", id}, {"cause", run::diagnostic(save.error())}});
        return std::nullopt;
    }
    return database_->write([id, save = std::move(*save)](Sql& sql) {
        sql.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?)", id, Blob{gzip(save)});
    });
}

BatchNumber GameStore::remove_snapshots(const std::string& id) {
    return database_->write([id](Sql& sql) {
        sql.run("DELETE FROM snapshots WHERE game = ?", id);
        sql.run("UPDATE seats SET last_frame = x'' WHERE game = ?", id);
    });
}

BatchNumber GameStore::write_seat(const std::string& game, const SeatRecord& seat) {
    return database_->write([game, token = seat.token, key = seat.key, desk = room::json_of(seat.desk)](Sql& sql) {
        sql.run(
            "INSERT INTO seats (token, game, key, desk) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET desk = ?4",
            token, game, key.digest, desk);
    });
}

BatchNumber GameStore::write_last_frame(const SeatRecord& seat) {
    return database_->write([token = seat.token, frame = seat.last_frame](Sql& sql) {
        sql.run("UPDATE seats SET last_frame = ? WHERE token = ?", Blob{gzip(room::json_of(frame))}, token);
    });
}

BatchNumber GameStore::remove_seat(const std::string& token) {
    return database_->write([token](Sql& sql) { sql.run("DELETE FROM seats WHERE token = ?", token); });
}

BatchNumber GameStore::write_answer(const std::string& token, KeptAnswer answer) {
    return database_->write([token, answer = std::move(answer)](Sql& sql) {
        sql.run("DELETE FROM answers WHERE seat = ? AND number <= ?", token, answer.number - most_answers_kept);
        sql.run("INSERT OR REPLACE INTO answers VALUES (?, ?, ?, ?, ?)", token, answer.name, answer.number, answer.line,
                answer.frame);
    });
}

std::vector<std::string> GameStore::abandoned() {
    constexpr std::int64_t games_at_a_time = 500;
    // A day more, since `played` is written only once a day.
    const std::int64_t oldest = unix_time() - std::chrono::seconds{key_lifetime + std::chrono::days{1}}.count();
    std::vector<std::string> ids;
    const std::int64_t after = std::exchange(abandoned_after_, 0);
    const auto judge = [&](const Statement& row) {
        abandoned_after_ = row.number(0);
        if (row.number(2) != 0) ids.emplace_back(row.text(1));
    };
    database_->reader().each(
        "SELECT number, id, played < ? AND NOT EXISTS (SELECT 1 FROM keys WHERE digest = games.key) AND NOT EXISTS "
        "(SELECT 1 FROM seats JOIN keys ON digest = seats.key WHERE game = games.id) "
        "FROM games WHERE number > ? ORDER BY number LIMIT ?",
        judge, oldest, after, games_at_a_time);
    return ids;
}

}  // namespace ark::server
