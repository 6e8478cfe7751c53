#pragma once

#include <optional>

#include "script/vm/work.hpp"

// What the operators do to any values, mistakes included. Instructions and built-ins share these.
namespace ark::script {

// Empty, with room for that many items.
Value new_list(Work& work, std::uint64_t room);
Value new_list_of(Work& work, std::span<const Value> items);
bool push(Work& work, List& list, Value item);

// Lists and maps are equal if what they hold is. False after a failure.
bool equal(Work& work, const Value& left, const Value& right);
// Negative, zero or positive, for two numbers or two texts.
int compare(Work& work, const Value& left, const Value& right);

// The index, if it is a number below `size`. Otherwise it fails, calling the collection `what`.
std::optional<std::uint32_t> checked_index(Work& work, const Value& index, std::uint64_t size, std::string_view what);
Value get_item(Work& work, const Value& collection, const Value& index);
void set_item(Work& work, const Value& collection, const Value& index, const Value& item);

// A list as it is, or a new one of a map's keys or a text's characters.
Value items_of(Work& work, const Value& collection);
std::int64_t length_of(Work& work, const Value& collection);
// Where an item is in a list, or a part in a text, in bytes and from `start` on; -1 if nowhere.
std::int64_t position_in(Work& work, const List& list, const Value& item);
std::size_t find_bytes(Work& work, std::string_view text, std::string_view part, std::size_t start = 0);
bool has(Work& work, const Value& collection, const Value& item);

// Fails unless the value is of one of the types.
bool expect_type(Work& work, std::string_view who, Types wanted, const Value& value);

}  // namespace ark::script
