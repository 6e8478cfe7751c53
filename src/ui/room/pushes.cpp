#include "ui/room/pushes.hpp"

#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {

void Pushes::owe_frame() {
    owes_frame_ = true;
    has_shown_hold_ = false;
}

// What a line has brought about stays together in its own frame.
bool Pushes::withholds_frames() const {
    if (session_->can.timers || !lines_->is_busy()) return false;
    return !session_->room || session_->room->awaits_answer() || (session_->log.tells_of_turn() && !is_urgent_);
}

bool Pushes::attend_to_held_line() {
    if (!lines_->is_held()) return false;
    if (session_->room->take_talk()) is_urgent_ = true;
    if (!session_->can.is_for_person() || std::exchange(has_shown_hold_, true)) return is_urgent_;
    const bool explains = !std::exchange(has_explained_holds_, true);
    if (explains) session_->say(session_->word("room.held"), text::Tone::quiet);
    if (explains || session_->log.tells_of_turn()) is_urgent_ = true;
    return is_urgent_;
}

bool Pushes::wants_frame(Cause cause, bool is_moving) {
    const bool answers = owes_frame_ && !lines_->is_busy();
    is_push_ = session_->room && !answers;
    if (withholds_frames()) return false;
    const bool has_news = session_->room && session_->room->take_news();
    if (answers) owes_frame_ = false;
    if (std::exchange(is_urgent_, false) || answers || has_news) return true;
    if (session_->room && cause == Cause::news) return is_moving;
    return session_->can.timers || (cause != Cause::timeout && !lines_->is_busy());
}

}  // namespace ark::ui
