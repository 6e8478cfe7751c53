#pragma once

#include <string>
#include <vector>

// The server's program: its options, and what it does with them.
namespace ark::server {

// Gives the exit status.
int run_program(std::vector<std::string> arguments);

}  // namespace ark::server
