// Any bytes give mistakes, or a program that verifies and does the same when optimised, listed, or saved and loaded.

#include <cstdlib>

#include "script/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!ark::script::trial::broken_by_script({data, data + size}, {.fuel = 5000}).empty()) std::abort();
    return 0;
}
