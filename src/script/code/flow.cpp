#include "script/code/flow.hpp"

#include <functional>
#include <queue>

namespace ark::script {
namespace {

constexpr RegisterSet all_registers = ~RegisterSet{0};

constexpr RegisterSet all_below(int end) { return only(end) - 1; }
constexpr RegisterSet run_of(int first, int count) { return all_below(first + count) & ~all_below(first); }

// For each instruction, all ones for those of `a`, `b` and `c` that have one of these letters.
constexpr auto slots_lettered(std::string_view letters) {
    std::array<std::array<RegisterSet, 3>, op_table.size()> masks{};
    for (std::size_t op = 0; op < op_table.size(); ++op)
        for (std::size_t slot = 0; slot < 3; ++slot)
            for (const char letter : letters)
                if (op_table[op].slots[slot] == letter) masks[op][slot] = all_registers;
    return masks;
}

constexpr auto checked_slots = slots_lettered("nu");
constexpr auto typed_slots = slots_lettered("nou");
constexpr auto read_slots = slots_lettered("rnou");

RegisterSet registers_in(const Instruction& in, const decltype(read_slots)& slots) {
    const auto& masks = slots[static_cast<std::size_t>(in.op)];
    return (only(in.a) & masks[0]) | (only(in.b) & masks[1]) | (only(in.c) & masks[2]);
}

// An instruction that needs a number stops the script without one, so what follows it can count on it.
RegisterSet numbers_after(const Instruction& in, RegisterSet numbers) {
    numbers |= registers_in(in, checked_slots);
    if (in.op == Op::move && (numbers & only(in.b)) != 0) return numbers | only(in.a);
    switch (info_of(in.op).slots[0]) {
        case 'W': return numbers | only(in.a);
        case 'w':
        case 'm': return numbers & ~only(in.a);
        case 'x': return numbers & all_below(in.a);
        default: return numbers;
    }
}

RegisterSet needed_before(const Program& program, const Instruction& in, RegisterSet needed) {
    const OpInfo& info = info_of(in.op);
    if (info.slots[0] == 'w' || info.slots[0] == 'W') needed &= ~only(in.a);
    if (info.slots[0] == 'x') return (needed & all_below(in.a)) | run_of(in.a + 1, program.functions[in.k].parameters);
    if (info.slots[1] == 's') needed |= run_of(in.b, in.c);
    return needed | registers_in(in, read_slots);
}

}  // namespace

std::vector<RegisterSet> known_numbers(const Function& function) {
    const std::vector<Instruction>& code = function.code;
    std::vector<RegisterSet> before(code.size(), all_registers);
    std::vector<std::uint8_t> reached(code.size());
    // An instruction is visited again only when it has lost a register, so at most 65 times.
    std::priority_queue<std::size_t, std::vector<std::size_t>, std::greater<>> pending;
    const auto arrive = [&](std::size_t index, RegisterSet numbers) {
        const bool is_news = reached[index] == 0 || (before[index] & ~numbers) != 0;
        reached[index] = 1;
        before[index] &= numbers;
        return is_news;
    };
    arrive(0, 0);
    pending.push(0);
    while (!pending.empty()) {
        std::size_t index = pending.top();
        pending.pop();
        for (;; ++index) {
            const Instruction& in = code[index];
            const RegisterSet after = numbers_after(in, before[index]);
            if (info_of(in.op).jumps && arrive(in.target, after)) pending.push(in.target);
            if (!falls_through(in.op) || !arrive(index + 1, after)) break;
        }
    }
    return before;
}

bool may_be_typed(const Instruction& instruction, RegisterSet numbers) {
    return info_of(instruction.op).has_typed_form && (instruction.a | instruction.b | instruction.c) < 64 &&
           (registers_in(instruction, typed_slots) & ~numbers) == 0;
}

std::vector<RegisterSet> still_needed(const Program& program, const Function& function) {
    const std::vector<Instruction>& code = function.code;
    std::vector<RegisterSet> before(code.size() + 1);
    std::vector<RegisterSet> after(code.size());
    for (bool again = true; again;) {
        for (std::size_t index = code.size(); index-- > 0;) {
            const Instruction& in = code[index];
            after[index] =
                (falls_through(in.op) ? before[index + 1] : 0) | (info_of(in.op).jumps ? before[in.target] : 0);
            before[index] = needed_before(program, in, after[index]);
        }
        again = false;
        for (std::size_t index = 0; index < code.size() && !again; ++index)
            again = info_of(code[index].op).jumps && (before[code[index].target] & ~after[index]) != 0;
    }
    return after;
}

std::vector<bool> jump_targets(const Function& function) {
    std::vector<bool> targets(function.code.size());
    for (const Instruction& in : function.code)
        if (info_of(in.op).jumps) targets[in.target] = true;
    return targets;
}

}  // namespace ark::script
