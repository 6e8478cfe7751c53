#include "net/https/dialogue.hpp"

#include <sys/socket.h>

#include <cerrno>

#include "base/strings.hpp"

namespace ark::net::https {
namespace {

constexpr std::string_view tunnel_word = "tunnel";
constexpr std::string_view ok_word = "ok";

std::string_view next_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(line.size(), word.size() + 1));
    return word;
}

// None if the socket closes first.
std::optional<std::string> receive_bytes(int socket, std::size_t size) {
    std::string bytes(size, '\0');
    for (std::size_t have = 0; have < size;) {
        const ssize_t got = recv(socket, &bytes[have], size - have, 0);
        if (got == 0 || (got < 0 && errno != EINTR)) return std::nullopt;
        if (got > 0) have += static_cast<std::size_t>(got);
    }
    return bytes;
}

// Byte by byte, so as to take nothing that follows it.
std::string receive_line(int socket) {
    std::string line;
    while (line.size() < longest_line) {
        const std::optional<std::string> byte = receive_bytes(socket, 1);
        if (!byte || *byte == "\n") break;
        line += *byte;
    }
    return line;
}

}  // namespace

std::string encode(const Job& job) {
    const ui::HttpRequest& request = job.request;
    return std::string{job.is_tunnel ? tunnel_word : name_of(request.method)} + ' ' +
           std::to_string(request.time_limit.count()) + ' ' + std::to_string(request.most_bytes) + ' ' +
           std::to_string(request.body.size()) + ' ' + request.url + ' ' + request.key + '\n' + request.body;
}

std::string encode(const ui::HttpResult& result) {
    if (const auto* failure = std::get_if<ui::HttpFailure>(&result))
        return std::string{name_of(failure->trouble)} + ' ' +
               failure->detail.substr(0, find_line_end(failure->detail)) + '\n';
    const auto& response = std::get<ui::HttpResponse>(result);
    return std::string{ok_word} + ' ' + std::to_string(response.status) + ' ' + std::to_string(response.retry_after) +
           ' ' + std::to_string(response.body.size()) + '\n' + response.body;
}

bool send_all(int socket, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
    return true;
}

std::optional<Job> receive_job(int socket) {
    const std::string line = receive_line(socket);
    std::string_view rest = line;
    const std::string_view kind = next_word(rest);
    const auto method = kind == tunnel_word ? ui::HttpMethod::get : enum_named<ui::HttpMethod>(kind);
    const auto seconds = number_in<std::uint16_t>(next_word(rest));
    const auto most_bytes = number_in<std::uint32_t>(next_word(rest));
    const auto body_bytes = number_in<std::uint32_t>(next_word(rest));
    const std::string_view url = next_word(rest);
    const bool is_web = url.starts_with("https://") || url.starts_with("http://");
    if (!method || !seconds || !most_bytes || !body_bytes || !is_web) return std::nullopt;
    std::optional<std::string> body = receive_bytes(socket, *body_bytes);
    if (!body) return std::nullopt;
    return Job{
        {*method, std::string{url}, std::string{rest}, std::move(*body), *most_bytes, std::chrono::seconds{*seconds}},
        kind == tunnel_word};
}

ui::HttpResult receive_result(int socket) {
    const std::string line = receive_line(socket);
    if (std::optional<ui::HttpFailure> failure = failure_in(line)) return std::move(*failure);
    std::string_view rest = line;
    next_word(rest);
    const int status = number_in<int>(next_word(rest)).value_or(0);
    const int retry_after = number_in<int>(next_word(rest)).value_or(0);
    std::optional<std::string> body = receive_bytes(socket, number_in<std::uint32_t>(rest).value_or(0));
    if (!body) return *failure_in({});
    return ui::HttpResponse{status, retry_after, std::move(*body)};
}

std::optional<ui::HttpFailure> failure_in(std::string_view line) {
    std::string_view detail = line;
    const std::string_view word = next_word(detail);
    if (word == ok_word) return std::nullopt;
    if (const auto trouble = enum_named<ui::HttpTrouble>(word)) return ui::HttpFailure{*trouble, std::string{detail}};
    // Such as the system's complaint of a missing library.
    return ui::HttpFailure{ui::HttpTrouble::unavailable,
                           line.empty() ? "arkanum-https ended without an answer" : std::string{line}};
}

}  // namespace ark::net::https
