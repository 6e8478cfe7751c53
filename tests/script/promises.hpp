#pragma once

#include "script/code/verifier.hpp"
#include "script/trial.hpp"

// What must hold of any script and any listing. Each of these names the promise that is broken, or gives nothing.
namespace ark::script::trial {

inline std::string broken_by_program(const Program& program, Conditions conditions) {
    Mistakes mistakes;
    verify(program, mistakes);
    if (!mistakes.empty()) return "the verifier refuses it: " + describe(program.source, mistakes);

    const Ending ending = run_through(program, conditions);
    const std::string listing = listing_of(program);
    const Built again = assembled(listing);
    if (!again.mistakes.empty()) return "its listing does not assemble: " + errors_of(again);
    if (listing_of(again.program) != listing) return "its listing assembles to other code";
    Ending from_listing = run_through(again.program, conditions);
    from_listing.error = ending.error;
    if (from_listing != ending) return "its listing runs differently";

    conditions.reloads = true;
    return run_through(program, conditions) == ending ? "" : "it runs differently when saved and loaded";
}

inline std::string broken_by_script(const std::string& text, const Conditions& conditions = {}) {
    const Built quick = compiled(text);
    if (!quick.mistakes.empty())
        return describe(quick.program.source, quick.mistakes).empty() ? "a silent mistake" : "";
    const Built plain = compiled(text, {.optimise = false});
    for (const Built* built : {&quick, &plain})
        if (std::string broken = broken_by_program(built->program, conditions); !broken.empty()) return broken;

    const Ending one = run_through(quick.program, conditions);
    const Ending other = run_through(plain.program, conditions);
    if (one.met_limit() || other.met_limit())
        return one.printed.starts_with(other.printed) || other.printed.starts_with(one.printed)
                   ? ""
                   : "the optimiser changes its output";
    if (one.printed + one.error != other.printed + other.error)
        return "the optimiser changes\n" + other.printed + other.error + "into\n" + one.printed + one.error;
    return "";
}

}  // namespace ark::script::trial
