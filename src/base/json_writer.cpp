#include "base/json_writer.hpp"

#include <algorithm>
#include <charconv>

namespace ark {
namespace {

constexpr bool needs_escape(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '"' || byte == '\\' || byte == 0x7f;
}

// The same for eight bytes at once.
constexpr bool any_needs_escape(std::uint64_t bytes) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const auto below = [](std::uint64_t eight, std::uint64_t limit) { return (eight - ones * limit) & ~eight; };
    const auto equal = [&](std::uint64_t byte) { return below(bytes ^ (ones * byte), 1); };
    return ((below(bytes, ' ') | equal('"') | equal('\\') | equal(0x7f)) & (ones * 0x80)) != 0;
}

template <class Bytes>
Bytes bytes_at(const char* text) {
    Bytes bytes{};
    std::memcpy(&bytes, text, sizeof bytes);
    return bytes;
}

bool any_needs_escape(std::string_view text) {
    constexpr std::size_t step = sizeof(std::uint64_t);
    constexpr std::size_t half = step / 2;
    if (text.size() < half) return std::ranges::any_of(text, needs_escape);
    if (text.size() < step)
        return any_needs_escape(std::uint64_t{bytes_at<std::uint32_t>(&text.front())} << 32U |
                                bytes_at<std::uint32_t>(&text[text.size() - half]));
    for (std::size_t at = 0; at + step < text.size(); at += step)
        if (any_needs_escape(bytes_at<std::uint64_t>(&text[at]))) return true;
    return any_needs_escape(bytes_at<std::uint64_t>(&text[text.size() - step]));
}

}  // namespace

JsonWriter::~JsonWriter() {
    const auto used = static_cast<std::size_t>(next_ - out_->data());
    out_->resize(used > start_ ? used - 1 : used);
}

void JsonWriter::word(std::string_view value) { std::ranges::copy(value, blank_text(value.size())); }

void JsonWriter::text(std::string_view value) {
    if (any_needs_escape(value)) escaped_text(value);
    else word(value);
}

void JsonWriter::escaped_text(std::string_view value) {
    constexpr std::string_view hex = "0123456789abcdef";
    constexpr std::size_t longest_escape = 6;
    char* to = claim(longest_escape * value.size() + 3);
    const auto put = [&to](auto... bytes) { ((*to++ = bytes), ...); };
    put('"');
    for (const char byte : value) {
        const auto code = static_cast<unsigned char>(byte);
        if (!needs_escape(byte)) put(byte);
        else if (byte == '"' || byte == '\\') put('\\', byte);
        else if (byte == '\n') put('\\', 'n');
        else put('\\', 'u', '0', '0', hex[code / 16], hex[code % 16]);
    }
    put('"', ',');
    next_ = to;
}

void JsonWriter::number(std::int64_t value) {
    constexpr std::size_t longest = 20;
    char* to = claim(longest + 1);
    // Nearly every number in a frame is this small.
    if (const auto small = static_cast<std::uint64_t>(value); small < 100) {
        if (small >= 10) *to++ = static_cast<char>('0' + small / 10);
        *to++ = static_cast<char>('0' + small % 10);
    } else {
        to = std::to_chars(to, to + longest, value).ptr;
    }
    *to = ',';
    next_ = to + 1;
}

void JsonWriter::grow(std::size_t length) {
    constexpr std::size_t spare = 1024;
    const auto used = static_cast<std::size_t>(next_ - out_->data());
    out_->resize(used + length + spare);
    next_ = out_->data() + used;
    end_ = out_->data() + out_->size();
}

}  // namespace ark
