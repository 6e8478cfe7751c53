#include "server/keys.hpp"

#include "net/secrets.hpp"
#include "server/limits.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

constexpr std::size_t key_length = 32;
constexpr std::int64_t seconds_of_key = std::chrono::seconds{key_lifetime}.count();
// A use is written down only so often. The key lasts that much longer, so that it never lapses early.
constexpr std::int64_t seconds_between_notes = 600;

std::int64_t oldest_use() { return unix_time() - seconds_of_key - seconds_between_notes; }

}  // namespace

Keys::Issued Keys::issue() {
    std::string key = net::random_code(key_length);
    const std::int64_t now = unix_time();
    const BatchNumber batch = database_->write(
        [digest = net::digest(key), now](Sql& sql) { sql.run("INSERT INTO keys VALUES (?, ?)", digest, now); });
    return {std::move(key), now + seconds_of_key, batch};
}

std::optional<KeyId> Keys::use(std::string_view key) {
    KeyId id{net::digest(key)};
    auto known = used_.find(id.digest);
    if (known == used_.end()) {
        const auto used = database_->reader().number("SELECT used FROM keys WHERE digest = ?", id.digest);
        if (!used) return std::nullopt;
        known = used_.emplace(id.digest, *used).first;
    }
    if (known->second < oldest_use()) return std::nullopt;
    if (const std::int64_t now = unix_time();
        now - known->second >= seconds_between_notes && !database_->is_failing()) {
        known->second = now;
        database_->write([id, now](Sql& sql) { sql.run("UPDATE keys SET used = ? WHERE digest = ?", now, id.digest); });
    }
    return id;
}

void Keys::tidy() {
    used_.clear();
    if (!database_->reader().number("SELECT 1 FROM keys WHERE used < ? LIMIT 1", oldest_use())) return;
    database_->write([oldest = oldest_use()](Sql& sql) {
        sql.run("DELETE FROM keys WHERE digest IN (SELECT digest FROM keys WHERE used < ? LIMIT 1000)", oldest);
    });
}

}  // namespace ark::server
