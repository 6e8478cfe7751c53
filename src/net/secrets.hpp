#pragma once

#include <string>
#include <string_view>

// Random codes and their digests.
namespace ark::net {

std::string random_code(std::size_t length);
std::string digest(std::string_view secret);

}  // namespace ark::net
