#include "script/vm/machine.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "script/code/listing.hpp"

namespace ark::script {

std::string describe(const Source& source, const Failure& failure) {
    std::string lines = describe(source, failure.mistake);
    for (const Failure::Caller& caller : failure.callers)
        lines += "  in " + caller.function + ", called at " + describe(source, caller.at) + '\n';
    if (failure.more_callers != 0) lines += "  and " + counted(failure.more_callers, "more call") + '\n';
    return lines;
}

Machine::Machine(const Program& program, Host& host, const Limits& limits)
    : runtime_(std::make_unique<Runtime>(program, host, limits)) {}

void Machine::set_fuel(std::int64_t steps) {
    // The interpreter counts it in bytes of code, which must not overflow.
    runtime_->work.fuel = std::clamp<std::int64_t>(steps, 0, std::int64_t{1} << 57);
}

Outcome Machine::call(std::size_t function, std::span<const Value> arguments) {
    Runtime& runtime = *runtime_;
    const Function& callee = runtime.program.functions[function];
    if (std::cmp_not_equal(arguments.size(), callee.parameters))
        runtime.work.fail(in_quotes(callee.name) + " is called with " + counted(arguments.size(), "argument") +
                          ", but takes " + std::to_string(callee.parameters));
    if (runtime.running.size() > runtime.limits.nesting)
        runtime.work.fail("the calls go too deep: built-ins may call back " + counted(runtime.limits.nesting, "time"));
    Task task{.step = runtime.start_of(function)};
    if (!runtime.reserve_stack(task, 1 + callee.registers) || runtime.work.failed())
        return Failure{{callee.at, runtime.work.take_failure()}};
    task.stack[0] = Value::pointing(Kind::link, runtime.steps.data());
    std::ranges::copy(arguments, task.stack.begin() + 1);
    return run(task);
}

Outcome Machine::resume(TaskId task, const Value& answer) {
    Runtime& runtime = *runtime_;
    auto held = runtime.paused.extract(task);
    if (held.empty()) return Failure{{0, "no call is waiting for that answer"}};
    Task& resumed = held.mapped();
    const Instruction& in = runtime.instruction_at(resumed.step);
    const Builtin& builtin = (*runtime.program.library)[in.k];
    if (runtime.running.size() > runtime.limits.nesting) runtime.work.fail("the calls go too deep");
    if ((answer.type() & builtin.result) == 0)
        runtime.work.fail(wrong_type("the answer to " + in_quotes(builtin.name), builtin.result, answer.type()));
    runtime.reserve_stack(resumed, runtime.reach_of_frames(resumed));
    if (runtime.work.failed()) return failure_of(resumed);
    resumed.stack[resumed.base + in.a] = answer;
    ++resumed.step;
    return run(resumed);
}

Outcome Machine::abandon(TaskId task, std::string cause) {
    runtime_->work.fail(std::move(cause));
    if (runtime_->paused.contains(task)) return resume(task, {});
    return Failure{{0, runtime_->work.take_failure()}};
}

Outcome Machine::run(Task& task) {
    Runtime& runtime = *runtime_;
    is_new_ = false;
    runtime.running.push_back(&task);
    // What the host has made since the last run may be all that was ever allocated.
    if (runtime.work.heap.wants_collection()) runtime.collect();
    const Flow flow = runtime.work.failed() ? Flow::failed : runtime.run(task);
    runtime.running.pop_back();
    if (flow == Flow::finished) return task.stack[0];
    if (flow == Flow::failed) return failure_of(task);

    task.stack.resize(runtime.end_of_frame(task));
    runtime.work.heap.count(logical_bytes(Kind::list, task.stack.size()));
    while (task.id == 0 || runtime.paused.contains(task.id)) task.id = ++last_task_;
    const TaskId id = task.id;
    return wait_of(runtime.paused[id] = std::move(task));
}

Wait Machine::wait_of(const Task& task) const {
    const Instruction& in = runtime_->instruction_at(task.step);
    return {task.id, &(*runtime_->program.library)[in.k], std::span(task.stack).subspan(task.base + in.b, in.c)};
}

Failure Machine::failure_of(const Task& task) {
    constexpr std::size_t most_callers = 8;
    const Runtime& runtime = *runtime_;
    Failure failure{{runtime.instruction_at(task.step).at, runtime_->work.take_failure()}};
    for (std::size_t base = task.base; base > 1;) {
        const Instruction& call = runtime.instruction_at(task.stack[base - 1].as<const Step>());
        if (failure.callers.size() == most_callers) ++failure.more_callers;
        else failure.callers.push_back({runtime.program.functions[call.k].name, call.at});
        base -= call.a + 1U;
    }
    return failure;
}

std::vector<Wait> Machine::waits() const {
    std::vector<Wait> all;
    for (const auto& [id, task] : runtime_->paused) all.push_back(wait_of(task));
    return all;
}

Value Machine::global(std::string_view name) const {
    const std::vector<std::string>& names = runtime_->program.globals;
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? Value{} : runtime_->globals[found - names.begin()];
}

std::uint64_t Machine::fingerprint() const {
    if (!fingerprint_) fingerprint_ = fingerprint_of(runtime_->program);
    return *fingerprint_;
}

}  // namespace ark::script
