#include "server/problem.hpp"

#include <fmt/format.h>

namespace ark::server {

net::Response response_for(const Problem& problem) {
    net::Response response = json_response(problem.status, [&](JsonWriter& json) {
        json.key("type").text("about:blank");
        json.key("title").text(net::reason_phrase(problem.status));
        json.key("status").number(problem.status);
        json.key("detail").text(problem.detail);
        if (!problem.reason.empty()) json.key("reason").text(problem.reason);
    });
    response.content_type = "application/problem+json";
    if (problem.status == 429 || problem.status == 503)
        response.headers.emplace_back("Retry-After",
                                      std::to_string(problem.retry_after.value_or(std::chrono::seconds{1}).count()));
    if (problem.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
    return response;
}

net::Response download(std::string bytes, std::string_view file_name) {
    return {200,
            "application/octet-stream",
            std::move(bytes),
            {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", file_name)},
             {"Content-Security-Policy", "default-src 'none'; sandbox"}}};
}

Problem not_saved() {
    return {503, "The server cannot write to its disk, which may be full. All that has been answered is safe.",
            std::chrono::seconds{5}};
}

Problem shutting_down() { return {503, "The server is shutting down.", std::chrono::seconds{2}}; }

Problem no_such_game() { return {404, "This key knows no such game."}; }

Problem too_many(std::string_view what, std::chrono::seconds wait) {
    return {429, fmt::format("Too many {}. Try again in {} s.", what, wait.count()), wait};
}

}  // namespace ark::server
