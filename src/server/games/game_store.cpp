#include "server/games/game_store.hpp"

#include "base/gzip.hpp"
#include "content/load/packs/archive.hpp"
#include "room/json_codec.hpp"
#include "run/limits.hpp"
#include "saves/content_update.hpp"
#include "saves/recovery.hpp"
#include "server/limits.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

// Loading a game reads the whole journal, and folding it holds up one commit.
constexpr int most_journal_rows = 30'000;
constexpr run::RunId only_run{1};

template <class T>
T stored_value(std::string_view json) {
    run::Result<T> value = room::value_in<T>(room::parse_wrapped(json));
    if (!value) throw std::runtime_error(run::diagnostic(value.error()));
    return std::move(*value);
}

std::int64_t as_number(std::size_t size) { return static_cast<std::int64_t>(size); }

struct Stretch {
    std::int64_t start = 0;
    std::string lines{};
    std::int64_t sequence = 0;

    // Of a row with a start and lines, only what goes beyond the stretch.
    void extend(const Statement& row) {
        const std::int64_t overlap = start + as_number(lines.size()) - row.number(0);
        if (overlap < 0) throw std::runtime_error("a part of the recording is missing");
        lines += row.text(1).substr(std::min(static_cast<std::size_t>(overlap), row.text(1).size()));
    }
};

void fold(Sql& sql) {
    std::map<std::string, Stretch, std::less<>> stretches;
    sql.each("SELECT start, lines, sequence, game FROM journal ORDER BY rowid", [&](const Statement& row) {
        auto stretch = stretches.find(row.text(3));
        if (stretch == stretches.end()) stretch = stretches.emplace(row.text(3), Stretch{row.number(0)}).first;
        stretch->second.extend(row);
        stretch->second.sequence = row.number(2);
    });
    sql.run("DELETE FROM journal");
    const std::int64_t now = unix_time();
    constexpr std::int64_t a_day = 86'400;
    for (const auto& [game, stretch] : stretches) {
        if (!stretch.lines.empty())
            sql.run("INSERT OR REPLACE INTO chunks SELECT id, ?, ? FROM games WHERE id = ?", stretch.start,
                    stretch.lines, game);
        sql.run("UPDATE games SET sequence = ? WHERE id = ?", stretch.sequence, game);
        sql.run("UPDATE games SET played = ?1 WHERE id = ?2 AND played < ?3", now, game, now - a_day);
    }
}

}  // namespace

GameStore::GameStore(Database& database, Libraries& libraries)
    : database_(&database), libraries_(&libraries), content_(archives_, libraries, {}) {
    database.reader().each("SELECT fingerprint, archive FROM contents", [this](const Statement& row) {
        const auto fingerprint = static_cast<std::uint64_t>(row.number(0));
        kept_.insert(fingerprint);
        if (libraries_->loaded(fingerprint) == nullptr)
            archives_.write(saves::layout::content(fingerprint), row.text(1), storage::Durability::quick);
    });
    journal_rows_ = static_cast<int>(database.reader().number("SELECT count(*) FROM journal").value_or(0));
}

std::optional<GameRecord> GameStore::read(const std::string& id) {
    std::optional<GameRecord> game;
    Sql& sql = database_->reader();
    const auto read_game = [&](const Statement& row) {
        game = {
            id, {std::string{row.text(0)}}, stored_value<GamePlan>(row.text(1)), stored_value<RoomRecord>(row.text(2))};
    };
    const auto read_seat = [&](const Statement& row) {
        SeatRecord seat{std::string{row.text(0)}, {std::string{row.text(1)}}, stored_value<Desk>(row.text(2))};
        if (const auto frame = gunzip(row.text(3), run::max_save_bytes))
            seat.last_frame = stored_value<LastFrame>(*frame);
        game->seats.push_back(std::move(seat));
    };
    sql.each("SELECT key, plan, room FROM games WHERE id = ?", read_game, id);
    if (game) sql.each("SELECT token, key, desk, last_frame FROM seats WHERE game = ? ORDER BY rowid", read_seat, id);
    return game;
}

std::string GameStore::read_recording(GameRecord& game) {
    Sql& sql = database_->reader();
    Stretch recording;
    const auto read_chunk = [&](const Statement& row) { recording.extend(row); };
    const auto read_journal = [&](const Statement& row) {
        recording.extend(row);
        game.sequence = row.number(2);
    };
    sql.transaction([&] {
        game.sequence = sql.number("SELECT sequence FROM games WHERE id = ?", game.id).value_or(0);
        sql.each("SELECT start, lines FROM chunks WHERE game = ? ORDER BY start", read_chunk, game.id);
        sql.each("SELECT start, lines, sequence FROM journal WHERE game = ? ORDER BY rowid", read_journal, game.id);
    });
    return std::move(recording.lines);
}

// As a player's save folder would have it, so that it is recovered in the same way.
std::optional<GameStore::StoredRun> GameStore::read_run(GameRecord& game) {
    const std::string recording = read_recording(game);
    if (recording.empty()) return std::nullopt;
    storage::MemoryStorage folder;
    folder.write(saves::layout::recording(saves::layout::unfinished_run(only_run)), recording,
                 storage::Durability::quick);
    const auto read_snapshot = [&](const Statement& row) {
        if (const std::optional<std::string> save = gunzip(row.text(0), run::max_save_bytes))
            folder.write(saves::layout::snapshot(only_run, {1, 0}), *save, storage::Durability::quick);
    };
    database_->reader().each("SELECT save FROM snapshots WHERE game = ?", read_snapshot, game.id);

    run::Result<saves::Recovery> recovery = saves::recover(folder, only_run, content_.finder());
    if (!recovery) throw std::runtime_error(run::diagnostic(recovery.error()));
    for (const run::Error& damage : recovery->damaged)
        log_event("game_repaired", {{"game", game.id}, {"cause", run::diagnostic(damage)}});
    run::Run& run = recovery->run;
    saves::update_content(run, *libraries_);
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
                             room = room::json_of(game.room)](Sql& sql) {
        sql.run("INSERT INTO games (id, key, created, played, sequence, plan, room) VALUES (?1, ?2, ?3, ?3, 0, ?4, ?5)",
                id, key.digest, unix_time(), plan, room);
    });
}

BatchNumber GameStore::remove(const std::string& id) {
    return database_->write([id](Sql& sql) {
        sql.run("DELETE FROM journal WHERE game = ?", id);
        sql.run("DELETE FROM games WHERE id = ?", id);
    });
}

BatchNumber GameStore::write_room(const GameRecord& game) {
    return database_->write([id = game.id, room = room::json_of(game.room)](Sql& sql) {
        sql.run("UPDATE games SET room = ? WHERE id = ?", room, id);
    });
}

BatchNumber GameStore::append(const GameRecord& game, std::size_t start, std::string lines) {
    if (++journal_rows_ > most_journal_rows) fold_journal();
    const bool replaces = start == 0 && !lines.empty();
    return database_->write([id = game.id, start = as_number(start), lines = std::move(lines), sequence = game.sequence,
                             replaces](Sql& sql) {
        if (replaces) {
            sql.run("DELETE FROM journal WHERE game = ?", id);
            sql.run("DELETE FROM chunks WHERE game = ?", id);
        }
        sql.run("INSERT INTO journal VALUES (?, ?, ?, ?)", id, start, lines, sequence);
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

void GameStore::keep_content(const Library& library) {
    const std::uint64_t fingerprint = library.content.fingerprint;
    if (!kept_.insert(fingerprint).second) return;
    const BatchNumber batch = database_->write([&library, fingerprint](Sql& sql) {
        sql.run("INSERT OR IGNORE INTO contents VALUES (?, ?)", static_cast<std::int64_t>(fingerprint),
                Blob{archive_of(library)});
    });
    database_->after(batch, [this, fingerprint](bool is_saved) {
        if (!is_saved) kept_.erase(fingerprint);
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

void GameStore::fold_journal() {
    if (std::exchange(journal_rows_, 0) > 0) database_->write(fold);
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
