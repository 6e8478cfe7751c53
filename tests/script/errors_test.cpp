#include "script/trial.hpp"
#include "support/catch.hpp"

namespace ark::script::trial {
namespace {

std::string times(int count, std::string_view part) {
    std::string text;
    for (int i = 0; i < count; ++i) text += part;
    return text;
}

// `hide` keeps a value's type from the compiler.
std::string cause_of(const std::string& lines, const Conditions& conditions = {}) {
    const Built built = compiled("fun hide(x)\nreturn x\nendfun\nbig = 9223372036854775807\n" + lines);
    return built.mistakes.empty() ? run_through(built.program, conditions).cause : errors_of(built);
}

TEST_CASE("a mistake is shown with its line and a caret, counted in characters") {
    const Built built = compiled("total = 1\r\n\tprint \"ключ\" & totl\r\n");
    CHECK(describe(built.program.source, built.mistakes) ==
          "a.ark:2:17: unknown variable \"totl\"; did you mean \"total\"?\n"
          "   print \"ключ\" & totl\n"
          "                  ^\n");
}

TEST_CASE("a failure names the calls that led to it") {
    const Built built =
        compiled("fun inner(n)\n  return 1 / n\nendfun\nfun outer()\n  return inner(0)\nendfun\nouter()\n");
    Printer printer;
    Machine machine(built.program, printer);
    machine.set_fuel(100);
    CHECK(describe(built.program.source, std::get<Failure>(machine.start())) ==
          "a.ark:2:12: division by zero\n    return 1 / n\n             ^\n"
          "  in inner, called at a.ark:5:10\n  in outer, called at a.ark:7:1\n");
}

TEST_CASE("what cannot be done stops the script with its cause") {
    const auto [lines, cause] = GENERATE(table<std::string, std::string>({
        {"x = big + 1", "overflow: the result of \"+\" does not fit in 64 bits"},
        {"x = -big - 2", "overflow: the result of \"-\" does not fit in 64 bits"},
        {"x = big * 2", "overflow: the result of \"*\" does not fit in 64 bits"},
        {"x = (-big - 1) / -1", "overflow: the result of \"/\" does not fit in 64 bits"},
        {"x = -(-big - 1)", "overflow: the result of \"-\" does not fit in 64 bits"},
        {"x = abs(-big - 1)", "overflow: the result does not fit in 64 bits"},
        {"x = pow(2, 63)", "overflow: the result does not fit in 64 bits"},
        {"x = 1 mod 0", "division by zero"},
        {"x = hide(true) + 1", "\"+\" needs a number, not a boolean"},
        {"x = hide([]) < 1", "cannot compare a number with a list"},
        {"if hide(1) then x = 1", "a condition needs a boolean, not a number"},
        {"x = [1][1]", "index 1 is outside the list, which goes from 0 to 0"},
        {"x = [][-1]", "index -1 is outside the list, which is empty"},
        {"x = \"ключ\"[4]", "index 4 is outside the text, which goes from 0 to 3"},
        {"x = {\"pelt\": 1}.pelts", "the map has no key \"pelts\"; did you mean \"pelt\"?"},
        {"x = {hide([]): 1}", "a map's key needs a number, a boolean or a text, not a list"},
        {"x = hide(\"ab\")\nx[0] = 1", "changing an item needs a list or a map, not a text"},
        {"x = number(\"1.5\")", "\"1.5\" is not a whole number"},
        {"x = upper(hide(1))", "\"upper\" needs a text, not a number"},
        {"sort([1, \"a\"])", "cannot compare a number with a text"},
        {"x = pop([])", "\"pop\" needs a list that is not empty"},
        {"for i = 1 to 2 step 0\nnext", "a step of 0 would never end"},
        {"for i = 1 to 2\ni = hide(\"a\")\nnext", "\"for\" needs a number, not a text"},
        {"for i in hide(1)\nnext", "\"for\" needs a text, a list or a map, not a number"},
        {"fun f(c)\nif c then y = 1\nreturn y\nendfun\nf(true)\nf(false)", "\"y\" is used before it has a value"},
        {"fun f()\nreturn late\nendfun\nf()\nlate = 1", "\"late\" is used before it has a value"},
        {"fun f(c)\nif c then return 1\nendfun\nx = f(false)", "this call has returned no value"},
        {"fail(\"no luck\")", "no luck"},
    }));
    INFO(lines);
    CHECK(cause_of(lines) == cause);
}

TEST_CASE("whatever would go on for ever ends at a limit") {
    const std::string doubled = "a = [1]\nb = [1]\nfor i = 1 to 80\na = [a, a]\nb = [b, b]\nnext\n";
    const std::string deep = "a = []\nb = []\nfor i = 1 to 5000\na = [a]\nb = [b]\nnext\n";
    const auto [lines, cause] = GENERATE_COPY(table<std::string, std::string>({
        {"while true\nwend", "out of fuel"},
        {"for i = 0 to big\nnext", "out of fuel"},
        {"fun f(n)\nif n > 0 then f(n - 1)\nif n > 0 then f(n - 1)\nendfun\nf(90)", "out of fuel"},
        {"fun f()\nf()\nendfun\nf()", "the calls go too deep"},
        {"s = \"ab\"\nwhile true\ns = s & s\nwend", "out of memory"},
        {"s = \"\"\nwhile true\ns = s & \"abcd\"\nwend", "out of memory"},
        {"a = []\nwhile true\npush(a, 1)\nwend", "out of memory"},
        {"a = []\nwhile true\na = [a]\nwend", "out of memory"},
        {"m = {}\nfor i = 0 to big\nm[i] = i\nnext", "out of memory"},
        {"a = list(big)", "out of memory"},
        {"a = repeat(\"ab\", big)", "out of memory"},
        {"s = repeat(\"a\", 9000)\ns = replace(s, \"a\", s)", "out of memory"},
        {"s = repeat(\"a\", 9000)\ns = join(list(9000, \"\"), s)", "out of memory"},
        {"s = repeat(\"a\", 200000)\nx = find(s & s, s & \"b\")", "out of fuel"},
        {doubled + "x = a = b", "out of fuel"},
        {doubled + "print a", "out of fuel"},
        {deep + "x = a = b", "these lists and maps lie too deep"},
        {deep + "print a", "these lists and maps lie too deep"},
    }));
    INFO(lines);
    CHECK(cause_of(lines).substr(0, cause.size()) == cause);
}

TEST_CASE("built-ins pay for their work") {
    const std::string call = GENERATE(as<std::string>{}, "list(9000)", "copy(a)", "sort(a)", "reverse(a)", "has(a, 1)",
                                      "insert(a, 0, 1)", "remove(a, 0)", "slice(a, 1)", "join(a)", "text(a)",
                                      "upper(s)", "len(s)", "split(s, \"\")", "find(s, \"x\")", "print s");
    const std::string before = "a = list(9000)\ns = repeat(\"é\", 9000)\n";
    INFO(call);
    const Conditions roomy{.limits = {}};
    CHECK(run_through(compiled(before).program, roomy).fuel - run_through(compiled(before + call).program, roomy).fuel >
          2000);
}

TEST_CASE("fuel counts each instruction") {
    const auto used = [](int rounds) {
        const Built built = compiled("n = 0\nfor i = 1 to " + std::to_string(rounds) + "\nn = n + i\nnext");
        return Conditions{}.fuel - run_through(built.program).fuel;
    };
    CHECK(used(1010) - used(10) == 2000);
    const Built built = compiled("fun f(n)\nreturn n + 1\nendfun\nfor i = 1 to 9\nx = [f(i)]\nnext");
    const std::int64_t needed = Conditions{}.fuel - run_through(built.program).fuel;
    CHECK(run_through(built.program, {.fuel = needed}).cause.empty());
    for (std::int64_t fuel = 0; fuel < needed; ++fuel) CHECK(run_through(built.program, {.fuel = fuel}).met_limit());
}

TEST_CASE("memory is reclaimed, cycles too") {
    CHECK(cause_of("for i = 1 to 20000\na = [\"a text that is number \" & i]\npush(a, {\"self\": a})\nnext").empty());
    CHECK(cause_of("m = {}\nfor i = 1 to 100000\nm[i] = i\nif i > 20 then remove(m, i - 20)\nnext").empty());
}

TEST_CASE("source that is too deep, too wide or no text is refused") {
    for (const std::string& lines :
         {"x = " + times(50'000, "("), "x = 1" + times(50'000, " + 1"), "x = " + times(50'000, "not "),
          "x = big" + times(50'000, "[0]"), times(50'000, "if true then "), times(50'000, "while true\n")})
        CHECK(cause_of(lines).find("nested more than") != std::string::npos);
    CHECK(cause_of("print 1" + times(70'000, ", 1")).find("more than 2000 values") != std::string::npos);
    CHECK(transcript_of("x = 1\nx = \"\xff\"") == "error 2:6: this is not UTF-8; save the file in that encoding\n");
    CHECK(compiled(times(1000, "?\n")).mistakes.sorted().size() == most_mistakes);
}

TEST_CASE("long literals and many variables work") {
    CHECK(transcript_of("print len([" + times(5000, "1, ") + "]), len(\"\"" + times(5000, " & 7") + ")") ==
          "5000 5000\n");
    std::string entries;
    std::string lines = "for round = 1 to 2\nv0 = round\n";
    for (int i = 1; i < 200; ++i) {
        entries += std::to_string(i) + ": " + std::to_string(-i) + ",\n";
        lines += 'v' + std::to_string(i) + " = v" + std::to_string(i - 1) + " + 1\n";
    }
    lines += "next\nprint v199\n";
    CHECK(transcript_of("m = {" + entries + "}\nprint len(m), m[150]") == "199 -150\n");
    CHECK(transcript_of(lines) == "201\n");
    CHECK(transcript_of("fun f()\n" + lines + "endfun\nf()") == "201\n");
}

TEST_CASE("a listing that would be unsafe is refused") {
    const auto [listing, error] = GENERATE(table<std::string, std::string>({
        {"", "1:1: a listing needs a part that begins with \"top\""},
        {"top registers 1\nnumber %0, 1", "1:1: a function must end in give, leave or jump"},
        {"top registers 1\ngive %1", "2:1: this function has only 1 register"},
        {"top registers 2\nlist %0, %1, 2\nleave", "2:1: this function has only 2 registers"},
        {"top registers 1\ncall %0, f\nleave\nfun f(a) registers 1\nleave", "2:1: this function has only 1 register"},
        {"top registers 9000\nleave", "1:1: a function may have at most 2000 registers"},
        {"top registers 1\njump L\nL:", "2:1: this jumps out of its function"},
        {"top registers 1\njump far", "2:6: unknown label \"far\""},
        {"top registers 1\ndivi %0, %0, 0\nleave", "2:1: this instruction needs a number above 0"},
        {"top registers 1\nbuiltin %0, pop, %0, 0\nleave", "2:1: \"pop\" takes 1 argument, not 0"},
        {"top registers 1\nnumber %0, 1\nL:\naddi.n %0, %0, 1\nlist %0, %0, 0\njump L",
         "4:1: \".n\" needs operands that are numbers on every way here"},
        {"top registers 1\nlaeve", "2:1: unknown instruction \"laeve\"; did you mean \"leave\"?"},
    }));
    CHECK(errors_of(assembled(listing)) == "error " + error + '\n');
}

TEST_CASE("the optimiser folds literals, turns jumps round and chooses typed forms") {
    CHECK(listing_of(compiled("fun f(n)\nwhile true\nif 10 < n then break\nn = n + 2 * 3\nwend\nreturn n - 1\nendfun")
                         .program) ==
          "top registers 0\n  leave\n\nfun f(n) registers 3\n"
          "L1:\n  jgti     n, 10, L2\n  addi.n   n, n, 6\n  jump     L1\nL2:\n  subi.n   %1, n, 1\n  give     %1\n");
}

}  // namespace
}  // namespace ark::script::trial
