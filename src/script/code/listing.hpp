#pragma once

#include "script/code/program.hpp"

// A program as text that people can read, and back.
//
//   global total
//
//   fun twice(n) registers 3      ' or `top registers 3`, which comes first
//     local sum                   ' names the next register; the others are written %2
//     add      sum, n, n
//     jgti.n   sum, 0, L1
//     leave
//   L1:
//     give     sum
namespace ark::script {

std::string listing_of(const Program& program);

// A hash of the listing, so comments and blank lines have no say.
std::uint64_t fingerprint_of(const Program& program);

// Verifies what it has read.
Built assemble(Source source, const Library& library);

}  // namespace ark::script
