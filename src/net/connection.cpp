#include "net/connection.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/buffers_to_string.hpp>

#include "net/https/dialogue.hpp"

namespace ark::net {
namespace {

namespace asio = boost::asio;

constexpr std::chrono::milliseconds time_to_close{500};
// Left alone, the system keeps megabytes for a reader that has stopped, before any limit here can notice.
constexpr int system_send_buffer = 128 << 10;
// A reader that is further behind than this is dropped. Packs and a snapshot are large, and count apart.
constexpr std::size_t large_message = std::size_t{64} << 10U;
constexpr std::size_t most_small_bytes_unsent = std::size_t{1} << 20U;
constexpr int most_large_unsent = 3;
constexpr std::size_t most_bytes_untaken = std::size_t{16} << 10U;
constexpr std::size_t bytes_of_an_event = 64;

}  // namespace

Connection::Connection(Socket socket, Report report)
    : stream_(std::move(socket)),
      resolver_(stream_.get_executor()),
      timer_(stream_.get_executor()),
      report_(std::move(report)) {}

// With the return type left out, GCC would try the body on the arguments of every overload that Asio offers.
template <class Next>
auto Connection::then(Next next) {
    return [self = shared_from_this(), next = std::move(next)](const SocketError& error, auto&&... results) -> void {
        if (error) self->end(error.message());
        else if (!self->has_ended_) next(std::forward<decltype(results)>(results)...);
    };
}

void Connection::end(const std::string& cause) {
    if (std::exchange(has_ended_, true)) return;
    SocketError ignored;
    (void)stream_.next_layer().close(ignored);
    tunnel_.reset();
    resolver_.cancel();
    timer_.cancel();
    report_(room::link_event::Closed{cause});
}

void Connection::end_after(std::chrono::milliseconds time) {
    timer_.expires_after(time);
    timer_.async_wait([self = shared_from_this()](const SocketError& cancelled) {
        if (!cancelled) self->end(SocketError{asio::error::timed_out}.message());
    });
}

void Connection::serve(const std::string& peer, std::optional<ParsedRequest> upgrade) {
    most_bytes_ = room::most_bytes_to_host;
    is_websocket_ = upgrade.has_value();
    if (!upgrade) return open(room::link_event::Accepted{peer});
    end_after(room::time_to_say_hello);
    stream_.async_accept(*upgrade, then([this, peer] { open(room::link_event::Accepted{peer}); }));
}

// The secret is no part of the request, so no proxy logs it.
void Connection::dial(const room::Door& door, std::string_view room, const std::string& https_program) {
    most_bytes_ = room::most_bytes_to_guest;
    is_websocket_ = door.transport != room::Transport::tcp;
    end_after(room::time_to_say_hello);
    const std::string origin = room::door_text({door.transport, door.address});
    const auto shake_hands = [this, host = origin.substr(origin.rfind('/') + 1),
                              target = door.path + '/' + std::string{room}] {
        if (is_websocket_) stream_.async_handshake(host, target, then([this] { open(room::link_event::Connected{}); }));
        else open(room::link_event::Connected{});
    };
    if (door.transport == room::Transport::secure_websocket) return open_tunnel(https_program, origin, shake_hands);
    const auto connect = [this, shake_hands](const Tcp::resolver::results_type& found) {
        asio::async_connect(stream_.next_layer(), found,
                            then([shake_hands](const Tcp::endpoint& /*reached*/) { shake_hands(); }));
    };
    resolver_.async_resolve(door.address.host, std::to_string(door.address.port), Tcp::resolver::numeric_service,
                            then(connect));
}

// A local socket reads and writes as a TCP one does, so the stream needs no second type.
void Connection::open_tunnel(const std::string& program, const std::string& url, std::function<void()> next) {
    try {
        const int socket = tunnel_.emplace(program).socket();
        https::send_all(socket, https::encode(https::Job{{.url = url}, true}));
        stream_.next_layer().assign(Tcp::v4(), dup(socket));
    } catch (const std::runtime_error& error) {
        return end(error.what());
    }
    const auto go_on = [this, next = std::move(next)](std::size_t bytes) {
        const auto failure = https::failure_in(std::exchange(lines_, {}).substr(0, bytes - 1));
        if (!failure) return next();
        if (failure->trouble != ui::HttpTrouble::untrusted) return end(failure->detail);
        end("its certificate cannot be trusted: " + failure->detail + "; for a private one, set SSL_CERT_FILE");
    };
    asio::async_read_until(stream_.next_layer(), asio::dynamic_buffer(lines_, https::longest_line), '\n', then(go_on));
}

void Connection::open(Event event) {
    is_open_ = true;
    timer_.cancel();
    SocketError ignored;
    (void)stream_.next_layer().set_option(Tcp::no_delay(true), ignored);
    (void)stream_.next_layer().set_option(Socket::send_buffer_size(system_send_buffer), ignored);
    stream_.read_message_max(most_bytes_);
    stream_.auto_fragment(false);
    report_(std::move(event));
    read();
}

void Connection::read() {
    if (is_reading_ || !is_open_ || has_ended_ || bytes_untaken_ > most_bytes_untaken) return;
    is_reading_ = true;
    if (is_websocket_) {
        return stream_.async_read(frames_, then([this](std::size_t /*bytes*/) {
                                      deliver(boost::beast::buffers_to_string(std::exchange(frames_, {}).data()));
                                  }));
    }
    asio::async_read_until(stream_.next_layer(), asio::dynamic_buffer(lines_, most_bytes_ + 2), '\n',
                           then([this](std::size_t bytes) {
                               std::string line = lines_.substr(0, bytes - 1);
                               lines_.erase(0, bytes);
                               deliver(std::move(line));
                           }));
}

void Connection::deliver(std::string text) {
    is_reading_ = false;
    bytes_untaken_ += text.size() + bytes_of_an_event;
    if (!is_closing_) report_(room::link_event::Received{std::move(text)});
    read();
}

void Connection::resume_reading() {
    bytes_untaken_ = 0;
    read();
}

void Connection::send(std::string text) {
    if (!is_open_ || is_closing_ || has_ended_) return;
    if (!is_websocket_) text += '\n';
    if (text.size() >= large_message) ++large_unsent_;
    else small_bytes_unsent_ += text.size();
    if (large_unsent_ > most_large_unsent || small_bytes_unsent_ > most_small_bytes_unsent)
        return end(SocketError{asio::error::no_buffer_space}.message());
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write();
}

void Connection::write() {
    if (unsent_.empty()) {
        if (!is_closing_) return;
        if (is_websocket_)
            return stream_.async_close(boost::beast::websocket::close_code::normal, then([this] { end({}); }));
        // Closing with input unread would reset the connection, and could take the last message with it.
        SocketError ignored;
        (void)stream_.next_layer().shutdown(Socket::shutdown_send, ignored);
        return;
    }
    const auto go_on = then([this](std::size_t /*bytes*/) {
        if (unsent_.front().size() >= large_message) --large_unsent_;
        else small_bytes_unsent_ -= unsent_.front().size();
        unsent_.pop_front();
        write();
    });
    if (is_websocket_) stream_.async_write(asio::buffer(unsent_.front()), go_on);
    else asio::async_write(stream_.next_layer(), asio::buffer(unsent_.front()), go_on);
}

void Connection::close() {
    if (!is_open_) return end({});
    if (std::exchange(is_closing_, true) || has_ended_) return;
    end_after(time_to_close);
    if (unsent_.empty()) write();
}

}  // namespace ark::net
