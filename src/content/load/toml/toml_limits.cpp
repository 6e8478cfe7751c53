#include "content/load/toml/toml_limits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/utf8.hpp"
#include "content/load/toml/toml.hpp"

namespace ark {
namespace {

Location location_in(std::string_view text, std::size_t offset, const std::string& file) {
    Location location{file, 1, 1};
    for (const char c : text.substr(0, offset)) {
        if (c == '\n') {
            ++location.line;
            location.column = 1;
        } else if (!is_continuation(c)) {
            ++location.column;
        }
    }
    return location;
}

std::optional<std::size_t> first_long_line(std::string_view text) {
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (end - start > max_toml_line_bytes) return start;
        start = end + 1;
    }
    return std::nullopt;
}

}  // namespace

std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool multiline = text.substr(start).starts_with(triple);
    for (std::size_t at = start + (multiline ? 3 : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (!multiline && (text[at] == quote || text[at] == '\n')) {
            return text[at] == quote ? at + 1 : text.size();
        } else if (multiline && text.substr(at).starts_with(triple)) {
            return std::min({text.find_first_not_of(quote, at), at + 5, text.size()});
        }
    }
    return text.size();
}

std::optional<Problem> beyond_toml_limits(std::string_view text, const std::string& file) {
    const auto problem = [&](std::size_t offset, std::string cause) {
        return Problem{location_in(text, offset, file), std::move(cause)};
    };
    if (text.size() > max_toml_bytes)
        return problem(0, fmt::format("the file is larger than {} bytes", max_toml_bytes));
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        return problem(0, "the file is saved as UTF-16; save it as UTF-8");
    if (const auto start = first_long_line(text))
        return problem(*start, fmt::format("the line is longer than {} bytes", max_toml_line_bytes));

    int brackets = 0;
    int key_parts = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"' || c == '\'') at = end_of_string(text, at) - 1;
        else if (c == '#') at = std::min(text.find('\n', at), text.size()) - 1;
        else if (c == '[' || c == '{') ++brackets;
        else if (c == ']' || c == '}') brackets = std::max(0, brackets - 1);
        else if (c == '.') ++key_parts;
        else if (c == '\n' || c == '=' || c == ',') key_parts = 1;
        else if (static_cast<unsigned char>(c) >= 0x80)
            return problem(at, "only ASCII can stand outside straight quotes (\") and comments");
        if (std::max(brackets, key_parts) > max_toml_nesting)
            return problem(at, fmt::format("nested more than {} deep", max_toml_nesting));
    }
    return std::nullopt;
}

}  // namespace ark
