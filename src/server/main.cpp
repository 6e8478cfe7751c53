#include "server/program.hpp"

int main(int count, char** arguments) { return ark::server::run_program({arguments + 1, arguments + count}); }
