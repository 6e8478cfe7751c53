#include "script/code/flow.hpp"
#include "script/compiler/passes.hpp"
#include "script/vm/arithmetic.hpp"

// A peephole optimiser: each rule looks at an instruction and the one before it.
namespace ark::script {
namespace {

// Each folding rule gets the instruction that loads a literal, and the next. It rewrites that one to do without.
bool fold_arithmetic(const Instruction& literal, Instruction& in) {
    const bool commutes = in.op == Op::add || in.op == Op::mul;
    if (in.b == in.c || (in.c != literal.a && (!commutes || in.b != literal.a))) return false;
    if ((in.op == Op::div || in.op == Op::mod) && literal.k <= 0) return false;
    static_assert(static_cast<int>(Op::modi) - static_cast<int>(Op::addi) ==
                  static_cast<int>(Op::mod) - static_cast<int>(Op::add));
    const auto op = static_cast<Op>(static_cast<int>(in.op) - static_cast<int>(Op::add) + static_cast<int>(Op::addi));
    in = {.op = op, .a = in.a, .b = in.c == literal.a ? in.b : in.c, .k = literal.k, .at = in.at};
    return true;
}

bool fold_comparison(const Instruction& literal, Instruction& in, Op if_right, Op if_left) {
    const bool is_right = in.b == literal.a;
    if (is_right == (in.a == literal.a)) return false;
    in = {.op = is_right ? if_right : if_left,
          .a = is_right ? in.a : in.b,
          .k = literal.k,
          .target = in.target,
          .at = in.at};
    return true;
}

bool fold_index(const Instruction& literal, Instruction& in, Op op) {
    if (in.c != literal.a || in.b == literal.a) return false;
    in = {.op = op, .a = in.a, .b = in.b, .k = literal.k, .at = in.at};
    return true;
}

// Both operands are known. What would fail is left to fail when it runs.
bool fold_result(const Instruction& literal, Instruction& in) {
    std::int64_t result = 0;
    if (in.b != literal.a || !calculate(in.op, literal.k, in.k, result) || !std::in_range<std::int32_t>(result))
        return false;
    in = {.op = Op::number, .a = in.a, .k = static_cast<std::int32_t>(result), .at = in.at};
    return true;
}

bool fold_number(const Instruction& literal, Instruction& in) {
    if (in.op >= Op::add && in.op <= Op::mod) return fold_arithmetic(literal, in);
    if (in.op >= Op::addi && in.op <= Op::modi) return fold_result(literal, in);
    switch (in.op) {
        case Op::jeq: return fold_comparison(literal, in, Op::jeqi, Op::jeqi);
        case Op::jne: return fold_comparison(literal, in, Op::jnei, Op::jnei);
        case Op::jlt: return fold_comparison(literal, in, Op::jlti, Op::jgti);
        case Op::jle: return fold_comparison(literal, in, Op::jlei, Op::jgei);
        case Op::get: return fold_index(literal, in, Op::geti);
        default: return false;
    }
}

bool fold_constant(const Instruction& literal, Instruction& in) {
    switch (in.op) {
        case Op::jeq: return fold_comparison(literal, in, Op::jeqk, Op::jeqk);
        case Op::jne: return fold_comparison(literal, in, Op::jnek, Op::jnek);
        case Op::get: return fold_index(literal, in, Op::getk);
        case Op::set:
            if (in.b != literal.a || in.a == literal.a || in.c == literal.a) return false;
            in = {.op = Op::setk, .a = in.a, .b = in.c, .k = literal.k, .at = in.at};
            return true;
        default: return false;
    }
}

bool fold(const Instruction& previous, Instruction& in, RegisterSet needed_after) {
    if (previous.op != Op::number && previous.op != Op::constant) return false;
    const char first = info_of(in.op).slots[0];
    const bool is_overwritten = (first == 'w' || first == 'W') && in.a == previous.a;
    if (!is_overwritten && (only(previous.a) & ~needed_after) == 0) return false;
    return previous.op == Op::number ? fold_number(previous, in) : fold_constant(previous, in);
}

// Makes a conditional jump that is taken exactly when it was not.
bool invert(Instruction& in) {
    constexpr auto opposites = std::to_array<std::array<Op, 2>>({{Op::jtrue, Op::jfalse},
                                                                 {Op::jeq, Op::jne},
                                                                 {Op::jlt, Op::jle},
                                                                 {Op::jeqi, Op::jnei},
                                                                 {Op::jlti, Op::jgei},
                                                                 {Op::jlei, Op::jgti},
                                                                 {Op::jeqk, Op::jnek}});
    for (const auto& [one, other] : opposites) {
        if (in.op != one && in.op != other) continue;
        in.op = in.op == one ? other : one;
        if (one == Op::jlt) std::swap(in.a, in.b);
        return true;
    }
    return false;
}

// A jump to a jump goes straight on, and one to a return returns.
void shorten_jumps(std::vector<Instruction>& code) {
    constexpr int most_hops = 8;
    for (Instruction& in : code) {
        if (!info_of(in.op).jumps) continue;
        for (int hop = 0; hop < most_hops && code[in.target].op == Op::jump; ++hop) in.target = code[in.target].target;
        if (in.op == Op::jump && (code[in.target].op == Op::give || code[in.target].op == Op::leave))
            in = code[in.target];
    }
}

// Copies the code onto itself, leaving out what the rules make needless.
void apply_rules(const Program& program, Function& function) {
    std::vector<Instruction>& code = function.code;
    const std::vector<RegisterSet> needed = still_needed(program, function);
    const std::vector<bool> targets = jump_targets(function);
    std::vector<std::uint32_t> moved_to(code.size());
    std::uint32_t kept = 0;
    // What is kept from here on can be reached only from the instruction before it.
    std::uint32_t fence = 0;
    for (std::uint32_t index = 0; index < code.size(); ++index) {
        Instruction in = code[index];
        if (targets[index]) fence = kept;
        moved_to[index] = kept;
        if (kept > fence && !falls_through(code[kept - 1].op)) continue;
        if ((in.op == Op::move && in.a == in.b) || (in.op == Op::jump && in.target == index + 1)) continue;
        if (in.op == Op::jump && kept > fence && code[kept - 1].target == index + 1 && invert(code[kept - 1])) {
            code[kept - 1].target = in.target;
            continue;
        }
        while (kept > fence && fold(code[kept - 1], in, needed[index])) --kept;
        code[kept++] = in;
    }
    code.resize(kept);
    for (Instruction& in : code)
        if (info_of(in.op).jumps) in.target = moved_to[in.target];
}

void choose_typed_forms(Function& function) {
    const std::vector<RegisterSet> numbers = known_numbers(function);
    for (std::size_t index = 0; index < function.code.size(); ++index)
        function.code[index].typed = may_be_typed(function.code[index], numbers[index]);
}

}  // namespace

void optimise(Program& program) {
    for (Function& function : program.functions) {
        shorten_jumps(function.code);
        apply_rules(program, function);
        choose_typed_forms(function);
    }
}

}  // namespace ark::script
