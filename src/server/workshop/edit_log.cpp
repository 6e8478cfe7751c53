#include "server/workshop/edit_log.hpp"

#include <fmt/format.h>

#include "server/api/call.hpp"
#include "server/log.hpp"
#include "server/workshop/limits.hpp"

namespace ark::server::workshop {
namespace {

// What a row costs beside its bytes, so that tiny updates count too.
constexpr std::int64_t bytes_of_row = 64;
// One page is read within a few milliseconds.
constexpr std::int64_t updates_of_page = 4000;
constexpr std::size_t bytes_of_page = std::size_t{2} << 20U;

void append_update(std::string& out, std::string_view bytes) {
    for (unsigned shift = 0; shift < 32; shift += 8) out += static_cast<char>(bytes.size() >> shift);
    out += bytes;
}

// The project may have been deleted since, and a broken constraint would fail the writes of all others in the batch.
void write_edit(Sql& sql, const EditLog::Edit& edit, std::int64_t number) {
    if (!sql.number("SELECT 1 FROM projects WHERE id = ?", edit.project)) return;
    const std::int64_t now = unix_time();
    sql.run("INSERT INTO edits VALUES (?, ?, ?, ?)", number, edit.project, edit.epoch.value_or(number),
            Blob{edit.bytes});
    sql.run("REPLACE INTO versions VALUES (?, ?, ?, ?, ?)", edit.project, edit.epoch ? now / 60 : -number, edit.author,
            number, now);
    sql.run("UPDATE projects SET log_bytes = log_bytes + ?, changed = ? WHERE id = ?",
            std::ssize(edit.bytes) + bytes_of_row, now, edit.project);
    if (edit.epoch) return;
    sql.run("UPDATE projects SET epoch = ?, bases = bases + 1, log_bytes = 0 WHERE id = ?", number, edit.project);
    sql.run("DELETE FROM edit_snapshots WHERE project = ?", edit.project);
}

}  // namespace

EditLog::EditLog(Database& database)
    : database_(&database), last_number_(database.reader().number("SELECT max(number) FROM edits").value_or(0)) {}

std::int64_t EditLog::epoch_of(const std::string& project) {
    return database_->reader().number("SELECT epoch FROM projects WHERE id = ?", project).value_or(0);
}

std::int64_t EditLog::tail_of(const std::string& project) {
    return database_->reader()
        .number(
            "SELECT count(*) FROM (SELECT 1 FROM edits WHERE project = ?1 AND epoch = ?2 AND number > "
            "coalesce((SELECT covers FROM edit_snapshots WHERE project = ?1), 0) LIMIT 1000)",
            project, epoch_of(project))
        .value_or(0);
}

OrProblem<EditLog::Added> EditLog::add(Edit edit) {
    if (Refused refused = refuse_if_full(*database_)) return std::move(*refused);
    Sql& sql = database_->reader();
    if (edit.bytes.empty()) return Problem{422, "The update is empty."};
    if (edit.epoch && (*edit.epoch == 0 || *edit.epoch != epoch_of(edit.project)))
        return Problem{409, "The project has been started afresh since.", {}, "other_epoch"};
    if (edit.epoch ? sql.number("SELECT log_bytes FROM projects WHERE id = ?", edit.project) >= most_log_bytes
                   : sql.number("SELECT bases FROM projects WHERE id = ?", edit.project) >= most_bases)
        return Problem{409, "The project's history is full. Go on in a copy.", {}, "history_full"};
    const std::int64_t number = ++last_number_;
    return Added{number,
                 database_->write([edit = std::move(edit), number](Sql& writer) { write_edit(writer, edit, number); })};
}

BatchNumber EditLog::add_snapshot(const std::string& project, std::int64_t epoch, std::int64_t covers,
                                  std::string bytes) {
    return database_->write([project, epoch, covers, bytes = std::move(bytes)](Sql& sql) {
        sql.run(
            "REPLACE INTO edit_snapshots SELECT id, ?3, ?4 FROM projects WHERE id = ?1 AND epoch = ?2 "
            "AND EXISTS (SELECT 1 FROM edits WHERE number = ?3 AND project = ?1 AND epoch = ?2)",
            project, epoch, covers, Blob{bytes});
    });
}

std::string EditLog::read(const std::string& project, std::optional<std::int64_t> after,
                          std::optional<std::int64_t> until) {
    Sql& sql = database_->reader();
    std::string updates;
    std::int64_t epoch = 0;
    std::int64_t position = after.value_or(0);
    bool has_more = false;
    const auto add = [&](const Statement& row) {
        position = row.number(0);
        append_update(updates, row.text(1));
    };
    sql.transaction([&] {
        epoch =
            until ? sql.number("SELECT epoch FROM edits WHERE number = ? AND project = ?", *until, project).value_or(0)
                  : epoch_of(project);
        if (!after && !until) sql.each("SELECT covers, bytes FROM edit_snapshots WHERE project = ?", add, project);
        // The sizes first, so that no bytes are read that will not be sent.
        const std::int64_t after_snapshot = position;
        std::int64_t last = position;
        std::size_t size = updates.size();
        std::int64_t count = 0;
        const auto measure = [&](const Statement& row) {
            has_more = size >= bytes_of_page || ++count > updates_of_page;
            if (has_more) return;
            last = row.number(0);
            size += static_cast<std::size_t>(row.number(1));
        };
        sql.each(
            "SELECT number, length(bytes) FROM edits WHERE project = ? AND epoch = ? AND number > ? AND number <= ? "
            "ORDER BY number LIMIT ?",
            measure, project, epoch, after_snapshot, until.value_or(INT64_MAX), updates_of_page + 1);
        sql.each(
            "SELECT number, bytes FROM edits WHERE project = ? AND epoch = ? AND number > ? AND number <= ? "
            "ORDER BY number",
            add, project, epoch, after_snapshot, last);
    });
    return fmt::format("{{\"epoch\":{},\"position\":{},\"more\":{}}}\n", epoch, position, has_more) + updates;
}

}  // namespace ark::server::workshop
