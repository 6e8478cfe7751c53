#pragma once

#include <memory>
#include <string>
#include <string_view>

// Converts between the game's UTF-8 and the character set of an older locale, such as KOI8-R or EUC-JP.
namespace ark::terminal {

class Charset {
public:
    // By iconv's name. With none, or one that iconv does not know, bytes pass as they are.
    explicit Charset(const std::string& codeset);

    bool converts() const { return to_terminal_ != nullptr; }

    // One that the set lacks becomes the nearest in ASCII, or a question mark.
    void append(std::string& out, char32_t code);
    // Bad bytes are dropped, and an unfinished character waits for the next call.
    std::string to_utf8(std::string_view bytes);

private:
    struct Closer {
        void operator()(void* converter) const;
    };
    using Converter = std::unique_ptr<void, Closer>;

    static Converter open(const std::string& to, const std::string& from);

    Converter to_terminal_;
    Converter from_terminal_;
    std::string unfinished_;
};

}  // namespace ark::terminal
