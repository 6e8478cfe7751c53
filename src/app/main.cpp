#include "app/commands.hpp"

int main(int argc, char** argv) { return ark::app::run_program({argv + 1, argv + argc}); }
