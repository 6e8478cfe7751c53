#pragma once

#include <string>
#include <vector>

#include "script/code/listing.hpp"
#include "script/compiler/compile.hpp"
#include "script/vm/machine.hpp"
#include "script/vm/texts.hpp"

// Running scripts for the tests and the fuzzers.
namespace ark::script::trial {

inline const Library& standard_library() {
    static const Library library;
    return library;
}

inline Built compiled(std::string text, const CompileOptions& options = {}) {
    return compile({"a.ark", std::move(text)}, standard_library(), options);
}

inline Built assembled(std::string text) { return assemble({"a.asm", std::move(text)}, standard_library()); }

struct Printer : Host {
    std::string lines;

    bool print(std::string_view line) override {
        lines.append(line) += '\n';
        return true;
    }
};

// `error LINE:COLUMN: cause`
inline std::string error_line(const Source& source, const Mistake& mistake) {
    return "error " + describe(source, mistake.at).substr(source.file.size() + 1) + ": " + mistake.cause + '\n';
}

inline std::string errors_of(const Built& built) {
    std::string lines;
    for (const Mistake& mistake : built.mistakes.sorted()) lines += error_line(built.program.source, mistake);
    return lines;
}

struct Conditions {
    std::int64_t fuel = 5'000'000;
    Limits limits = {.memory = 1 << 20, .stack = 10'000};
    // At every wait, the run goes on in a new machine.
    bool reloads = false;
};

struct Ending {
    std::string printed;
    std::string cause;  // Of its failure, if it failed.
    std::string error;  // The same with its place.
    std::int64_t fuel = 0;
    int waits = 0;
    Snapshot state;

    bool operator==(const Ending&) const = default;
    bool met_limit() const { return cause.starts_with("out of") || cause.starts_with("the calls go"); }
};

// The nth `ask` is answered with n.
inline Ending run_through(const Program& program, const Conditions& conditions = {}) {
    Printer printer;
    Ending ending;
    Machine machine(program, printer, conditions.limits);
    machine.set_fuel(conditions.fuel);
    Outcome outcome = machine.start();
    while (const Wait* wait = std::get_if<Wait>(&outcome)) {
        if (conditions.reloads) {
            const Snapshot snapshot = machine.save();
            Machine fresh(program, printer, conditions.limits);
            fresh.set_fuel(machine.fuel());
            if (fresh.load(snapshot) != Loaded::whole || fresh.save() != snapshot) printer.print("the save was spoilt");
            machine = std::move(fresh);
        }
        constexpr int most_waits = 200;
        outcome = ++ending.waits > most_waits ? machine.abandon(wait->task, "out of answers")
                                              : machine.resume(wait->task, short_text(std::to_string(ending.waits)));
    }
    if (const Failure* failure = std::get_if<Failure>(&outcome)) {
        ending.cause = failure->mistake.cause;
        ending.error = error_line(program.source, failure->mistake);
    }
    ending.printed = printer.lines;
    ending.fuel = machine.fuel();
    ending.state = machine.save();
    return ending;
}

// What the script prints, and then its errors.
inline std::string transcript_of(const Built& built, const Conditions& conditions = {}) {
    if (!built.mistakes.empty()) return errors_of(built);
    const Ending ending = run_through(built.program, conditions);
    return ending.printed + ending.error;
}

inline std::string transcript_of(std::string text, const Conditions& conditions = {}) {
    return transcript_of(compiled(std::move(text)), conditions);
}

}  // namespace ark::script::trial
