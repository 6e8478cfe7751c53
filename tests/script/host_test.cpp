#include "script/trial.hpp"
#include "support/catch.hpp"

namespace ark::script::trial {
namespace {

// A host as a game would be one: with functions of its own, of which one waits and one calls the script back.
struct Fair : Printer {
    Library library;
    Built built;
    std::optional<Machine> machine;
    std::int64_t coins = 0;

    explicit Fair(std::string text, const CompileOptions& options = {}) {
        REQUIRE(library.add("Fair", declarations).empty());
        built = compile({"a.ark", std::move(text)}, library, options);
        if (built.mistakes.empty()) machine.emplace(built.program, *this).set_fuel(100'000);
    }

    Outcome call(std::string_view name, const std::vector<Value>& arguments = {}) {
        return machine->call(built.program.function_named(name).value(), arguments);
    }

    static Value earn(const Call& call) { return Value::from_number(call.host_as<Fair>().coins += call[0].number()); }

    // It drops failures, as a host does that reports them and plays on.
    static Value ring(const Call& call) {
        call.host_as<Fair>().call("on_ring");
        return {};
    }

    static constexpr auto declarations = std::to_array<Declaration>({
        {"fun earn(coins: number): number", Effect::acts, earn},
        {"fun ring()", Effect::acts, ring},
        {"'' Waits.\nfun choose(first: text, ...others: text): number", Effect::waits},
    });
};

std::string cause_in(const Outcome& outcome) { return std::get<Failure>(outcome).mistake.cause; }

TEST_CASE("a host adds functions, which are checked as the standard ones are") {
    Fair fair("print earn(3), earn(4)");
    fair.machine->start();
    CHECK(fair.lines == "3 7\n");
    CHECK(errors_of(Fair("earn(\"x\")\nchoose()\nx = ring()").built) ==
          "error 1:6: \"earn\" needs a number, not a text\n"
          "error 2:1: \"choose\" takes at least 1 argument, not 0\n"
          "error 3:5: \"ring\" returns no value\n");
}

TEST_CASE("a bad declaration is described") {
    Library library;
    for (const char* text : {"fun len(x)", "fun f(x: float)", "fun f([a], b)", "fun f(...a, b)", "f()"})
        CHECK(library.add("Bad", std::array{Declaration{text, Effect::waits}}).starts_with("Bad:1:"));
    CHECK(library.size() == standard_library().size());
}

TEST_CASE("several calls wait at once, and a failure ends only its own") {
    Fair fair(
        "visits = 0\nfun booth(stake)\nglobal visits\nvisits = visits + 1\nreturn stake / choose(\"a\", "
        "\"b\")\nendfun");
    fair.machine->start();
    const Wait first = std::get<Wait>(fair.call("booth", {Value::from_number(10)}));
    CHECK(first.builtin->name == "choose");
    CHECK(first.arguments[1].text() == "b");
    const Wait second = std::get<Wait>(fair.call("booth", {Value::from_number(30)}));
    const Wait third = std::get<Wait>(fair.call("booth", {Value::from_number(50)}));
    REQUIRE(fair.machine->load(fair.machine->save()) == Loaded::whole);
    CHECK(fair.machine->waits().size() == 3);

    CHECK(cause_in(fair.machine->resume(first.task, Value::from_number(0))) == "division by zero");
    CHECK(cause_in(fair.machine->resume(third.task, short_text("b"))) ==
          "the answer to \"choose\" needs a number, not a text");
    CHECK(std::get<Value>(fair.machine->resume(second.task, Value::from_number(2))).number() == 15);
    CHECK(cause_in(fair.machine->resume(second.task, Value::from_number(2))) == "no call is waiting for that answer");
    CHECK(cause_in(fair.call("booth")) == "\"booth\" is called with 0 arguments, but takes 1");
    CHECK(fair.machine->global("visits").number() == 3);
}

TEST_CASE("events that set each other off share one count of fuel") {
    Fair fair("fun on_ring()\nring()\nring()\nendfun\nring()\nprint \"survived\"");
    CHECK(cause_in(fair.machine->start()).starts_with("out of fuel"));
    CHECK(fair.lines.empty());
}

TEST_CASE("what a caller holds outlives a collection in a call back") {
    Fair fair(
        "fun on_ring()\nfor i = 1 to 50\nx = list(1000)\nnext\nendfun\n"
        "fun f()\nheld = [\"a long text \" & 1]\nring()\nprint held\nendfun\nf()");
    fair.machine->start();
    CHECK(fair.lines == "[\"a long text 1\"]\n");
}

TEST_CASE("a host can demand that a function is pure") {
    const std::string text = "fun mind()\nreturn earn(1)\nendfun";
    CHECK(Fair(text).built.mistakes.empty());
    CHECK(errors_of(Fair(text, {.pure = {"mind", "absent"}}).built) ==
          "error 2:8: \"mind\" must be pure, so it cannot call \"earn\"\n");
}

}  // namespace
}  // namespace ark::script::trial
