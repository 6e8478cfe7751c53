#pragma once

#include <optional>
#include <string>

namespace ark::net {

// The IPv4 address by which others on the local network most likely reach this machine. It asks only the system.
std::optional<std::string> own_address();

}  // namespace ark::net
