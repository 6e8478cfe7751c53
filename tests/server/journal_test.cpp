#include "server/games/journal.hpp"

#include "content/packs.hpp"
#include "support/catch.hpp"

namespace ark::server {
namespace {

struct NoService final : net::Service {
    std::variant<std::size_t, net::Response> screen(const net::Request& /*head*/) override { return std::size_t{0}; }
    void answer(const net::Request& /*request*/, net::Respond /*respond*/) override {}
    std::variant<std::string, net::Response> admit(const net::Request& /*upgrade*/) override { return ""; }
    net::Response refusal(int /*status*/, std::string_view /*cause*/) override { return {}; }
    void take(room::LinkEvent /*event*/) override {}
};

// So many games that reading, writing and deleting each take a fold several steps.
class Ledger {
public:
    static constexpr std::size_t games = 250;

    Ledger() {
        for (std::size_t number = 0; number < games; ++number) {
            records_.push_back({std::to_string(1000 + number)});
            database_.write([id = records_.back().id](Sql& sql) {
                sql.run("INSERT INTO games VALUES (NULL, ?, '', 0, 0, 0, '', '', '')", id);
            });
        }
        for (int round = 0; round < 20; ++round)
            for (std::size_t number = 0; number < games; ++number) play(number);
    }

    Journal& journal() { return journal_; }
    std::int64_t rows() { return database_.reader().number("SELECT count(*) FROM journal").value_or(-1); }

    void play(std::size_t number) {
        const std::string line = std::to_string(++records_[number].sequence) + " wait!\n";
        journal_.append(records_[number], recordings_[number].size(), line, Haste::at_once);
        recordings_[number] += line;
    }
    void begin_anew(std::size_t number) {
        journal_.remove(records_[number].id);
        recordings_[number].clear();
        play(number);
    }

    // `after_batch` gets the batch's number, and writes something for the next.
    void run(int batches, const std::function<void(int)>& after_batch) {
        std::function<void(int)> go_on = [&](int batch) {
            database_.after_all([&, batch](bool /*is_saved*/) {
                check();
                if (batch == batches) return loop_.finish();
                after_batch(batch);
                go_on(batch + 1);
            });
        };
        go_on(0);
        loop_.run();
    }

private:
    void check() {
        for (const std::size_t number : {std::size_t{0}, std::size_t{1}, games / 2, games - 2, games - 1}) {
            GameRecord read{records_[number].id};
            const std::string recording = journal_.read(read);
            CHECK(recording == recordings_[number]);
            CHECK(read.sequence == records_[number].sequence);
        }
    }

    test::Shelf folder_;
    NoService service_;
    net::SocketLoop loop_{service_, {}};
    Metrics metrics_;
    Database database_{folder_.path("arkanum.db"), 1 << 30, loop_, metrics_};
    Journal journal_{database_};
    std::vector<GameRecord> records_;
    std::array<std::string, games> recordings_;
};

TEST_CASE("After every step of a fold the recordings are whole, also those that grow or begin anew meanwhile") {
    constexpr int batches = 10;
    const int batch_of_restart = GENERATE(0, 1, 2, 4, 6);
    Ledger ledger;
    ledger.run(batches, [&](int batch) {
        if (batch == 0) ledger.journal().fold();
        ledger.play(0);
        if (batch == batch_of_restart) ledger.begin_anew(Ledger::games - 1);
    });
    CHECK(ledger.rows() == batches + 1);
}

TEST_CASE("A fold can be given up after any step, and begun again") {
    constexpr int batches = 8;
    const int last_step = GENERATE(1, 3, 5, 6);
    Ledger ledger;
    ledger.run(batches, [&](int batch) {
        ledger.play(0);
        if (batch == 0) ledger.journal().fold();
        if (batch == last_step) ledger.journal().fold_at_once();
    });
    CHECK(ledger.rows() == batches - 1 - last_step);
}

}  // namespace
}  // namespace ark::server
