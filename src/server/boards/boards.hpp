#pragma once

#include <deque>

#include "server/boards/verification.hpp"
#include "server/keys.hpp"

// The boards of the daily run and of the ranks. Runs are verified on a thread of their own, one at a time.
namespace ark::server {

class Boards {
public:
    struct Placed {
        std::string id;
        std::string board;
        int place = 0;
        BoardEntry entry;
    };
    using Done = std::function<void(OrProblem<Placed>)>;

    Boards(const Content& content, Database& database, net::SocketLoop& loop);
    Boards(const Boards&) = delete;
    Boards& operator=(const Boards&) = delete;
    ~Boards();

    // Of the rules and content that the server has now.
    std::vector<Placed> best(const std::string& board);
    std::optional<std::string> recording(const std::string& id);
    void send_in(KeyId key, std::string recording, Done done);
    // Answers all that wait.
    void close();

private:
    struct Sent {
        KeyId key;
        std::string recording;
        Done done;
    };

    void verify_next();
    void enter(OrProblem<VerifiedRun> verdict);
    OrProblem<int> place_for(const VerifiedRun& run, const KeyId& key);
    void finish(OrProblem<Placed> outcome);

    const Content* content_;
    Database* database_;
    net::SocketLoop* loop_;
    std::string version_;
    std::deque<Sent> waiting_;  // The first is being verified or saved.
    std::thread verifier_;
};

}  // namespace ark::server
