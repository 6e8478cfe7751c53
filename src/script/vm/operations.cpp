#include "script/vm/operations.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/utf8.hpp"
#include "script/source.hpp"
#include "script/vm/maps.hpp"
#include "script/vm/texts.hpp"

namespace ark::script {
namespace {

bool equal_at(Work& work, const Value& left, const Value& right, std::size_t depth);

bool equal_maps(Work& work, const Map& left, const Map& right, std::size_t depth) {
    if (left.count != right.count || !work.pay(left.size)) return false;
    return std::ranges::all_of(left.all(), [&](const Entry& entry) {
        if (entry.key.is(Kind::nothing)) return true;
        const Entry* other = find_entry(work, right, entry.key);
        return other != nullptr && equal_at(work, entry.value, other->value, depth + 1);
    });
}

bool equal_at(Work& work, const Value& left, const Value& right, std::size_t depth) {
    if (!work.pay(1) || left.tag != right.tag) return false;
    if (left.bits == right.bits || !left.is_object()) return left.bits == right.bits;
    if (left.kind() == Kind::text) return work.pay_for_bytes(left.length()) && left.text() == right.text();
    if (depth == deepest_value) {
        work.fail("these lists and maps lie too deep in each other to be compared");
        return false;
    }
    if (left.is(Kind::map)) return equal_maps(work, left.map(), right.map(), depth);
    return std::ranges::equal(left.list().all(), right.list().all(),
                              [&](const Value& a, const Value& b) { return equal_at(work, a, b, depth + 1); });
}

[[gnu::cold]] Value missing_key(Work& work, const Map& map, const Value& key) {
    if (work.failed()) return {};
    std::string shown;
    write_value(work, key, shown);
    if (!key.is_text()) return work.fail("the map has no key " + shown);
    constexpr std::uint32_t most_compared = 64;
    std::vector<std::string_view> keys;
    for (const Entry& entry : map.all().first(std::min(map.size, 10 * most_compared)))
        if (entry.key.is_text() && entry.key.length() <= most_compared) keys.push_back(entry.key.text());
    const bool may_be_slip = shown.size() > 1 && shown.size() <= most_compared;
    return work.fail("the map has no key " + in_quotes(shown) + (may_be_slip ? did_you_mean(shown, keys) : ""));
}

}  // namespace

bool expect_type(Work& work, std::string_view who, Types wanted, const Value& value) {
    if ((value.type() & wanted) != 0) return true;
    work.fail(wrong_type(who, wanted, value.type()));
    return false;
}

Value new_list(Work& work, std::uint64_t room) {
    List* list = work.heap.new_list(room);
    if (list == nullptr) return work.out_of_memory();
    return work.pay(2 + room) ? Value::pointing(Kind::list, list) : Value{};
}

Value new_list_of(Work& work, std::span<const Value> items) {
    const Value made = new_list(work, items.size());
    if (!made.is(Kind::list)) return made;
    List& list = made.list();
    for (const Value& item : items) copy_value(list.items[list.size++], item);
    return made;
}

bool push(Work& work, List& list, Value item) {
    if (list.size == list.capacity) {
        // A long list grows in smaller steps, since its spare room counts against the limit.
        const std::uint64_t more = list.capacity < 65'536 ? std::max(list.capacity, 4U) : list.capacity / 4;
        if (!work.heap.grow(list, list.capacity + more)) {
            work.out_of_memory();
            return false;
        }
        work.pay(list.size);
    }
    list.items[list.size++] = item;
    return true;
}

bool equal(Work& work, const Value& left, const Value& right) { return equal_at(work, left, right, 0); }

int compare(Work& work, const Value& left, const Value& right) {
    if (left.is(Kind::number) && right.is(Kind::number))
        return left.number() < right.number() ? -1 : left.number() > right.number() ? 1 : 0;
    if (left.is_text() && right.is_text()) {
        work.pay_for_bytes(std::min(left.length(), right.length()));
        return left.text().compare(right.text());
    }
    // The compiler may have swapped the sides, so their order must not show.
    const auto [first, second] = std::minmax({left.type(), right.type()});
    work.fail(first == second ? wrong_type("ordering", type::ordered, first) : cannot_compare(first, second));
    return 0;
}

std::optional<std::uint32_t> checked_index(Work& work, const Value& index, std::uint64_t size, std::string_view what) {
    if (!expect_type(work, "an index", type::number, index)) return std::nullopt;
    if (index.bits < size) return static_cast<std::uint32_t>(index.bits);
    work.fail("index " + std::to_string(index.number()) + " is outside the " + std::string(what) +
              (size == 0 ? ", which is empty" : ", which goes from 0 to " + std::to_string(size - 1)));
    return std::nullopt;
}

Value get_item(Work& work, const Value& collection, const Value& index) {
    if (collection.is(Kind::map)) {
        const Entry* entry = find_entry(work, collection.map(), index);
        return entry != nullptr ? entry->value : missing_key(work, collection.map(), index);
    }
    if (collection.is(Kind::list)) {
        const auto at = checked_index(work, index, collection.list().size, "list");
        return at ? collection.list().items[*at] : Value{};
    }
    if (!expect_type(work, "\"[]\"", type::collection, collection)) return {};
    if (index.is(Kind::number) && index.number() >= 0) {
        const std::string_view character = characters_of(work, collection, index.number(), 1);
        if (!character.empty()) return short_text(character);
    }
    checked_index(work, index, static_cast<std::uint64_t>(length_of_text(work, collection)), "text");
    return {};
}

void set_item(Work& work, const Value& collection, const Value& index, const Value& item) {
    if (collection.is(Kind::map)) {
        put(work, collection.map(), index, item);
    } else if (expect_type(work, "changing an item", type::list | type::map, collection)) {
        if (const auto at = checked_index(work, index, collection.list().size, "list"))
            collection.list().items[*at] = item;
    }
}

Value items_of(Work& work, const Value& collection) {
    if (collection.is(Kind::list)) return collection;
    if (!expect_type(work, "\"for\"", type::collection, collection)) return {};
    const Value made = new_list(work, static_cast<std::uint64_t>(length_of(work, collection)));
    if (!made.is(Kind::list)) return made;
    List& list = made.list();
    if (collection.is(Kind::map)) {
        work.pay(collection.map().size);
        for (const Entry& entry : collection.map().all())
            if (!entry.key.is(Kind::nothing)) list.items[list.size++] = entry.key;
        return made;
    }
    for (std::string_view rest = collection.text(); !rest.empty();) {
        std::size_t length = 1;
        while (length < rest.size() && is_continuation(rest[length])) ++length;
        list.items[list.size++] = short_text(rest.substr(0, length));
        rest.remove_prefix(length);
    }
    return made;
}

std::int64_t length_of(Work& work, const Value& collection) {
    if (collection.is(Kind::list)) return collection.list().size;
    if (collection.is(Kind::map)) return collection.map().count;
    return expect_type(work, "\"len\"", type::collection, collection) ? length_of_text(work, collection) : 0;
}

std::int64_t position_in(Work& work, const List& list, const Value& item) {
    for (std::uint32_t index = 0; index < list.size && !work.failed(); ++index)
        if (equal(work, list.items[index], item)) return index;
    return -1;
}

// Not the standard search, whose worst case could not be paid for as it goes.
std::size_t find_bytes(Work& work, std::string_view text, std::string_view part, std::size_t start) {
    if (part.empty()) return start;
    while (start + part.size() <= text.size()) {
        const std::size_t at = std::min(text.find(part[0], start), text.size());
        if (!work.pay(1 + (at - start + part.size()) / 8)) break;
        if (text.substr(at).starts_with(part)) return at;
        start = at + 1;
    }
    return std::string_view::npos;
}

bool has(Work& work, const Value& collection, const Value& item) {
    if (collection.is(Kind::map)) return find_entry(work, collection.map(), item) != nullptr;
    if (collection.is(Kind::list)) return position_in(work, collection.list(), item) >= 0;
    return expect_type(work, "\"has\"", type::collection, collection) &&
           expect_type(work, "searching a text", type::text, item) &&
           find_bytes(work, collection.text(), item.text()) != std::string_view::npos;
}

}  // namespace ark::script
