#include "base/spelling.hpp"
#include "script/library/standard.hpp"
#include "script/vm/arithmetic.hpp"

namespace ark::script {
namespace {

std::optional<std::int64_t> number_meant(const Call& call) {
    if (call[0].is(Kind::number)) return call[0].number();
    call.work.pay(call[0].length());
    std::string_view digits = trimmed(call[0].text());
    if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
    return number_in<std::int64_t>(digits);
}

Value to_number(const Call& call) {
    if (const auto number = number_meant(call)) return Value::from_number(*number);
    return call.arguments.size() > 1 ? call[1] : call.work.fail(in_quotes(call[0].text()) + " is not a whole number");
}

Value is_number(const Call& call) { return Value::from_boolean(number_meant(call).has_value()); }

Value too_big(const Call& call) { return call.work.fail("overflow: the result does not fit in 64 bits"); }

Value absolute(const Call& call) {
    std::int64_t result = call[0].number();
    return result >= 0 || calculate(Op::sub, 0, result, result) ? Value::from_number(result) : too_big(call);
}

Value sign_of(const Call& call) { return Value::from_number(std::clamp<std::int64_t>(call[0].number(), -1, 1)); }
Value least(const Call& call) { return *std::ranges::min_element(call.arguments, {}, &Value::number); }
Value greatest(const Call& call) { return *std::ranges::max_element(call.arguments, {}, &Value::number); }

Value clamped(const Call& call) {
    if (call[1].number() > call[2].number())
        return call.work.fail("\"clamp\" needs a low end that is not above the high end");
    return Value::from_number(std::clamp(call[0].number(), call[1].number(), call[2].number()));
}

Value power(const Call& call) {
    if (call[1].number() < 0) return call.work.fail("\"pow\" needs an exponent of 0 or more");
    std::int64_t result = 1;
    std::int64_t factor = call[0].number();
    for (std::uint64_t rest = call[1].bits; rest != 0; rest /= 2) {
        call.work.pay(1);
        if (rest % 2 != 0 && !calculate(Op::mul, result, factor, result)) return too_big(call);
        if (rest > 1 && !calculate(Op::mul, factor, factor, factor)) return too_big(call);
    }
    return Value::from_number(result);
}

Value square_root(const Call& call) {
    if (call[0].number() < 0) return call.work.fail("\"sqrt\" needs a number of 0 or more");
    std::uint64_t root = 0;
    for (std::uint64_t bit = std::uint64_t{1} << (std::bit_width(call[0].bits) / 2); bit != 0; bit /= 2) {
        call.work.pay(1);
        if ((root | bit) * (root | bit) <= call[0].bits) root |= bit;
    }
    return Value::of(Kind::number, root);
}

constexpr auto number_declarations = std::to_array<Declaration>({
    {R"('' The whole number that a text spells. Spaces around it do not matter.
        '' @param otherwise given if the text is no number; without it, that is an error
        '' @code
        '' print number(" 42 ") + 1   ' 43
        '' print number("many", 0)    ' 0
        fun number(digits: text or number, [otherwise: number]): number)",
     Effect::none, to_number},
    {R"('' Whether `number` can read the text.
        '' @code
        '' print is_number("-7"), is_number("seven")   ' true false
        fun is_number(digits: text or number): boolean)",
     Effect::none, is_number},
    {R"('' The number without its sign.
        '' @code
        '' print abs(-3)   ' 3
        fun abs(n: number): number)",
     Effect::none, absolute},
    {R"('' -1 for a negative number, 1 for a positive one, and 0 for zero.
        '' @code
        '' print sign(-30)   ' -1
        fun sign(n: number): number)",
     Effect::none, sign_of},
    {R"('' The smallest of the numbers.
        '' @code
        '' print min(4, 2, 9)   ' 2
        fun min(n: number, ...others: number): number)",
     Effect::none, least},
    {R"('' The largest of the numbers.
        '' @code
        '' print max(4, 2, 9)   ' 9
        fun max(n: number, ...others: number): number)",
     Effect::none, greatest},
    {R"('' The number from `low` to `high` that is nearest to `n`.
        '' @code
        '' print clamp(120, 0, 100)   ' 100
        fun clamp(n: number, low: number, high: number): number)",
     Effect::none, clamped},
    {R"('' A number raised to a power.
        '' @param exponent 0 or more
        '' @code
        '' print pow(2, 10)   ' 1024
        fun pow(n: number, exponent: number): number)",
     Effect::none, power},
    {R"('' The square root, rounded down.
        '' @code
        '' print sqrt(99)   ' 9
        fun sqrt(n: number): number)",
     Effect::none, square_root},
});

}  // namespace

std::span<const Declaration> number_functions() { return number_declarations; }

}  // namespace ark::script
