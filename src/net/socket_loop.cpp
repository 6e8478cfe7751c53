#include "net/socket_loop.hpp"

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <map>
#include <unordered_map>

#include "net/connection.hpp"
#include "net/http_connection.hpp"
#include "net/own_address.hpp"

namespace ark::net {
namespace {

using room::LinkId;

constexpr std::chrono::milliseconds pause_after_failed_accept{100};
constexpr std::chrono::seconds time_between_checks{1};
// Those that are being told that there is no room. Beyond them, a connection is closed without a word.
constexpr std::size_t most_turned_away = 32;

std::atomic<room::Time> time_skipped{};

std::string peer_of(const Socket& socket) {
    SocketError gone;
    const boost::asio::ip::address ip = socket.remote_endpoint(gone).address();
    const bool is_mapped = ip.is_v6() && ip.to_v6().is_v4_mapped();
    return is_mapped ? make_address_v4(boost::asio::ip::v4_mapped, ip.to_v6()).to_string() : ip.to_string();
}

}  // namespace

room::Time steady_time() {
    return std::chrono::duration_cast<room::Time>(std::chrono::steady_clock::now().time_since_epoch()) +
           time_skipped.load();
}

void skip_time(room::Time time) { time_skipped = time_skipped.load() + time; }

class SocketLoop::Parts {
public:
    Parts(Service& served, ConnectionLimits allowed) : service(&served), limits(std::move(allowed)) {}

    std::shared_ptr<Connection> add_link(LinkId link, Socket socket, std::string peer) {
        if (!peer.empty()) ++of_peer[peer];
        const auto report = [this, link, peer = std::move(peer)](Connection::Event event) {
            if (std::holds_alternative<room::link_event::Closed>(event)) {
                links.erase(link);
                forget(peer);
            }
            service->take({link, std::move(event)});
        };
        return links[link] = std::make_shared<Connection>(std::move(socket), reading, report);
    }

    // A copy, since what is done with it may end it. Null if it has ended.
    std::shared_ptr<Connection> find(LinkId link) const {
        const auto found = links.find(link);
        return found != links.end() ? found->second : nullptr;
    }

    void accept() {
        acceptor.async_accept(io, [this](const SocketError& error, Socket socket) {
            if (error == boost::asio::error::operation_aborted || !acceptor.is_open()) return;
            if (!error) {
                welcome(std::move(socket));
                return accept();
            }
            accept_pause.expires_after(pause_after_failed_accept);
            accept_pause.async_wait([this](const SocketError& cancelled) {
                if (!cancelled) accept();
            });
        });
    }

    std::size_t connections() const { return links.size() + requests.size(); }

    Service* service;
    ConnectionLimits limits;
    std::atomic<std::uint64_t> last_link = 0;
    boost::asio::io_context io{1};
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> work{io.get_executor()};
    Tcp::acceptor acceptor{io};
    boost::asio::steady_timer accept_pause{io};
    boost::asio::steady_timer alarm{io};
    boost::asio::steady_timer checks{io};
    std::optional<boost::asio::signal_set> signals;
    ReadingRound reading;
    std::unordered_map<LinkId, std::shared_ptr<Connection>> links;
    std::map<LinkId, std::shared_ptr<HttpConnection>> requests;  // The oldest first.

private:
    void forget(const std::string& peer) {
        if (const auto found = of_peer.find(peer); found != of_peer.end() && --found->second == 0) of_peer.erase(found);
    }

    // The oldest that is owed nothing goes, so that silent connections cannot keep a member out.
    bool make_room() {
        if (connections() < limits.in_all) return true;
        const auto idle = std::ranges::find_if(requests, [](const auto& one) { return !one.second->owes_answer(); });
        if (idle == requests.end()) return false;
        const std::shared_ptr<HttpConnection> oldest = idle->second;
        oldest->close();
        return true;
    }

    void welcome(Socket socket) {
        const std::string peer = peer_of(socket);
        const std::optional<std::size_t> most_of_peer = limits.of_peer ? limits.of_peer(peer) : std::nullopt;
        const std::size_t has = of_peer.contains(peer) ? of_peer.at(peer) : 0;
        const bool is_greedy = most_of_peer && has >= *most_of_peer;
        const bool is_full = !is_greedy && !make_room();
        if ((is_greedy && has >= *most_of_peer + most_turned_away) || connections() >= limits.in_all + most_turned_away)
            return;
        SocketError ignored;
        (void)socket.set_option(Tcp::no_delay(true), ignored);
        const auto link = static_cast<LinkId>(++last_link);
        const auto on_end = [this, link, peer](std::optional<HttpConnection::Handover> handover) {
            requests.erase(link);
            if (requests.empty()) checks.cancel();
            if (handover)
                add_link(link, std::move(handover->socket), peer)->serve(handover->peer, std::move(handover->upgrade));
            forget(peer);
        };
        const auto connection = std::make_shared<HttpConnection>(std::move(socket), peer, *service, on_end);
        if (requests.empty()) plan_check();
        requests[link] = connection;
        ++of_peer[peer];
        if (is_greedy) connection->turn_away(429, "This address has too many connections.");
        else if (is_full) connection->turn_away(503, "There are too many connections.");
        else connection->start();
    }

    // One timer for all is far cheaper than setting one for each request.
    void plan_check() {
        checks.expires_after(time_between_checks);
        checks.async_wait([this](const SocketError& cancelled) {
            if (cancelled) return;
            const room::Time now = steady_time();
            for (const auto& [link, connection] : std::vector(requests.begin(), requests.end())) connection->check(now);
            if (!requests.empty()) plan_check();
        });
    }

    std::unordered_map<std::string, std::size_t> of_peer;
};

SocketLoop::SocketLoop(Service& service, ConnectionLimits limits)
    : parts_(std::make_unique<Parts>(service, std::move(limits))) {}

SocketLoop::~SocketLoop() = default;

void SocketLoop::run() { parts_->io.run(); }

void SocketLoop::finish() {
    stop_listening();
    parts_->alarm.cancel();
    parts_->signals.reset();
    for (const auto& [link, connection] : std::map{parts_->requests}) connection->close();
    for (const auto& [link, connection] : std::unordered_map{parts_->links}) connection->close();
    parts_->work.reset();
}

void SocketLoop::post(Work work) { boost::asio::post(parts_->io, std::move(work)); }

void SocketLoop::post_after(room::Time wait, Work work) {
    const auto timer = std::make_shared<boost::asio::steady_timer>(parts_->io, wait);
    timer->async_wait([timer, work = std::move(work)](const SocketError& /*never*/) { work(); });
}

void SocketLoop::wake_at(std::optional<room::Time> time, Work work) {
    if (!time || !parts_->work.owns_work()) return (void)parts_->alarm.cancel();
    parts_->alarm.expires_after(*time - steady_time());
    parts_->alarm.async_wait([work = std::move(work)](const SocketError& cancelled) {
        if (!cancelled) work();
    });
}

void SocketLoop::on_signal(Work work) {
    parts_->signals.emplace(parts_->io, SIGTERM, SIGINT)
        .async_wait([work = std::move(work)](const SocketError& cancelled, int /*signal*/) {
            if (!cancelled) work();
        });
}

std::variant<room::Listening, std::string> SocketLoop::listen(const room::Address& address) {
    // The old socket may have the very port that is wanted.
    stop_listening();
    try {
        const auto ip = boost::asio::ip::make_address(address.host == "localhost" ? "127.0.0.1" : address.host);
        parts_->acceptor = Tcp::acceptor(parts_->io, {ip, address.port});
        parts_->accept();
        const room::Address bound{address.host, parts_->acceptor.local_endpoint().port()};
        return room::Listening{bound,
                               {ip.is_unspecified() ? own_address().value_or("127.0.0.1") : address.host, bound.port}};
    } catch (const boost::system::system_error& failure) {
        return failure.code().message();
    }
}

void SocketLoop::stop_listening() {
    SocketError ignored;
    (void)parts_->acceptor.close(ignored);
    parts_->accept_pause.cancel();
}

std::size_t SocketLoop::connections() const { return parts_->connections(); }

LinkId SocketLoop::new_link() { return static_cast<LinkId>(++parts_->last_link); }

void SocketLoop::connect(LinkId link, const room::Door& door, std::string_view room, const std::string& https_program) {
    parts_->add_link(link, Socket(parts_->io), {})->dial(door, room, https_program);
}

void SocketLoop::send(LinkId link, std::string_view text) {
    if (const auto connection = parts_->find(link)) connection->send(text);
}

void SocketLoop::close(LinkId link) {
    if (const auto connection = parts_->find(link)) connection->close();
}

void SocketLoop::resume_reading() { parts_->reading.begin_next(); }

}  // namespace ark::net
