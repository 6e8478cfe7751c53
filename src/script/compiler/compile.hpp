#pragma once

#include "script/code/program.hpp"

// Source in, program or mistakes out. The passes are in passes.hpp.
namespace ark::script {

struct CompileOptions {
    bool optimise = true;
    // Functions that must be pure if the script has them, besides those that it marks `'' @pure`.
    std::vector<std::string_view> pure;
};

// The library must outlive the program.
Built compile(Source source, const Library& library, const CompileOptions& options = {});

}  // namespace ark::script
