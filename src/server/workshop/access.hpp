#pragma once

#include "base/fields.hpp"
#include "server/database/sql.hpp"

// Who may do what in a project. A credential is a project's key, the token of someone who has signed in, or the
// operator's key; only its digest is ever kept.
namespace ark::server::workshop {

// Each may do all that those before it may.
ARK_ENUM(Role, reader, writer, owner)

inline constexpr std::size_t key_length = 26;

struct Credential {
    std::string digest;
};

// None also if there is no such project.
std::optional<Role> role_in(Sql& sql, const std::string& project, const Credential& credential);
// By a key of the project alone.
std::optional<Role> role_of_key(Sql& sql, const std::string& project, const Credential& credential);
std::optional<std::string> account_of(Sql& sql, const Credential& credential);
bool is_operator(Sql& sql, const Credential& credential);

// In place of the one before. It may be called while the database is served.
std::string new_operator_key(const std::string& database_path);

}  // namespace ark::server::workshop
