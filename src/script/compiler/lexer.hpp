#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "script/source.hpp"

// Cuts a script or a listing into tokens, one at a time.
namespace ark::script {

// clang-format off
enum class Token : std::uint8_t {
    end, line_end, number, text, unknown,
    plus, minus, star, slash, ampersand, equal, unequal, less, less_equal, greater, greater_equal,
    open_round, close_round, open_square, close_square, open_curly, close_curly, comma, colon, dot, percent,
    name,
    // Keywords, in any letter case. `to`, `step`, `in` and `on` mean something only in their places, so they are names.
    and_, break_, continue_, else_, elseif, endfun, endif, endon, false_, for_, fun, global, if_, mod, next, not_, or_,
    print, return_, then, true_, wend, while_,
};
// clang-format on

constexpr bool is_word(Token token) { return token >= Token::name; }
std::string_view spelling_of(Token token);

// The text as a script would write it, with quotes and escapes.
std::string literal_of(std::string_view text);

// After a mistake it reports no other until the line has ended, since those would only follow from the first.
class TokenReader {
public:
    TokenReader(std::string_view text, Mistakes& mistakes);

    Token token() const { return token_; }
    bool at(Token token) const { return token_ == token; }
    bool at_line_end() const { return token_ <= Token::line_end; }
    Offset offset() const { return begin_; }
    std::string_view spelling() const { return text_.substr(begin_, end_ - begin_); }
    // The doc comments since the last call, as they stand in the text.
    std::string_view take_doc() { return std::exchange(doc_, {}); }
    // A copy, to read ahead with.
    TokenReader scout() const { return *this; }
    // The first token from here on that is no line end, or the one after this.
    Token after_line_ends() const;
    Token following() const;

    void advance();
    bool take(Token token);
    bool take_word(std::string_view lower_case);
    void expect(Token token);
    std::int64_t take_number(bool negative);
    std::string take_text();
    // Passes the line's end, and anything wrongly before it.
    void end_line();

    void fail(Offset at, std::string cause);
    void expected(std::string_view what);
    void give_up_line() { failed_ = true; }
    bool failed() const { return failed_; }
    Mistakes& mistakes() const { return *mistakes_; }

private:
    char peek() const { return end_ < text_.size() ? text_[end_] : '\0'; }
    void skip_blanks();
    Token scan();
    Token scan_sign(char first);
    void scan_text();

    std::string_view text_;
    Mistakes* mistakes_;
    Token token_ = Token::end;
    Offset begin_ = 0;
    Offset end_ = 0;
    Offset previous_end_ = 0;
    std::string_view doc_;
    bool failed_ = false;
};

}  // namespace ark::script
