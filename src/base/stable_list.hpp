#pragma once

#include <algorithm>
#include <compare>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

// A list whose elements stay where they are while others are added or removed, so references to them last.
// Unlike a deque, it finds an element with one look-up.
namespace ark {

template <class T>
class StableList {
    using Slots = std::vector<std::unique_ptr<T>>;

    template <class Element>
    class Iterator {
    public:
        using iterator_category = std::random_access_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = Element*;
        using reference = Element&;

        Iterator() = default;
        explicit Iterator(Slots::const_iterator slot) : slot_(slot) {}

        Element& operator*() const { return **slot_; }
        Element* operator->() const { return slot_->get(); }
        Element& operator[](difference_type steps) const { return *slot_[steps]; }

        Iterator& operator+=(difference_type steps) { return *this = *this + steps; }
        Iterator& operator-=(difference_type steps) { return *this = *this - steps; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return std::exchange(*this, *this + 1); }
        Iterator operator--(int) { return std::exchange(*this, *this - 1); }
        Iterator operator+(difference_type steps) const { return Iterator{slot_ + steps}; }
        Iterator operator-(difference_type steps) const { return Iterator{slot_ - steps}; }
        friend Iterator operator+(difference_type steps, Iterator from) { return from + steps; }
        difference_type operator-(Iterator other) const { return slot_ - other.slot_; }

        bool operator==(const Iterator&) const = default;
        std::strong_ordering operator<=>(Iterator other) const { return *this - other <=> 0; }

    private:
        Slots::const_iterator slot_;
    };

public:
    using value_type = T;
    using iterator = Iterator<T>;
    using const_iterator = Iterator<const T>;

    StableList() = default;
    StableList(const StableList& other) { *this = other; }
    StableList(StableList&&) noexcept = default;
    // Elements that are here already are assigned to, so they keep their storage.
    StableList& operator=(const StableList& other) {
        if (this == &other) return *this;
        slots_.resize(other.size());
        for (std::size_t i = 0; i < size(); ++i) {
            if (slots_[i]) *slots_[i] = other[i];
            else slots_[i] = std::make_unique<T>(other[i]);
        }
        return *this;
    }
    StableList& operator=(StableList&&) noexcept = default;
    ~StableList() = default;

    iterator begin() { return iterator{slots_.begin()}; }
    iterator end() { return iterator{slots_.end()}; }
    const_iterator begin() const { return const_iterator{slots_.begin()}; }
    const_iterator end() const { return const_iterator{slots_.end()}; }
    std::size_t size() const { return slots_.size(); }
    bool empty() const { return slots_.empty(); }

    T& operator[](std::size_t position) { return *slots_[position]; }
    const T& operator[](std::size_t position) const { return *slots_[position]; }
    T& at(std::size_t position) { return *slots_.at(position); }
    const T& at(std::size_t position) const { return *slots_.at(position); }
    T& front() { return *slots_.front(); }
    const T& front() const { return *slots_.front(); }
    T& back() { return *slots_.back(); }
    const T& back() const { return *slots_.back(); }

    T& emplace_back(T value = {}) { return *slots_.emplace_back(std::make_unique<T>(std::move(value))); }
    void push_back(T value) { emplace_back(std::move(value)); }
    iterator insert(iterator before, T value) {
        return iterator{slots_.insert(slots_.begin() + (before - begin()), std::make_unique<T>(std::move(value)))};
    }
    template <class Test>
    void erase_if(const Test& test) {
        std::erase_if(slots_, [&](const std::unique_ptr<T>& slot) { return test(std::as_const(*slot)); });
    }
    void pop_back() { slots_.pop_back(); }
    void clear() { slots_.clear(); }

    bool operator==(const StableList& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }

private:
    Slots slots_;
};

}  // namespace ark
