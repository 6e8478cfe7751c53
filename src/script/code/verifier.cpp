#include "script/code/verifier.hpp"

#include "script/code/flow.hpp"

namespace ark::script {
namespace {

bool is_index(std::int32_t k, std::size_t count) { return k >= 0 && static_cast<std::size_t>(k) < count; }

// Each of these gives the cause, or nothing.
std::string fault_in_k(const Program& program, const Instruction& in) {
    switch (info_of(in.op).k) {
        case 'k': return is_index(in.k, program.constants.size()) ? "" : "there is no such constant";
        case 'g': return is_index(in.k, program.globals.size()) ? "" : "there is no such global";
        case 'f': return in.k != 0 && is_index(in.k, program.functions.size()) ? "" : "there is no such function";
        case 'b':
            if (!is_index(in.k, program.library->size())) return "there is no such built-in";
            return (*program.library)[in.k].wrong_count(in.c);
        default: break;
    }
    if (in.op == Op::boolean && in.k != 0 && in.k != 1) return "a boolean is 0 or 1";
    const bool must_be_positive = in.op == Op::divi || in.op == Op::modi || in.op == Op::loopi;
    return must_be_positive && in.k <= 0 ? "this instruction needs a number above 0" : "";
}

std::string fault_in(const Program& program, const Function& function, const Instruction& in) {
    if (static_cast<std::size_t>(in.op) >= op_table.size()) return "there is no such instruction";
    if (std::string fault = fault_in_k(program, in); !fault.empty()) return fault;
    const OpInfo& info = info_of(in.op);
    for (std::size_t slot = 0; slot < info.slots.size(); ++slot) {
        const char letter = info.slots[slot];
        if (letter == 0 || letter == 'c') continue;
        const int count = letter == 's' ? in.c : letter == 'x' ? 1 + program.functions[in.k].parameters : 1;
        if (in.slot(slot) + count > function.registers)
            return "this function has only " + counted(function.registers, "register");
    }
    if (in.op == Op::map && in.c % 2 != 0) return "a map needs a value for each key";
    if (in.op == Op::each && in.a == in.c) return "the item and the index need a register each";
    return info.jumps && in.target >= function.code.size() ? "this jumps out of its function" : "";
}

bool verify_operands(const Program& program, const Function& function, Mistakes& mistakes) {
    bool sound = true;
    const auto refuse = [&](Offset at, std::string cause) {
        mistakes.add(at, std::move(cause));
        sound = false;
    };
    if (function.registers > most_registers)
        refuse(function.at, "a function may have at most " + counted(most_registers, "register"));
    if (function.parameters < 0 || function.registers < function.parameters)
        refuse(function.at, "a function needs a register for each parameter");
    if (function.code.empty() || falls_through(function.code.back().op))
        refuse(function.at, "a function must end in give, leave or jump");
    for (const Instruction& in : function.code)
        if (std::string fault = fault_in(program, function, in); !fault.empty()) refuse(in.at, std::move(fault));
    return sound;
}

}  // namespace

void verify(const Program& program, Mistakes& mistakes) {
    if (program.functions.empty() || program.functions.front().parameters != 0)
        return mistakes.add(0, "a listing needs a part that begins with \"top\"");
    for (const Function& function : program.functions) {
        if (!verify_operands(program, function, mistakes)) continue;
        const std::vector<RegisterSet> numbers = known_numbers(function);
        for (std::size_t index = 0; index < function.code.size(); ++index) {
            const Instruction& in = function.code[index];
            if (in.typed && !may_be_typed(in, numbers[index]))
                mistakes.add(in.at, "\".n\" needs operands that are numbers on every way here");
        }
    }
}

}  // namespace ark::script
