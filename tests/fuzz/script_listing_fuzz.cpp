// Whatever the assembler and the verifier let through is safe to run, save and load.

#include <cstdlib>

#include "script/promises.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace ark::script;
    const Built built = trial::assembled({data, data + size});
    if (!built.mistakes.empty()) describe(built.program.source, built.mistakes);
    else if (!trial::broken_by_program(built.program, {.fuel = 5000}).empty()) std::abort();
    return 0;
}
