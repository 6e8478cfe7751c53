#include "net/http_connection.hpp"

#include <fmt/format.h>

#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "net/socket_loop.hpp"

namespace ark::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using std::chrono::seconds;

// A browser sends along the cookies of every other site on the same machine.
constexpr std::uint32_t most_header_bytes = 32U << 10U;
constexpr seconds time_for_head{10};
constexpr seconds time_for_body{30};
constexpr seconds time_to_take_answer{30};
constexpr std::size_t slowest_bytes_a_second = 8192;
// Longer than nginx keeps an idle connection, so that it never sends into one that is being closed.
constexpr seconds longest_idle{75};
constexpr seconds time_to_linger{2};
constexpr std::size_t most_bytes_lingered = std::size_t{4} << 20U;
constexpr std::size_t read_size = 4096;
constexpr std::string_view go_on_line = "HTTP/1.1 100 Continue\r\n\r\n";

}  // namespace

std::string_view Request::header(std::string_view name) const {
    const auto found = std::find_if(headers.rbegin(), headers.rend(),
                                    [name](const auto& one) { return boost::beast::iequals(one.first, name); });
    return found != headers.rend() ? found->second : std::string_view{};
}

std::string_view reason_phrase(int status) {
    return http::obsolete_reason(http::int_to_status(static_cast<unsigned>(status)));
}

HttpConnection::HttpConnection(Socket socket, std::string peer, Service& service, OnEnd on_end)
    : socket_(std::move(socket)), peer_(std::move(peer)), service_(&service), on_end_(std::move(on_end)) {}

template <class Next>
auto HttpConnection::then(Next next) {
    return [self = shared_from_this(), next = std::move(next)](const SocketError& error, std::size_t bytes) {
        if (error) self->end();
        else if (self->stage_ != Stage::ended) next(bytes);
    };
}

void HttpConnection::enter(Stage stage, seconds time) {
    stage_ = stage;
    deadline_ = steady_time() + time;
}

void HttpConnection::end(std::optional<Handover> handover) {
    if (std::exchange(stage_, Stage::ended) == Stage::ended) return;
    SocketError ignored;
    (void)socket_.close(ignored);
    on_end_(std::move(handover));
}

void HttpConnection::start() {
    enter(Stage::idle, time_for_head);
    head_.resize(1);
    socket_.async_receive(asio::buffer(head_), Socket::message_peek, then([this](std::size_t /*bytes*/) {
                              if (head_ == "{") end(Handover{std::move(socket_), peer_});
                              else read_head();
                          }));
}

void HttpConnection::turn_away(int status, std::string_view cause) { refuse(service_->refusal(status, cause)); }

void HttpConnection::check(room::Time now) {
    if (stage_ == Stage::answering) {
        char next = 0;
        const ssize_t bytes = ::recv(socket_.native_handle(), &next, 1, MSG_PEEK | MSG_DONTWAIT);
        if (now >= deadline_ && (bytes == 0 || (bytes < 0 && errno != EAGAIN))) end();
        return;
    }
    if (stage_ == Stage::idle && parser_ && parser_->got_some()) enter(Stage::head, time_for_head);
    if (now < deadline_) return;
    SocketError ignored;
    // The read that is cancelled gives the answer.
    if (stage_ == Stage::head || stage_ == Stage::body) (void)socket_.cancel(ignored);
    else end();
}

void HttpConnection::close() {
    stays_open_ = false;
    if (!owes_answer()) end();
}

void HttpConnection::read_head() {
    parser_.emplace().header_limit(most_header_bytes);
    // The service says how long the body may be, once it has seen the headers.
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    input_.reserve(read_size);
    http::async_read_header(socket_, input_, *parser_,
                            [self = shared_from_this()](const SocketError& error, std::size_t /*bytes*/) {
                                if (self->stage_ != Stage::ended) self->take_head(error);
                            });
}

const Request& HttpConnection::request() {
    const ParsedRequest& parsed = parser_->get();
    request_.method = parsed.method_string();
    request_.target = parsed.target();
    request_.body = parsed.body();
    request_.peer = peer_;
    request_.headers.clear();
    for (const auto& field : parsed) request_.headers.emplace_back(field.name_string(), field.value());
    return request_;
}

void HttpConnection::take_head(const SocketError& error) {
    if (error) return refuse(error);
    if (boost::beast::websocket::is_upgrade(parser_->get())) {
        auto verdict = service_->admit(request());
        if (auto* refusal = std::get_if<Response>(&verdict)) return refuse(std::move(*refusal));
        return end(Handover{std::move(socket_), std::get<std::string>(std::move(verdict)), parser_->release()});
    }
    stays_open_ = stays_open_ && parser_->keep_alive();
    auto verdict = service_->screen(request());
    if (auto* refusal = std::get_if<Response>(&verdict))
        return parser_->is_done() ? write(std::move(*refusal)) : refuse(std::move(*refusal));
    const std::size_t most_bytes = std::get<std::size_t>(verdict);
    if (parser_->content_length().value_or(0) > most_bytes)
        return turn_away(413, fmt::format("The body may be {} bytes at most.", most_bytes));
    parser_->body_limit(most_bytes);
    enter(Stage::body, time_for_body);
    if (parser_->is_done() || !boost::beast::iequals(request_.header("expect"), "100-continue")) return read_body();
    asio::async_write(socket_, asio::buffer(go_on_line), then([this](std::size_t /*bytes*/) { read_body(); }));
}

void HttpConnection::read_body() {
    // A short body has come with the headers, and need not wait for another turn of the loop.
    SocketError error;
    if (!parser_->is_done() && input_.size() > 0) input_.consume(parser_->put(input_.data(), error));
    if (error && error != http::error::need_more) return refuse(error);
    if (parser_->is_done()) return ask();
    http::async_read(socket_, input_, *parser_,
                     [self = shared_from_this()](const SocketError& failure, std::size_t /*bytes*/) {
                         if (self->stage_ == Stage::ended) return;
                         if (failure) self->refuse(failure);
                         else self->ask();
                     });
}

// A client may close its sending side and still read, so it counts as gone only after a while.
void HttpConnection::ask() {
    enter(Stage::answering, time_to_linger);
    service_->answer(request(), [self = shared_from_this()](Response response) {
        if (self->stage_ == Stage::answering) self->write(std::move(response));
    });
}

void HttpConnection::refuse(Response response) {
    stays_open_ = false;
    write(std::move(response));
}

void HttpConnection::refuse(const SocketError& error) {
    const bool is_malformed = error.category() == make_error_code(http::error::bad_method).category() &&
                              error != http::error::end_of_stream && error != http::error::partial_message;
    if (error == asio::error::operation_aborted) turn_away(408, "The request was sent too slowly.");
    else if (error == http::error::body_limit) turn_away(413, "The body is too long.");
    else if (error == http::error::header_limit)
        turn_away(431, fmt::format("The headers may be {} bytes at most.", most_header_bytes));
    else if (is_malformed) turn_away(400, "This is not HTTP: " + error.message() + '.');
    else end();
}

void HttpConnection::write(Response response) {
    const std::size_t length = response.shared_body ? response.shared_body->size() : response.body.size();
    enter(Stage::writing, time_to_take_answer + seconds{length / slowest_bytes_a_second});
    head_.clear();
    const auto add = [this](std::string_view name, std::string_view value) {
        head_.append(name).append(": ").append(value).append("\r\n");
    };
    head_.append("HTTP/1.1 ").append(std::to_string(response.status)).append(" ");
    head_.append(reason_phrase(response.status)).append("\r\nX-Content-Type-Options: nosniff\r\n");
    if (!response.content_type.empty()) add("Content-Type", response.content_type);
    if (response.status != 204 && response.status != 304) add("Content-Length", std::to_string(length));
    if (!stays_open_) add("Connection", "close");
    else if (parser_->get().version() < 11) add("Connection", "keep-alive");
    for (const auto& [name, value] : response.headers) add(name, value);
    head_.append("\r\n");
    const bool is_head = parser_ && parser_->get().method() == http::verb::head;
    body_ = is_head ? std::string{} : std::move(response.body);
    shared_body_ = is_head ? nullptr : std::move(response.shared_body);
    asio::async_write(
        socket_,
        std::array<asio::const_buffer, 2>{asio::buffer(head_), asio::buffer(shared_body_ ? *shared_body_ : body_)},
        then([this](std::size_t /*bytes*/) {
            body_ = std::string{};
            shared_body_.reset();
            enter(stays_open_ ? Stage::idle : Stage::lingering, stays_open_ ? longest_idle : time_to_linger);
            if (stays_open_) read_head();
            else linger();
        }));
}

// Closing with input unread would reset the connection, and could take the answer with it.
void HttpConnection::linger() {
    SocketError ignored;
    (void)socket_.shutdown(Socket::shutdown_send, ignored);
    input_.clear();
    socket_.async_read_some(input_.prepare(read_size), then([this](std::size_t bytes) {
                                bytes_lingered_ += bytes;
                                if (bytes_lingered_ > most_bytes_lingered) end();
                                else linger();
                            }));
}

}  // namespace ark::net
