#pragma once

#include "ui/frame.hpp"

// Sends the page a frame: page/engine/game.ts describes it. The bytes beside the JSON are its cells.
namespace ark::web {

void tell_frame(const ui::Frame& frame, const ui::TouchButtons& buttons, const std::vector<std::string>& narration,
                const std::optional<std::string>& prompt);

}  // namespace ark::web
