#include "script/library/standard.hpp"
#include "script/vm/texts.hpp"

namespace ark::script {
namespace {

Value print_values(const Call& call) {
    // Writing a line takes the host as long as many steps.
    constexpr std::uint64_t line_cost = 100;
    std::string line;
    for (const Value& value : call.arguments) {
        if (&value != call.arguments.data()) line += ' ';
        if (!write_value(call.work, value, line)) return {};
    }
    if (call.work.pay(line_cost + line.size()) && !call.host.print(line)) call.work.fail("cannot write the output");
    return {};
}

Value fail_with(const Call& call) {
    return call.work.fail(call[0].length() == 0 ? "the script has failed" : std::string(call[0].text()));
}

Value name_of_type(const Call& call) { return short_text(type_names[std::countr_zero(call[0].type())]); }

constexpr auto talking_declarations = std::to_array<Declaration>({
    {R"('' Writes a line, which in a game is a message. It is a statement, so it needs no brackets.
        '' @param values written with a space between them
        '' @code
        '' print "Gold:", 12   ' Gold: 12
        '' print [1, "two"]    ' [1, "two"]
        fun print(...values))",
     Effect::acts, print_values},
    {R"('' Waits for a line of text, and gives it without its line end.
        '' @param question shown to whoever answers; `script run` shows it only in a terminal. In a game it may be a `message`
        '' @code
        '' name = ask("Who goes there?")
        fun ask([question: text or map]): text)",
     Effect::waits},
    {R"('' Stops the script with an error at this line.
        '' @code
        '' gold = 5
        '' if gold < 0 then fail("the purse cannot be in debt")
        fun fail(cause: text))",
     Effect::none, fail_with},
    {R"('' What a value is: "number", "boolean", "text", "list" or "map".
        '' @code
        '' print type([])   ' list
        fun type(value): text)",
     Effect::none, name_of_type},
});

}  // namespace

std::span<const Declaration> talking_functions() { return talking_declarations; }

}  // namespace ark::script
