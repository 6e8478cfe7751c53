#include "server/addresses.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

namespace ark::server {
namespace {

std::string text_of(int family, const void* address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(family, address, text.data(), text.size());
}

}  // namespace

std::optional<std::string> canonical_address(std::string_view text) {
    std::string whole{text};
    if (in_addr four{}; inet_pton(AF_INET, whole.c_str(), &four) == 1) return whole;
    in6_addr six{};
    if (inet_pton(AF_INET6, whole.c_str(), &six) != 1) return std::nullopt;
    return IN6_IS_ADDR_V4MAPPED(&six) ? text_of(AF_INET, &six.s6_addr[12]) : text_of(AF_INET6, &six);
}

std::string network_of(std::string_view address) {
    std::string whole{address};
    in6_addr six{};
    if (whole.find(':') == std::string::npos || inet_pton(AF_INET6, whole.c_str(), &six) != 1) return whole;
    std::fill(std::begin(six.s6_addr) + 8, std::end(six.s6_addr), 0);
    return text_of(AF_INET6, &six) + "/64";
}

}  // namespace ark::server
