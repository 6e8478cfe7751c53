#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

// Property tests take a small sample, unless the environment asks for another.
namespace ark::test {

inline std::uint32_t number_from_environment(const char* name, std::uint32_t otherwise) {
    const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the tests have one thread.
    return value == nullptr ? otherwise : static_cast<std::uint32_t>(std::stoul(value));
}

}  // namespace ark::test
