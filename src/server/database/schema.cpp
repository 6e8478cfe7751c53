#include "server/database/schema.hpp"

#include <fmt/format.h>

#include <array>

namespace ark::server {
namespace {

constexpr std::int64_t application_id = 0x41726b6e;  // "Arkn"

// Keys, tokens and idempotency keys are there only as digests. Times are seconds since 1970.
constexpr std::string_view first_tables = R"sql(
CREATE TABLE keys (digest TEXT PRIMARY KEY, used INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX keys_by_use ON keys (used);

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    key TEXT NOT NULL,
    created INTEGER NOT NULL,
    played INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    plan TEXT NOT NULL,
    room TEXT NOT NULL
);
CREATE INDEX games_by_key ON games (key);

-- A recording is its chunks and then its rows of the journal. They may overlap.
CREATE TABLE journal (game TEXT NOT NULL, start INTEGER NOT NULL, lines TEXT NOT NULL, sequence INTEGER NOT NULL);
CREATE TABLE chunks (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    start INTEGER NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (game, start)
) WITHOUT ROWID;
CREATE TABLE snapshots (game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE, save BLOB NOT NULL);
CREATE TABLE contents (fingerprint INTEGER PRIMARY KEY, archive BLOB NOT NULL);

CREATE TABLE seats (
    token TEXT PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    desk TEXT NOT NULL,
    last_frame BLOB NOT NULL DEFAULT x''
);
CREATE INDEX seats_by_game ON seats (game);
CREATE TABLE answers (
    seat TEXT NOT NULL REFERENCES seats (token) ON DELETE CASCADE,
    name TEXT NOT NULL,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    frame TEXT NOT NULL,
    UNIQUE (seat, name),
    UNIQUE (seat, number)
);

CREATE TABLE runs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    board TEXT NOT NULL,
    version TEXT NOT NULL,
    score INTEGER NOT NULL,
    key TEXT NOT NULL,
    commands TEXT NOT NULL UNIQUE,
    entry TEXT NOT NULL,
    recording BLOB NOT NULL
);
CREATE INDEX runs_by_place ON runs (board, version, score DESC, number, key);
)sql";

constexpr std::array all_steps{first_tables};

}  // namespace

std::span<const std::string_view> schema_steps() { return all_steps; }

void migrate(Sql& sql, std::span<const std::string_view> steps) {
    const std::int64_t version = sql.number("PRAGMA user_version").value_or(0);
    if (sql.number("PRAGMA application_id") != application_id && sql.number("SELECT count(*) FROM sqlite_schema") != 0)
        throw SqlError("it is not a database of this server");
    if (std::cmp_greater(version, steps.size()))
        throw SqlError(fmt::format("it has version {}, and this server knows only up to {}", version, steps.size()));
    if (std::cmp_equal(version, steps.size())) return;
    sql.transaction([&] {
        for (const std::string_view step : steps.subspan(static_cast<std::size_t>(version)))
            sql.run_script(std::string{step});
        sql.run_script(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps.size()));
    });
}

}  // namespace ark::server
