#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "room/network.hpp"

// HTTP requests and responses as plain data, and what a listening port serves. Beast stays behind it, since every
// file that includes Beast is slow to compile.
namespace ark::net {

struct Request {
    std::string_view method;
    std::string_view target;
    std::vector<std::pair<std::string_view, std::string_view>> headers;
    std::string_view body;
    std::string_view peer;  // The address at the other end, without its port.

    // The last of that name, which is given in lower case. Empty if there is none.
    std::string_view header(std::string_view name) const;
};

struct Response {
    int status = 200;
    std::string_view content_type{};  // A literal.
    std::string body{};
    std::vector<std::pair<std::string_view, std::string>> headers{};  // The names are literals.
    std::shared_ptr<const std::string> shared_body{};  // In place of `body`, for a large one that many are sent.
};

std::string_view reason_phrase(int status);

// To be called once, then or later. It does nothing if the client has gone.
using Respond = std::function<void(Response)>;

// It is called on the thread of the SocketLoop.
class Service {
public:
    virtual ~Service() = default;

    // On the headers alone: how long the body may be, or a refusal.
    virtual std::variant<std::size_t, Response> screen(const Request& head) = 0;
    // The request lasts only until this returns.
    virtual void answer(const Request& request, Respond respond) = 0;
    // For a WebSocket: who the peer is, or a refusal.
    virtual std::variant<std::string, Response> admit(const Request& upgrade) = 0;
    // For what is refused before it is a request.
    virtual Response refusal(int status, std::string_view cause) = 0;
    virtual void take(room::LinkEvent event) = 0;
};

}  // namespace ark::net
