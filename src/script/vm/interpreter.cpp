#include "script/vm/interpreter.hpp"

#include "script/vm/quick_steps.hpp"

namespace ark::script {
namespace {

// Instructions that often follow each other get a handler for both, which saves a dispatch. The second keeps its own
// step, so jumps, fuel and listings know nothing of it. The first must not jump.
// clang-format off
#define ARK_PAIRS(X)                                                                                            \
    X(move, move) X(move, call) X(number, give) X(number, number) X(boolean, set) X(boolean, give)              \
    X(load, get) X(load, jlt) X(load, jle) X(load, mul) X(load, add)                                            \
    X(add, add) X(add, get) X(add, modi) X(add, give) X(add, loopi) X(sub, get) X(mul, add) X(muli, modi)       \
    X(addi, get) X(addi, set) X(addi, call) X(addi, loopi) X(addi, jlt) X(subi, get) X(subi, call)              \
    X(modi, jeqi) X(modi, jnei)                                                                                 \
    X(get, get) X(get, set) X(get, add) X(get, addi) X(get, jlt) X(get, jle) X(get, jne) X(get, jtrue)          \
    X(get, jfalse) X(set, loop) X(set, loopi) X(push, loopi) X(len, jlt) X(has, jtrue) X(has, jfalse)
// clang-format on

// The handlers are numbered: two for each instruction, plain and typed; the final one; and four for each pair.
constexpr std::size_t single_handlers = 2 * op_table.size();

#define ARK_PAIR_OPS(first, second) std::array{Op::first, Op::second},
constexpr std::array pairs{ARK_PAIRS(ARK_PAIR_OPS)};

// For two instructions, the first of their pair's handlers, or 0.
constexpr auto pair_handlers = [] {
    std::array<std::array<std::uint16_t, op_table.size()>, op_table.size()> handlers{};
    for (std::size_t i = 0; i < pairs.size(); ++i)
        handlers[static_cast<std::size_t>(pairs[i][0])][static_cast<std::size_t>(pairs[i][1])] =
            static_cast<std::uint16_t>(single_handlers + 1 + 4 * i);
    return handlers;
}();

constexpr bool exists(Op op, bool typed) { return !typed || info_of(op).has_typed_form; }

}  // namespace

std::uint16_t final_handler() { return single_handlers; }

std::uint16_t handler_for(const Instruction& instruction, const Instruction* next) {
    const auto op = static_cast<std::size_t>(instruction.op);
    const std::size_t typed = instruction.typed ? 1 : 0;
    const std::size_t pair = next == nullptr ? 0 : pair_handlers[op][static_cast<std::size_t>(next->op)];
    return static_cast<std::uint16_t>(pair == 0 ? 2 * op + typed : pair + 2 * typed + (next->typed ? 1 : 0));
}

// Each handler ends in a jump of its own to the next, which the processor predicts far better than one switch.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpedantic"

// clang-format off
#define ARK_DISPATCH goto *handlers[cursor.step->handler];
#define ARK_TAKE(name, typed) if (!cursor.take<Op::name, typed>()) [[unlikely]] goto general;
#define ARK_SINGLE(name, typed) \
    name##_##typed: if constexpr (exists(Op::name, typed)) { ARK_TAKE(name, typed) ARK_DISPATCH }
#define ARK_DOUBLE(first, first_typed, second, second_typed)                           \
    first##_##first_typed##_##second##_##second_typed:                                 \
    if constexpr (exists(Op::first, first_typed) && exists(Op::second, second_typed)) { \
        ARK_TAKE(first, first_typed) ARK_TAKE(second, second_typed) ARK_DISPATCH       \
    }
#define ARK_HANDLERS(name, operands) ARK_SINGLE(name, false) ARK_SINGLE(name, true)
#define ARK_ADDRESSES(name, operands) &&name##_false, &&name##_true,
#define ARK_PAIR_HANDLERS(first, second)                                                \
    ARK_DOUBLE(first, false, second, false) ARK_DOUBLE(first, false, second, true)      \
    ARK_DOUBLE(first, true, second, false) ARK_DOUBLE(first, true, second, true)
#define ARK_PAIR_ADDRESSES(first, second)                            \
    &&first##_false_##second##_false, &&first##_false_##second##_true, \
    &&first##_true_##second##_false, &&first##_true_##second##_true,

// NOLINTNEXTLINE(readability-function-size): the statements are those of the macros, which must share one function.
Flow Runtime::run(Task& task) {
    static const std::array<const void*, single_handlers + 1 + 4 * pairs.size()> handlers{
        ARK_INSTRUCTIONS(ARK_ADDRESSES) &&finished, ARK_PAIRS(ARK_PAIR_ADDRESSES)};
    Cursor cursor(*this, task);
    ARK_DISPATCH
    ARK_INSTRUCTIONS(ARK_HANDLERS)
    ARK_PAIRS(ARK_PAIR_HANDLERS)
general:
    cursor.write(*this, task);
    if (const Flow flow = take_general_step(task); flow != Flow::goes_on) return flow;
    cursor.read(*this, task);
    ARK_DISPATCH
finished:
    cursor.write(*this, task);
    return Flow::finished;
}
// clang-format on

#pragma GCC diagnostic pop

}  // namespace ark::script
