#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>

struct sqlite3;
struct sqlite3_stmt;

// One connection to SQLite, for one thread. Statements are literals, prepared once, and values are always bound.
namespace ark::server {

class SqlError : public std::runtime_error {
    using runtime_error::runtime_error;
};

struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    explicit Statement(sqlite3_stmt* prepared) : prepared_(prepared) {}
    Statement(const Statement&) = delete;
    Statement& operator=(const Statement&) = delete;
    ~Statement();

    // A value must last as long as the statement.
    void bind(std::int64_t number);
    void bind(std::string_view text);
    void bind(Blob blob);

    // False once there are no more rows.
    bool step();
    std::int64_t number(int column) const;
    // Of a text or a blob, until the next step.
    std::string_view text(int column) const;

private:
    sqlite3_stmt* prepared_;
    int bound_ = 0;
};

class Sql {
public:
    enum class Access : std::uint8_t { read, write };

    Sql(const std::string& path, Access access);
    Sql(const Sql&) = delete;
    Sql& operator=(const Sql&) = delete;
    ~Sql();

    // Any number of statements, which take no values.
    void run_script(const std::string& script);

    template <class Visit, class... Values>
    void each(const char* query, const Visit& visit, const Values&... values) {
        Statement statement{prepared(query)};
        (statement.bind(values), ...);
        while (statement.step()) visit(std::as_const(statement));
    }
    template <class... Values>
    void run(const char* query, const Values&... values) {
        each(query, [](const Statement& /*row*/) {}, values...);
    }
    // Of the last row, if there is one.
    template <class... Values>
    std::optional<std::int64_t> number(const char* query, const Values&... values) {
        std::optional<std::int64_t> found;
        each(query, [&found](const Statement& row) { found = row.number(0); }, values...);
        return found;
    }

    // All that the work reads is of one moment, and all that it writes is kept or none of it.
    template <class Work>
    void transaction(const Work& work) {
        run("BEGIN");
        try {
            work();
            run("COMMIT");
        } catch (...) {
            roll_back();
            throw;
        }
    }

private:
    sqlite3_stmt* prepared(const char* query);
    void roll_back();

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::unordered_map<const char*, sqlite3_stmt*> statements_;
};

}  // namespace ark::server
