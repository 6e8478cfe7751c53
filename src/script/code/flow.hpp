#pragma once

#include <vector>

#include "script/code/program.hpp"

// What can be known about a function's registers without running it.
namespace ark::script {

// A bit for each of the first 64 registers. Nothing is ever known about the others.
using RegisterSet = std::uint64_t;

constexpr RegisterSet only(int index) { return index < 64 ? RegisterSet{1} << index : 0; }

// Before each instruction, the registers that hold a number on every way there: all, where no way leads.
std::vector<RegisterSet> known_numbers(const Function& function);

// Whether the instruction has a typed form that is right when these registers hold numbers.
bool may_be_typed(const Instruction& instruction, RegisterSet numbers);

// After each instruction, the registers whose value may yet be read.
std::vector<RegisterSet> still_needed(const Program& program, const Function& function);

// Whether each instruction is the target of a jump.
std::vector<bool> jump_targets(const Function& function);

}  // namespace ark::script
