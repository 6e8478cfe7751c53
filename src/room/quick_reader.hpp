#pragma once

#include <algorithm>
#include <charconv>

#include "base/enum_set.hpp"
#include "base/fields.hpp"
#include "room/protocol.hpp"
#include "run/limits.hpp"

// Reads the few messages that every command leads to, without building a document, which takes longer than playing it.
// It knows only the form that `encode` writes: fields in their order, no spaces, ASCII. For any other text it gives
// nothing, and leaves the judging to the general reader. Where it gives a message, that reader would give the same.
namespace ark::room {

class QuickReader {
public:
    explicit QuickReader(std::string_view text) : rest_(text) {}

    template <class Message, class... Kinds>
    std::optional<Message> one_of() {
        std::optional<Message> message;
        const auto read_as = [&]<class Kind>(Kind kind) {
            if (!take_key("{", Kind::tag)) return false;
            if (read(kind) && rest_ == "}") message = std::move(kind);
            return true;
        };
        (void)(read_as(Kinds{}) || ...);
        return message;
    }

private:
    bool take(std::string_view start) {
        if (!rest_.starts_with(start)) return false;
        rest_.remove_prefix(start.size());
        return true;
    }

    // All of it, or nothing.
    bool take_key(std::string_view lead, std::string_view name) {
        const std::string_view before = rest_;
        if (take(lead) && take("\"") && take(name) && take("\":")) return true;
        rest_ = before;
        return false;
    }

    bool read(std::string& text) {
        if (!take("\"")) return false;
        const auto is_plain = [](unsigned char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        for (;; text += '\n') {
            const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_plain) - rest_.begin());
            text.append(rest_, 0, length);
            rest_.remove_prefix(length);
            if (!take("\\n")) return take("\"");
        }
    }

    template <class T>
    bool read_number(T& value, std::uint32_t most) {
        std::uint32_t number = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        const auto digits = static_cast<std::size_t>(end - rest_.data());
        if (error != std::errc{} || number > most || (digits > 1 && rest_.front() == '0')) return false;
        rest_.remove_prefix(digits);
        value = static_cast<T>(number);
        return true;
    }
    bool read(int& number) { return read_number(number, run::max_saved_number); }
    bool read(std::uint32_t& number) { return read_number(number, UINT32_MAX); }
    bool read(std::int64_t& number) { return read_number(number, UINT32_MAX); }
    bool read(RequestId& id) { return read_number(id, UINT32_MAX); }

    template <NamedEnum E>
    bool read(E& value) {
        std::string name;
        const std::optional<E> named = read(name) ? enum_named<E>(name) : std::nullopt;
        value = named.value_or(E{});
        return named.has_value();
    }

    template <class E>
    bool read(EnumSet<E>& set) {
        if (take("[]")) return true;
        for (std::string_view lead = "["; take(lead); lead = ",") {
            E value{};
            if (!read(value)) return false;
            set.add(value);
            if (take("]")) return true;
        }
        return false;
    }

    template <class T>
    bool read(std::optional<T>& value) {
        return read(value.emplace());
    }

    template <HasFields T>
    bool read(T& value) {
        bool is_read = take("{");
        std::string_view lead;
        for_each_field(value, [&](std::string_view name, auto& field) {
            if (!is_read || !take_key(lead, name)) return;
            is_read = this->read(field);
            lead = ",";
        });
        return is_read && take("}");
    }

    std::string_view rest_;
};

}  // namespace ark::room
