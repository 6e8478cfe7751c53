#include "rules/scripts/loaded_program.hpp"

#include "rules/scripts/saved_size.hpp"
#include "script/vm/texts.hpp"

namespace ark::rules {
namespace {

script::Value argument_named(std::string_view name, const CallRequest& request, const Content& content,
                             script::Work& work) {
    if (name == "hero") return value_of_creature(request.parties.hero);
    if (name == "me") return value_of_creature(request.parties.me);
    if (name == "other") return value_of_creature(request.parties.other);
    if (name == "cell") return programs::value_of_cell(work, request.parties.cell);
    if (name == "amount") return script::Value::from_number(request.amount);
    if (name == "item") return script::new_text(work, request.item ? content[*request.item].key : "");
    if (name == "element") return script::new_text(work, request.element ? content[*request.element].key : "");
    return script::new_text_from_outside(work, request.words);
}

}  // namespace

std::uint64_t cost_of_copying(const script::Snapshot& memory) {
    constexpr std::size_t bytes_a_step = 8;
    return saved_size(memory) / bytes_a_step;
}

LoadedProgram::LoadedProgram(ReadContext context, programs::FunctionAddress called, const CallParties& parties,
                             std::int64_t fuel)
    : address(called),
      def(context.content.programs.files[called.program]),
      code(programs::compiled(def)),
      host(context, parties),
      machine(code.program, host, programs::machine_limits) {
    const ProgramState* known = find_by(context.state.scripts.programs, &ProgramState::file, def.file);
    const script::Snapshot& memory = known != nullptr ? known->memory : code.first_memory;
    if (machine.load(memory) == script::Loaded::refused) machine.load(code.first_memory);
    machine.set_fuel(fuel);
    host.work = &machine.work();
    host.is_builtin = programs::is_builtin(def);
    cost_of_saving = cost_of_copying(memory);
}

std::uint64_t LoadedProgram::cost_of_loading() const {
    std::uint64_t cost = cost_of_saving;
    for (const script::Function& function : code.program.functions) cost += function.code.size();
    return cost;
}

script::Outcome LoadedProgram::call(const CallRequest& request) {
    const script::Function& function = code.program.functions[address.function];
    std::vector<script::Value> arguments;
    for (const std::string& name : std::span{function.variables}.first(static_cast<std::size_t>(function.parameters)))
        arguments.push_back(argument_named(name, request, host.context.content, machine.work()));
    return machine.call(address.function, arguments);
}

script::Outcome LoadedProgram::with_result_read(script::Outcome outcome, const ReadResult& read) {
    const auto* result = std::get_if<script::Value>(&outcome);
    if (result != nullptr && !result->is(script::Kind::nothing)) read(host, *result);
    if (machine.work().failed()) return failure_at_start(machine.work().take_failure());
    return outcome;
}

script::Failure LoadedProgram::failure_at_start(std::string cause) const {
    return {{code.program.functions[address.function].at, std::move(cause)}};
}

}  // namespace ark::rules
