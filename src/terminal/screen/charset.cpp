#include "terminal/screen/charset.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "text/unicode.hpp"

namespace ark::terminal {
namespace {

constexpr auto conversion_failed = static_cast<std::size_t>(-1);

}  // namespace

void Charset::Closer::operator()(void* converter) const { iconv_close(converter); }

Charset::Converter Charset::open(const std::string& to, const std::string& from) {
    void* const converter = iconv_open(to.c_str(), from.c_str());
    return Converter{reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter};
}

Charset::Charset(const std::string& codeset) {
    if (codeset.empty() || codeset == "UTF-8") return;
    to_terminal_ = open(codeset + "//TRANSLIT", "UTF-8");
    from_terminal_ = open("UTF-8", codeset);
}

void Charset::append(std::string& out, char32_t code) {
    if (!converts() || code < 0x80) return append_character(out, code);
    std::string character;
    append_character(character, code);
    std::array<char, 32> bytes{'?'};
    char* from = character.data();
    char* to = bytes.data();
    std::size_t unread = character.size();
    std::size_t room = bytes.size();
    if (iconv(to_terminal_.get(), &from, &unread, &to, &room) == 0) {
        out.append(bytes.data(), to);
    } else if (cells_of(code) > 0) {
        // iconv may spell it out, as `...` for an ellipsis, but there is only one cell.
        std::string bare = text::fold(character);
        if (text::lower_case(character) != character) bare = text::capitalised(bare);
        out += !bare.empty() && static_cast<unsigned char>(bare.front()) < 0x80 ? bare.front() : bytes.front();
    }
}

std::string Charset::to_utf8(std::string_view bytes) {
    if (!from_terminal_) return std::string(bytes);
    unfinished_ += bytes;
    std::string text(4 * unfinished_.size(), '\0');
    char* from = unfinished_.data();
    char* to = text.data();
    std::size_t unread = unfinished_.size();
    std::size_t room = text.size();
    while (iconv(from_terminal_.get(), &from, &unread, &to, &room) == conversion_failed && errno == EILSEQ) {
        ++from;
        --unread;
    }
    unfinished_.erase(0, unfinished_.size() - unread);
    text.resize(text.size() - room);
    return text;
}

}  // namespace ark::terminal
