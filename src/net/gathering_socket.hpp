#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>

#include "net/socket.hpp"

// A stream for Beast that reads from a socket, but only gathers what is written, for its owner to send.
// The system takes as long over a short message as over several, so they should go out together.
namespace ark::net {

class GatheringSocket {
public:
    using executor_type = Socket::executor_type;  // NOLINT(readability-identifier-naming): Asio looks for this name.

    GatheringSocket(Socket socket, std::function<void()> on_written)
        : socket_(std::move(socket)), on_written_(std::move(on_written)) {}

    executor_type get_executor() { return socket_.get_executor(); }
    Socket& next_layer() { return socket_; }

    std::size_t bytes_unsent() const { return unsent_.size(); }
    // As much as the system takes without waiting.
    std::size_t send_some(SocketError& error) {
        constexpr std::size_t most_bytes_kept = 1024;
        if (!socket_.non_blocking()) (void)socket_.non_blocking(true, error);
        const std::size_t bytes = error ? 0 : socket_.send(unsent_.cdata(), 0, error);
        unsent_.consume(bytes);
        if (unsent_.size() == 0 && unsent_.capacity() > most_bytes_kept) unsent_.shrink_to_fit();
        return bytes;
    }

    template <class Buffers>
    std::size_t write_some(const Buffers& buffers) {
        const std::size_t bytes = boost::asio::buffer_size(buffers);
        unsent_.commit(boost::asio::buffer_copy(unsent_.prepare(bytes), buffers));
        on_written_();
        return bytes;
    }
    template <class Buffers>
    std::size_t write_some(const Buffers& buffers, SocketError& error) {
        error = {};
        return write_some(buffers);
    }
    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        const std::size_t bytes = write_some(buffers);
        boost::asio::post(get_executor(),
                          boost::beast::bind_front_handler(std::forward<Handler>(handler), SocketError{}, bytes));
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        socket_.async_read_some(buffers, std::forward<Handler>(handler));
    }
    // Beast writes without a handler only to a stream that can also read so. These are never called.
    template <class Buffers>
    std::size_t read_some(const Buffers& buffers);
    template <class Buffers>
    std::size_t read_some(const Buffers& buffers, SocketError& error);

private:
    Socket socket_;
    boost::beast::flat_buffer unsent_;
    std::function<void()> on_written_;
};

template <class Handler>
void async_teardown(boost::beast::role_type role, GatheringSocket& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.next_layer(), std::forward<Handler>(handler));
}

}  // namespace ark::net
