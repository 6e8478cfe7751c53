#pragma once

#include "content/problem.hpp"
#include "ui/screen.hpp"

// The pages that an author's commands open. A line for the game goes through, and closes them.
namespace ark::ui {

std::unique_ptr<Screen> flags_screen(Session& session);
std::unique_ptr<Screen> variables_screen(Session& session);
std::unique_ptr<Screen> problems_screen(Session& session, const Problems& problems);

}  // namespace ark::ui
