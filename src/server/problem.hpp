#pragma once

#include <chrono>
#include <optional>

#include "base/json_writer.hpp"
#include "net/http.hpp"

// The answers of the API: JSON, and the problem documents of RFC 9457.
namespace ark::server {

inline constexpr std::string_view json_type = "application/json";
inline constexpr std::string_view text_type = "text/plain; charset=utf-8";

struct Problem {
    int status = 400;
    std::string detail;
    std::optional<std::chrono::seconds> retry_after{};
    std::string_view reason{};  // A word for programs.
};

template <class T>
using OrProblem = std::variant<T, Problem>;

template <class Write>
net::Response json_response(int status, const Write& write_members) {
    net::Response response{status, json_type};
    {
        JsonWriter json{response.body};
        json.object([&] { write_members(json); });
    }
    response.body += '\n';
    return response;
}

// For bytes that a user has sent in: no browser will show or run them.
net::Response download(std::string bytes, std::string_view file_name = "download");
net::Response response_for(const Problem& problem);

Problem not_saved();
Problem shutting_down();
Problem no_such_game();
Problem too_many(std::string_view what, std::chrono::seconds wait);

}  // namespace ark::server
