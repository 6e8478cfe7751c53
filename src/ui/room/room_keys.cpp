#include "ui/room/room_keys.hpp"

#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"
#include "ui/touch/buttons.hpp"

namespace ark::ui {
namespace {

constexpr Key resume_key{0, Special::enter};
constexpr Key rewind_key{0, Special::backspace};

bool is_connected(const RoomPlay& room) { return room.guest().standing() == room::Standing::inside; }

bool can_resume(const RoomPlay& room) {
    return is_connected(room) && !room.watches() && room.phase() == room::Phase::paused;
}

bool has_hero_to_turn_to(const RoomPlay& room) {
    return room.looks_on() && std::ranges::any_of(room.scene().friends(), &SeenMember::stands);
}

}  // namespace

std::optional<MappedLine> key_in_room(const Session& session, Key key) {
    const RoomPlay& room = *session.room;
    if (session.preferences.keymap().line_of(key) == "chat") return MappedLine{"chat ", true};
    if (key == resume_key && can_resume(room)) return MappedLine{"resume"};
    if (key == rewind_key && room.watches()) return MappedLine{"rewind"};
    if (key.special == Special::tab && room.looks_on()) return MappedLine{"follow"};
    return std::nullopt;
}

std::vector<KeyHint> hints_while_idle(const Session& session) {
    const RoomPlay& room = *session.room;
    std::vector<KeyHint> hints;
    const auto add = [&](const std::string& key, std::string_view line, std::string_view label) {
        hints.push_back(session.can.keys ? KeyHint{key, session.word(label)} : hint_for(session, line));
    };
    if (can_resume(room)) add(key_label(session, resume_key), "resume", "hint.resume");
    if (has_hero_to_turn_to(room)) add(key_or_command(session, "follow"), "follow", "hint.next_hero");
    if (room.watches()) add(key_label(session, rewind_key), "rewind", "hint.rewind");
    if (is_connected(room)) hints.push_back(hint_for(session, "chat"));
    hints.push_back(hint_for(session, "party"));
    return hints;
}

TouchButtons buttons_while_idle(const Session& session) {
    const RoomPlay& room = *session.room;
    TouchButtons buttons;
    if (can_resume(room)) buttons.push_back(button(session, "hint.resume", "resume", ButtonKind::main));
    if (has_hero_to_turn_to(room)) buttons.push_back(button(session, "hint.next_hero", "follow"));
    if (room.watches()) buttons.push_back(button(session, "hint.rewind", "rewind"));
    if (is_connected(room)) buttons.push_back(map_button(session, "chat"));
    buttons.push_back(map_button(session, "party"));
    buttons.push_back(more_button(session));
    return buttons;
}

void add_party_lines(const Session& session, std::vector<std::string_view>& lines) {
    lines.insert(lines.begin() + std::min(3, count_of(lines) - 1), {"chat", "party"});
    const View view = *session.view();
    const auto needs_help = [&](const SeenMember& other) { return other.is_in_danger && !view.sees(other.at); };
    if (!session.room->leader() && !view.member(view.hero_id()).is_in_danger &&
        std::ranges::any_of(view.friends(), needs_help))
        lines.insert(lines.begin(), "follow");
}

}  // namespace ark::ui
