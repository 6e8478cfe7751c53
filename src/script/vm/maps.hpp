#pragma once

#include "script/vm/work.hpp"

// Maps that keep their keys in the order added. Every key passed over in a bucket costs fuel, so keys chosen to
// collide buy no free work.
namespace ark::script {

// Neighbouring numbers get neighbouring buckets, which the processor's cache likes.
constexpr std::uint32_t hash_of_bits(std::uint64_t bits) {
    const std::uint64_t mixed = ((bits >> 8) ^ (bits >> 36)) * 0x9e3779b97f4a7c15U;
    return static_cast<std::uint32_t>((bits & 0xff) + (mixed >> 32) + (mixed >> 49));
}

// Whether equal keys of this kind have equal bits.
inline bool is_plain_key(const Value& key) { return key.kind() <= Kind::short_text && !key.is(Kind::nothing); }

// Null if the key is not there.
[[gnu::always_inline]] inline Entry* find_plain(const Map& map, const Value& key, std::int64_t& passed) {
    if (!map.has_buckets()) {
        for (Entry& entry : map.all())
            if (entry.key.is_same(key)) return &entry;
        return nullptr;
    }
    for (std::uint32_t link = map.buckets()[hash_of_bits(key.bits) & (map.capacity - 1)]; link != 0; ++passed) {
        Entry& entry = map.entries[link - 1];
        if (entry.key.is_same(key)) return &entry;
        link = entry.earlier;
    }
    return nullptr;
}

// With room for that many keys.
Value new_map(Work& work, std::uint64_t room);
// These fail for what cannot be a key.
Entry* find_entry(Work& work, const Map& map, const Value& key);
bool put(Work& work, Map& map, const Value& key, const Value& value);
void remove_entry(Work& work, Map& map, Entry& entry);

// Adds an entry, even a removed one, to a map that has room and lacks the key.
void append_entry(Map& map, const Value& key, const Value& value);
void clear_buckets(Map& map);

}  // namespace ark::script
