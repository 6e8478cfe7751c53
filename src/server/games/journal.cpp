#include "server/games/journal.hpp"

#include <map>

#include "server/log.hpp"

namespace ark::server {
namespace {

// Loading a game reads the whole journal, and each fold writes to every game in it.
constexpr std::int64_t most_journal_rows = 60'000;
// Each takes a millisecond or two.
constexpr std::int64_t rows_in_a_step = 4000;
constexpr int games_in_a_step = 100;

struct Stretch {
    std::int64_t start = 0;
    std::int64_t first_row = 0;
    std::string lines{};
    std::int64_t sequence = 0;

    // Of a row with a start and lines, only what goes beyond the stretch.
    void extend(const Statement& row) {
        const std::int64_t overlap = start + std::ssize(lines) - row.number(0);
        if (overlap < 0) throw std::runtime_error("a part of the recording is missing");
        lines += row.text(1).substr(std::min(static_cast<std::size_t>(overlap), row.text(1).size()));
    }
};

}  // namespace

// It reads some rows, writes their chunks, and only then deletes them, so it can be given up after any step.
// Its steps run on the database's thread.
class Journal::Fold {
public:
    Fold(std::int64_t after, std::int64_t last) : last_(last), read_to_(after), deleted_to_(after) {}

    std::int64_t last_row() const { return last_; }
    bool is_done() const { return deleted_to_ == last_; }

    void step(Sql& sql) {
        if (read_to_ < last_) read_rows(sql);
        else if (!stretches_.empty()) write_chunks(sql);
        else sql.run("DELETE FROM journal WHERE rowid <= ?", advance(deleted_to_));
    }

private:
    std::int64_t advance(std::int64_t& row) const { return row = std::min(row + rows_in_a_step, last_); }

    void read_rows(Sql& sql) {
        const auto add = [this](const Statement& row) {
            Stretch& stretch =
                stretches_.try_emplace(std::string{row.text(3)}, Stretch{row.number(0), row.number(4)}).first->second;
            stretch.extend(row);
            stretch.sequence = row.number(2);
        };
        const std::int64_t after = read_to_;
        sql.each(
            "SELECT start, lines, sequence, game, rowid FROM journal WHERE rowid > ? AND rowid <= ? ORDER BY rowid",
            add, after, advance(read_to_));
    }

    void write_chunks(Sql& sql) {
        constexpr std::int64_t a_day = 86'400;
        const std::int64_t now = unix_time();
        for (int count = 0; count < games_in_a_step && !stretches_.empty(); ++count) {
            const auto node = stretches_.extract(stretches_.begin());
            const std::string& game = node.key();
            const Stretch& stretch = node.mapped();
            // The recording has been removed since it was read.
            if (!sql.number("SELECT 1 FROM journal WHERE rowid = ?", stretch.first_row)) continue;
            if (!stretch.lines.empty())
                sql.run("INSERT OR REPLACE INTO chunks SELECT id, ?, ? FROM games WHERE id = ?", stretch.start,
                        stretch.lines, game);
            sql.run("UPDATE games SET sequence = ?, played = iif(played < ?, ?, played) WHERE id = ?", stretch.sequence,
                    now - a_day, now, game);
        }
    }

    std::int64_t last_;
    std::int64_t read_to_;
    std::int64_t deleted_to_;
    std::map<std::string, Stretch> stretches_;  // In the order of the chunks, so that a step writes few pages.
};

Journal::Journal(Database& database)
    : database_(&database),
      last_row_(database.reader().number("SELECT max(rowid) FROM journal").value_or(0)),
      folded_to_(database.reader().number("SELECT min(rowid) - 1 FROM journal").value_or(0)) {}

std::string Journal::read(GameRecord& game) {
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

BatchNumber Journal::append(const GameRecord& game, std::size_t start, std::string lines, Haste haste) {
    if (last_row_ - folded_to_ >= most_journal_rows) fold();
    auto insert = [row = ++last_row_, id = game.id, start = static_cast<std::int64_t>(start), lines = std::move(lines),
                   sequence = game.sequence](Sql& sql) {
        sql.run("INSERT INTO journal (rowid, game, start, lines, sequence) VALUES (?, ?, ?, ?, ?)", row, id, start,
                lines, sequence);
    };
    return database_->write(std::move(insert), haste);
}

BatchNumber Journal::remove(const std::string& game) {
    return database_->write([game](Sql& sql) {
        sql.run("DELETE FROM journal WHERE game = ?", game);
        sql.run("DELETE FROM chunks WHERE game = ?", game);
    });
}

void Journal::fold() {
    if (fold_ || folded_to_ == last_row_) return;
    fold_ = std::make_shared<Fold>(folded_to_, last_row_);
    go_on_folding();
}

void Journal::go_on_folding() {
    const BatchNumber batch = database_->write([fold = fold_](Sql& sql) { fold->step(sql); }, Haste::none);
    database_->after(batch, [this, fold = fold_](bool is_saved) {
        if (fold != fold_) return;
        if (is_saved && !fold->is_done()) return go_on_folding();
        if (is_saved) folded_to_ = fold->last_row();
        fold_.reset();
    });
}

void Journal::fold_at_once() {
    fold_.reset();
    if (folded_to_ == last_row_) return;
    database_->write([after = folded_to_, last = last_row_](Sql& sql) {
        for (Fold fold{after, last}; !fold.is_done();) fold.step(sql);
    });
}

}  // namespace ark::server
