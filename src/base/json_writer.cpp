#include "base/json_writer.hpp"

#include <algorithm>
#include <array>

namespace ark {
namespace {

constexpr auto escaped_bytes = [] {
    std::array<std::uint8_t, 256> table{};
    std::fill_n(table.begin(), ' ', 1);
    table['"'] = table['\\'] = table[0x7f] = 1;
    return table;
}();

constexpr std::size_t longest_escape = 6;

char* write_escape(char* out, unsigned char code) {
    constexpr std::string_view hex = "0123456789abcdef";
    *out++ = '\\';
    if (code == '"' || code == '\\' || code == '\n') {
        *out++ = code == '\n' ? 'n' : static_cast<char>(code);
        return out;
    }
    return std::ranges::copy(std::array{'u', '0', '0', hex[code / 16], hex[code % 16]}, out).out;
}

}  // namespace

void JsonWriter::text(std::string_view value) {
    char* out = begin(longest_escape * value.size() + 2);
    *out++ = '"';
    for (const char byte : value) {
        const auto code = static_cast<unsigned char>(byte);
        if (escaped_bytes[code] == 0) *out++ = byte;
        else out = write_escape(out, code);
    }
    *out++ = '"';
    next_ = out;
}

void JsonWriter::grow(std::size_t length) {
    constexpr std::size_t spare = 2048;
    const auto used = static_cast<std::size_t>(next_ - out_->data());
    out_->resize(used + length + spare);
    next_ = out_->data() + used;
    end_ = out_->data() + out_->size();
}

}  // namespace ark
