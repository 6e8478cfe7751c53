#pragma once

#include <string>

#include "script/vm/heap.hpp"

// What every operation on values shares: the heap, the fuel, and the cause of a failure.
namespace ark::script {

// An operation that cannot go on notes why, and returns nothing or false. No script can catch that.
class Work {
public:
    explicit Work(std::uint64_t memory) : heap(memory) {}

    Heap heap;
    std::int64_t fuel = 0;
    std::string scratch;  // For building a text. No operation leaves anything here for another.

    bool failed() const { return !failure_.empty(); }
    [[gnu::cold]] Value fail(std::string cause);
    [[gnu::cold]] Value out_of_memory();
    std::string take_failure();

    // False once the fuel is gone.
    bool pay(std::uint64_t steps) {
        fuel -= static_cast<std::int64_t>(steps);
        if (fuel >= 0) return true;
        out_of_fuel();
        return false;
    }
    bool pay_for_bytes(std::uint64_t bytes) { return pay(bytes / 8); }

private:
    [[gnu::cold]] void out_of_fuel();

    std::string failure_;
};

}  // namespace ark::script
