#pragma once

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "net/gathering_socket.hpp"
#include "net/https/child.hpp"
#include "room/network.hpp"

// One socket that carries whole messages. All of it runs on the thread of its io_context.
namespace ark::net {

class Connection;

// A connection reads only so much in one round, and then stops until the next.
struct ReadingRound {
    std::uint64_t number = 0;
    std::vector<std::weak_ptr<Connection>> stopped;

    void begin_next();
};

class Connection : public std::enable_shared_from_this<Connection> {
public:
    using Event = decltype(room::LinkEvent::what);
    // `Closed` is the last event, and comes once, however it has ended.
    using Report = std::function<void(Event)>;

    // The round must outlive its reading.
    Connection(Socket socket, ReadingRound& round, Report report);

    // One that has been accepted: a WebSocket if it asked for that, and else lines.
    void serve(const std::string& peer, std::optional<ParsedRequest> upgrade);
    void dial(const room::Door& door, std::string_view room, const std::string& https_program);

    // All that is sent in one turn of the loop goes out in one piece.
    void send(std::string_view text);
    // After what has been sent, or soon if that will not go.
    void close();

private:
    friend ReadingRound;

    struct LargeMessage {
        std::size_t size = 0;
        std::uint64_t end = 0;  // Among all the bytes of the connection.
    };

    Socket& socket() { return stream_.next_layer().next_layer(); }
    // A handler that ends the connection on an error, and else goes on.
    template <class Next>
    auto then(Next next);
    void end(const std::string& cause);
    void end_after(std::chrono::milliseconds time);
    void open_tunnel(const std::string& program, const std::string& url, std::function<void()> next);
    void open(Event event);
    void read();
    void deliver(std::string text);
    bool is_far_behind() const;
    void plan_write();
    void write();
    void say_goodbye();

    boost::beast::websocket::stream<GatheringSocket, false> stream_;
    Tcp::resolver resolver_;
    boost::asio::steady_timer timer_;
    Report report_;
    std::optional<https::Child> tunnel_;  // With TLS, the socket leads to this.
    bool is_websocket_ = false;
    std::size_t most_bytes_ = 0;
    boost::beast::flat_buffer frames_;
    std::string lines_;
    std::vector<LargeMessage> large_unsent_;
    std::uint64_t bytes_sent_ = 0;
    ReadingRound* round_;
    std::uint64_t counted_round_ = 0;
    std::size_t bytes_in_round_ = 0;
    bool is_writing_ = false;  // Or about to, or waiting until it can.
    bool is_open_ = false;
    bool is_closing_ = false;
    bool has_said_goodbye_ = false;
    bool has_ended_ = false;
};

}  // namespace ark::net
