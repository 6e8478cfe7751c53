#pragma once

#include <chrono>
#include <string>
#include <variant>

#include "base/fields.hpp"

// One HTTP request, as the UI hands it to its platform. No redirect is followed, and no cookie is kept.
namespace ark::ui {

ARK_ENUM(HttpMethod, get, post, post_form)

struct HttpRequest {
    HttpMethod method = HttpMethod::get;
    std::string url;
    std::string key{};           // Sent as a bearer token, unless it is empty. Neither it nor the URL has white space.
    std::string body{};          // Plain text, or a form that is encoded already.
    std::size_t most_bytes = 0;  // Of the answer.
    std::chrono::seconds time_limit{};
};

struct HttpResponse {
    int status = 0;
    int retry_after = 0;  // In seconds; 0 if the server did not say.
    std::string body{};
};

// `unavailable`: this platform has no way to ask. `untrusted`: the certificate, or the name in it, does not hold.
ARK_ENUM(HttpTrouble, unavailable, unreachable, untrusted, timed_out, too_large, broken)

struct HttpFailure {
    HttpTrouble trouble = HttpTrouble::broken;
    std::string detail{};  // In English, as the system gives it. A server may have had a say in it.
};

using HttpResult = std::variant<HttpResponse, HttpFailure>;

// A request that is under way. Destroying it cancels the request.
class HttpCall {
public:
    virtual ~HttpCall() = default;
    // It never waits, and gives the result once.
    virtual std::optional<HttpResult> take_result() = 0;
};

}  // namespace ark::ui
