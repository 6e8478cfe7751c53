#include "text/unicode.hpp"

#include "support/catch.hpp"

namespace ark::text {
namespace {

using Lines = std::vector<std::string_view>;

TEST_CASE("width is counted in cells") {
    CHECK(width("goblin") == 6);
    CHECK(width("Мира") == 4);
    CHECK(width("勇者") == 4);
    CHECK(width("e\u0301") == 1);
    CHECK(width("🐺") == 2);
    CHECK(width("\xff") == 1);
}

TEST_CASE("clipping at any width keeps characters whole, and as many as fit") {
    for (const std::string_view name : {"Мира Йорданова", "勇者a勇者", "Zoe\u0308 e\u0301\u0323!"}) {
        for (int cells = 0; cells <= width(name) + 1; ++cells) {
            const std::string_view kept = clip(name, cells);
            CHECK(is_utf8(kept));
            CHECK(width(kept) <= cells);
            CHECK(width(shorten(name, cells)) <= cells);
            if (std::string_view rest = name.substr(kept.size()); !rest.empty())
                CHECK(width(kept) + width(take_character(rest)) > cells);
        }
    }
    CHECK(shorten("goblin", 4) == "gob…");
    CHECK(shorten("goblin", 6) == "goblin");
}

TEST_CASE("lines break at spaces and newlines, and inside a word only if they must") {
    CHECK(wrap("сив вълк хапе", 8) == Lines{"сив вълк", "хапе"});
    CHECK(wrap("a Feuerwasser", 5) == Lines{"a", "Feuer", "wasse", "r"});
    CHECK(wrap("one\n\ntwo", 20) == Lines{"one", "", "two"});
    CHECK(wrap("勇者", 1) == Lines{"勇", "者"});
    CHECK(wrap("ab", 0) == Lines{"ab"});
    CHECK(wrap("", 10).empty());
}

TEST_CASE("folding forgets case and accents") {
    CHECK(fold("İğne ılık") == "igne ilik");
    CHECK(fold("Łódź Ørn Đuro Ħal Þór") == "lodz orn duro hal thor");
    CHECK(fold("Æble Œuf Ǿ Ĳs ﬁn Ａ") == "aeble oeuf o ijs fin a");
    CHECK(fold("Việt Ёж Ὀδός") == "viet еж οδοσ");
    CHECK(fold("한글 … ²") == "한글 … ²");
    CHECK(fold("ИЗТОК") == "изток");
    CHECK(fold("Poción") == "pocion");
    CHECK(fold("Pocio\u0301n") == "pocion");
    CHECK(fold("SCHLIEẞE") == fold("schliesse"));
    CHECK(capitalised("ñu") == "Ñu");
}

TEST_CASE("printable text holds nothing that a terminal would obey") {
    CHECK(printable("a\x1b[2Jb") == "a\ufffd[2Jb");
    CHECK(printable("a\tb\nc") == "a b c");
    CHECK(printable("\xc2\x9b") == "\ufffd");
    CHECK(printable(std::string{'\xe2', '\x80', '\xae'}) == "\ufffd");
    CHECK(printable("\xd0x\xed\xa0\x80").starts_with("\ufffdx\ufffd"));
    CHECK(printable("Мира 勇者") == "Мира 勇者");
}

}  // namespace
}  // namespace ark::text
