#pragma once

#include <algorithm>
#include <charconv>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

// Small helpers for plain bytes of text. What needs Unicode is in text/unicode.hpp.
namespace ark {

inline std::string_view without_bom(std::string_view text) {
    constexpr std::string_view bom = "\xef\xbb\xbf";
    return text.substr(text.starts_with(bom) ? bom.size() : 0);
}

inline std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

// Of A to Z only, so that no locale has a say.
inline std::string ascii_lower(std::string_view text) {
    std::string lowered{text};
    for (char& c : lowered)
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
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

// Walks a text line by line, whatever its line ends.
class Lines {
public:
    explicit Lines(std::string_view text) : Lines(text, text.size() - without_bom(text).size()) {}
    Lines(std::string_view text, std::size_t offset) : text_(text), end_(offset) {}

    // False once there are no more.
    bool advance() {
        begin_ = end_;
        if (begin_ == text_.size()) return false;
        const std::size_t stop = std::min(text_.find('\n', begin_), text_.size());
        raw_ = text_.substr(begin_, stop - begin_);
        if (raw_.ends_with('\r')) raw_.remove_suffix(1);
        end_ = std::min(stop + 1, text_.size());
        return true;
    }

    std::string_view raw() const { return raw_; }
    // From 1. It is counted anew on each call.
    int number() const { return 1 + static_cast<int>(std::count(text_.begin(), text_.begin() + begin_, '\n')); }
    // Offsets in the text: of the line's first byte, and past its newline.
    std::size_t begin() const { return begin_; }
    std::size_t end() const { return end_; }

private:
    std::string_view text_;
    std::string_view raw_;
    std::size_t begin_ = 0;
    std::size_t end_;
};

}  // namespace ark
