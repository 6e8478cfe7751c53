#include "script/vm/texts.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include "base/utf8.hpp"
#include "script/compiler/lexer.hpp"

namespace ark::script {
namespace {

// Enough for any number with its sign.
constexpr std::size_t longest_number = 20;

class ValueWriter {
public:
    ValueWriter(Work& work, std::string& out) : work_(work), out_(out) {}

    bool write(const Value& value) {
        const std::size_t before = out_.size();
        switch (value.kind()) {
            case Kind::number: out_ += std::to_string(value.number()); break;
            case Kind::boolean: out_ += value.truth() ? "true" : "false"; break;
            case Kind::short_text:
            case Kind::text:
                if (open_.empty()) out_ += value.text();
                else out_ += literal_of(value.text());
                break;
            case Kind::list:
            case Kind::map: return write_collection(value);
            default: out_ += "nothing";
        }
        if (out_.size() > work_.heap.limit()) work_.out_of_memory();
        return work_.pay(1 + (out_.size() - before) / (open_.empty() ? 8 : 1)) && !work_.failed();
    }

private:
    bool write_collection(const Value& value) {
        const bool is_list = value.is(Kind::list);
        if (open_.size() == deepest_value) work_.fail("these lists and maps lie too deep in each other to be written");
        if (out_.size() > work_.heap.limit()) work_.out_of_memory();
        if (!work_.pay(4 + open_.size() + value.as<Object>()->size) || work_.failed()) return false;
        out_ += is_list ? '[' : '{';
        if (std::ranges::find(open_, value.bits) != open_.end()) {
            out_ += "...";
        } else {
            open_.push_back(value.bits);
            if (!(is_list ? write_items(value.list()) : write_entries(value.map()))) return false;
            open_.pop_back();
        }
        out_ += is_list ? ']' : '}';
        return true;
    }

    bool write_items(const List& list) {
        std::string_view separator;
        for (const Value& item : list.all()) {
            out_ += std::exchange(separator, ", ");
            if (!write(item)) return false;
        }
        return true;
    }

    bool write_entries(const Map& map) {
        std::string_view separator;
        for (const Entry& entry : map.all()) {
            if (entry.key.is(Kind::nothing)) continue;
            out_ += std::exchange(separator, ", ");
            if (!write(entry.key)) return false;
            out_ += ": ";
            if (!write(entry.value)) return false;
        }
        return true;
    }

    Work& work_;
    std::string& out_;
    std::vector<std::uint64_t> open_;  // The collections being written, which may hold themselves.
};

// Numbers and short texts are what is mostly joined, and they need no growing string.
class Pieces {
public:
    bool add(const Value& value) {
        if (value.kind() == Kind::short_text && size_ + sizeof value.bits <= bytes_.size()) {
            std::memcpy(&bytes_[size_], &value.bits, sizeof value.bits);
            size_ += value.length();
        } else if (value.is(Kind::number) && size_ + longest_number <= bytes_.size()) {
            size_ = std::to_chars(&bytes_[size_], bytes_.data() + bytes_.size(), value.number()).ptr - bytes_.data();
        } else if (value.kind() == Kind::text && size_ + value.length() < bytes_.size()) {
            size_ += value.text().copy(&bytes_[size_], value.length());
        } else {
            return false;
        }
        return true;
    }
    std::string_view text() const { return {bytes_.data(), size_}; }

private:
    std::array<char, 256> bytes_;
    std::size_t size_ = 0;
};

Value extended(Work& work, const Value& head, std::string_view tail) {
    Text* buffer = head.as<Text>();
    const std::uint64_t length = std::uint64_t{head.length()} + tail.size();
    const bool is_longest = buffer->size == head.length();
    if (!is_longest || length > buffer->capacity) {
        buffer = work.heap.new_text(is_longest ? length + length / 2 : length);
        if (buffer == nullptr) return work.out_of_memory();
        work.pay_for_bytes(head.length());
        append_bytes(*buffer, head.text());
    }
    work.pay_for_bytes(tail.size());
    return append_bytes(*buffer, tail);
}

// The bytes of the first `count` characters.
std::size_t bytes_of_characters(std::string_view text, std::int64_t count) {
    std::size_t at = 0;
    for (; count > 0 && at < text.size(); --count) {
        ++at;
        while (at < text.size() && is_continuation(text[at])) ++at;
    }
    return at;
}

}  // namespace

Value append_bytes(Text& buffer, std::string_view bytes) {
    unsigned char seen = 0;
    for (const char byte : bytes) seen |= static_cast<unsigned char>(byte);
    if (seen >= 0x80) buffer.is_ascii = false;
    buffer.size += static_cast<std::uint32_t>(bytes.copy(buffer.bytes() + buffer.size, bytes.size()));
    return Value::pointing(Kind::text, &buffer, buffer.size);
}

Value new_text(Work& work, std::string_view text) {
    if (text.size() <= longest_short_text) return short_text(text);
    Text* buffer = work.heap.new_text(text.size());
    if (buffer == nullptr) return work.out_of_memory();
    work.pay_for_bytes(text.size());
    return append_bytes(*buffer, text);
}

Value new_text_from_outside(Work& work, std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) append_character(text, take_character(bytes));
    return new_text(work, text);
}

bool write_value(Work& work, const Value& value, std::string& out) { return ValueWriter(work, out).write(value); }

Value join(Work& work, std::span<const Value> parts) {
    const bool extends = !parts.empty() && parts[0].kind() == Kind::text;
    const std::span<const Value> rest = parts.subspan(extends ? 1 : 0);
    work.pay(parts.size());
    Pieces pieces;
    const bool is_small = std::ranges::all_of(rest, [&](const Value& part) { return pieces.add(part); });
    if (!is_small) {
        work.scratch.clear();
        for (const Value& part : rest)
            if (!write_value(work, part, work.scratch)) return {};
    }
    const std::string_view tail = is_small ? pieces.text() : work.scratch;
    return extends ? extended(work, parts[0], tail) : new_text(work, tail);
}

std::int64_t count_characters(Work& work, std::string_view text) {
    work.pay_for_bytes(text.size());
    return std::ranges::count_if(text, [](char byte) { return !is_continuation(byte); });
}

std::int64_t length_of_text(Work& work, const Value& text) {
    return is_known_ascii(text) ? text.length() : count_characters(work, text.text());
}

std::string_view characters_of(Work& work, const Value& text, std::int64_t first, std::int64_t count) {
    std::string_view rest = text.text();
    if (is_known_ascii(text)) {
        const auto within = [&](std::int64_t bytes) {
            return static_cast<std::size_t>(std::min<std::int64_t>(bytes, text.length()));
        };
        return rest.substr(within(first), within(count));
    }
    const std::size_t skipped = bytes_of_characters(rest, first);
    rest.remove_prefix(skipped);
    rest = rest.substr(0, bytes_of_characters(rest, count));
    work.pay((skipped + rest.size()) / 2);
    return rest;
}

}  // namespace ark::script
