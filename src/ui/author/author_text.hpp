#pragma once

#include "content/problem.hpp"
#include "rules/trace.hpp"
#include "run/author/head_start.hpp"
#include "run/author/rerun.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// The words for an author: of a trace, of a reload, and of a slip in a head start.
namespace ark::ui {

text::Messages trace_lines(const text::Language& language, const Trace& trace);

// The view is of the game that came of it.
text::Messages tell_rerun(const text::Language& language, const View& view, int commands,
                          const std::optional<run::Parting>& parting, const std::optional<run::Difference>& difference);

// As `arkanum check` lists them.
std::vector<std::string> problem_lines(const Problems& problems);

std::string explain(const text::Language& language, const run::HeadStartSlip& slip);

}  // namespace ark::ui
