#include "server/database/database.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

#include "server/database/schema.hpp"
#include "server/log.hpp"
#include "storage/files.hpp"

namespace ark::server {
namespace {

constexpr std::chrono::seconds pause_after_failure{1};
// After a batch of so many writes, the server counts as busy.
constexpr std::size_t writes_of_busy_batch = 16;
constexpr std::chrono::milliseconds time_to_gather{8};

std::int64_t bytes_in_use(Sql& sql) {
    return (sql.number("PRAGMA page_count").value_or(0) - sql.number("PRAGMA freelist_count").value_or(0)) *
           sql.number("PRAGMA page_size").value_or(0);
}

}  // namespace

Database::Database(const std::string& path, std::int64_t most_bytes, net::SocketLoop& loop, Metrics& metrics)
    : loop_(&loop), metrics_(&metrics), most_bytes_(most_bytes), writer_(path, Sql::Access::write) {
    migrate(writer_, schema_steps());
    writer_.run_script(
        fmt::format("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                    "PRAGMA journal_size_limit = {}; PRAGMA max_page_count = {}",
                    64 << 20, most_bytes / writer_.number("PRAGMA page_size").value_or(1)));
    bytes_ = bytes_in_use(writer_);
    reader_.emplace(path, Sql::Access::read);
    thread_ = std::thread([this] { commit_batches(); });
}

Database::~Database() {
    {
        const std::lock_guard lock(mutex_);
        is_closing_ = true;
    }
    has_work_.notify_one();
    thread_.join();
}

BatchNumber Database::write(Write write, Haste haste) {
    open_.haste = std::max(open_.haste, haste);
    open_.writes.push_back(std::move(write));
    plan_commit();
    return BatchNumber{number_};
}

void Database::after(BatchNumber batch, Then then) {
    if (is_settled(batch)) then(true);
    else (batch == BatchNumber{number_} ? open_.waiting : waiting_for_commit_).push_back(std::move(then));
}

bool Database::gathers() {
    if (open_.haste == Haste::at_once) return false;
    if (is_gathering_) return true;
    const room::Time left = gathers_until_ - net::steady_time();
    if (left <= room::Time{}) return false;
    is_gathering_ = true;
    loop_->post_after(left, [this] {
        is_gathering_ = false;
        plan_commit();
    });
    return true;
}

// Not at once, so that the requests which are ready now get into the same batch.
void Database::plan_commit() {
    if (open_.writes.empty() || is_committing_ || gathers()) return;
    is_committing_ = true;
    loop_->post([this] {
        gathers_until_ =
            open_.writes.size() >= writes_of_busy_batch ? net::steady_time() + time_to_gather : room::Time{};
        open_.haste = Haste::none;
        ++number_;
        waiting_for_commit_ = std::exchange(open_.waiting, {});
        {
            const std::lock_guard lock(mutex_);
            handed_over_ = std::exchange(open_.writes, {});
        }
        has_work_.notify_one();
    });
}

void Database::commit_batches() {
    for (;;) {
        std::unique_lock lock(mutex_);
        has_work_.wait(lock, [this] { return is_closing_ || !handed_over_.empty(); });
        if (handed_over_.empty()) return;
        const std::vector<Write> writes = std::exchange(handed_over_, {});
        lock.unlock();

        std::optional<std::string> failure;
        std::int64_t bytes = 0;
        try {
            writer_.transaction([&] {
                for (const Write& write : writes) write(writer_);
                bytes = bytes_in_use(writer_);
            });
        } catch (const std::exception& error) {
            failure = error.what();
        }
        loop_->post([this, failure, bytes] { settle(failure, bytes); });
    }
}

void Database::settle(const std::optional<std::string>& failure, std::int64_t bytes) {
    if (failure) {
        ++metrics_->failed_commits;
        log_event("write_failed", {{"cause", *failure}});
        failing_until_ = net::steady_time() + pause_after_failure;
        on_failure_();
        std::ranges::move(open_.waiting, std::back_inserter(waiting_for_commit_));
        open_ = {};
        ++number_;
    } else {
        ++metrics_->commits;
        bytes_ = bytes;
    }
    is_well_ = !failure;
    settled_ = BatchNumber{number_ - 1};
    is_committing_ = false;
    plan_commit();
    for (const Then& then : std::exchange(waiting_for_commit_, {})) then(!failure);
}

void back_up(const std::string& path, const std::string& copy) {
    // Such a name could not be taken for a URI, or for `:memory:`.
    const std::filesystem::path target = std::filesystem::absolute(copy);
    const std::string draft = target.string() + ".draft";
    if (std::filesystem::exists(target)) throw SqlError(copy + " is there already");
    Sql source(path, Sql::Access::read);
    std::filesystem::remove(draft);
    try {
        source.run("VACUUM INTO ?", draft);
    } catch (const SqlError&) {
        std::filesystem::remove(draft);
        throw;
    }
    const storage::Descriptor file = storage::open_file(draft, O_RDONLY);
    if (!file || ::fsync(file.number()) != 0) throw SqlError("the copy could not be synced");
    std::filesystem::rename(draft, target);
    storage::sync_folder(target.parent_path());
}

}  // namespace ark::server
