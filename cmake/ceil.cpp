// The one function of libm that the game names, through fmt. Loading that library for it would cost 320 KB and a
// twentieth of the start.

#include <cstdint>

extern "C" double ceil(double number) noexcept {
    constexpr double all_whole_from = 0x1p52;
    if (!(__builtin_fabs(number) < all_whole_from)) return number;
    const auto whole = static_cast<double>(static_cast<std::int64_t>(number));
    return __builtin_copysign(whole < number ? whole + 1 : whole, number);
}
