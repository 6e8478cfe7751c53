#pragma once

#include "script/code/instructions.hpp"

// The one arithmetic of the machine and the optimiser: 64 bits, rounding towards zero, and no silent overflow.
namespace ark::script {

// False on overflow or division by zero. `op` is one of `add` to `modi`.
[[gnu::always_inline]] inline bool calculate(Op op, std::int64_t left, std::int64_t right, std::int64_t& result) {
    switch (op) {
        case Op::add:
        case Op::addi: return !__builtin_add_overflow(left, right, &result);
        case Op::sub:
        case Op::subi: return !__builtin_sub_overflow(left, right, &result);
        case Op::mul:
        case Op::muli: return !__builtin_mul_overflow(left, right, &result);
        case Op::div:
            if (right == 0) return false;
            if (right == -1) return !__builtin_sub_overflow(std::int64_t{0}, left, &result);
            [[fallthrough]];
        case Op::divi: result = left / right; return true;
        case Op::mod:
            if (right == 0) return false;
            result = right == -1 ? 0 : left % right;
            return true;
        default: result = left % right; return true;
    }
}

}  // namespace ark::script
