#include "script/vm/heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

namespace ark::script {
namespace {

constexpr std::uint64_t lowest_threshold = 256 << 10;
constexpr std::uint64_t most_own_items = 8;

// A pool would hide its blocks from the sanitizer.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool uses_pools = false;
#elif defined(__has_feature)
constexpr bool uses_pools = __has_feature(address_sanitizer) == 0;
#else
constexpr bool uses_pools = true;
#endif

std::size_t table_bytes(std::uint64_t capacity) {
    return static_cast<std::size_t>(capacity) *
           (sizeof(Entry) + (capacity > Map::most_unindexed ? sizeof(std::uint32_t) : 0));
}

// Comparing addresses alone would not do: the items' block may happen to follow the list's.
bool has_outside_items(List& list) { return list.capacity * sizeof(Value) + sizeof(List) > list.block; }
bool has_outside_entries(Map& map) { return table_bytes(map.capacity) + Map::header_bytes > map.block; }

}  // namespace

Heap::Heap(std::uint64_t limit)
    : limit_(std::min(limit, std::uint64_t{1} << 30)), threshold_(std::min(lowest_threshold, highest_threshold())) {}

Heap::~Heap() {
    for (Object* object : objects_) destroy(object);
    for (void* chunk : chunks_) std::free(chunk);
}

bool Heap::charge(Kind kind, std::uint64_t capacity, std::uint64_t instead_of) {
    if (capacity > limit_) return false;
    const std::uint64_t bytes = logical_bytes(kind, capacity);
    if (bytes > limit_ || used_ + bytes - instead_of > ceiling()) return false;
    used_ += bytes - instead_of;
    return true;
}

bool Heap::refill(std::size_t size_class) {
    constexpr std::size_t chunk_bytes = 16 << 10;
    auto* chunk = static_cast<char*>(std::malloc(chunk_bytes));
    if (chunk == nullptr) return false;
    chunks_.push_back(chunk);
    const std::size_t bytes = size_class * grain;
    for (std::size_t index = chunk_bytes / bytes; index-- > 0;) release(chunk + index * bytes, bytes);
    return true;
}

inline void* Heap::allocate(std::size_t bytes) {
    if (!uses_pools || bytes > largest_pooled) return std::malloc(bytes);
    const std::size_t size_class = (bytes + grain - 1) / grain;
    if (free_[size_class] == nullptr && !refill(size_class)) return nullptr;
    return std::exchange(free_[size_class], free_[size_class]->next);
}

inline void Heap::release(void* block, std::size_t bytes) {
    if (!uses_pools || bytes > largest_pooled) return std::free(block);
    FreeBlock*& first = free_[(bytes + grain - 1) / grain];
    first = new (block) FreeBlock{first};
}

template <class T>
T* Heap::new_object(Kind kind, std::size_t bytes, std::uint64_t capacity) {
    void* block = allocate(bytes);
    if (block == nullptr) return nullptr;
    T* object =
        new (block) T{{kind, false, true, static_cast<std::uint32_t>(bytes), 0, static_cast<std::uint32_t>(capacity)}};
    objects_.push_back(object);
    return object;
}

Text* Heap::new_text(std::uint64_t capacity) {
    if (!charge(Kind::text, capacity)) return nullptr;
    return new_object<Text>(Kind::text, sizeof(Text) + static_cast<std::size_t>(capacity), capacity);
}

Text* Heap::new_lasting_text(std::size_t capacity) {
    chunks_.push_back(std::malloc(sizeof(Text) + capacity));
    if (chunks_.back() == nullptr) std::abort();
    return new (chunks_.back()) Text{{Kind::text, true, true, 0, 0, static_cast<std::uint32_t>(capacity)}};
}

List* Heap::new_list(std::uint64_t capacity) {
    const std::size_t own = capacity <= most_own_items ? static_cast<std::size_t>(capacity) : 0;
    if (!charge(Kind::list, own)) return nullptr;
    List* list = new_object<List>(Kind::list, sizeof(List) + own * sizeof(Value), own);
    if (list == nullptr) return nullptr;
    list->items = list->own_items();
    return own == capacity || grow(*list, capacity) ? list : nullptr;
}

Map* Heap::new_map(std::uint64_t capacity) {
    const std::uint64_t own = capacity <= Map::most_unindexed ? capacity : 0;
    if (!charge(Kind::map, own)) return nullptr;
    Map* map = new_object<Map>(Kind::map, Map::header_bytes + table_bytes(own), own);
    if (map == nullptr) return nullptr;
    map->entries = map->own_entries();
    return own == capacity || grow(*map, capacity) ? map : nullptr;
}

// With no old bytes, the old items lie inside their object. Null if there is no memory.
template <class Item>
Item* Heap::moved_to_larger(Item* old, std::size_t count, std::size_t old_bytes, std::size_t bytes) {
    if (old_bytes > largest_pooled) return static_cast<Item*>(std::realloc(old, bytes));
    auto* items = static_cast<Item*>(allocate(bytes));
    if (items == nullptr) return nullptr;
    std::uninitialized_copy_n(old, count, items);
    if (old_bytes != 0) release(old, old_bytes);
    return items;
}

bool Heap::grow(List& list, std::uint64_t capacity) {
    if (!charge(Kind::list, capacity, logical_bytes(Kind::list, list.capacity))) return false;
    const std::size_t old_bytes = has_outside_items(list) ? list.capacity * sizeof(Value) : 0;
    const std::size_t bytes = static_cast<std::size_t>(capacity) * sizeof(Value);
    Value* const items = moved_to_larger(list.items, list.size, old_bytes, bytes);
    if (items == nullptr) return false;
    list.items = items;
    list.capacity = static_cast<std::uint32_t>(capacity);
    return true;
}

bool Heap::grow(Map& map, std::uint64_t capacity) {
    if (!charge(Kind::map, capacity, logical_bytes(Kind::map, map.capacity))) return false;
    const std::size_t old_bytes = has_outside_entries(map) ? table_bytes(map.capacity) : 0;
    Entry* const entries = moved_to_larger(map.entries, map.size, old_bytes, table_bytes(capacity));
    if (entries == nullptr) return false;
    map.entries = entries;
    map.capacity = static_cast<std::uint32_t>(capacity);
    return true;
}

inline void Heap::destroy(Object* object) {
    if (object->kind == Kind::list) {
        auto& list = *static_cast<List*>(object);
        if (has_outside_items(list)) release(list.items, list.capacity * sizeof(Value));
    } else if (object->kind == Kind::map) {
        auto& map = *static_cast<Map*>(object);
        if (has_outside_entries(map)) release(map.entries, table_bytes(map.capacity));
    }
    release(object, object->block);
}

bool Heap::restore_counts(std::uint64_t used, std::uint64_t threshold) {
    if (used < used_ || used > (std::uint64_t{1} << 40) || threshold > highest_threshold()) return false;
    used_ = used;
    threshold_ = threshold;
    return true;
}

inline void Heap::reach(const Value& value) {
    if (!value.is_object()) return;
    auto* object = value.as<Object>();
    if (std::exchange(object->marked, true)) return;
    used_ += logical_bytes(object->kind, object->capacity);
    if (object->kind != Kind::text && object->size != 0) unscanned_.push_back(object);
}

void Heap::mark(std::span<const Value> roots) {
    for (const Value& root : roots) reach(root);
    while (!unscanned_.empty()) {
        Object* object = unscanned_.back();
        unscanned_.pop_back();
        if (object->kind == Kind::list) {
            for (const Value& item : static_cast<List*>(object)->all()) reach(item);
            continue;
        }
        for (const Entry& entry : static_cast<Map*>(object)->all()) {
            reach(entry.key);
            reach(entry.value);
        }
    }
}

void Heap::sweep() {
    std::size_t kept = 0;
    for (Object* object : objects_) {
        if (std::exchange(object->marked, false)) objects_[kept++] = object;
        else destroy(object);
    }
    objects_.resize(kept);
    threshold_ = std::min(std::max(2 * used_, lowest_threshold), highest_threshold());
}

}  // namespace ark::script
