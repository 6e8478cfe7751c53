#pragma once

#include <memory>
#include <optional>
#include <utility>

// An optional for a large value that is mostly absent.
namespace ark {

// Acts like std::optional, and copies like it, but takes only a pointer's room while it is empty.
template <class T>
class Boxed {
public:
    using value_type = T;

    Boxed() = default;
    Boxed(std::nullopt_t /*none*/) {}
    Boxed(T value) : held_(std::make_unique<T>(std::move(value))) {}
    Boxed(const Boxed& other) : held_(other ? std::make_unique<T>(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(const Boxed& other) { return *this = Boxed{other}; }  // NOLINT(misc-unconventional-*)
    Boxed& operator=(Boxed&&) noexcept = default;
    ~Boxed() = default;

    bool has_value() const { return held_ != nullptr; }
    explicit operator bool() const { return has_value(); }
    const T& operator*() const { return *held_; }
    T& operator*() { return *held_; }
    const T* operator->() const { return held_.get(); }
    T* operator->() { return held_.get(); }

    T& emplace(T value) { return *(*this = Boxed{std::move(value)}); }
    void reset() { held_.reset(); }

    bool operator==(const Boxed& other) const { return *this && other ? **this == *other : held_ == other.held_; }

private:
    std::unique_ptr<T> held_;
};

}  // namespace ark
