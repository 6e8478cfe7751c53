#pragma once

#include <string>

#include "ui/frame.hpp"

// A frame as `--json` prints it: what the seat knows, with the open screens and the top one's page.
namespace ark::ui {

// One object and a newline. docs/programs/frames.md describes the fields.
void append_json(std::string& out, const Frame& frame);

}  // namespace ark::ui
