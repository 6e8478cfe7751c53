#pragma once

#include <string>
#include <string_view>

#include "run/error.hpp"

// A save is a JSON object whose first line holds its format and the checksum of all that follows.
namespace ark::run {

inline constexpr int save_format = 2;

// `body` is the object's other members, without braces.
std::string write_envelope(std::string_view body, int format = save_format);

struct Envelope {
    int format = 0;
    std::string body;
};

Result<Envelope> open_envelope(std::string_view text);

}  // namespace ark::run
