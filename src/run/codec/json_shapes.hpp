#pragma once

#include <string_view>
#include <variant>

#include "base/enum_set.hpp"
#include "base/field_walk.hpp"
#include "base/numbers.hpp"
#include "world/script_state.hpp"
#include "world/values.hpp"

// What the writer and the reader of saves must agree on.
namespace ark::run {

template <class T>
inline constexpr bool is_ranged = false;
template <int Low, int High>
inline constexpr bool is_ranged<Ranged<Low, High>> = true;

template <class Def>
constexpr std::string_view table_of(Id<Def> /*id*/) {
    return Def::table;
}

// A variant is saved as an object whose one key is this.
template <class T>
constexpr std::string_view tag_of() {
    if constexpr (is_a<T, Id>) return table_of(T{});
    else if constexpr (std::is_same_v<T, Mishap>) return "mishap";
    else if constexpr (std::is_same_v<T, Point>) return "cell";
    else return T::tag;
}

// False if no alternative has that tag.
template <class... Alternatives>
bool emplace_tagged(std::variant<Alternatives...>& value, std::string_view tag) {
    return ((tag_of<Alternatives>() == tag && (value.template emplace<Alternatives>(), true)) || ...);
}

// A grid's rows are strings. A cell is its place in the grid's legend, written in these digits, or blank if unset.
inline constexpr std::string_view cell_digits =
    "#.+'>~,:;^_=%&*!?/|-<()[]{}$@`0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

constexpr std::size_t digits_per_cell(std::size_t legend_size) {
    std::size_t digits = 1;
    for (std::size_t most = cell_digits.size(); most < legend_size; most *= cell_digits.size()) ++digits;
    return digits;
}

}  // namespace ark::run
