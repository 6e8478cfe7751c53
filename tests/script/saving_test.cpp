#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/baked.hpp"
#include "base/dice.hpp"
#include "base/hash.hpp"
#include "script/forgery.hpp"
#include "support/catch.hpp"

namespace ark::script::trial {
namespace {

// What passes from one process to the next.
struct Handover {
    Snapshot state;
    std::int64_t fuel = 0;
    std::string printed;
    int answers = 0;
    ARK_FIELDS(Handover, state, fuel, printed, answers);
};

std::string bytes_of(const Handover& handover) {
    BakedWriter writer;
    writer.write(handover);
    return writer.bytes();
}

Handover read_handover(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path).rdbuf();
    return BakedReader(bytes.str()).next<Handover>();
}

// Hidden: the next test starts it in processes of its own.
TEST_CASE("answer once", "[.]") {
    const char* path = std::getenv("HANDOVER");
    REQUIRE(path != nullptr);
    const Handover before = read_handover(path);
    Printer printer;
    Machine machine(waiting_program(), printer, Conditions{}.limits);
    REQUIRE(machine.load(before.state) == Loaded::whole);
    machine.set_fuel(before.fuel);
    if (machine.waits().empty()) machine.start();
    else machine.resume(machine.waits()[0].task, short_text(std::to_string(before.answers)));
    std::ofstream(path) << bytes_of(
        {machine.save(), machine.fuel(), before.printed + printer.lines, before.answers + 1});
}

TEST_CASE("a script that goes on in a new process after every wait ends as one that was never saved") {
    const Ending unbroken = run_through(waiting_program());
    REQUIRE(unbroken.cause.empty());
    Printer printer;
    const std::string path = std::filesystem::temp_directory_path() / ("arkanum-script-" + std::to_string(::getpid()));
    std::ofstream(path) << bytes_of(
        {Machine(waiting_program(), printer, Conditions{}.limits).save(), Conditions{}.fuel});
    const std::string self = std::filesystem::read_symlink("/proc/self/exe");
    const std::string command = "HANDOVER='" + path + "' '" + self + "' 'answer once' >/dev/null";
    for (int i = 0; i <= unbroken.waits; ++i) REQUIRE(std::system(command.c_str()) == 0);
    const Handover last = read_handover(path);
    std::filesystem::remove(path);
    CHECK(last == Handover{unbroken.state, unbroken.fuel, unbroken.printed, unbroken.waits + 1});
}

// Renew it when the code or the price of a step changes on purpose: older saves then lose their paused calls.
TEST_CASE("state, fuel and the order of maps are the same with every compiler and word size") {
    const Ending ending = run_through(waiting_program());
    CHECK(hash_text(hash_bytes(bytes_of({honest_snapshot(), ending.fuel, ending.printed}))) == "6ac547963e3f5ffe");
}

TEST_CASE("an edited script keeps its globals, and never resumes at a stale address") {
    const std::string old_text = "gold = 5\nname = \"a constant text\"\nfun talk()\nprint ask() & gold\nendfun\ntalk()";
    const Built old = compiled(old_text);
    Printer printer;
    Machine machine(old.program, printer);
    machine.set_fuel(1000);
    const TaskId task = std::get<Wait>(machine.start()).task;
    const Snapshot snapshot = machine.save();

    const Built commented = compiled("' A remark.\n\n" + old_text);
    CHECK(Machine(commented.program, printer).load(snapshot) == Loaded::whole);

    const Built edited = compiled("added = 1\nname = \"\"\ngold = 0\nfun talk()\nprint name, gold\nendfun");
    Machine later(edited.program, printer);
    later.set_fuel(1000);
    CHECK(later.load(snapshot) == Loaded::without_tasks);
    CHECK(later.waits().empty());
    CHECK(std::holds_alternative<Failure>(later.resume(task, short_text("x"))));
    later.call(edited.program.function_named("talk").value(), {});
    CHECK(printer.lines == "a constant text 5\n");
}

TEST_CASE("a state that no run could have saved is refused") {
    using Change = void (*)(Snapshot&);
    const std::array<Change, 8> changes{
        [](Snapshot& s) { ++s.tasks[0].step; },
        [](Snapshot& s) { s.tasks[0].stack.pop_back(); },
        [](Snapshot& s) { s.tasks.push_back(s.tasks[0]); },
        [](Snapshot& s) { s.tasks[0].stack[1] = {Kind::list, 0}; },
        [](Snapshot& s) { s.globals[0].value = {Kind::link, 5}; },
        [](Snapshot& s) { s.globals[0].value.kind = Kind::map; },
        [](Snapshot& s) { s.objects[0].capacity = 0xffff'ffff; },
        [](Snapshot& s) { s.used = 0; },
    };
    Printer printer;
    Machine machine(waiting_program(), printer);
    const Snapshot fresh = machine.save();
    for (const Change& change : changes) {
        INFO(&change - changes.data());
        Snapshot snapshot = honest_snapshot();
        REQUIRE(machine.load(snapshot) == Loaded::whole);
        change(snapshot);
        CHECK(machine.load(snapshot) == Loaded::refused);
        CHECK(machine.save() == fresh);
    }
}

TEST_CASE("a state changed at random is refused, or is safe to resume") {
    Dice dice{7};
    std::map<Loaded, int> counts;
    for (int round = 0; round < 1500; ++round) {
        std::array<std::uint8_t, 4> change{};
        for (std::uint8_t& byte : change) byte = static_cast<std::uint8_t>(dice.below(256));
        const std::optional<Loaded> loaded = try_forgery(change);
        REQUIRE(loaded);
        ++counts[*loaded];
    }
    CHECK(counts[Loaded::whole] > 100);
    CHECK(counts[Loaded::refused] > 100);
}

}  // namespace
}  // namespace ark::script::trial
