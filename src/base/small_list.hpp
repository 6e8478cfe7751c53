#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

// A list that allocates only once it outgrows so many elements: for short lists that are made on every turn.
namespace ark {

template <class T, std::size_t Few>
class SmallList {
public:
    SmallList() = default;
    SmallList(std::initializer_list<T> values) { append(values); }

    T* begin() { return size_ <= Few ? few_.data() : many_.data(); }
    const T* begin() const { return size_ <= Few ? few_.data() : many_.data(); }
    T* end() { return begin() + size_; }
    const T* end() const { return begin() + size_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T& front() const { return *begin(); }
    const T& back() const { return begin()[size_ - 1]; }

    void push_back(const T& value) {
        if (size_ < Few) few_[size_] = value;
        else push_back_on_heap(value);
        ++size_;
    }
    template <class Range>
    void append(const Range& values) {
        for (const T& value : values) push_back(value);
    }
    void pop_back() {
        if (size_-- <= Few) return;
        many_.pop_back();
        if (size_ == Few) std::ranges::copy(many_, few_.begin());
    }
    void clear() { size_ = 0; }
    // Every element that equals it.
    void remove(const T& value) {
        SmallList rest;
        for (const T& one : *this)
            if (one != value) rest.push_back(one);
        *this = std::move(rest);
    }

    bool operator==(const SmallList& other) const { return std::ranges::equal(*this, other); }

private:
    static constexpr std::size_t first_heap_size = 32;

    [[gnu::noinline]] void push_back_on_heap(const T& value) {
        if (size_ == Few) {
            // A list that outgrows a few tends to be a whole area.
            many_.reserve(first_heap_size);
            many_.assign(few_.begin(), few_.end());
        }
        many_.push_back(value);
    }

    std::size_t size_ = 0;
    std::array<T, Few> few_{};
    std::vector<T> many_;  // All of them, while there are more than a few.
};

}  // namespace ark
