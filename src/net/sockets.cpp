#include "net/sockets.hpp"

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <csignal>
#include <future>
#include <map>
#include <mutex>
#include <thread>

#include "net/connection.hpp"
#include "net/own_address.hpp"
#include "net/secrets.hpp"

namespace ark::net {
namespace {

using room::LinkId;

constexpr std::size_t most_connections = 256;
constexpr std::chrono::milliseconds pause_after_failed_accept{100};

// Signals are for the main thread, whose calls they must interrupt.
std::thread thread_without_signals(std::function<void()> work) {
    sigset_t all{};
    sigset_t before{};
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    std::thread thread(std::move(work));
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return thread;
}

class Sockets final : public room::Network {
public:
    explicit Sockets(std::function<void()> wake)
        : wake_(std::move(wake)), thread_(thread_without_signals([this] { io_.run(); })) {}
    Sockets(const Sockets&) = delete;
    Sockets& operator=(const Sockets&) = delete;

    ~Sockets() override {
        post([this] {
            stop_listening();
            alarm_.cancel();
            for (const auto& [link, connection] : std::map{connections_}) connection->close();
        });
        work_.reset();
        thread_.join();
    }

    room::Time now() const override {
        return std::chrono::duration_cast<room::Time>(std::chrono::steady_clock::now().time_since_epoch());
    }
    std::string random_code(std::size_t length) override { return net::random_code(length); }
    std::string digest(std::string_view secret) const override { return net::digest(secret); }

    std::variant<room::Listening, std::string> listen(const room::Address& address, std::string page) override {
        std::packaged_task<std::variant<room::Listening, std::string>()> task(
            [&] { return bind(address, std::move(page)); });
        auto result = task.get_future();
        post([&task] { task(); });
        return result.get();
    }

    LinkId connect(const room::Door& door, std::string_view room) override {
        const auto link = static_cast<LinkId>(++last_link_);
        post([this, link, door, room = std::string{room}] { add(link, Tcp::socket(io_))->dial(door, room); });
        return link;
    }

    void send(LinkId link, std::string text) override {
        with(link, [text = std::move(text)](Connection& connection) mutable { connection.send(std::move(text)); });
    }
    void close(LinkId link) override { with(link, &Connection::close); }

    std::vector<room::LinkEvent> take_events() override {
        std::vector<room::LinkEvent> events;
        {
            const std::lock_guard lock(mutex_);
            events.swap(events_);
        }
        if (events.empty()) return events;
        post([this] {
            for (const auto& [link, connection] : connections_) connection->resume_reading();
        });
        return events;
    }

    void wake_at(std::optional<room::Time> time) override {
        post([this, time] {
            if (!time) return (void)alarm_.cancel();
            alarm_.expires_at(std::chrono::steady_clock::time_point{*time});
            alarm_.async_wait([this](const SocketError& cancelled) {
                if (!cancelled) wake_();
            });
        });
    }

private:
    void post(std::function<void()> work) { boost::asio::post(io_, std::move(work)); }

    void with(LinkId link, std::function<void(Connection&)> work) {
        post([this, link, work = std::move(work)] {
            const auto found = connections_.find(link);
            // A copy, since the work may end the connection.
            if (found != connections_.end()) work(*std::shared_ptr{found->second});
        });
    }

    // The rest run on the thread.

    std::shared_ptr<Connection> add(LinkId link, Tcp::socket socket) {
        const auto report = [this, link](Connection::Event event) {
            if (std::holds_alternative<room::link_event::Closed>(event)) connections_.erase(link);
            const std::lock_guard lock(mutex_);
            if (events_.empty()) wake_();
            events_.push_back({link, std::move(event)});
        };
        return connections_[link] = std::make_shared<Connection>(std::move(socket), report);
    }

    void stop_listening() {
        SocketError ignored;
        (void)acceptor_.close(ignored);
        accept_pause_.cancel();
    }

    std::variant<room::Listening, std::string> bind(const room::Address& address, std::string page) {
        // The old socket may have the very port that is wanted.
        stop_listening();
        try {
            const auto ip = boost::asio::ip::make_address(address.host == "localhost" ? "127.0.0.1" : address.host);
            acceptor_ = Tcp::acceptor(io_, {ip, address.port});
            page_ = std::make_shared<std::string>(std::move(page));
            accept();
            const room::Address bound{address.host, acceptor_.local_endpoint().port()};
            return room::Listening{
                bound, {ip.is_unspecified() ? own_address().value_or("127.0.0.1") : address.host, bound.port}};
        } catch (const boost::system::system_error& failure) {
            return failure.code().message();
        }
    }

    // The oldest that has yet to open goes, so that silent connections cannot keep a member out.
    bool make_room() {
        if (connections_.size() < most_connections) return true;
        const auto idle = std::ranges::find_if(connections_, [](const auto& one) { return !one.second->is_open(); });
        if (idle == connections_.end()) return false;
        std::shared_ptr { idle->second } -> close();
        return true;
    }

    void accept() {
        acceptor_.async_accept([this](const SocketError& error, Tcp::socket socket) {
            if (error == boost::asio::error::operation_aborted || !acceptor_.is_open()) return;
            if (!error && make_room()) add(static_cast<LinkId>(++last_link_), std::move(socket))->serve(page_);
            if (!error) return accept();
            accept_pause_.expires_after(pause_after_failed_accept);
            accept_pause_.async_wait([this](const SocketError& cancelled) {
                if (!cancelled) accept();
            });
        });
    }

    std::function<void()> wake_;
    std::atomic<std::uint64_t> last_link_ = 0;
    std::mutex mutex_;
    std::vector<room::LinkEvent> events_;

    boost::asio::io_context io_;
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work_{io_.get_executor()};
    Tcp::acceptor acceptor_{io_};
    boost::asio::steady_timer accept_pause_{io_};
    boost::asio::steady_timer alarm_{io_};
    std::shared_ptr<const std::string> page_;
    std::map<LinkId, std::shared_ptr<Connection>> connections_;
    std::thread thread_;  // Last, so that it starts once all else is there.
};

}  // namespace

std::unique_ptr<room::Network> open_network(std::function<void()> wake) {
    return std::make_unique<Sockets>(std::move(wake));
}

}  // namespace ark::net
