#pragma once

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "net/https/child.hpp"
#include "net/socket.hpp"
#include "room/network.hpp"

// One socket that carries whole messages. All of it runs on the thread of its io_context.
namespace ark::net {

class Connection : public std::enable_shared_from_this<Connection> {
public:
    using Event = decltype(room::LinkEvent::what);
    // `Closed` is the last event, and comes once, however it has ended.
    using Report = std::function<void(Event)>;

    Connection(Socket socket, Report report);

    // One that has been accepted: a WebSocket if it asked for that, and else lines.
    void serve(const std::string& peer, std::optional<ParsedRequest> upgrade);
    void dial(const room::Door& door, std::string_view room, const std::string& https_program);

    void send(std::string text);
    // After what has been sent, or soon if that will not go.
    void close();
    // Reading stops while too many messages wait for their reader, who calls this once they have been taken.
    void resume_reading();

private:
    // A handler that ends the connection on an error, and else goes on.
    template <class Next>
    auto then(Next next);
    void end(const std::string& cause);
    void end_after(std::chrono::milliseconds time);
    void open_tunnel(const std::string& program, const std::string& url, std::function<void()> next);
    void open(Event event);
    void read();
    void deliver(std::string text);
    void write();

    boost::beast::websocket::stream<Socket, false> stream_;
    Tcp::resolver resolver_;
    boost::asio::steady_timer timer_;
    Report report_;
    std::optional<https::Child> tunnel_;  // With TLS, the socket leads to this.
    bool is_websocket_ = false;
    std::size_t most_bytes_ = 0;
    boost::beast::flat_buffer frames_;
    std::string lines_;
    std::deque<std::string> unsent_;
    std::size_t small_bytes_unsent_ = 0;
    int large_unsent_ = 0;
    std::size_t bytes_untaken_ = 0;
    bool is_reading_ = false;
    bool is_open_ = false;
    bool is_closing_ = false;
    bool has_ended_ = false;
};

}  // namespace ark::net
