#include "server/database/sql.hpp"

#include <sqlite3.h>

namespace ark::server {
namespace {

constexpr int milliseconds_to_wait_for_lock = 5000;

void check(sqlite3* connection, int result) {
    if (result != SQLITE_OK) throw SqlError(sqlite3_errmsg(connection));
}

// SQLite takes a null pointer for NULL.
const char* start_of(std::string_view text) { return text.empty() ? "" : text.data(); }

}  // namespace

Statement::~Statement() { sqlite3_reset(prepared_); }

void Statement::bind(std::int64_t number) {
    check(sqlite3_db_handle(prepared_), sqlite3_bind_int64(prepared_, ++bound_, number));
}

void Statement::bind(std::string_view text) {
    check(sqlite3_db_handle(prepared_),
          sqlite3_bind_text64(prepared_, ++bound_, start_of(text), text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void Statement::bind(Blob blob) {
    check(sqlite3_db_handle(prepared_),
          sqlite3_bind_blob64(prepared_, ++bound_, start_of(blob.bytes), blob.bytes.size(), SQLITE_STATIC));
}

bool Statement::step() {
    const int result = sqlite3_step(prepared_);
    if (result != SQLITE_ROW && result != SQLITE_DONE) check(sqlite3_db_handle(prepared_), result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::number(int column) const { return sqlite3_column_int64(prepared_, column); }

std::string_view Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared_, column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(prepared_, column))};
}

Sql::Sql(const std::string& path, Access access) : connection_(nullptr, sqlite3_close) {
    const int flags = access == Access::write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(path.c_str(), &opened, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    check(opened, result);
    sqlite3_busy_timeout(opened, milliseconds_to_wait_for_lock);
}

Sql::~Sql() {
    for (const auto& [query, statement] : statements_) sqlite3_finalize(statement);
}

void Sql::run_script(const std::string& script) {
    check(connection_.get(), sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Sql::prepared(const char* query) {
    sqlite3_stmt*& statement = statements_[query];
    if (statement == nullptr)
        check(connection_.get(),
              sqlite3_prepare_v3(connection_.get(), query, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    return statement;
}

// After some failures SQLite has rolled back already, and this fails in turn.
void Sql::roll_back() { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

}  // namespace ark::server
