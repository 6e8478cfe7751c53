#pragma once

#include <initializer_list>
#include <memory>
#include <mutex>
#include <string_view>
#include <utility>
#include <vector>

// A list that can stay in its baked bytes until it is first read.
namespace ark {

// Any number of threads may read one. Copies share what was unpacked, until one is edited.
template <class T>
class LazyList {
public:
    using value_type = T;
    using Unpack = std::vector<T> (*)(std::string_view bytes);

    LazyList() = default;
    LazyList(std::initializer_list<T> elements) : own_(elements) {}
    // The bytes must outlive the list and its copies.
    LazyList(std::string_view bytes, Unpack unpack) : packed_(std::make_shared<Packed>()) {
        packed_->bytes = bytes;
        packed_->unpack = unpack;
    }

    const std::vector<T>& elements() const {
        if (!packed_) return own_;
        std::call_once(packed_->once, [this] { packed_->elements = packed_->unpack(packed_->bytes); });
        return packed_->elements;
    }

    std::vector<T>& edit() {
        if (packed_) own_ = elements();
        packed_.reset();
        return own_;
    }

    auto begin() const { return elements().begin(); }
    auto end() const { return elements().end(); }
    std::size_t size() const { return elements().size(); }

    bool operator==(const LazyList& other) const { return elements() == other.elements(); }

private:
    struct Packed {
        std::string_view bytes;
        Unpack unpack = nullptr;
        std::once_flag once;
        std::vector<T> elements;
    };

    std::vector<T> own_;
    std::shared_ptr<Packed> packed_;
};

}  // namespace ark
