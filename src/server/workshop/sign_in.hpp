#pragma once

#include <list>
#include <map>
#include <nlohmann/json.hpp>

#include "net/socket_loop.hpp"
#include "server/problem.hpp"
#include "server/settings.hpp"
#include "ui/session/http.hpp"

// Signing in through an OpenID Connect provider: the code flow, with PKCE, state and nonce. It asks only who somebody
// is there, and learns no name or address.
namespace ark::server::workshop {

// Throws a FatalError.
std::vector<Provider> read_providers(const std::string& path);

class SignIn {
public:
    struct Begun {
        std::string url;     // For the browser to go to.
        std::string ticket;  // It stays in that tab, so a stolen or planted code is of no use.
    };
    struct Return {
        std::string ticket;
        std::string state;
        std::string code;
        std::optional<std::string> issuer;
    };

    SignIn(std::string redirect_url, net::SocketLoop& loop) : redirect_url_(std::move(redirect_url)), loop_(&loop) {}

    void begin(const Provider& provider, const std::function<void(OrProblem<Begun>)>& done);
    // Gives the account.
    void finish(const Return& back, const std::function<void(OrProblem<std::string>)>& done);

private:
    struct Endpoints {
        std::string authorization;
        std::string token;
        bool names_issuer = false;  // In the redirect, as RFC 9207 has it.
        bool takes_basic = true;
        room::Time until{};
    };
    struct Attempt {
        const Provider* provider = nullptr;
        Endpoints endpoints;
        std::string state;
        std::string nonce;
        std::string verifier;
        room::Time until{};
    };
    using Answered = std::function<void(const OrProblem<nlohmann::json>&)>;

    void ask(ui::HttpRequest request, const Answered& answered);
    OrProblem<Begun> add_attempt(const Provider& provider);
    ui::HttpRequest token_request(const Attempt& attempt, std::string_view code) const;

    std::string redirect_url_;
    net::SocketLoop* loop_;
    std::map<const Provider*, Endpoints> endpoints_;
    std::map<std::string, Attempt> attempts_;  // By the digest of the ticket.
    std::list<std::unique_ptr<ui::HttpCall>> calls_;
};

}  // namespace ark::server::workshop
