#include <algorithm>

#include "script/vm/interpreter.hpp"
#include "script/vm/texts.hpp"

namespace ark::script {
namespace {

Value value_of(Heap& heap, const Constant& constant) {
    const auto* text = std::get_if<std::string>(&constant);
    if (text == nullptr) return Value::from_number(*std::get_if<std::int64_t>(&constant));
    return text->size() <= longest_short_text ? short_text(*text)
                                              : append_bytes(*heap.new_lasting_text(text->size()), *text);
}

std::uint16_t distance_of(Register index) { return static_cast<std::uint16_t>(index * sizeof(Value)); }
static_assert(most_registers * sizeof(Value) <= 0xffff);

}  // namespace

Runtime::Runtime(const Program& code, Host& owner, const Limits& bounds)
    : program(code), host(owner), limits(bounds), work(bounds.memory), globals(code.globals.size()) {
    for (const Constant& constant : program.constants) constants.push_back(value_of(work.heap, constant));
    steps = {Step{}, Step{.handler = final_handler()}};
    instructions.resize(steps.size());
    for (const Function& function : program.functions) {
        starts.push_back(instructions.size());
        for (const Instruction& in : function.code) instructions.push_back(&in);
    }
    steps.reserve(instructions.size());
    for (const Function& function : program.functions) {
        const std::size_t start = steps.size();
        for (const Instruction& in : function.code) {
            const Instruction* next = &in == &function.code.back() ? nullptr : &in + 1;
            Step step{handler_for(in, next), distance_of(in.a), distance_of(in.b), distance_of(in.c), in.k};
            const std::size_t target = in.op == Op::call ? starts[in.k] : start + in.target;
            step.jump = (static_cast<std::int32_t>(target) - static_cast<std::int32_t>(steps.size())) *
                        std::int32_t{sizeof(Step)};
            if (in.op == Op::call)
                step.k = (in.a + 1 + program.functions[in.k].registers) * std::int32_t{sizeof(Value)};
            steps.push_back(step);
        }
    }
}

std::size_t Runtime::function_at(const Step* step) const {
    return std::ranges::upper_bound(starts, static_cast<std::size_t>(step - steps.data())) - starts.begin() - 1;
}

std::size_t Runtime::end_of_frame(const Task& task) const {
    return task.base + program.functions[function_at(task.step)].registers;
}

std::size_t Runtime::reach_of_frames(const Task& task) const {
    std::size_t reach = end_of_frame(task);
    // No frame that begins further down can reach as far.
    for (std::size_t base = task.base; base > 1 && base + most_registers > reach;) {
        const auto* caller = task.stack[base - 1].as<const Step>();
        base -= instruction_at(caller).a + 1U;
        reach = std::max(reach, base + program.functions[function_at(caller)].registers);
    }
    return reach;
}

bool Runtime::reserve_stack(Task& task, std::size_t size) {
    if (size <= task.stack.size()) return true;
    if (size > limits.stack) {
        work.fail("the calls go too deep: their variables may take " + counted(limits.stack, "value"));
        return false;
    }
    task.stack.resize(std::min<std::size_t>(std::max(size, 2 * task.stack.size()), limits.stack));
    return true;
}

void Runtime::collect() {
    Heap& heap = work.heap;
    heap.begin_marking();
    heap.mark(globals);
    for (Task* task : running) {
        // What lies above is left over from calls that have returned, and must not point to what is about to go.
        task->stack.resize(reach_of_frames(*task));
        const auto end = task->stack.begin() + static_cast<std::ptrdiff_t>(end_of_frame(*task));
        std::fill(end, task->stack.end(), Value{});
        heap.mark({task->stack.begin(), end});
        work.pay(task->stack.size());
    }
    for (const auto& [id, task] : paused) {
        heap.mark(task.stack);
        heap.count(logical_bytes(Kind::list, task.stack.size()));
    }
    heap.sweep();
    work.pay(heap.used() / sizeof(Value));
    if (heap.used() > heap.limit()) work.out_of_memory();
}

}  // namespace ark::script
