#pragma once

#include <string>
#include <vector>

// The program's entry point, and one function for each thing that it can be asked to do.
namespace ark::app {

struct Options;

// Gives the exit status. The arguments do not include the program's name.
int run_program(std::vector<std::string> arguments);

// Each of these throws a FatalError if it fails.
void play(const Options& options);
void replay(const Options& options);
void simulate(const Options& options);
void report(const Options& options);
void check(const Options& options);
void new_pack(const Options& options);
void list_ids(const Options& options);
void use_script(const Options& options);

}  // namespace ark::app
