#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>

#include "net/http.hpp"
#include "net/socket.hpp"

// A socket that has been accepted. It answers HTTP requests one after another, unless it turns out to be for a room.
namespace ark::net {

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    // The socket is for a room: a WebSocket if there is a request, and else lines.
    struct Handover {
        Socket socket;
        std::string peer;
        std::optional<ParsedRequest> upgrade{};
    };
    // It is called once, with nothing if the socket has been closed.
    using OnEnd = std::function<void(std::optional<Handover>)>;

    HttpConnection(Socket socket, std::string peer, Service& service, OnEnd on_end);

    // The first byte tells which it is: `{` begins a line of JSON, and all else is HTTP.
    void start();
    // For a connection that there is no room for.
    void turn_away(int status, std::string_view cause);
    // Now and then. It ends a connection that has taken too long, or whose client has stopped waiting.
    void check(room::Time now);
    // At once, or after the answer that is owed.
    void close();

    bool owes_answer() const { return stage_ == Stage::answering || stage_ == Stage::writing; }

private:
    enum class Stage : std::uint8_t { idle, head, body, answering, writing, lingering, ended };

    template <class Next>
    auto then(Next next);
    void enter(Stage stage, std::chrono::seconds time);
    void end(std::optional<Handover> handover = {});
    void read_head();
    void take_head(const SocketError& error);
    void read_body();
    void ask();
    void refuse(Response response);
    void refuse(const SocketError& error);
    void write(Response response);
    void linger();
    const Request& request();

    Socket socket_;
    std::string peer_;
    Service* service_;
    OnEnd on_end_;
    Stage stage_ = Stage::idle;
    room::Time deadline_{};
    boost::beast::flat_buffer input_;
    std::optional<boost::beast::http::request_parser<boost::beast::http::string_body>> parser_;
    Request request_;
    std::string head_;
    std::string body_;
    std::shared_ptr<const std::string> shared_body_;
    std::size_t bytes_lingered_ = 0;
    bool stays_open_ = true;
};

}  // namespace ark::net
