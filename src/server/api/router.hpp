#pragma once

#include "net/site.hpp"
#include "server/api/routes.hpp"

// All that is checked before the handler of a route is called.
namespace ark::server {

class Router {
public:
    Router(GameContext& shared, Keys& keys, Games& games, Boards& boards, workshop::Workshop& workshop,
           Limiter& guesses);

    // A long body is not read before its sender is known.
    std::variant<std::size_t, net::Response> screen(const net::Request& head);
    void answer(const net::Request& request, net::Respond respond);
    void close() { is_closed_ = true; }

private:
    OrProblem<KeyId> key_of(const net::Request& request, const std::string& client);
    // It notes in the call who the sender is.
    Refused refuse_sender(Call& call, const Route& route);
    Refused serve_site(const Call& call);
    net::Respond noting(const net::Request& request, std::string_view route, std::string client, net::Respond respond);

    ApiContext api_;
    net::Site site_;
    Limiter requests_;
    Limiter keyless_;
    Limiter logged_refusals_;
    bool is_closed_ = false;
};

}  // namespace ark::server
