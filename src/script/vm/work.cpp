#include "script/vm/work.hpp"

#include <utility>

namespace ark::script {

Value Work::fail(std::string cause) {
    if (!failed()) failure_ = std::move(cause);
    return {};
}

Value Work::out_of_memory() {
    return fail("out of memory: the script's texts, lists and maps may take " + std::to_string(heap.limit()) +
                " bytes");
}

void Work::out_of_fuel() { fail("out of fuel: the script has taken too many steps"); }

std::string Work::take_failure() { return std::exchange(failure_, {}); }

}  // namespace ark::script
