#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace ark::io {

// Appends JSON straight to a string: building a document for every line would cost more than the turn.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(&out) {}

    // Before a value, in an object. The name needs no escapes.
    JsonWriter& key(std::string_view name) {
        begin('"');
        out_->append(name).append("\":");
        follows_value_ = false;
        return *this;
    }

    // Valid UTF-8.
    void text(std::string_view value);
    // The caller fills these `length` characters, none of which may need an escape.
    char* blank_text(std::size_t length, char fill) {
        begin('"');
        out_->append(length, fill) += '"';
        return &(*out_)[out_->size() - 1 - length];
    }
    void number(std::int64_t value) {
        std::array<char, 20> digits{};
        literal({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
    }
    void flag(bool value) { literal(value ? "true" : "false"); }
    void null() { literal("null"); }

    template <std::invocable Write>
    void object(const Write& write_members) {
        nest('{', write_members, '}');
    }
    template <std::invocable Write>
    void list(const Write& write_elements) {
        nest('[', write_elements, ']');
    }
    template <class Range, class Write>
    void list(const Range& range, const Write& write_element) {
        list([&] {
            for (const auto& element : range) write_element(element);
        });
    }
    template <class Range>
    void texts(const Range& range) {
        list(range, [&](std::string_view element) { text(element); });
    }
    template <class Range, class Write>
    void objects(const Range& range, const Write& write_members) {
        list(range, [&](const auto& element) { object([&] { write_members(element); }); });
    }

private:
    void begin(char first) {
        if (follows_value_) *out_ += ',';
        *out_ += first;
        follows_value_ = true;
    }
    void literal(std::string_view value) {
        begin(value.front());
        out_->append(value.substr(1));
    }
    template <class Write>
    void nest(char open, const Write& write, char close) {
        begin(open);
        follows_value_ = false;
        write();
        *out_ += close;
        follows_value_ = true;
    }

    std::string* out_;
    bool follows_value_ = false;
};

}  // namespace ark::io
