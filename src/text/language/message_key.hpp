#pragma once

#include <string>
#include <string_view>

#include "base/fields.hpp"

// Builds the key of a message from its parts.
namespace ark::text {

// The parts joined by dots; an enum stands for its name.
template <class... Parts>
std::string key_of(std::string_view first, const Parts&... rest) {
    std::string key{first};
    const auto add = [&]<class Part>(const Part& part) {
        if constexpr (NamedEnum<Part>) key.append(".").append(name_of(part));
        else key.append(".").append(part);
    };
    (add(rest), ...);
    return key;
}

}  // namespace ark::text
