#pragma once

#include "server/api/call.hpp"

// The table of routes, and all that is checked before a handler is called.
namespace ark::server {

class Router {
public:
    Router(GameContext& shared, Keys& keys, Games& games, Boards& boards, Limiter& guesses);

    static std::size_t most_body_bytes_for(const net::HttpRequest& head);
    // For a request with a long body, before that is read.
    std::optional<Problem> refuse_early(const net::HttpRequest& head);
    void answer(const net::HttpRequest& request, net::Respond respond);
    void close() { is_closed_ = true; }

private:
    OrProblem<KeyId> key_of(const net::HttpRequest& request, const std::string& client);

    ApiContext api_;
    Limiter requests_;
    Limiter keyless_;
    Limiter logged_refusals_;
    bool is_closed_ = false;
};

}  // namespace ark::server
