#pragma once

#include <string>

#include "ui/frame.hpp"

namespace ark::terminal {

// One object and a newline. docs/bots.md describes the fields.
void append_json(std::string& out, const ui::Frame& frame);

}  // namespace ark::terminal
