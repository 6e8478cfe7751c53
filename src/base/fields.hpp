#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>

// Lists of a struct's fields and of an enum's names, which drive reading, saving and hashing.
namespace ark {

namespace detail {

constexpr std::size_t count_names(std::string_view list) {
    std::size_t count = 1;
    for (const char c : list) count += c == ',' ? 1 : 0;
    return count;
}

// A trailing underscore lets a C++ keyword be a name; it is not part of the name in files.
template <std::size_t Count>
constexpr std::array<std::string_view, Count> split_names(std::string_view list) {
    std::array<std::string_view, Count> names{};
    for (auto& name : names) {
        while (list.starts_with(',') || list.starts_with(' ')) list.remove_prefix(1);
        name = list.substr(0, list.find(','));
        list.remove_prefix(name.size());
        if (name.ends_with('_')) name.remove_suffix(1);
    }
    return names;
}

}  // namespace detail

#define ARK_NAMES(...) ::ark::detail::split_names<::ark::detail::count_names(#__VA_ARGS__)>(#__VA_ARGS__)

// The one list behind a struct's save, load, hash and equality. The structured binding turns a
// forgotten field into a compile error.
#define ARK_FIELDS(Type, ...)                                   \
    static constexpr auto field_names = ARK_NAMES(__VA_ARGS__); \
    auto fields() { return std::tie(__VA_ARGS__); }             \
    auto fields() const {                                       \
        {                                                       \
            [[maybe_unused]] const auto& [__VA_ARGS__] = *this; \
        }                                                       \
        return std::tie(__VA_ARGS__);                           \
    }                                                           \
    bool operator==(const Type&) const = default

#define ARK_NO_FIELDS(Type)                                         \
    static constexpr std::array<std::string_view, 0> field_names{}; \
    static auto fields() { return std::tuple<>{}; }                 \
    bool operator==(const Type&) const = default

// An enum whose values have names in files.
#define ARK_ENUM(Type, ...)                         \
    enum class Type : std::uint8_t { __VA_ARGS__ }; \
    constexpr auto enum_names(Type) { return ARK_NAMES(__VA_ARGS__); }

template <class T, class... Others>
inline constexpr bool is_one_of = (std::is_same_v<T, Others> || ...);

template <class T>
concept HasFields = requires { T::field_names; };

template <class T>
concept NamedEnum = requires(T value) { enum_names(value); };

// Calls visit(name, field) for each field, in order.
template <class T, class Visit>
void for_each_field(T& object, Visit&& visit) {
    std::apply(
        [&](auto&... field) {
            [[maybe_unused]] std::size_t index = 0;
            (visit(T::field_names[index++], field), ...);
        },
        object.fields());
}

template <NamedEnum E>
inline constexpr auto names_of = enum_names(E{});

template <NamedEnum E>
constexpr std::string_view name_of(E value) {
    return names_of<E>[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr std::optional<E> enum_named(std::string_view name) {
    for (std::size_t i = 0; i < names_of<E>.size(); ++i)
        if (names_of<E>[i] == name) return static_cast<E>(i);
    return std::nullopt;
}

template <NamedEnum E>
inline constexpr auto values_of = [] {
    std::array<E, names_of<E>.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}();

// A field that follows from the others: never saved, hashed or compared, and rebuilt after a load.
template <class T>
struct Derived : T {
    bool operator==(const Derived& /*other*/) const { return true; }
};

template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

}  // namespace ark
