#include "support/catch.hpp"
#include "terminal/key_decoder.hpp"

namespace ark::test {
namespace {

std::string strokes_of(const std::vector<std::string_view>& parts) {
    terminal::KeyDecoder decoder;
    std::string names;
    for (const std::string_view part : parts) {
        decoder.feed(part);
        while (const auto stroke = decoder.next()) {
            if (const auto* key = std::get_if<ui::Key>(&*stroke)) names += ui::key_name(*key);
            if (const auto* paste = std::get_if<terminal::Paste>(&*stroke)) names += '<' + paste->text + '>';
            if (const auto* click = std::get_if<ui::input::Click>(&*stroke))
                names.append(name_of(click->button)) += std::to_string(click->at.x) + ',' + std::to_string(click->at.y);
            names += ' ';
        }
    }
    return names;
}

}  // namespace

TEST_CASE("Bytes give the same strokes wherever they are split") {
    const auto [bytes, strokes] = GENERATE(table<std::string, std::string>({
        {"aя龍\r\t\x7f\x10", "a я 龍 enter tab backspace ctrl-p "},
        {"\x1b[1;2A\x1b[a\x1b[7$\x1b[5;2~\x1b[1;5C", "shift-up shift-up shift-home shift-page_up right "},
        {"\x1bOP\x1b[11~\x1b[[A\x1b[24~\x1b[Z", "f1 f1 f1 f12 back_tab "},
        {"\x1bOM\x1bOp\x1bOn\x1bOj", "enter 0 . * "},
        {"\x1b\x1b[A\x1bi", "escape up escape i "},
        {"\x1b[<0;300;2M\x1b[<0;300;2m\x1b[<65;1;1M\x1b[M\"#$", "left299,1 wheel_down0,0 right2,3 "},
        {"\x1b[200~a\x1b[A\x1b[201\x1b[201~b", "<a\x1b[A\x1b[201> b "},
        {"\x1b]10;?\a\x1b[?1;2c\x1b[99999999999999~\xe9\xc2\x9bz", "z "},
    }));
    const std::string_view whole = bytes;
    for (std::size_t cut = 0; cut <= whole.size(); ++cut) {
        CAPTURE(cut);
        CHECK(strokes_of({whole.substr(0, cut), whole.substr(cut)}) == strokes);
    }
}

TEST_CASE("What never ends is given up, and only a lone Escape is then a key") {
    const std::string start = GENERATE("\x1b", "\x1b[1;", "\x1b]", "\xd1", "\x1b[200~abc");
    terminal::KeyDecoder decoder;
    decoder.feed(start);
    CHECK_FALSE(decoder.next().has_value());
    CHECK(decoder.patience().has_value());
    CHECK(decoder.give_up().has_value() == (start == "\x1b"));
    CHECK_FALSE(decoder.patience().has_value());
    decoder.feed("a");
    CHECK(decoder.next().has_value());
}

}  // namespace ark::test
