#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/fields.hpp"
#include "script/types.hpp"

// Values, and the texts, lists and maps that they point to.
namespace ark::script {

static_assert(std::endian::native == std::endian::little, "a short text is the bytes of its value");

// A `link` is the way back from a call, and no script can hold one.
ARK_ENUM(Kind, number, nothing, boolean, short_text, link, text, list, map)

// A text up to this many bytes is always held in the value itself, so equal ones have equal bits.
inline constexpr std::size_t longest_short_text = 8;

struct Object {
    Kind kind;
    bool marked;
    bool is_ascii;        // Of a text.
    std::uint32_t block;  // The bytes that it was allocated with.
    std::uint32_t size;
    std::uint32_t capacity;
};

struct Text;
struct List;
struct Map;

struct Value {
    std::uint64_t bits = 0;
    // The kind, and a text's length in the upper half. It is one word so that it is read as it was written.
    std::uint64_t tag = static_cast<std::uint64_t>(Kind::nothing);

    static constexpr Value of(Kind kind, std::uint64_t bits, std::uint64_t length = 0) {
        return {bits, static_cast<std::uint64_t>(kind) | length << 32};
    }
    static Value pointing(Kind kind, const void* address, std::uint64_t length = 0) {
        return of(kind, reinterpret_cast<std::uintptr_t>(address), length);
    }
    static constexpr Value from_number(std::int64_t number) {
        return of(Kind::number, static_cast<std::uint64_t>(number));
    }
    static constexpr Value from_boolean(bool truth) { return of(Kind::boolean, truth ? 1 : 0); }

    Kind kind() const { return static_cast<Kind>(tag); }
    // For the kinds that have no length.
    bool is(Kind wanted) const { return tag == static_cast<std::uint64_t>(wanted); }
    bool is_text() const { return kind() == Kind::short_text || kind() == Kind::text; }
    bool is_object() const { return kind() >= Kind::text; }
    bool is_same(const Value& other) const { return bits == other.bits && tag == other.tag; }
    Types type() const {
        constexpr std::array types{type::number,  type::nothing, type::boolean, type::text,
                                   type::nothing, type::text,    type::list,    type::map};
        return types[static_cast<std::size_t>(kind())];
    }

    template <class T>
    T* as() const {
        return std::bit_cast<T*>(static_cast<std::uintptr_t>(bits));
    }
    std::int64_t number() const { return static_cast<std::int64_t>(bits); }
    bool truth() const { return bits != 0; }
    std::uint32_t length() const { return static_cast<std::uint32_t>(tag >> 32); }
    List& list() const { return *as<List>(); }
    Map& map() const { return *as<Map>(); }
    // It may point into this value.
    std::string_view text() const&;
    std::string_view text() const&& = delete;
};

// Word by word: one wide load of what two narrow stores have just written stalls the processor.
[[gnu::always_inline]] inline void copy_value(Value& to, const Value& from) {
    const std::uint64_t tag = from.tag;
    to.bits = from.bits;
    to.tag = tag;
}

// Several texts may be beginnings of one buffer. The longest can grow in place, so adding to a text in a loop is quick.
struct Text : Object {
    char* bytes() { return reinterpret_cast<char*>(this + 1); }
};

struct List : Object {
    Value* items;  // A short list begins with them in its own block.

    Value* own_items() { return reinterpret_cast<Value*>(this + 1); }
    std::span<Value> all() const { return {items, size}; }
};

struct Entry {
    Value key;  // Nothing, once it has been removed.
    Value value;
    std::uint32_t hash;
    std::uint32_t earlier;  // In the same bucket, counted from 1.
};

// The entries are in the order added, and `size` counts the removed ones too.
struct Map : Object {
    Entry* entries;
    std::uint32_t count;

    Entry* own_entries() { return reinterpret_cast<Entry*>(reinterpret_cast<char*>(this) + header_bytes); }
    std::span<Entry> all() const { return {entries, size}; }
    // As many as the capacity, if the map is too big to be searched in order.
    std::uint32_t* buckets() const { return reinterpret_cast<std::uint32_t*>(entries + capacity); }
    bool has_buckets() const { return capacity > most_unindexed; }

    static constexpr std::uint32_t most_unindexed = 8;
    static constexpr std::size_t header_bytes = 32;
};
static_assert(sizeof(Map) <= Map::header_bytes);

inline std::string_view Value::text() const& {
    return {kind() == Kind::short_text ? reinterpret_cast<const char*>(&bits) : as<Text>()->bytes(), length()};
}

}  // namespace ark::script
