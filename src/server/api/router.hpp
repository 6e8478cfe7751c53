#pragma once

#include "net/site.hpp"
#include "server/api/call.hpp"

// The table of routes, and all that is checked before a handler is called.
namespace ark::server {

class Router {
public:
    Router(GameContext& shared, Keys& keys, Games& games, Boards& boards, Limiter& guesses);

    // A long body is not read before its sender is known.
    std::variant<std::size_t, net::Response> screen(const net::Request& head);
    void answer(const net::Request& request, net::Respond respond);
    void close() { is_closed_ = true; }

private:
    OrProblem<KeyId> key_of(const net::Request& request, const std::string& client);
    Refused refuse_sender_of_run(const net::Request& head, const std::string& client);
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
