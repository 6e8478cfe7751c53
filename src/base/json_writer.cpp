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

}  // namespace

void JsonWriter::text(std::string_view value) {
    unsigned any = 0;
    for (const char byte : value) any |= escaped_bytes[static_cast<unsigned char>(byte)];
    std::string escaped;
    if (any != 0) {
        constexpr std::string_view hex = "0123456789abcdef";
        for (const char byte : value) {
            const auto code = static_cast<unsigned char>(byte);
            if (escaped_bytes[code] == 0) escaped += byte;
            else if (byte == '"' || byte == '\\') escaped.append({'\\', byte});
            else if (byte == '\n') escaped += "\\n";
            else escaped.append("\\u00").append({hex[code / 16], hex[code % 16]});
        }
        value = escaped;
    }
    std::copy(value.begin(), value.end(), blank_text(value.size()));
}

void JsonWriter::grow(std::size_t length) {
    constexpr std::size_t spare = 2048;
    const auto used = static_cast<std::size_t>(next_ - out_->data());
    out_->resize(used + length + spare);
    next_ = out_->data() + used;
    end_ = out_->data() + out_->size();
}

}  // namespace ark
