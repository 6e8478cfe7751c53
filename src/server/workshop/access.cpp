#include "server/workshop/access.hpp"

#include "net/secrets.hpp"
#include "server/database/schema.hpp"
#include "server/log.hpp"

namespace ark::server::workshop {
namespace {

std::optional<Role> role_numbered(std::optional<std::int64_t> number) {
    return number ? std::optional{static_cast<Role>(*number)} : std::nullopt;
}

}  // namespace

std::optional<Role> role_of_key(Sql& sql, const std::string& project, const Credential& credential) {
    return role_numbered(
        sql.number("SELECT role FROM project_keys WHERE digest = ? AND project = ?", credential.digest, project));
}

std::optional<Role> role_in(Sql& sql, const std::string& project, const Credential& credential) {
    const std::optional<std::int64_t> is_open = sql.number("SELECT is_open FROM projects WHERE id = ?", project);
    if (!is_open) return std::nullopt;
    if (const std::optional<Role> role = role_of_key(sql, project, credential)) return role;
    if (is_operator(sql, credential)) return Role::owner;
    if (const std::optional<std::string> account = account_of(sql, credential))
        if (const auto role =
                sql.number("SELECT role FROM members WHERE account = ? AND project = ?", *account, project))
            return role_numbered(role);
    return *is_open != 0 ? std::optional{Role::reader} : std::nullopt;
}

std::optional<std::string> account_of(Sql& sql, const Credential& credential) {
    std::optional<std::string> account;
    sql.each(
        "SELECT account FROM sessions WHERE digest = ? AND expires > ?",
        [&account](const Statement& row) { account = row.text(0); }, credential.digest, unix_time());
    return account;
}

bool is_operator(Sql& sql, const Credential& credential) {
    return sql.number("SELECT 1 FROM operator_key WHERE digest = ?", credential.digest).has_value();
}

std::string new_operator_key(const std::string& database_path) {
    std::string key = net::random_code(key_length);
    Sql sql(database_path, Sql::Access::write);
    migrate(sql, schema_steps());
    sql.transaction([&] {
        sql.run("DELETE FROM operator_key");
        sql.run("INSERT INTO operator_key VALUES (?)", net::digest(key));
    });
    return key;
}

}  // namespace ark::server::workshop
