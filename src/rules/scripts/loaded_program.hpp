#pragma once

#include "rules/scripts/calls.hpp"

// A program's machine for one call, as the state has it.
namespace ark::rules {

// In fuel.
std::uint64_t cost_of_copying(const script::Snapshot& memory);

struct LoadedProgram {
    LoadedProgram(ReadContext context, programs::FunctionAddress called, const CallParties& parties, std::int64_t fuel);

    std::uint64_t cost_of_loading() const;
    script::Outcome call(const CallRequest& request);
    script::Outcome with_result_read(script::Outcome outcome, const ReadResult& read);
    // At the first line of the function that was called.
    script::Failure failure_at_start(std::string cause) const;

    programs::FunctionAddress address;
    const ProgramDef& def;
    const CompiledProgram& code;
    RunningCall host;
    script::Machine machine;
    std::uint64_t cost_of_saving = 0;
};

}  // namespace ark::rules
