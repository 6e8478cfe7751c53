#pragma once

#include "ui/draw/buffer.hpp"

// Drawing the rows under the map: the log, and a question.
namespace ark::ui {

class Log;
struct Session;

// The log's last rows, the newest at the bottom of the area.
void draw_log(Buffer& buffer, const Session& session, const Log& log, Rect area);

// Just above the bottom row, with the cursor after it.
void draw_question(Buffer& buffer, const Session& session, std::string_view question);

}  // namespace ark::ui
