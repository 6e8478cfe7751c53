#include <algorithm>
#include <limits>

#include "script/library/standard.hpp"
#include "script/vm/maps.hpp"
#include "script/vm/operations.hpp"
#include "script/vm/texts.hpp"

namespace ark::script {
namespace {

Value length_of_collection(const Call& call) { return Value::from_number(length_of(call.work, call[0])); }
Value has_item(const Call& call) { return Value::from_boolean(has(call.work, call[0], call[1])); }
Value keys_of(const Call& call) { return items_of(call.work, call[0]); }

Value filled_list(const Call& call) {
    if (call[0].number() < 0) return call.work.fail("\"list\" needs a count of 0 or more");
    const Value made = new_list(call.work, call[0].bits);
    if (!made.is(Kind::list)) return made;
    made.list().size = made.list().capacity;
    std::ranges::fill(made.list().all(), call.arguments.size() > 1 ? call[1] : Value::from_number(0));
    return made;
}

Value push_item(const Call& call) {
    push(call.work, call[0].list(), call[1]);
    return {};
}

Value pop_item(const Call& call) {
    List& list = call[0].list();
    return list.size == 0 ? call.work.fail("\"pop\" needs a list that is not empty") : list.items[--list.size];
}

Value insert_item(const Call& call) {
    List& list = call[0].list();
    const auto at = call[1].bits == list.size ? list.size : checked_index(call.work, call[1], list.size, "list");
    if (!at || !call.work.pay((list.size - *at) / 2) || !push(call.work, list, call[2])) return {};
    std::move_backward(list.items + *at, list.items + list.size - 1, list.items + list.size);
    list.items[*at] = call[2];
    return {};
}

Value remove_item(const Call& call) {
    if (call[0].is(Kind::map)) {
        Entry* entry = find_entry(call.work, call[0].map(), call[1]);
        if (entry == nullptr) return get_item(call.work, call[0], call[1]);
        const Value removed = entry->value;
        remove_entry(call.work, call[0].map(), *entry);
        return removed;
    }
    List& list = call[0].list();
    const auto at = checked_index(call.work, call[1], list.size, "list");
    if (!at || !call.work.pay((list.size - *at) / 2)) return {};
    const Value removed = list.items[*at];
    std::move(list.items + *at + 1, list.items + list.size, list.items + *at);
    --list.size;
    return removed;
}

Value get_or(const Call& call) {
    if (call[0].is(Kind::map)) {
        const Entry* entry = find_entry(call.work, call[0].map(), call[1]);
        return entry != nullptr ? entry->value : call[2];
    }
    if (!expect_type(call.work, "an index", type::number, call[1])) return {};
    return call[1].bits < call[0].list().size ? call[0].list().items[call[1].bits] : call[2];
}

Value find_item(const Call& call) {
    if (call[0].is(Kind::list)) return Value::from_number(position_in(call.work, call[0].list(), call[1]));
    if (!expect_type(call.work, "searching a text", type::text, call[1])) return {};
    const std::size_t at = find_bytes(call.work, call[0].text(), call[1].text());
    return Value::from_number(at == std::string_view::npos ? -1
                                                           : count_characters(call.work, call[0].text().substr(0, at)));
}

Value slice_of(const Call& call) {
    const std::int64_t first = call[1].number();
    const std::int64_t count = call.number_or(2, std::numeric_limits<std::int64_t>::max());
    if (first < 0 || count < 0) return call.work.fail("\"slice\" needs numbers of 0 or more");
    if (call[0].is_text()) return new_text(call.work, characters_of(call.work, call[0], first, count));
    const std::span<const Value> all = call[0].list().all();
    const auto rest = all.subspan(static_cast<std::size_t>(std::min<std::int64_t>(first, std::ssize(all))));
    return new_list_of(call.work,
                       rest.first(static_cast<std::size_t>(std::min<std::int64_t>(count, std::ssize(rest)))));
}

Value values_of_map(const Call& call) {
    const Value made = new_list(call.work, call[0].map().count);
    if (!made.is(Kind::list) || !call.work.pay(call[0].map().size)) return {};
    for (const Entry& entry : call[0].map().all())
        if (!entry.key.is(Kind::nothing)) push(call.work, made.list(), entry.value);
    return made;
}

Value copy_of(const Call& call) {
    if (call[0].is(Kind::list)) return new_list_of(call.work, call[0].list().all());
    const Value made = new_map(call.work, call[0].map().count);
    for (const Entry& entry : call[0].map().all())
        if (call.work.pay(1) && !call.work.failed() && !entry.key.is(Kind::nothing))
            put(call.work, made.map(), entry.key, entry.value);
    return made;
}

Value reverse_items(const Call& call) {
    if (call.work.pay(call[0].list().size)) std::ranges::reverse(call[0].list().all());
    return {};
}

// Equal texts may be different objects, so their places break the tie.
void sort_texts(std::span<Value> items) {
    const std::vector<Value> before(items.begin(), items.end());
    std::vector<std::pair<std::string_view, std::size_t>> order;
    order.reserve(before.size());
    for (const Value& item : before) order.emplace_back(item.text(), order.size());
    std::ranges::sort(order);
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = before[order[i].second];
}

// Standard libraries differ in how often they compare, so the price is set beforehand.
Value sort_items(const Call& call) {
    const std::span<Value> items = call[0].list().all();
    std::uint64_t weight = 0;
    for (const Value& item : items) {
        if (item.type() != items[0].type() || (item.type() & type::ordered) == 0) {
            compare(call.work, items[0], item);
            return {};
        }
        weight += 2 + item.length() / 8;
    }
    if (!call.work.pay(weight * static_cast<std::uint64_t>(std::bit_width(items.size()))) || items.empty()) return {};
    if (items[0].is_text()) sort_texts(items);
    else std::ranges::sort(items, {}, &Value::number);
    return {};
}

constexpr auto collection_declarations = std::to_array<Declaration>({
    {R"('' The number of items in a list, keys in a map, or characters in a text.
        '' @code
        '' print len([5, 6]), len("ключ")   ' 2 4
        fun len(collection: text or list or map): number)",
     Effect::none, length_of_collection},
    {R"('' A new list that holds one value so many times.
        '' @param value 0 if left out. A list or a map is not copied, so make the rows of a grid in a loop
        '' @code
        '' print list(3, false)   ' [false, false, false]
        fun list(count: number, [value]): list)",
     Effect::makes, filled_list},
    {R"('' Adds an item to the end of a list.
        '' @code
        '' bag = ["rope"]
        '' push(bag, "key")
        '' print bag   ' ["rope", "key"]
        fun push(items: list, item))",
     Effect::changes, push_item},
    {R"('' Takes the last item off a list, and gives it.
        '' @code
        '' bag = ["rope", "key"]
        '' print pop(bag), len(bag)   ' key 1
        fun pop(items: list): any)",
     Effect::changes, pop_item},
    {R"('' Puts an item into a list, and moves the later ones up.
        '' @param index from 0 to the list's length
        '' @code
        '' queue = [1, 3]
        '' insert(queue, 1, 2)
        '' print queue   ' [1, 2, 3]
        fun insert(items: list, index: number, item))",
     Effect::changes, insert_item},
    {R"('' Takes an item out of a list, or a key out of a map, and gives what was there. It must be there.
        '' @code
        '' prices = {"pelt": 5, "gem": 90}
        '' print remove(prices, "pelt")   ' 5
        '' print prices                   ' {"gem": 90}
        fun remove(collection: list or map, index: number or boolean or text): any)",
     Effect::changes, remove_item},
    {R"('' Whether a map has that key, a list that item, or a text that part.
        '' @code
        '' print has({"pelt": 5}, "gem"), has([1, 2], 2), has("lantern", "ant")   ' false true true
        fun has(collection: text or list or map, wanted): boolean)",
     Effect::none, has_item},
    {R"('' Like `collection[index]`, but gives `otherwise` if that is not there.
        '' @code
        '' print get({"pelt": 5}, "gem", 0)   ' 0
        fun get(collection: list or map, index: number or boolean or text, otherwise): any)",
     Effect::none, get_or},
    {R"('' Where an item first is in a list, or a part in a text, counted from 0. It gives -1 if nowhere.
        '' @code
        '' print find([7, 8], 8), find("lantern", "x")   ' 1 -1
        fun find(collection: text or list, wanted): number)",
     Effect::none, find_item},
    {R"('' A part of a text, or a new list with a part of a list. It stops at the end.
        '' @param first counted from 0
        '' @param count all the rest if left out
        '' @code
        '' print slice("lantern", 1, 3), slice([1, 2, 3], 1)   ' ant [2, 3]
        fun slice(collection: text or list, first: number, [count: number]): text or list)",
     Effect::makes, slice_of},
    {R"('' A new list of a map's keys, in the order added.
        '' @code
        '' print keys({"pelt": 5, "gem": 90})   ' ["pelt", "gem"]
        fun keys(entries: map): list)",
     Effect::makes, keys_of},
    {R"('' A new list of a map's values, in the order of their keys.
        '' @code
        '' print values({"pelt": 5, "gem": 90})   ' [5, 90]
        fun values(entries: map): list)",
     Effect::makes, values_of_map},
    {R"('' A new list or map that holds the same. Lists and maps inside it are shared, not copied.
        '' @code
        '' old = [1]
        '' new = copy(old)
        '' push(new, 2)
        '' print old, new   ' [1] [1, 2]
        fun copy(collection: list or map): list or map)",
     Effect::makes, copy_of},
    {R"('' Puts a list of numbers, or of texts, in rising order. Texts go by Unicode number, so "Z" comes before "a".
        '' @code
        '' rolls = [12, 3, 7]
        '' sort(rolls)
        '' print rolls   ' [3, 7, 12]
        fun sort(items: list))",
     Effect::changes, sort_items},
    {R"('' Turns a list round.
        '' @code
        '' way = ["gate", "hall", "crypt"]
        '' reverse(way)
        '' print way[0]   ' crypt
        fun reverse(items: list))",
     Effect::changes, reverse_items},
});

}  // namespace

std::span<const Declaration> collection_functions() { return collection_declarations; }

}  // namespace ark::script
