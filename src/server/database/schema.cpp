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

// Roles are the numbers of workshop::Role. An account is a digest of the issuer and the subject.
constexpr std::string_view workshop_tables = R"sql(
CREATE TABLE projects (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    changed INTEGER NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 0,
    epoch INTEGER NOT NULL DEFAULT 0,
    bases INTEGER NOT NULL DEFAULT 0,
    log_bytes INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX open_projects ON projects (changed) WHERE is_open;
CREATE TABLE project_keys (
    digest TEXT PRIMARY KEY,
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    role INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX keys_by_project ON project_keys (project, role);
CREATE TABLE operator_key (digest TEXT NOT NULL);
CREATE TABLE sessions (digest TEXT PRIMARY KEY, account TEXT NOT NULL, expires INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX sessions_by_expiry ON sessions (expires);
CREATE TABLE members (
    account TEXT NOT NULL,
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    role INTEGER NOT NULL,
    PRIMARY KEY (account, project)
) WITHOUT ROWID;
CREATE INDEX members_by_project ON members (project);

CREATE TABLE edits (
    number INTEGER PRIMARY KEY,
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    epoch INTEGER NOT NULL,
    bytes BLOB NOT NULL
);
CREATE INDEX edits_by_project ON edits (project, epoch);
CREATE TABLE edit_snapshots (
    project TEXT PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
    covers INTEGER NOT NULL,
    bytes BLOB NOT NULL
);
-- Each author's last edit of each minute, and each base under a negative minute of its own.
CREATE TABLE versions (
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    minute INTEGER NOT NULL,
    author TEXT NOT NULL,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    PRIMARY KEY (project, minute, author)
) WITHOUT ROWID;
CREATE INDEX versions_by_number ON versions (project, number);
CREATE TABLE assets (
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    hash TEXT NOT NULL,
    size INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    UNIQUE (project, hash)
);
CREATE TABLE chat (
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    name TEXT NOT NULL,
    role INTEGER NOT NULL,
    text TEXT NOT NULL,
    invite TEXT NOT NULL,
    watch TEXT NOT NULL,
    PRIMARY KEY (project, number)
) WITHOUT ROWID;

CREATE TABLE uploads (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
    is_published INTEGER NOT NULL,
    time INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    offers TEXT NOT NULL,
    zip BLOB NOT NULL
);
CREATE INDEX uploads_by_project ON uploads (project, is_published);
CREATE INDEX uploads_by_fingerprint ON uploads (fingerprint);

-- In these two, `upload` is empty for the operator's own campaigns.
ALTER TABLE games ADD COLUMN upload TEXT NOT NULL DEFAULT '';
CREATE INDEX games_by_upload ON games (upload) WHERE upload <> '';
ALTER TABLE contents RENAME TO old_contents;
CREATE TABLE contents (
    upload TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    archive BLOB NOT NULL,
    UNIQUE (upload, fingerprint)
);
INSERT INTO contents SELECT '', fingerprint, archive FROM old_contents;
DROP TABLE old_contents;
)sql";

constexpr std::array all_steps{first_tables, workshop_tables};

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
