#pragma once

#include <concepts>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

// The writer of all JSON that the program puts out.
namespace ark {

// Appends JSON straight to a string: building a document for every line would cost more than the turn.
// The string is longer than its text until the writer is gone.
// Every value is written with a comma after it, which the end of its list or object takes back.
class JsonWriter {
public:
    explicit JsonWriter(std::string& out)
        : out_(&out), start_(out.size()), next_(out.data() + out.size()), end_(next_) {}
    JsonWriter(const JsonWriter&) = delete;
    JsonWriter& operator=(const JsonWriter&) = delete;
    ~JsonWriter();

    // Before a value, in an object. The name needs no escapes. Inlined, a literal is copied by a store or two.
    [[gnu::always_inline]] JsonWriter& key(std::string_view name) {
        char* const quoted = claim(name.size() + 3);
        quoted[0] = '"';
        std::memcpy(quoted + 1, name.data(), name.size());
        quoted[name.size() + 1] = '"';
        quoted[name.size() + 2] = ':';
        return *this;
    }

    // Valid UTF-8.
    void text(std::string_view value);
    // Text that needs no escapes, such as an id or the name of an enum's value.
    void word(std::string_view value);
    // The caller fills these `length` characters at once, and none of them may need an escape.
    char* blank_text(std::size_t length) {
        char* const quoted = claim(length + 3);
        quoted[0] = quoted[length + 1] = '"';
        quoted[length + 2] = ',';
        return quoted + 1;
    }
    void number(std::int64_t value);
    void flag(bool value) {
        if (value) literal("true,");
        else literal("false,");
    }
    void null() { literal("null,"); }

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
    [[gnu::always_inline]] char* claim(std::size_t length) {
        if (static_cast<std::size_t>(end_ - next_) < length) [[unlikely]]
            grow(length);
        char* const claimed = next_;
        next_ += length;
        return claimed;
    }
    void grow(std::size_t length);
    void escaped_text(std::string_view value);
    [[gnu::always_inline]] void literal(std::string_view value) {
        std::memcpy(claim(value.size()), value.data(), value.size());
    }
    template <class Write>
    void nest(char open, const Write& write, char close) {
        *claim(1) = open;
        write();
        if (next_[-1] == ',') --next_;
        char* const ending = claim(2);
        ending[0] = close;
        ending[1] = ',';
    }

    std::string* out_;
    std::size_t start_;
    char* next_;
    char* end_;
};

}  // namespace ark
