#pragma once

#include <memory>

#include "net/http.hpp"

// Any number of sockets on one thread: HTTP, WebSocket and lines over plain TCP, all on one port.
namespace ark::net {

room::Time steady_time();
// Puts that clock forward, so that a test need not wait for a limit. Any thread may call it.
void skip_time(room::Time time);

struct ConnectionLimits {
    std::size_t in_all = 0;
    // Of one address; none for no limit.
    std::function<std::optional<std::size_t>(const std::string& peer)> of_peer{};
};

// Only post() may be called from another thread.
class SocketLoop {
public:
    using Work = std::function<void()>;

    SocketLoop(Service& service, ConnectionLimits limits);
    SocketLoop(const SocketLoop&) = delete;
    SocketLoop& operator=(const SocketLoop&) = delete;
    ~SocketLoop();

    // Until it has been told to finish, and every connection has ended.
    void run();
    // Stops listening, and closes each connection once all that it is owed has been sent.
    void finish();
    void post(Work work);
    void post_after(room::Time wait, Work work);
    // It replaces the time and the work given before.
    void wake_at(std::optional<room::Time> time, Work work);
    // For SIGTERM and SIGINT.
    void on_signal(Work work);

    // In place of any address before. Gives the cause of a failure.
    std::variant<room::Listening, std::string> listen(const room::Address& address);
    void stop_listening();
    std::size_t connections() const;

    // Any thread may call this one too.
    room::LinkId new_link();
    void connect(room::LinkId link, const room::Door& door, std::string_view room, const std::string& https_program);
    void send(room::LinkId link, std::string_view text);
    void close(room::LinkId link);
    // A link stops reading after some hundred messages, until this is called.
    void resume_reading();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ark::net
