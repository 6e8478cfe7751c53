#pragma once

#include "script/code/program.hpp"

// Proves that code from anywhere is safe to run: the machine itself checks none of this.
namespace ark::script {

// Every operand is in range, no function runs off its end, and typed instructions get numbers.
void verify(const Program& program, Mistakes& mistakes);

}  // namespace ark::script
