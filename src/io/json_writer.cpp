#include "io/json_writer.hpp"

namespace ark::io {

void JsonWriter::text(std::string_view value) {
    const auto needs_escape = [](unsigned char byte) {
        return static_cast<unsigned>(byte < ' ') | static_cast<unsigned>(byte == '"') |
               static_cast<unsigned>(byte == '\\') | static_cast<unsigned>(byte == 0x7f);
    };
    begin('"');
    unsigned any = 0;
    for (const char byte : value) any |= needs_escape(static_cast<unsigned char>(byte));
    if (any == 0) {
        out_->append(value) += '"';
        return;
    }

    constexpr std::string_view hex = "0123456789abcdef";
    for (const char byte : value) {
        const auto code = static_cast<unsigned char>(byte);
        if (needs_escape(code) == 0) *out_ += byte;
        else if (byte == '"' || byte == '\\') out_->append({'\\', byte});
        else out_->append("\\u00").append({hex[code / 16], hex[code % 16]});
    }
    *out_ += '"';
}

}  // namespace ark::io
