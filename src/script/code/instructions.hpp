#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "script/source.hpp"

// The one table of instructions. The optimiser, the listing, the assembler, the verifier and the machine all read it.
namespace ark::script {

// Each row has a name, and a letter for each operand. Registers and counts fill `a`, `b` and `c` in their order.
//
//   w  a register, written            r  a register, read               i  a number, in `k`
//   W  written with a number          n  read, and must hold a number   k  a constant, by its index in `k`
//   m  written if the jump is taken   o  read, and may hold a number    g  a global, likewise
//   s  the first of several, read     u  a number, read and written     f  a function, likewise
//   c  how many of them               x  the start of a call's frame    b  a built-in, likewise
//                                                                       j  where to jump, in `target`
//
// An instruction with n, o or u also has a typed form, `add.n`. That takes them for numbers without looking, and
// the verifier proves that they are.
// clang-format off
#define ARK_INSTRUCTIONS(X)                                                                     \
    X(move, "wr")                                                                               \
    X(number, "Wi")                                                                             \
    X(boolean, "wi")                                                                            \
    X(constant, "wk")                                                                           \
    X(clear, "w")          /* leaves it with no value */                                        \
    X(need, "r")           /* fails if it has no value */                                       \
    X(load, "wg")                                                                               \
    X(store, "rg")                                                                              \
    X(add, "Wnn")                                                                               \
    X(sub, "Wnn")                                                                               \
    X(mul, "Wnn")                                                                               \
    X(div, "Wnn")                                                                               \
    X(mod, "Wnn")                                                                               \
    X(addi, "Wni")                                                                              \
    X(subi, "Wni")                                                                              \
    X(muli, "Wni")                                                                              \
    X(divi, "Wni")         /* this and the next need i > 0 */                                   \
    X(modi, "Wni")                                                                              \
    X(negate, "Wn")                                                                             \
    X(jump, "j")                                                                                \
    X(jtrue, "rj")                                                                              \
    X(jfalse, "rj")                                                                             \
    X(jeq, "ooj")                                                                               \
    X(jne, "ooj")                                                                               \
    X(jlt, "ooj")                                                                               \
    X(jle, "ooj")                                                                               \
    X(jeqi, "oij")                                                                              \
    X(jnei, "oij")                                                                              \
    X(jlti, "nij")                                                                              \
    X(jlei, "nij")                                                                              \
    X(jgti, "nij")                                                                              \
    X(jgei, "nij")                                                                              \
    X(jeqk, "rkj")                                                                              \
    X(jnek, "rkj")                                                                              \
    X(enter, "nnnj")       /* counter, last, step: jumps if there is nothing to count */        \
    X(loop, "unnj")        /* steps the counter, and jumps unless it has passed the last */     \
    X(loopi, "unij")       /* the same for a step of i > 0 */                                   \
    X(items, "wr")         /* a list as it is, a map's keys or a text's characters */           \
    X(each, "mruj")        /* item, list, index: jumps with the next item, if there is one */   \
    X(list, "wsc")                                                                              \
    X(extend, "rsc")                                                                            \
    X(map, "wsc")          /* from keys and values by turns */                                  \
    X(join, "wsc")                                                                              \
    X(get, "wro")                                                                               \
    X(geti, "wri")                                                                              \
    X(getk, "wrk")                                                                              \
    X(set, "ror")          /* collection, index, value */                                       \
    X(setk, "rkr")                                                                              \
    X(len, "Wr")                                                                                \
    X(push, "rr")                                                                               \
    X(has, "wrr")                                                                               \
    X(call, "xf")          /* the arguments follow x, and the result replaces it */             \
    X(builtin, "wbsc")                                                                          \
    X(give, "r")           /* returns a value */                                                \
    X(leave, "")           /* returns none */
// clang-format on

#define ARK_OP_NAME(name, operands) name,
enum class Op : std::uint8_t { ARK_INSTRUCTIONS(ARK_OP_NAME) };
#undef ARK_OP_NAME

struct OpInfo {
    std::string_view name;
    std::string_view operands;
    std::array<char, 3> slots{};  // The letters of `a`, `b` and `c`.
    char k = 0;                   // And of `k`.
    bool jumps = false;
    bool has_typed_form = false;

    static constexpr bool is_in_k(char letter) {
        return std::string_view("ikgfb").find(letter) != std::string_view::npos;
    }

    constexpr OpInfo(std::string_view op_name, std::string_view letters) : name(op_name), operands(letters) {
        std::size_t slot = 0;
        for (const char letter : letters) {
            if (letter == 'j') jumps = true;
            else if (is_in_k(letter)) k = letter;
            else slots[slot++] = letter;
            has_typed_form = has_typed_form || letter == 'n' || letter == 'o' || letter == 'u';
        }
    }
};

#define ARK_OP_INFO(name, operands) OpInfo{#name, operands},
inline constexpr std::array op_table{ARK_INSTRUCTIONS(ARK_OP_INFO)};
#undef ARK_OP_INFO

constexpr const OpInfo& info_of(Op op) { return op_table[static_cast<std::size_t>(op)]; }
constexpr bool falls_through(Op op) { return op != Op::jump && op != Op::give && op != Op::leave; }

using Register = std::uint16_t;
inline constexpr int most_registers = 2000;

struct Instruction {
    Op op = Op::leave;
    bool typed = false;
    Register a = 0;
    Register b = 0;
    Register c = 0;
    std::int32_t k = 0;
    std::uint32_t target = 0;  // An index in its function.
    Offset at = 0;

    Register& slot(std::size_t index) { return index == 0 ? a : index == 1 ? b : c; }
    Register slot(std::size_t index) const { return index == 0 ? a : index == 1 ? b : c; }
};

}  // namespace ark::script
