#pragma once

#include "server/database/database.hpp"
#include "server/problem.hpp"

// Every edit of every project, as Yjs updates that the server never looks into. Nothing in the log is changed or
// removed while its project lasts, so no client can destroy its history. A base is an update that holds a whole
// project anew; it begins an epoch, which has its number. A snapshot only saves a newcomer from reading the log.
namespace ark::server::workshop {

class EditLog {
public:
    struct Edit {
        std::string project;
        std::string author;
        std::string bytes;
        std::optional<std::int64_t> epoch{};  // None for a base.
    };
    struct Added {
        std::int64_t number = 0;
        BatchNumber batch{};
    };

    explicit EditLog(Database& database);

    OrProblem<Added> add(Edit edit);
    // It stands for the epoch's updates up to `covers`.
    BatchNumber add_snapshot(const std::string& project, std::int64_t epoch, std::int64_t covers, std::string bytes);

    // 0 before the first base.
    std::int64_t epoch_of(const std::string& project);
    // How many updates come after the snapshot, up to a thousand or so.
    std::int64_t tail_of(const std::string& project);

    // A line of JSON, and then updates, each after its length in four bytes with the lowest first. With no `after`, it
    // begins with the snapshot. With `until`, it leads up to that update, from the base before it.
    std::string read(const std::string& project, std::optional<std::int64_t> after, std::optional<std::int64_t> until);

private:
    Database* database_;
    std::int64_t last_number_;
};

}  // namespace ark::server::workshop
