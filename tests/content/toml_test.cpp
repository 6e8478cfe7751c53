#include "content/load/toml/toml.hpp"

#include "base/spelling.hpp"
#include "packs.hpp"

namespace ark::test {
namespace {

std::string toml_problem(const std::string& text) {
    Problems problems;
    const bool parsed = parse_toml(text, "f", problems).has_value();
    CHECK(parsed == problems.empty());
    return describe(problems);
}

std::string repeated(std::string_view part, std::size_t times) {
    std::string whole;
    for (std::size_t i = 0; i < times; ++i) whole += part;
    return whole;
}

TEST_CASE("each part of a TOML tree knows where it was written") {
    Problems problems;
    const TomlNode root =
        parse_toml("\xef\xbb\xbf[b]\r\n  list = [1, true]\r\n[a]", "f", problems).value_or(TomlNode{});
    REQUIRE(root.children.size() == 2);
    const TomlNode& list = *root.find("b")->find("list");
    CHECK(locate("f", list.key_at) == Location{"f", 2, 3});
    CHECK(locate("f", list.children.at(1).at) == Location{"f", 2, 14});
    CHECK(list.children.at(1).kind == TomlNode::Kind::boolean);
    CHECK(root.find("c") == nullptr);
}

TEST_CASE("TOML past a limit is refused where it passes it") {
    CHECK(toml_problem("a = " + repeated("[", 16) + repeated("]", 16)).empty());
    CHECK(toml_problem("a = " + repeated("[\n", 100000)) == "f:17:1: nested more than 16 deep\n");
    CHECK(toml_problem("a" + repeated(".a", 15) + " = 1").empty());
    CHECK(toml_problem("a" + repeated(".'a'", 1000) + " = 1") == "f:1:62: nested more than 16 deep\n");
    CHECK(toml_problem("\n#" + repeated("x", max_toml_line_bytes)) == "f:2:1: the line is longer than 8192 bytes\n");
    CHECK(toml_problem(repeated("\n", max_toml_bytes + 1)) == "f:1:1: the file is larger than 1048576 bytes\n");
}

TEST_CASE("brackets and dots in strings and comments are no nesting") {
    const std::string noise = repeated("[.{", 40) + "ж";
    CHECK(toml_problem("a = \"\\\"" + noise + "\" # " + noise + "\nb = '''\n'" + noise + "''''\nc = '\\'").empty());
}

TEST_CASE("other encodings and curly quotes are named as the cause") {
    CHECK(toml_problem("\xff\xfe") == "f:1:1: the file is saved as UTF-16; save it as UTF-8\n");
    CHECK(toml_problem("a = \"gr\xfcn\"").find("utf-8") != std::string::npos);
    CHECK(toml_problem("a = “b”") == "f:1:5: only ASCII can stand outside straight quotes (\") and comments\n");
}

TEST_CASE("a file that is missing, too large or a folder is a problem") {
    const Shelf shelf;
    const std::string big = shelf.add("p", {{"big.toml", repeated("#\n", max_toml_bytes)}}) + "/big.toml";
    Problems problems;
    CHECK(!read_toml(shelf.path("none"), problems));
    CHECK(!read_toml(shelf.path("p"), problems));
    CHECK(!read_toml(big, problems));
    CHECK(replaced(describe(problems), shelf.folder(), "") ==
          "/none: cannot be read: No such file or directory\n/p: cannot be read: Is a directory\n"
          "/p/big.toml:1:1: the file is larger than 1048576 bytes\n");
}

TEST_CASE("a problem never carries a control character to the terminal") {
    CHECK(describe(Problem{{"a\nb", 1, 2}, "\x1b[2J\xc2\x9b ж"}) == "a\\u000Ab:1:2: \\u001B[2J\\u009B ж");
}

TEST_CASE("only a near word is suggested") {
    const std::array<std::string_view, 3> words{"goblin", "goblin_archer", "wolf"};
    CHECK(nearest_spelling("gobiln", words) == "goblin");
    CHECK(nearest_spelling("WOLF", words) == "wolf");
    CHECK(nearest_spelling("goblin archers", words) == "goblin_archer");
    CHECK(!nearest_spelling("dragon", words));
}

}  // namespace
}  // namespace ark::test
