#pragma once

#include <array>
#include <vector>

#include "script/vm/value.hpp"

// Owns texts, lists and maps, and reclaims them by marking and sweeping. It counts logical bytes, which are the same on
// every machine, and so collects at the same steps everywhere.
namespace ark::script {

constexpr std::uint64_t logical_bytes(Kind kind, std::uint64_t capacity) {
    return 32 + capacity * (kind == Kind::text ? 1 : kind == Kind::list ? 16 : 48);
}

class Heap {
public:
    // Up to 1 GiB.
    explicit Heap(std::uint64_t limit);
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    // These give null or false when there is no room. None of them collects.
    Text* new_text(std::uint64_t capacity);
    List* new_list(std::uint64_t capacity);
    // Past `Map::most_unindexed`, the capacity must be a power of two.
    Map* new_map(std::uint64_t capacity);
    bool grow(List& list, std::uint64_t capacity);
    // Keeps the entries, and leaves the buckets to be filled.
    bool grow(Map& map, std::uint64_t capacity);
    // For a program's constants: never counted, and never reclaimed.
    Text* new_lasting_text(std::size_t capacity);

    std::uint64_t limit() const { return limit_; }
    std::uint64_t used() const { return used_; }
    std::uint64_t threshold() const { return threshold_; }
    bool wants_collection() const { return used_ > threshold_; }
    // For what a paused call holds. The next collection counts it anew.
    void count(std::uint64_t bytes) { used_ += bytes; }
    // After loading. False if no run could have come to these.
    bool restore_counts(std::uint64_t used, std::uint64_t threshold);

    // A collection is `begin_marking`, `mark` for all roots, and `sweep`.
    void begin_marking() { used_ = 0; }
    void mark(std::span<const Value> roots);
    void sweep();

private:
    static constexpr std::size_t grain = 16;
    static constexpr std::size_t largest_pooled = 384;

    struct FreeBlock {
        FreeBlock* next;
    };

    // A collection comes at a quarter above the limit at the latest, and one step may then add the limit again.
    std::uint64_t highest_threshold() const { return limit_ + limit_ / 4; }
    std::uint64_t ceiling() const { return highest_threshold() + limit_; }
    bool charge(Kind kind, std::uint64_t capacity, std::uint64_t instead_of = 0);
    void* allocate(std::size_t bytes);
    bool refill(std::size_t size_class);
    void release(void* block, std::size_t bytes);
    template <class Item>
    Item* moved_to_larger(Item* old, std::size_t count, std::size_t old_bytes, std::size_t bytes);
    template <class T>
    T* new_object(Kind kind, std::size_t bytes, std::uint64_t capacity);
    void destroy(Object* object);
    void reach(const Value& value);

    std::uint64_t limit_;
    std::uint64_t used_ = 0;
    std::uint64_t threshold_;
    std::vector<Object*> objects_;
    std::vector<Object*> unscanned_;
    std::vector<void*> chunks_;
    std::array<FreeBlock*, largest_pooled / grain + 1> free_{};
};

}  // namespace ark::script
