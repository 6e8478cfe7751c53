#pragma once

#include <charconv>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

// The writer of all JSON that the program puts out.
namespace ark {

// Appends JSON straight to a string: building a document for every line would cost more than the turn.
// The string is longer than its text until the writer is gone.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out) : out_(&out), next_(out.data() + out.size()), end_(next_) {}
    JsonWriter(const JsonWriter&) = delete;
    JsonWriter& operator=(const JsonWriter&) = delete;
    ~JsonWriter() { out_->erase(out_->begin() + (next_ - out_->data()), out_->end()); }

    // Before a value, in an object. The name needs no escapes.
    JsonWriter& key(std::string_view name) {
        std::memcpy(blank_text(name.size()), name.data(), name.size());
        *claim(1) = ':';
        follows_value_ = false;
        return *this;
    }

    // Valid UTF-8.
    void text(std::string_view value);
    // The caller fills these `length` characters at once, and none of them may need an escape.
    char* blank_text(std::size_t length) {
        char* const quoted = begin(length + 2);
        quoted[0] = quoted[length + 1] = '"';
        return quoted + 1;
    }
    void number(std::int64_t value) {
        constexpr std::size_t longest = 20;
        char* const digits = begin(longest);
        next_ = std::to_chars(digits, digits + longest, value).ptr;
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
    // The next so many bytes of the string.
    char* claim(std::size_t length) {
        if (static_cast<std::size_t>(end_ - next_) < length) grow(length);
        next_ += length;
        return next_ - length;
    }
    void grow(std::size_t length);
    char* begin(std::size_t length) {
        if (follows_value_) *claim(1) = ',';
        follows_value_ = true;
        return claim(length);
    }
    void literal(std::string_view value) { std::memcpy(begin(value.size()), value.data(), value.size()); }
    template <class Write>
    void nest(char open, const Write& write, char close) {
        *begin(1) = open;
        follows_value_ = false;
        write();
        *claim(1) = close;
        follows_value_ = true;
    }

    std::string* out_;
    char* next_;
    char* end_;
    bool follows_value_ = false;
};

}  // namespace ark
