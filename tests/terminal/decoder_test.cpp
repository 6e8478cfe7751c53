#include "support/catch.hpp"
#include "terminal/keys/key_decoder.hpp"

namespace ark::test {
namespace {

// An empty part is a pause, long enough for the decoder to give up once.
std::string strokes_of(const std::vector<std::string_view>& parts, const terminal::TerminalOptions& options = {},
                       bool has_pauses = true) {
    terminal::KeyDecoder decoder(options);
    std::string names;
    for (const std::string_view part : parts) {
        if (!part.empty()) decoder.feed(part);
        else if (has_pauses && decoder.patience() && decoder.give_up()) names += "escape ";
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
        {"\x1b\t\x1b[1;3A\x1b[1;10D\x1b[5;3~\x1bO3Bi", "back_tab i "},
        {"\x1bPjk\x1b]11k\x1bOi\x1b_k", "escape P j k escape ] 1 1 k escape O i escape _ k "},
        {"\x1b[<0;300;2M\x1b[<0;300;2m\x1b[<65;1;1M\x1b[M\"#$", "left299,1 wheel_down0,0 right2,3 "},
        {"\x1b[200~a\x1b[A\x1b[201\x1b[201~b", "<a\x1b[A\x1b[201> b "},
        {"\x1b]10;?\a\x1b[?1;2c\x1b[99999999999999~\xe9\xc2\x9bz", "z "},
    }));
    const std::string_view whole = bytes;
    for (std::size_t cut = 0; cut <= whole.size(); ++cut) {
        CAPTURE(cut);
        CHECK(strokes_of({whole.substr(0, cut), whole.substr(cut)}, {}, false) == strokes);
    }
}

TEST_CASE("What never ends is given up") {
    const std::string start = GENERATE("\x1b[", "\x1b[1;", "\x1b]11;rgb", "\xd1", "\x1b[200~abc");
    CHECK(strokes_of({start, "", "a"}) == "a ");
}

TEST_CASE("How the bytes arrive tells Escape from Alt and from the start of a sequence") {
    using Parts = std::vector<std::string_view>;
    const auto [parts, strokes] = GENERATE(table<Parts, std::string>({
        {{"\x1b", ""}, "escape "},
        {{"\x1b\x1b", "", ""}, "escape escape "},
        {{"\x1b", "h"}, "escape h "},
        {{"\x1b", "\x1b[A"}, "escape up "},
        {{"\x1bh", "\x1bя", "\x1b\r", "\x1bh\x1bh\x1bh", "k"}, "k "},
        {{"\x1b\x1b[A", "\x1b\x1bOD", "\x1b\x1b", "[5~", "k"}, "k "},
        {{"\x1b\x1b[<0;1;1M"}, "escape left0,0 "},
        {{"i\x1bh", "\x1bhh", "\x1b:"}, "i escape h escape h h escape : "},
        // Escape, then O or P.
        {{"\x1bO", "", "j"}, "escape O j "},
        {{"\x1bP", "", "j"}, "escape P j "},
        {{"\x1bP", "j", "k"}, "escape P j k "},
        {{"\x1b", "", "O", "", "A"}, "escape O A "},
        {{"\x1b", "", "Oj", "P", "\t"}, "escape O j P tab "},
        // The rest of a key comes too late.
        {{"\x1b", "", "[D", "k"}, "escape k "},
        {{"\x1b", "", "[", "1;2", "D", "k"}, "escape k "},
        {{"\x1b", "", "OD", "k"}, "escape k "},
        {{"\x1b", "", "[200~hh\x1b[201~", "k"}, "escape <hh> k "},
        {{"\x1b", "", "[", "", "D"}, "escape [ D "},
        {{"\x1b", "", "", "[D"}, "escape [ D "},
    }));
    CAPTURE(parts);
    CHECK(strokes_of(parts) == strokes);
}

TEST_CASE("In a multiplexer, Escape comes together with the next key") {
    CHECK(strokes_of({"\x1bi", "\x1b\x1b[A"}, {.is_multiplexed = true}) == "escape i ");
}

TEST_CASE("Keys are read in the locale's character set") {
    CHECK(strokes_of({"\xff\x1b[A"}, {.codeset = "CP1251"}) == "я up ");
    CHECK(strokes_of({"\xce", "\xb6\xffk"}, {.codeset = "EUC-JP"}) == "龍 k ");
}

}  // namespace ark::test
