#include <cstdlib>

#include "room/mischief.hpp"

// Messages into a live guest.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!ark::test::guest_withstands(std::string(data, data + size))) std::abort();
    return 0;
}
