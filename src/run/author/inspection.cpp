#include "run/author/inspection.hpp"

#include "rules/rules.hpp"
#include "run/opening.hpp"

namespace ark::run {
namespace {

std::vector<Variable> variables_in(const Content& content, const State& state) {
    std::vector<Variable> variables;
    for (SeenVariable& seen : View{content, state, hero_actor(0)}.script_variables())
        variables.push_back({seen.file + ": " + seen.name, std::move(seen.value)});
    return variables;
}

void note_changes(const std::vector<Variable>& before, const std::vector<Variable>& after, Trace& trace) {
    for (const Variable& variable : after)
        if (!contains(before, variable)) trace.push_back({TraceKind::variable, variable.name, variable.value});
}

}  // namespace

std::vector<FlagValue> flags_of(const Run& run) {
    const State& state = run.state();
    std::vector<FlagValue> flags;
    for (const FlagId flag : run.content().flags.by_key)
        flags.push_back({flag, contains(state.flags, flag) || contains(state.heroes.front().flags, flag)});
    return flags;
}

std::vector<Variable> variables_of(const Run& run) { return variables_in(run.content(), run.state()); }

Trace trace_of(const Run& run, const Command& command) {
    State state = run.state();
    Trace trace;
    rules::play_traced(run.content(), state, command, trace);
    note_changes(variables_of(run), variables_in(run.content(), state), trace);
    return trace;
}

Trace trace_of_start(const Run& run) {
    Trace trace;
    if (const Result<Opening> opening = read_opening(run.content(), run.recording()))
        rules::start_traced(run.content(), opening->setup, opening->scenario ? &*opening->scenario : nullptr, trace);
    return trace;
}

}  // namespace ark::run
