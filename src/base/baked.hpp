#pragma once

#include <cassert>

#include "base/bytes.hpp"

// The compact form in which built-in content is compiled into the program.
//
// Most fields of a definition are at their defaults, so a struct is a mask of those that are not, and then only
// these. Masks and sizes take seven bits a byte. The reader trusts its input, so it is never for players' files.
namespace ark {

namespace baked {
inline constexpr unsigned bits_a_byte = 7;
inline constexpr unsigned more_follows = 1U << bits_a_byte;
}  // namespace baked

class BakedWriter {
public:
    const std::string& bytes() const { return bytes_; }

    void write_number(std::uint64_t number) {
        for (; number >= baked::more_follows; number >>= baked::bits_a_byte)
            bytes_ += static_cast<char>(number | baked::more_follows);
        bytes_ += static_cast<char>(number);
    }

    void write_text(std::string_view text) {
        write_number(text.size());
        bytes_ += text;
    }

    // `usual` is what the reader has before it reads.
    template <class T>
    void write(const T& value, [[maybe_unused]] const T& usual = T{}) {
        if constexpr (is_a<T, Derived> || std::is_empty_v<T>) {
        } else if constexpr (PlainBytes<T>) {
            bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (HasFields<T>) {
            write_fields(value.fields(), usual.fields(), std::make_index_sequence<T::field_names.size()>{});
        } else if constexpr (Optional<T>) {
            write(value.has_value());
            if (value) write(*value);
        } else if constexpr (is_a<T, std::variant>) {
            write_number(value.index());
            std::visit([this](const auto& held) { this->write(held); }, value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            write_text(value);
        } else if constexpr (is_a<T, LazyList>) {
            BakedWriter packed;
            packed.write(value.elements());
            write_text(packed.bytes());
        } else {
            write_number(value.size());
            for (const auto& element : value) write(element);
        }
    }

private:
    template <class Fields, std::size_t... Index>
    void write_fields(const Fields& fields, const Fields& usual, std::index_sequence<Index...> /*indices*/) {
        static_assert(sizeof...(Index) <= 64);
        const std::uint64_t unusual = ((std::uint64_t{!(get<Index>(fields) == get<Index>(usual))} << Index) | ...);
        write_number(unusual);
        (((unusual >> Index & 1U) != 0 ? write(get<Index>(fields), get<Index>(usual)) : void()), ...);
    }

    std::string bytes_;
};

// A LazyList that it reads goes on pointing into the bytes.
class BakedReader {
public:
    explicit BakedReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t size) {
        assert(size <= rest_.size());
        const std::string_view taken{rest_.data(), size};  // NOLINT(bugprone-suspicious-stringview-*)
        rest_.remove_prefix(size);
        return taken;
    }

    std::uint64_t next_number() {
        std::uint64_t number = 0;
        for (unsigned shift = 0;; shift += baked::bits_a_byte) {
            const auto byte = static_cast<std::uint8_t>(take(1).front());
            number |= std::uint64_t{byte % baked::more_follows} << shift;
            if (byte < baked::more_follows) return number;
        }
    }
    std::size_t next_size() { return static_cast<std::size_t>(next_number()); }
    // Where it lies.
    std::string_view next_text() { return take(next_size()); }

    template <class T>
    T next() {
        T value{};
        read(value);
        return value;
    }

private:
    template <class T>
    void read(T& value) {
        if constexpr (is_a<T, Derived> || std::is_empty_v<T>) {
        } else if constexpr (PlainBytes<T>) {
            std::memcpy(&value, take(sizeof value).data(), sizeof value);  // NOLINT(bugprone-suspicious-stringview-*)
        } else if constexpr (HasFields<T>) {
            std::uint64_t unusual = next_number();
            std::apply([&](auto&... field) { (this->read_if_next(unusual, field), ...); }, value.fields());
        } else if constexpr (Optional<T>) {
            value.reset();
            if (next<bool>()) read(value.emplace(typename T::value_type{}));
        } else if constexpr (is_a<T, std::variant>) {
            read_alternative(value, next_size());
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = next_text();
        } else if constexpr (is_a<T, LazyList>) {
            value = T{next_text(), [](std::string_view bytes) {
                          return BakedReader{bytes}.next<std::vector<typename T::value_type>>();
                      }};
        } else {
            value = T(next_size());
            for (auto& element : value) read(element);
        }
    }

    template <class T>
    void read_if_next(std::uint64_t& mask, T& field) {
        if ((mask & 1U) != 0) read(field);
        mask >>= 1U;
    }

    template <std::size_t Index = 0, class Variant>
    void read_alternative(Variant& value, std::size_t index) {
        if constexpr (Index < std::variant_size_v<Variant>) {
            if (index == Index) read(value.template emplace<Index>());
            else read_alternative<Index + 1>(value, index);
        }
    }

    std::string_view rest_;
};

}  // namespace ark
