#pragma once

#include "script/compiler/compile.hpp"
#include "script/compiler/syntax.hpp"

// The passes of the compiler, in their order. The checks run even after mistakes, so that all are reported at once.
namespace ark::script {

// The tree points into the text.
Tree parse(std::string_view text, std::span<const HookForm> hooks, Mistakes& mistakes);

// Finds what each name means, and where each variable is kept.
void resolve_names(Tree& tree, const Library& library, Mistakes& mistakes);

// Follows the ways through each routine, for variables without a value and a `break` outside a loop.
void check_paths(Tree& tree, Mistakes& mistakes);

// Infers what each variable may hold and each function may give, and reports what can never be right.
void check_types(Tree& tree, const Library& library, Mistakes& mistakes);

// Of the functions that must be pure.
void check_purity(const Tree& tree, const Library& library, Mistakes& mistakes);

// Plain code, for a tree without mistakes.
void generate(const Tree& tree, Program& program, Mistakes& mistakes);

// Fewer and quicker instructions that do the same.
void optimise(Program& program);

}  // namespace ark::script
