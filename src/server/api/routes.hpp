#pragma once

#include "server/api/call.hpp"

// The table of routes.
namespace ark::server {

// `key` is one of the API's. The last three are the least role in the project that the path names.
enum class Needs : std::uint8_t { nothing, key, reader, writer, owner };

struct Route {
    std::string_view name;  // The method and the path, in which `{id}` stands for one part.
    Refused (*handle)(Call&);
    Needs needs = Needs::key;
    std::size_t most_bytes = most_body_bytes;

    std::string_view method() const { return name.substr(0, name.find(' ')); }
    std::string_view path() const { return name.substr(name.find(' ') + 1); }
};

struct Match {
    const Route* route = nullptr;
    std::string_view id{};
    std::string allowed{};  // Without a route: the methods that the path has.
};

Match route_of(const net::Request& request);

}  // namespace ark::server
