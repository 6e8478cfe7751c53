#pragma once

#include "ui/loop.hpp"
#include "ui/output/narration.hpp"

// What the plain, narrated and JSON modes write, wherever it then goes.
namespace ark::ui {

class Transcript {
public:
    // Narration for someone who has just typed the line wants no echo. JSON never has one.
    Transcript(Mode mode, bool echoes) : mode_(mode), echoes_(echoes && mode != Mode::json) {}

    Mode mode() const { return mode_; }
    void add_line(std::string& out, std::string_view line) const;
    void add_frame(std::string& out, const Frame& frame);
    void add_end(std::string& out, const Session& session, ExitReason reason) const;

private:
    Mode mode_;
    bool echoes_;
    Narration narration_;
};

// A line of a command file as it is fed to the loop; none if it is empty or a comment.
std::optional<std::string_view> line_to_feed(std::string_view raw);

}  // namespace ark::ui
