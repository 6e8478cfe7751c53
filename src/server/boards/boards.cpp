#include "server/boards/boards.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/gzip.hpp"
#include "net/secrets.hpp"
#include "room/json_codec.hpp"
#include "run/limits.hpp"
#include "server/limits.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

constexpr std::size_t run_id_length = 12;
constexpr std::int64_t most_entries_kept = 1000;  // On each board.
// So that one player does not fill a board. A better run takes the place of the key's worst.
constexpr std::int64_t most_entries_of_key = 10;

// On its thread, an exception would end the server.
OrProblem<VerifiedRun> verdict_on(const Content& content, std::string recording) {
    try {
        return verify_run(content, std::move(recording), unix_time());
    } catch (const std::exception& error) {
        return Problem{500, std::string{"The run could not be played: "} + error.what()};
    }
}

}  // namespace

Boards::Boards(const Content& content, Database& database, net::SocketLoop& loop)
    : content_(&content), database_(&database), loop_(&loop), version_(room::json_of(run::version_of(content))) {}

Boards::~Boards() {
    if (verifier_.joinable()) verifier_.join();
}

std::vector<Boards::Placed> Boards::best(const std::string& board) {
    std::vector<Placed> entries;
    const auto add = [&](const Statement& row) {
        if (run::Result<BoardEntry> entry = room::value_in<BoardEntry>(room::parse_wrapped(row.text(1))))
            entries.push_back({std::string{row.text(0)}, board, count_of(entries) + 1, std::move(*entry)});
    };
    database_->reader().each(
        "SELECT id, entry FROM runs WHERE board = ? AND version = ? ORDER BY score DESC, number LIMIT ?", add, board,
        version_, std::int64_t{most_listed});
    return entries;
}

std::optional<std::string> Boards::recording(const std::string& id) {
    std::optional<std::string> text;
    const auto unpack = [&text](const Statement& row) { text = gunzip(row.text(0), run::max_recording_bytes); };
    database_->reader().each("SELECT recording FROM runs WHERE id = ?", unpack, id);
    return text;
}

void Boards::send_in(KeyId key, std::string recording, Done done) {
    if (waiting_.size() >= most_runs_waiting)
        return done(Problem{503, "Too many runs wait to be verified.", std::chrono::seconds{5}});
    waiting_.push_back({std::move(key), std::move(recording), std::move(done)});
    if (waiting_.size() == 1) verify_next();
}

void Boards::verify_next() {
    if (verifier_.joinable()) verifier_.join();
    verifier_ = std::thread([this, recording = std::move(waiting_.front().recording)]() mutable {
        // On Linux this is for the one thread, which then gives way to the games.
        [[maybe_unused]] const int niceness = ::nice(10);
        loop_->post([this, verdict = verdict_on(*content_, std::move(recording))]() mutable {
            if (!waiting_.empty()) enter(std::move(verdict));
        });
    });
}

OrProblem<int> Boards::place_for(const VerifiedRun& run, const KeyId& key) {
    Sql& sql = database_->reader();
    const std::int64_t score = run.entry.score;
    if (sql.number("SELECT 1 FROM runs WHERE commands = ?", run.commands))
        return Problem{409, "This run is on a board already.", {}, "duplicate"};
    if (run.is_daily && sql.number("SELECT 1 FROM runs WHERE board = ? AND key = ?", run.board, key.digest))
        return Problem{409, "This key has sent in that day's run already.", {}, "second_daily"};
    const auto better = sql.number("SELECT count(*) FROM runs WHERE board = ? AND version = ? AND score >= ?",
                                   run.board, version_, score);
    const auto own = sql.number("SELECT count(*) FROM runs WHERE board = ? AND version = ? AND score >= ? AND key = ?",
                                run.board, version_, score, key.digest);
    if (better >= most_entries_kept || own >= most_entries_of_key)
        return Problem{422,
                       fmt::format("A board keeps the best {} runs, and the best {} of each key.", most_entries_kept,
                                   most_entries_of_key),
                       {},
                       "too_low"};
    return static_cast<int>(better.value_or(0)) + 1;
}

void Boards::enter(OrProblem<VerifiedRun> verdict) {
    if (auto* problem = std::get_if<Problem>(&verdict)) return finish(std::move(*problem));
    auto& run = std::get<VerifiedRun>(verdict);
    const KeyId key = waiting_.front().key;
    const OrProblem<int> place = place_for(run, key);
    if (const auto* problem = std::get_if<Problem>(&place)) return finish(*problem);

    const Placed placed{net::random_code(run_id_length), run.board, std::get<int>(place), run.entry};
    const BatchNumber batch =
        database_->write([id = placed.id, run = std::move(run), version = version_, key](Sql& sql) {
            sql.run(
                "INSERT INTO runs (id, board, version, score, key, commands, entry, recording) VALUES (?, ?, ?, ?, ?, "
                "?, ?, ?)",
                id, run.board, version, std::int64_t{run.entry.score}, key.digest, run.commands,
                room::json_of(run.entry), Blob{gzip(run.recording)});
            sql.run(
                "DELETE FROM runs WHERE number IN (SELECT number FROM runs WHERE board = ? AND version = ? AND key = ? "
                "ORDER BY score DESC, number LIMIT -1 OFFSET ?)",
                run.board, version, key.digest, most_entries_of_key);
            sql.run(
                "DELETE FROM runs WHERE number IN (SELECT number FROM runs WHERE board = ? AND version = ? "
                "ORDER BY score DESC, number LIMIT -1 OFFSET ?)",
                run.board, version, most_entries_kept);
        });
    database_->after(batch, [this, placed](bool is_saved) {
        if (!waiting_.empty()) finish(is_saved ? OrProblem<Placed>{placed} : not_saved());
    });
}

void Boards::finish(OrProblem<Placed> outcome) {
    if (const auto* placed = std::get_if<Placed>(&outcome))
        log_event("run_entered",
                  {{"run", placed->id}, {"board", placed->board}, {"place", std::to_string(placed->place)}});
    const Done done = std::move(waiting_.front().done);
    waiting_.pop_front();
    if (!waiting_.empty()) verify_next();
    done(std::move(outcome));
}

void Boards::close() {
    for (const Sent& sent : std::exchange(waiting_, {})) sent.done(shutting_down());
}

}  // namespace ark::server
