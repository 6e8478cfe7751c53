#include "ui/room/held_lines.hpp"

#include "text/describe/describe.hpp"
#include "ui/play/controller.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/room/room_play.hpp"

namespace ark::ui {
namespace {

constexpr std::size_t most_lines_behind_held = 100;

bool is_same_key(const Input& a, const Input& b) {
    return std::holds_alternative<Key>(a) && std::holds_alternative<Key>(b) && std::get<Key>(a) == std::get<Key>(b);
}

// False unless it only asks what the hero sees. A program would look for the answer in the line's own frame.
bool tell_in_passing(Session& session, const text::Request& request) {
    if (const auto* tell = std::get_if<text::request::Tell>(&request)) session.log.add(tell->lines);
    else if (const auto* look = std::get_if<text::request::Examine>(&request))
        session.log.add(text::look(session.language(), *session.view(), look->what));
    else return false;
    return true;
}

}  // namespace

void HeldLines::add(Input input) {
    // A key held down on a slow line would walk on long after it was let go.
    if (!session_->room || queue_.empty() || !is_same_key(queue_.back().input, input))
        queue_.push_back({std::move(input)});
}

HeldLines::Entry HeldLines::take() {
    Entry entry = std::move(queue_.front());
    queue_.pop_front();
    return entry;
}

bool HeldLines::hold(const text::Request& request) {
    is_holding_ =
        session_->controller && session_->stack.top().takes_game_commands() && session_->controller->must_hold(request);
    return is_holding_;
}

void HeldLines::release_if_free() {
    is_holding_ = is_holding_ && session_->controller && session_->controller->waits_for_others();
}

bool HeldLines::is_busy() const {
    return is_holding_ || (session_->controller && session_->controller->awaits_answer()) ||
           (session_->room && session_->room->awaits_answer()) ||
           (!session_->can.timers && !session_->stack.empty() && session_->stack.top().awaits_network());
}

// The host holds an order's steps, and a command that was made just before the turn passed to others.
bool HeldLines::is_held() const {
    const Controller* controller = session_->controller.get();
    if (!session_->room || controller == nullptr) return false;
    return is_holding_ || (controller->awaits_turn() && controller->waits_for_others());
}

bool HeldLines::has_room() const { return queue_.size() < most_lines_behind_held; }

bool HeldLines::takes_input() const {
    return !is_busy() || (session_->can.timers && session_->controller && session_->controller->has_order_under_way());
}

bool HeldLines::send_ahead(const Reader& read) {
    if (queue_.empty() || !is_held() || session_->room->awaits_answer()) return false;
    for (std::size_t index = 0; index < queue_.size(); ++index) {
        Entry& entry = queue_[index];
        const auto* line = std::get_if<input::Line>(&entry.input);
        if (line == nullptr || std::exchange(entry.is_judged, true)) continue;
        const text::Request request = read(line->text);
        if (needs_no_turn(request)) entry.ok = handle_in_room(*session_, request) != Reply::refused;
        else if (session_->can.is_for_person() && tell_in_passing(*session_, request)) entry.ok = true;
        else continue;
        session_->room->note_talk();
        ahead_ = index;
        return true;
    }
    return false;
}

std::optional<std::pair<std::size_t, bool>> HeldLines::take_gone_ahead() {
    const auto gone = std::ranges::find_if(queue_, [](const Entry& entry) { return entry.ok.has_value(); });
    if (gone == queue_.end() || ahead_ || !is_busy()) return std::nullopt;
    const std::pair taken{static_cast<std::size_t>(gone - queue_.begin()), *gone->ok};
    queue_.erase(gone);
    return taken;
}

bool HeldLines::take_denial() {
    if (!session_->room) return false;
    const bool was_denied = session_->room->take_denial();
    if (!ahead_) return was_denied;
    if (was_denied) queue_[*ahead_].ok = false;
    if (session_->room->awaits_answer()) return false;
    // A person has seen what came of it, but a program counts on a frame for each line.
    if (session_->can.is_for_person()) queue_.erase(queue_.begin() + static_cast<std::ptrdiff_t>(*ahead_));
    ahead_.reset();
    return false;
}

}  // namespace ark::ui
