#pragma once

#include <algorithm>
#include <iterator>

// Short forms of everyday searches and changes in lists.
namespace ark {

template <class List, class Value>
constexpr bool contains(const List& list, const Value& value) {
    return std::ranges::any_of(list, [&](const auto& one) { return one == value; });
}

// True if the value was new.
template <class List, class Value>
bool add_once(List& list, const Value& value) {
    if (contains(list, value)) return false;
    list.push_back(value);
    return true;
}

// The first element whose member equals the value, or null.
template <class List, class Member, class Value>
auto* find_by(List& list, Member member, const Value& value) {
    const auto found = std::ranges::find_if(list, [&](const auto& one) { return one.*member == value; });
    return found == std::end(list) ? nullptr : &*found;
}

template <class List>
constexpr int count_of(const List& list) {
    return static_cast<int>(std::size(list));
}

}  // namespace ark
