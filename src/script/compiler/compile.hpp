#pragma once

#include <functional>

#include "script/code/program.hpp"

// Source in, program or mistakes out. The passes are in passes.hpp.
namespace ark::script {

struct Tree;

// What a host lets a script write after `on`. A hook is a function whose parameters are these variables.
struct HookForm {
    std::string_view event;
    std::vector<std::string_view> variables;
    bool is_pure = false;
};

struct CompileOptions {
    bool optimise = true;
    // Functions that must be pure if the script has them, besides those that it marks `'' @pure`.
    std::vector<std::string_view> pure;
    std::span<const HookForm> hooks{};
    // For the host's own checks, once the names are resolved. There may be mistakes already.
    std::function<void(const Tree&, Mistakes&)> inspect{};
};

// The library must outlive the program.
Built compile(Source source, const Library& library, const CompileOptions& options = {});

}  // namespace ark::script
