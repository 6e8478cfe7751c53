#pragma once

#include <deque>
#include <thread>

#include "net/socket_loop.hpp"
#include "server/problem.hpp"

// Checks strangers' packs, one at a time. Each check is a process of its own, with limits on its time and memory, so
// that no pack can stall or crash the server.
namespace ark::server::workshop {

inline constexpr std::string_view check_option = "--check-upload";

// A pack that has passed.
struct Upload {
    std::string zip;
    std::string fingerprint;
    std::string offers;  // JSON by language: its title and summary, and its entry in the list of campaigns.
};

class Checker {
public:
    using Done = std::function<void(OrProblem<Upload>)>;
    // A trial only has to load. What is published must pass all of `arkanum check`.
    enum class Purpose : std::uint8_t { trial, publication };

    explicit Checker(net::SocketLoop& loop) : loop_(&loop) {}
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    ~Checker();

    bool is_busy() const;
    void check(std::string zip, Purpose purpose, Done done);
    void close();

private:
    struct Job {
        std::string zip;
        Purpose purpose;
        Done done;
    };

    void check_next();

    net::SocketLoop* loop_;
    std::deque<Job> waiting_;  // The first is being checked.
    std::thread thread_;
};

// What the process does: a zip from stdin, and its verdict as JSON to stdout.
void check_upload();

}  // namespace ark::server::workshop
