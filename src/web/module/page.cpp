#include "web/module/page.hpp"

namespace ark::web {
namespace {

std::string& reserved() {
    static std::string bytes;
    return bytes;
}

}  // namespace

std::string take_reserved() { return std::exchange(reserved(), {}); }

}  // namespace ark::web

// Room for the page to write bytes into.
extern "C" char* ark_reserve(std::size_t size) {
    ark::web::reserved().resize(size);
    return ark::web::reserved().data();
}
