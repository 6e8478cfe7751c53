#pragma once

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// Small helpers for plain bytes of text. What needs Unicode is in base/utf8.hpp and text/unicode.hpp.
namespace ark {

inline std::string_view without_bom(std::string_view text) {
    constexpr std::string_view bom = "\xef\xbb\xbf";
    return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

inline constexpr std::string_view white_space = " \t\r\n\v\f";

constexpr bool is_white_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_white_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
    return text;
}

// For ids and keywords. Of A to Z only, so that no locale has a say.
constexpr char ascii_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

inline std::string ascii_lower(std::string_view text) {
    std::string lowered{text};
    for (char& c : lowered) c = ascii_lower(c);
    return lowered;
}

// None unless the whole text is a number that fits.
template <class Number>
std::optional<Number> number_in(std::string_view text, int base = 10) {
    Number number{};
    const char* end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, base);
    return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

// The offset of the first CR or LF from `start` on, or the text's size.
inline std::size_t find_line_end(std::string_view text, std::size_t start = 0) {
    while (start < text.size() && text[start] != '\n' && text[start] != '\r') ++start;
    return start;
}

// Walks a text line by line. A line ends in LF, CRLF or CR.
class Lines {
public:
    explicit Lines(std::string_view text) : Lines(text, text.size() - without_bom(text).size()) {}
    Lines(std::string_view text, std::size_t offset) : text_(text), end_(offset) {}

    // False once there are no more.
    bool advance() {
        begin_ = end_;
        if (begin_ == text_.size()) return false;
        const std::size_t stop = find_line_end(text_, begin_);
        raw_ = text_.substr(begin_, stop - begin_);
        end_ = std::min(stop + (text_.substr(stop).starts_with("\r\n") ? 2 : 1), text_.size());
        return true;
    }

    std::string_view raw() const { return raw_; }
    // From 1. It is counted anew on each call.
    int number() const {
        int number = 1;
        for (Lines earlier(text_.substr(0, begin_)); earlier.advance();) ++number;
        return number;
    }
    // Offsets in the text: of the line's first byte, and past its line end.
    std::size_t begin() const { return begin_; }
    std::size_t end() const { return end_; }

private:
    std::string_view text_;
    std::string_view raw_;
    std::size_t begin_ = 0;
    std::size_t end_;
};

// The text with an LF for each CRLF or CR.
inline std::string with_line_feeds(std::string_view text) {
    std::string fed;
    for (std::size_t at = 0; (at = text.find('\r')) != std::string_view::npos;) {
        fed.append(text.substr(0, at)) += '\n';
        text.remove_prefix(at + (text.substr(at).starts_with("\r\n") ? 2 : 1));
    }
    return fed.append(text);
}

}  // namespace ark
