#pragma once

#include <unordered_map>

#include "server/database/database.hpp"

// The keys of client applications. Only their digests are kept.
namespace ark::server {

// A key's digest.
struct KeyId {
    std::string digest;
    bool operator==(const KeyId&) const = default;
};

class Keys {
public:
    struct Issued {
        std::string key;
        std::int64_t expires = 0;
        BatchNumber batch{};
    };

    explicit Keys(Database& database) : database_(&database) {}

    Issued issue();
    // None if it is unknown or has lapsed. Using it makes it last.
    std::optional<KeyId> use(std::string_view key);
    // Deletes some of those that have lapsed.
    void tidy();

private:
    Database* database_;
    std::unordered_map<std::string, std::int64_t> used_;  // Of the keys in use, as last written.
};

}  // namespace ark::server
