#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "room/network.hpp"

// One socket that carries whole messages. All of it runs on the thread of its io_context.
namespace ark::net {

using Tcp = boost::asio::ip::tcp;
using SocketError = boost::system::error_code;

class Connection : public std::enable_shared_from_this<Connection> {
public:
    using Event = decltype(room::LinkEvent::what);
    // `Closed` is the last event, and comes once, however it has ended.
    using Report = std::function<void(Event)>;

    Connection(Tcp::socket socket, Report report);

    // The first byte tells which it is: `{` begins a line of JSON, and all else is HTTP. A browser gets the page.
    void serve(std::shared_ptr<const std::string> page);
    void dial(const room::Door& door, std::string_view room);

    // Whether it has got as far as carrying messages.
    bool is_open() const { return is_open_; }

    void send(std::string text);
    // After what has been sent, or soon if that will not go.
    void close();
    // Reading stops while too many messages wait for their reader, who calls this once they have been taken.
    void resume_reading();

private:
    using RequestParser = boost::beast::http::request_parser<boost::beast::http::empty_body>;

    // A handler that ends the connection on an error, and else goes on.
    template <class Next>
    auto then(Next next);
    void end(const std::string& cause);
    void end_after(std::chrono::milliseconds time);
    void answer_request(const std::string& page);
    void open(Event event);
    void read();
    void deliver(std::string text);
    void write();

    boost::beast::websocket::stream<Tcp::socket, false> stream_;
    Tcp::resolver resolver_;
    boost::asio::steady_timer timer_;
    Report report_;
    std::string peer_;
    bool is_websocket_ = false;
    std::size_t most_bytes_ = 0;
    std::optional<RequestParser> request_;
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
