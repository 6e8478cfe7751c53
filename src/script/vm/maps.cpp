#include "script/vm/maps.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace ark::script {
namespace {

std::uint32_t hash_of_key(const Value& key) {
    if (key.kind() != Kind::text) return hash_of_bits(key.bits);
    const std::string_view text = key.text();
    std::uint64_t hash = text.size();
    for (std::size_t at = 0; at < text.size(); at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, &text[std::min(at, text.size() - 8)], 8);
        hash = (std::rotl(hash, 29) ^ word) * 0x9e3779b97f4a7c15U;
    }
    return hash_of_bits(hash);
}

void link_entry(Map& map, std::uint32_t index) {
    Entry& entry = map.entries[index];
    if (map.has_buckets() && !entry.key.is(Kind::nothing))
        entry.earlier = std::exchange(map.buckets()[entry.hash & (map.capacity - 1)], index + 1);
}

Entry* find_long_text(Work& work, const Map& map, const Value& key) {
    const std::uint32_t hash = hash_of_key(key);
    work.pay_for_bytes(key.length());
    const auto matches = [&](const Entry& entry) {
        if (entry.hash != hash || entry.key.tag != key.tag) return false;
        return work.pay_for_bytes(key.length()) && entry.key.text() == key.text();
    };
    if (!map.has_buckets()) {
        for (Entry& entry : map.all())
            if (matches(entry)) return &entry;
        return nullptr;
    }
    for (std::uint32_t link = map.buckets()[hash & (map.capacity - 1)]; link != 0 && work.pay(1);) {
        Entry& entry = map.entries[link - 1];
        if (matches(entry)) return &entry;
        link = entry.earlier;
    }
    return nullptr;
}

// Drops the removed entries, and grows unless that has freed half of it.
bool make_room(Work& work, Map& map) {
    if (map.count >= map.capacity / 2 && !work.heap.grow(map, std::bit_ceil(std::max(map.capacity + 1, 4U)))) {
        work.out_of_memory();
        return false;
    }
    clear_buckets(map);
    std::uint32_t kept = 0;
    for (const Entry& entry : map.all()) {
        if (entry.key.is(Kind::nothing)) continue;
        map.entries[kept] = entry;
        link_entry(map, kept++);
    }
    map.size = kept;
    return work.pay(map.capacity);
}

}  // namespace

void clear_buckets(Map& map) {
    if (map.has_buckets()) std::fill_n(map.buckets(), map.capacity, 0);
}

void append_entry(Map& map, const Value& key, const Value& value) {
    new (&map.entries[map.size]) Entry{key, value, hash_of_key(key), 0};
    link_entry(map, map.size++);
    if (!key.is(Kind::nothing)) ++map.count;
}

Value new_map(Work& work, std::uint64_t room) {
    Map* map = work.heap.new_map(room <= Map::most_unindexed ? room : std::bit_ceil(room));
    if (map == nullptr) return work.out_of_memory();
    clear_buckets(*map);
    work.pay(2 + room);
    return Value::pointing(Kind::map, map);
}

Entry* find_entry(Work& work, const Map& map, const Value& key) {
    if (is_plain_key(key)) {
        std::int64_t passed = 0;
        Entry* entry = find_plain(map, key, passed);
        work.pay(static_cast<std::uint64_t>(passed));
        return entry;
    }
    if (key.kind() == Kind::text) return find_long_text(work, map, key);
    work.fail(wrong_type("a map's key", type::key, key.type()));
    return nullptr;
}

bool put(Work& work, Map& map, const Value& key, const Value& value) {
    if (Entry* entry = find_entry(work, map, key)) {
        entry->value = value;
        return true;
    }
    if (work.failed() || (map.size == map.capacity && !make_room(work, map))) return false;
    append_entry(map, key, value);
    return true;
}

void remove_entry(Work& work, Map& map, Entry& entry) {
    if (map.has_buckets()) {
        std::uint32_t* link = &map.buckets()[entry.hash & (map.capacity - 1)];
        for (; &map.entries[*link - 1] != &entry; work.pay(1)) link = &map.entries[*link - 1].earlier;
        *link = entry.earlier;
    }
    entry.key = entry.value = {};
    --map.count;
}

}  // namespace ark::script
