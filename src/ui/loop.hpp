#pragma once

#include "ui/console.hpp"
#include "ui/session.hpp"

namespace ark::ui {

ARK_ENUM(ExitReason, quit, end_of_input)

// Presents a frame, reads an input and has the top screen handle it, until no screen or no input is
// left. After `quit` it presents a last frame that has no screens and says goodbye. Either way the
// run is saved before it returns.
ExitReason run_loop(Session& session, Console& console);

// The last line of a transcript: that input ended, or goodbye.
const std::string& parting_words(const Session& session, ExitReason exit);

// A page as narration reads it: the title, the paragraphs, then the choices with their numbers.
std::vector<std::string> read_aloud(const Session& session, const Page& page);

}  // namespace ark::ui
