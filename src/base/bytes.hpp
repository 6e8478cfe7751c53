#pragma once

#include <bit>
#include <cassert>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

#include "base/boxed.hpp"
#include "base/fields.hpp"
#include "base/grid/bit_grid.hpp"
#include "base/grid/grid.hpp"
#include "base/lazy_list.hpp"

// Field lists as raw bytes: the input of hashes.
namespace ark {

static_assert(std::endian::native == std::endian::little, "hashes are defined on little-endian bytes");

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
concept Optional = is_a<T, std::optional> || is_a<T, Boxed>;

// No padding and no pointers, so the bytes are the value.
template <class T>
concept PlainBytes = std::has_unique_object_representations_v<T> && !Optional<T> && !is_a<T, std::variant> &&
                     !is_a<T, Derived> && !std::is_empty_v<T> && !HasFields<T>;

class ByteWriter {
public:
    std::string_view bytes() const { return {buffer_.data(), used_}; }
    void clear() { used_ = 0; }

    template <class T>
    void write(const T& value) {
        if constexpr (is_a<T, Derived> || std::is_empty_v<T>) {
        } else if constexpr (PlainBytes<T>) {
            append(&value, sizeof value);
        } else if constexpr (HasFields<T>) {
            for_each_field(value, [this](std::string_view, const auto& field) { this->write(field); });
        } else if constexpr (Optional<T>) {
            write(value.has_value());
            if (value) write(*value);
        } else if constexpr (is_a<T, std::variant>) {
            write(static_cast<std::uint8_t>(value.index()));
            std::visit([this](const auto& held) { this->write(held); }, value);
        } else if constexpr (is_a<T, LazyList>) {
            write(value.elements());
        } else if constexpr (std::is_same_v<T, BitGrid>) {
            write(value.size());
            for (int y = 0; y < value.size().height; ++y) {
                const BitRow row = value.row(y);
                append(&row, sizeof row);
            }
        } else if constexpr (is_a<T, Grid>) {
            write(value.size());
            write_elements(value);
        } else {
            write(static_cast<std::uint32_t>(value.size()));
            write_elements(value);
        }
    }

private:
    template <class List>
    void write_elements(const List& list) {
        using Element = std::remove_cvref_t<decltype(*list.begin())>;
        if constexpr (PlainBytes<Element> && std::contiguous_iterator<decltype(list.begin())>) {
            if (list.begin() != list.end())
                append(&*list.begin(), sizeof(Element) * static_cast<std::size_t>(list.end() - list.begin()));
        } else {
            for (const auto& element : list) write(element);
        }
    }

    void append(const void* data, std::size_t size) {
        if (used_ + size > buffer_.size()) [[unlikely]]
            grow(size);
        std::memcpy(&buffer_[used_], data, size);
        used_ += size;
    }

    // Out of line, so that what is left of append() is inlined as a plain store.
    [[gnu::noinline]] void grow(std::size_t size) { buffer_.resize(std::max<std::size_t>(4096, 2 * (used_ + size))); }

    std::string buffer_;
    std::size_t used_ = 0;
};

}  // namespace ark
