#include "script/compiler/compile.hpp"

#include <algorithm>

#include "script/compiler/passes.hpp"

namespace ark::script {

Built compile(Source source, const Library& library, const CompileOptions& options) {
    Built built{.program = {.source = std::move(source), .library = &library}};
    Mistakes& mistakes = built.mistakes;
    if (!check_readable(built.program.source, mistakes)) return built;

    Tree tree = parse(built.program.source.text, options.hooks, mistakes);
    for (std::size_t index = 1; index < tree.routines.size(); ++index) {
        Routine& routine = tree.routines[index];
        if (std::ranges::count(options.pure, tree.symbols[routine.name.symbol]) != 0) routine.must_be_pure = true;
    }
    resolve_names(tree, library, mistakes);
    check_paths(tree, mistakes);
    check_types(tree, library, mistakes);
    check_purity(tree, library, mistakes);
    if (options.inspect) options.inspect(tree, mistakes);
    if (mistakes.empty()) generate(tree, built.program, mistakes);
    if (mistakes.empty() && options.optimise) optimise(built.program);
    return built;
}

}  // namespace ark::script
