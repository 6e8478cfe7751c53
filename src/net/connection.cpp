#include "net/connection.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/read_until.hpp>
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
constexpr std::size_t most_large_unsent = 3;
constexpr std::size_t most_bytes_in_round = std::size_t{16} << 10U;
constexpr std::size_t bytes_of_an_event = 64;

}  // namespace

void ReadingRound::begin_next() {
    ++number;
    for (const std::weak_ptr<Connection>& one : std::exchange(stopped, {}))
        if (const std::shared_ptr<Connection> connection = one.lock()) connection->read();
}

Connection::Connection(Socket socket, ReadingRound& round, Report report)
    : stream_(std::move(socket), [this] { plan_write(); }),
      resolver_(stream_.get_executor()),
      timer_(stream_.get_executor()),
      report_(std::move(report)),
      round_(&round) {}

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
    (void)socket().close(ignored);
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
        asio::async_connect(socket(), found, then([shake_hands](const Tcp::endpoint& /*reached*/) { shake_hands(); }));
    };
    resolver_.async_resolve(door.address.host, std::to_string(door.address.port), Tcp::resolver::numeric_service,
                            then(connect));
}

// A local socket reads and writes as a TCP one does, so the stream needs no second type.
void Connection::open_tunnel(const std::string& program, const std::string& url, std::function<void()> next) {
    try {
        const int local = tunnel_.emplace(program).socket();
        https::send_all(local, https::encode(https::Job{{.url = url}, true}));
        socket().assign(Tcp::v4(), dup(local));
    } catch (const std::runtime_error& error) {
        return end(error.what());
    }
    const auto go_on = [this, next = std::move(next)](std::size_t bytes) {
        const auto failure = https::failure_in(std::exchange(lines_, {}).substr(0, bytes - 1));
        if (!failure) return next();
        if (failure->trouble != ui::HttpTrouble::untrusted) return end(failure->detail);
        end("its certificate cannot be trusted: " + failure->detail + "; for a private one, set SSL_CERT_FILE");
    };
    asio::async_read_until(socket(), asio::dynamic_buffer(lines_, https::longest_line), '\n', then(go_on));
}

void Connection::open(Event event) {
    is_open_ = true;
    timer_.cancel();
    SocketError ignored;
    (void)socket().set_option(Tcp::no_delay(true), ignored);
    (void)socket().set_option(Socket::send_buffer_size(system_send_buffer), ignored);
    stream_.read_message_max(most_bytes_);
    stream_.auto_fragment(false);
    // Beast answers every ping, also of one who reads nothing. The read fails once the socket is closed.
    stream_.control_callback([this](boost::beast::websocket::frame_type /*kind*/, std::string_view /*payload*/) {
        SocketError gone;
        if (is_far_behind()) (void)socket().close(gone);
    });
    report_(std::move(event));
    read();
}

void Connection::read() {
    if (has_ended_) return;
    if (is_websocket_) {
        return stream_.async_read(frames_, then([this](std::size_t /*bytes*/) {
                                      deliver(boost::beast::buffers_to_string(std::exchange(frames_, {}).data()));
                                  }));
    }
    asio::async_read_until(socket(), asio::dynamic_buffer(lines_, most_bytes_ + 2), '\n',
                           then([this](std::size_t bytes) {
                               std::string line = lines_.substr(0, bytes - 1);
                               lines_.erase(0, bytes);
                               deliver(std::move(line));
                           }));
}

void Connection::deliver(std::string text) {
    if (std::exchange(counted_round_, round_->number) != round_->number) bytes_in_round_ = 0;
    bytes_in_round_ += text.size() + bytes_of_an_event;
    // Before its reader hears of it, who may then begin the next round.
    const bool stops = bytes_in_round_ > most_bytes_in_round;
    if (stops) round_->stopped.push_back(weak_from_this());
    if (!is_closing_) report_(room::link_event::Received{std::move(text)});
    if (!stops) read();
}

void Connection::send(std::string_view text) {
    if (!is_open_ || is_closing_ || has_ended_) return;
    GatheringSocket& gathered = stream_.next_layer();
    // A WebSocket that the other end is closing takes no more, and its read ends the connection.
    SocketError ignored;
    if (!is_websocket_) gathered.write_some(std::array{asio::buffer(text), asio::buffer(std::string_view{"\n"})});
    else if (stream_.is_open()) stream_.write(asio::buffer(text), ignored);
    if (text.size() >= large_message) large_unsent_.push_back({text.size(), bytes_sent_ + gathered.bytes_unsent()});
    if (is_far_behind()) end(SocketError{asio::error::no_buffer_space}.message());
}

bool Connection::is_far_behind() const {
    std::size_t most_bytes = most_small_bytes_unsent;
    for (const LargeMessage& message : large_unsent_) most_bytes += message.size;
    return large_unsent_.size() > most_large_unsent || stream_.next_layer().bytes_unsent() > most_bytes;
}

void Connection::plan_write() {
    if (std::exchange(is_writing_, true)) return;
    asio::post(stream_.get_executor(), [self = shared_from_this()] { self->write(); });
}

void Connection::write() {
    if (has_ended_) return;
    GatheringSocket& gathered = stream_.next_layer();
    SocketError error;
    if (gathered.bytes_unsent() > 0) bytes_sent_ += gathered.send_some(error);
    if (error && error != asio::error::would_block) return end(error.message());
    std::erase_if(large_unsent_, [this](const LargeMessage& message) { return message.end <= bytes_sent_; });
    is_writing_ = gathered.bytes_unsent() > 0;
    if (is_writing_) socket().async_wait(Socket::wait_write, then([this] { write(); }));
    else if (is_closing_) say_goodbye();
}

void Connection::say_goodbye() {
    if (std::exchange(has_said_goodbye_, true)) return;
    if (is_websocket_)
        return stream_.async_close(boost::beast::websocket::close_code::normal, then([this] { end({}); }));
    // Closing with input unread would reset the connection, and could take the last message with it.
    SocketError ignored;
    (void)socket().shutdown(Socket::shutdown_send, ignored);
}

void Connection::close() {
    if (!is_open_) return end({});
    if (std::exchange(is_closing_, true) || has_ended_) return;
    end_after(time_to_close);
    plan_write();
}

}  // namespace ark::net
