#pragma once

#include "text/describe/describe.hpp"
#include "ui/session/session.hpp"

// Making the parts of pages that several menus have.
namespace ark::ui {

// An entry whose line is one word, labelled with the message `screen.entry.<word>`.
Choice entry(const Session& session, std::string_view word);

// For where the numbers are needed at once, as in a fight. Elsewhere a sheet opens with its author's sentence.
text::Sheet facts_first(text::Sheet sheet);

Page page_of(text::Sheet sheet);
std::string detail_of(const Session& session, const text::Sheet& sheet);

}  // namespace ark::ui
