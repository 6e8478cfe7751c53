#pragma once

#include "server/problem.hpp"
#include "server/settings.hpp"

// Who a request is from, and whether it was meant for this server.
namespace ark::server {

// The peer, or the one that a named proxy says it speaks for.
std::string client_address(const Settings& settings, const net::Request& request);

// A page of another site can have a browser send requests here, also under a name of its own that leads here.
std::optional<Problem> refuse_foreign(const Settings& settings, const net::Request& request);

// Whether the operator has let that site's pages read the answers.
bool is_named_origin(const Settings& settings, std::string_view origin);

}  // namespace ark::server
