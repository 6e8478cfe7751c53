#pragma once

#include "ui/session/http.hpp"

// What the game and arkanum-https say to each other, over a socket that is the program's standard input. Keys go this
// way, since arguments can be read by every user of the machine.
//
//   the game      METHOD|tunnel SECONDS MOST_BYTES BODY_BYTES URL [KEY] \n BODY
//   the program   ok STATUS RETRY_AFTER BODY_BYTES \n BODY     or     TROUBLE DETAIL \n
//
// After a tunnel's `ok`, the socket carries the bytes of the TLS connection.
namespace ark::net::https {

inline constexpr std::size_t longest_line = 4096;

struct Job {
    ui::HttpRequest request;  // Of a tunnel, only the URL counts.
    bool is_tunnel = false;
};

std::string encode(const Job& job);
std::string encode(const ui::HttpResult& result);

// These three wait.
bool send_all(int socket, std::string_view bytes);
std::optional<Job> receive_job(int socket);
ui::HttpResult receive_result(int socket);

// Of a result's first line. None if that says `ok`.
std::optional<ui::HttpFailure> failure_in(std::string_view line);

}  // namespace ark::net::https
