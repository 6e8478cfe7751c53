#pragma once

#include <optional>
#include <string>

// IP addresses as text.
namespace ark::server {

// In the one spelling that sockets give. None if it is no IP address.
std::optional<std::string> canonical_address(std::string_view text);
// What limits count by: an IPv4 address, or the first half of an IPv6 one, since one customer has all of the rest.
std::string network_of(std::string_view address);

}  // namespace ark::server
