#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "net/socket_loop.hpp"
#include "server/database/sql.hpp"
#include "server/metrics.hpp"

// The server's database. Reading is done at once. Writes gather in a batch, which a thread of its own commits and
// syncs while the next one gathers: so many games share one sync, and nobody waits for the disk but its answer.
namespace ark::server {

enum class BatchNumber : std::uint64_t {};
// On a busy server, a batch of writes that are in no haste gathers for some milliseconds, since a sync costs as much as
// several commands.
enum class Haste : std::uint8_t { none, at_once };

class Database {
public:
    // It runs on the other thread, so it must own all that it uses.
    using Write = std::function<void(Sql&)>;
    using Then = std::function<void(bool is_saved)>;

    Database(const std::string& path, std::int64_t most_bytes, net::SocketLoop& loop, Metrics& metrics);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    // It sees what has been saved.
    Sql& reader() { return *reader_; }

    BatchNumber write(Write write, Haste haste = Haste::at_once);
    bool is_settled(BatchNumber batch) const { return batch <= settled_; }
    // Calls come in the order asked for. For a batch that is settled, it is called at once, with true.
    void after(BatchNumber batch, Then then);
    void after_all(Then then) {
        after(open_.writes.empty() ? BatchNumber{number_ - 1} : BatchNumber{number_}, std::move(then));
    }
    // When a batch fails, so does the next, which may rest on it. This is called first, before either is settled.
    void on_failure(std::function<void()> call) { on_failure_ = std::move(call); }

    // A write has failed a moment ago, so none should be begun.
    bool is_failing() const { return net::steady_time() < failing_until_; }
    // The last batch was written.
    bool is_well() const { return is_well_; }
    // What is left is for the games that there are.
    bool is_nearly_full() const { return bytes_ > most_bytes_ / 10 * 9; }
    std::int64_t bytes() const { return bytes_; }

private:
    struct Batch {
        std::vector<Write> writes;
        std::vector<Then> waiting;
        Haste haste = Haste::none;
    };

    void plan_commit();
    bool gathers();
    void commit_batches();
    void settle(const std::optional<std::string>& failure, std::int64_t bytes);

    net::SocketLoop* loop_;
    Metrics* metrics_;
    std::int64_t most_bytes_;
    std::int64_t bytes_ = 0;
    Sql writer_;
    std::optional<Sql> reader_;
    std::function<void()> on_failure_;
    room::Time failing_until_{};
    bool is_well_ = true;

    Batch open_;
    std::uint64_t number_ = 1;  // Of the open batch.
    std::vector<Then> waiting_for_commit_;
    BatchNumber settled_{};
    bool is_committing_ = false;  // Or about to.
    room::Time gathers_until_{};
    bool is_gathering_ = false;

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::vector<Write> handed_over_;
    bool is_closing_ = false;
    std::thread thread_;
};

// Of one moment, also while a server is writing. It replaces no file.
void back_up(const std::string& path, const std::string& copy);

}  // namespace ark::server
