#pragma once

#include "ui/room/held_lines.hpp"

// Decides which inputs get a frame. In a room a line's answer comes later than the line, and what others bring about
// comes in frames that answer nothing: pushes.
namespace ark::ui {

class Pushes {
public:
    enum class Cause : std::uint8_t { timeout, news, other };

    Pushes(Session& session, const HeldLines& lines) : session_(&session), lines_(&lines) {}

    // A line, key or click is being handled.
    void owe_frame();
    bool owes_frame() const { return owes_frame_; }
    // Without timers a line has one frame, after all that it led to, and screens see none of the game in between.
    bool withholds_frames() const;
    // A line that is held may be held for long, so its player is shown why, and hears what is said meanwhile.
    // True if that calls for a push.
    bool attend_to_held_line();

    // Once for each input, after it has been handled. `is_moving`: the top screen changes as time passes.
    bool wants_frame(Cause cause, bool is_moving);
    // Of the frame last wanted.
    bool is_push() const { return is_push_; }

private:
    Session* session_;
    const HeldLines* lines_;
    bool owes_frame_ = false;
    bool is_push_ = false;
    bool is_urgent_ = false;  // The next push does not wait for the line's own frame.
    bool has_shown_hold_ = false;
    bool has_explained_holds_ = false;
};

}  // namespace ark::ui
