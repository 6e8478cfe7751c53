#pragma once

#include "rules/trace.hpp"
#include "run/run.hpp"

// What an author may see of a run, and a player may not: flags, scripts' variables, and traces.
namespace ark::run {

struct FlagValue {
    FlagId flag;
    bool is_set = false;
};

// Every flag, by key, as it is for the first hero.
std::vector<FlagValue> flags_of(const Run& run);

struct Variable {
    std::string name;
    std::string value;  // As a script would write it, and cut short if it is long.
    bool operator==(const Variable&) const = default;
};

std::vector<Variable> variables_of(const Run& run);

// Of the command if it were played now. It is played on a copy.
Trace trace_of(const Run& run, const Command& command);
// The run must not have had a command yet.
Trace trace_of_start(const Run& run);

}  // namespace ark::run
