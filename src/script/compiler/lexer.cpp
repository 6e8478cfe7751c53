#include "script/compiler/lexer.hpp"

#include <array>

#include "base/spelling.hpp"
#include "base/utf8.hpp"

namespace ark::script {
namespace {

// clang-format off
constexpr auto spellings = std::to_array<std::string_view>({
    "", "", "", "", "",
    "+", "-", "*", "/", "&", "=", "<>", "<", "<=", ">", ">=",
    "(", ")", "[", "]", "{", "}", ",", ":", ".", "%",
    "",
    "and", "break", "continue", "else", "elseif", "endfun", "endif", "endon", "false", "for", "fun", "global", "if",
    "mod", "next", "not", "or", "print", "return", "then", "true", "wend", "while"});
// clang-format on
static_assert(spellings.size() == static_cast<std::size_t>(Token::while_) + 1);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z') || c == '_'; }

// Names may use any alphabet, but not the spaces, quotes and signs that word processors put in.
std::size_t foreign_letter_length(std::string_view text) {
    if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80) return 0;
    std::string_view rest = text;
    const char32_t code = take_character(rest);
    const bool is_sign = code < 0xc0 || code == 0xd7 || code == 0xf7 || (code >= 0x2000 && code <= 0x303f) ||
                         code == 0xfeff || upsets_terminals(code);
    return is_sign ? 0 : text.size() - rest.size();
}

// Up to eight letters as one number, so that a word is compared with a keyword in one step.
constexpr std::uint64_t packed(std::string_view word) {
    std::uint64_t letters = 0;
    for (const char c : word) letters = letters << 8 | static_cast<unsigned char>(ascii_lower(c));
    return letters;
}

constexpr auto first_keyword = static_cast<std::size_t>(Token::and_);
constexpr auto packed_keywords = [] {
    std::array<std::uint64_t, spellings.size() - first_keyword> words{};
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = packed(spellings[first_keyword + i]);
    return words;
}();

Token word_token(std::string_view word) {
    if (word.size() < 2 || word.size() > 8) return Token::name;
    const std::uint64_t letters = packed(word);
    for (std::size_t i = 0; i < packed_keywords.size(); ++i)
        if (packed_keywords[i] == letters) return static_cast<Token>(first_keyword + i);
    return Token::name;
}

constexpr auto single_signs = [] {
    std::array<Token, 256> tokens{};
    tokens.fill(Token::unknown);
    for (std::size_t i = 0; i < spellings.size(); ++i)
        if (spellings[i].size() == 1) tokens[spellings[i][0]] = static_cast<Token>(i);
    return tokens;
}();

// What people bring from other languages.
std::string_view hint_for(std::string_view found) {
    constexpr auto hints = std::to_array<std::array<std::string_view, 2>>({
        {"==", "; compare with \"=\""},
        {"!=", "; write \"<>\""},
        {"!", "; write \"not\""},
        {"%", "; write \"mod\""},
        {"&&", "; write \"and\""},
        {"||", "; write \"or\""},
        {"#", "; a comment begins with '"},
        {"//", "; a comment begins with '"},
        {";", "; give each statement a line of its own"},
        {"\xe2\x80\x9c", "; a text needs straight quotes"},
        {"\xe2\x80\x9e", "; a text needs straight quotes"},
    });
    for (const auto& [sign, hint] : hints)
        if (sign == found) return hint;
    return "";
}

constexpr std::string_view escape_letters = "nrt\"\\";
constexpr std::string_view escaped_characters = "\n\r\t\"\\";

}  // namespace

std::string_view spelling_of(Token token) { return spellings[static_cast<std::size_t>(token)]; }

std::string literal_of(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        const std::size_t escape = escaped_characters.find(c);
        if (escape == std::string_view::npos) literal += c;
        else literal.append(1, '\\') += escape_letters[escape];
    }
    return literal + '"';
}

TokenReader::TokenReader(std::string_view text, Mistakes& mistakes)
    : text_(text), mistakes_(&mistakes), end_(static_cast<Offset>(text.size() - without_bom(text).size())) {
    advance();
}

void TokenReader::skip_blanks() {
    while (peek() == ' ' || peek() == '\t') ++end_;
    if (peek() != '\'') return;
    const Offset begin = end_;
    end_ = static_cast<Offset>(find_line_end(text_, end_));
    if (!text_.substr(begin).starts_with("''")) return;
    const std::size_t first = doc_.empty() ? begin : doc_.data() - text_.data();
    doc_ = text_.substr(first, end_ - first);
}

void TokenReader::advance() {
    previous_end_ = end_;
    skip_blanks();
    begin_ = end_;
    token_ = scan();
}

Token TokenReader::scan() {
    if (end_ == text_.size()) return Token::end;
    for (;;) {
        while (is_ascii_letter(peek()) || is_digit(peek())) ++end_;
        const std::size_t length = foreign_letter_length(text_.substr(end_));
        if (length == 0) break;
        end_ += static_cast<Offset>(length);
    }
    if (end_ == begin_) return scan_sign(text_[end_++]);
    return is_digit(text_[begin_]) ? Token::number : word_token(spelling());
}

Token TokenReader::scan_sign(char first) {
    const auto pair = [&](Token token) {
        ++end_;
        return token;
    };
    const char second = peek();
    switch (first) {
        case '\r': return second == '\n' ? pair(Token::line_end) : Token::line_end;
        case '\n': return Token::line_end;
        case '"': scan_text(); return Token::text;
        case '<': return second == '>' ? pair(Token::unequal) : second == '=' ? pair(Token::less_equal) : Token::less;
        case '>': return second == '=' ? pair(Token::greater_equal) : Token::greater;
        case '!': return second == '=' ? pair(Token::unknown) : Token::unknown;
        case '=':
        case '&':
        case '|':
        case '/':
            if (second == first) return pair(Token::unknown);
            break;
        default:
            while (is_continuation(peek())) ++end_;
    }
    return single_signs[static_cast<unsigned char>(first)];
}

// Only finds the end: `take_text` judges what is inside.
void TokenReader::scan_text() {
    const auto in_line = [&] { return end_ < text_.size() && peek() != '\n' && peek() != '\r'; };
    while (in_line()) {
        const char c = text_[end_++];
        if (c == '"' && peek() != '"') return;
        if ((c == '"' || c == '\\') && in_line()) ++end_;
    }
}

Token TokenReader::after_line_ends() const {
    TokenReader ahead = scout();
    while (ahead.at(Token::line_end)) ahead.advance();
    return ahead.token();
}

Token TokenReader::following() const {
    TokenReader ahead = scout();
    ahead.advance();
    return ahead.token();
}

bool TokenReader::take(Token token) {
    if (token_ != token || failed_) return false;
    advance();
    return true;
}

bool TokenReader::take_word(std::string_view lower_case) {
    return at(Token::name) && ascii_lower(spelling()) == lower_case && take(Token::name);
}

void TokenReader::expect(Token token) {
    if (!take(token)) expected(in_quotes(spelling_of(token)));
}

std::int64_t TokenReader::take_number(bool negative) {
    if (!at(Token::number)) {
        expected("a number");
        return 0;
    }
    const auto number = number_in<std::int64_t>(negative ? '-' + std::string(spelling()) : spelling());
    if (!number && std::ranges::all_of(spelling(), is_digit))
        fail(begin_, "this number is too big; the largest is 9223372036854775807");
    else if (!number) fail(begin_, in_quotes(spelling()) + " is no number, and a name cannot begin with a digit");
    else if (peek() == '.') fail(end_, "numbers are whole, with no decimal point");
    advance();
    return number.value_or(0);
}

std::string TokenReader::take_text() {
    const std::string_view literal = spelling();
    std::string text;
    bool closed = false;
    for (Offset i = 1; i < literal.size(); ++i) {
        const char c = literal[i];
        if (i + 1 == literal.size() && c == '"') {
            closed = true;
        } else if (c == '"' || (c == '\\' && i + 1 < literal.size())) {
            const std::size_t escape = escape_letters.find(literal[++i]);
            if (escape == std::string_view::npos) fail(begin_ + i - 1, R"(the escapes are \n, \r, \t, \" and \\)");
            else text += escaped_characters[escape];
        } else {
            if (c != '\t' && control_length(literal.substr(i)) != 0)
                fail(begin_ + i, "a text cannot hold control characters");
            text += c;
        }
    }
    if (!closed) fail(begin_, "this text has no closing quote");
    advance();
    return text;
}

void TokenReader::end_line() {
    if (!at_line_end()) expected("the end of the line");
    while (!at_line_end()) advance();
    failed_ = false;
    advance();
}

void TokenReader::fail(Offset at, std::string cause) {
    if (!failed_) mistakes_->add(at, std::move(cause));
    failed_ = true;
}

void TokenReader::expected(std::string_view what) {
    if (failed_) return;
    const std::string found = at_line_end()     ? "the end of the line"
                              : at(Token::text) ? "a text"
                                                : in_quotes(spelling());
    fail(at_line_end() ? previous_end_ : begin_,
         "expected " + std::string(what) + ", not " + found + std::string(hint_for(spelling())));
}

}  // namespace ark::script
