// A paused script's state, changed in any way, is refused or is safe to resume.

#include <cstdlib>

#include "script/forgery.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!ark::script::trial::try_forgery({data, size})) std::abort();
    return 0;
}
