#pragma once

#include "base/bytes.hpp"

// Finds the parts of a value through its field lists, so that a new field cannot be overlooked.
namespace ark {

template <class T>
concept List = !std::is_same_v<T, std::string> && requires(T list) { list.emplace_back(); };

// Calls visit on every part, however deep, that it can be called with, and does not look inside those.
template <class T, class Visit>
void for_each_part(const T& value, const Visit& visit) {
    [[maybe_unused]] const auto descend = [&](const auto& inner) { for_each_part(inner, visit); };
    if constexpr (std::is_invocable_v<const Visit&, const T&>) {
        visit(value);
    } else if constexpr (Optional<T>) {
        if (value) descend(*value);
    } else if constexpr (is_a<T, std::variant>) {
        std::visit(descend, value);
    } else if constexpr (List<T> || is_a<T, LazyList>) {
        for (const auto& element : value) descend(element);
    } else if constexpr (HasFields<T> && !is_a<T, Derived>) {
        std::apply([&](const auto&... field) { (descend(field), ...); }, value.fields());
    }
}

// The same for the parts of exactly one type.
template <class Part, class T, class Visit>
void for_each_part_of_type(const T& value, const Visit& visit) {
    for_each_part(value, [&](const std::same_as<Part> auto& part) { visit(part); });
}

}  // namespace ark
