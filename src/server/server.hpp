#pragma once

#include "server/api/router.hpp"
#include "server/games/socket_door.hpp"
#include "server/workshop/workshop.hpp"

// The whole server: it wires the parts together, keeps their clock, and drains on a signal. All but the writing of the
// database and the checking of runs and packs happens on one thread.
namespace ark::server {

class Server final : private net::Service {
public:
    // It is listening when this returns. Throws a FatalError.
    explicit Server(Settings settings);

    const room::Address& address() const { return listening_.bound; }
    // Until SIGTERM or SIGINT, and then until all is saved and answered.
    void run();

private:
    std::variant<std::size_t, net::Response> screen(const net::Request& head) override;
    void answer(const net::Request& request, net::Respond respond) override;
    std::variant<std::string, net::Response> admit(const net::Request& upgrade) override;
    net::Response refusal(int status, std::string_view cause) override;
    void take(room::LinkEvent event) override;

    net::ConnectionLimits connection_limits() const;
    room::Listening listen();
    void set_alarm();
    void do_what_is_due();
    void tidy();
    void drain();

    Settings settings_;
    Metrics metrics_;
    net::SocketLoop loop_;
    room::Listening listening_;
    Database database_;
    Campaigns campaigns_;
    GameStore store_;
    GameContext context_;
    Limiter guesses_;
    Keys keys_;
    Games games_;
    workshop::Workshop workshop_;
    SocketDoor door_;
    Boards boards_;
    Router router_;
    room::Time tidy_at_{};
    room::Time fold_at_{};
    room::Time sweep_at_{};
    bool is_draining_ = false;
};

std::string database_path(const std::string& data_folder);

}  // namespace ark::server
