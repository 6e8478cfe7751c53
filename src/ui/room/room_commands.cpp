#include "ui/room/room_commands.hpp"

#include "text/names.hpp"
#include "ui/menu.hpp"
#include "ui/play/controller.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_play.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/session/session.hpp"
#include "ui/sharing/qr_picture.hpp"

namespace ark::ui {
namespace {

using room::to_host::WishKind;
using RoomWord = text::request::Screen;

constexpr auto room_commands = std::to_array<text::Word>({
    {"chat", text::Takes::text},
    {"sync"},
    {"start"},
    {"pause"},
    {"resume"},
    {"party"},
    {"invite"},
    {"qr"},
    {"mark", text::Takes::text, true},
    {"follow", text::Takes::text, true},
    {"rewind"},
    {"bot", text::Takes::hero_class, true},
    {"mute", text::Takes::text},
    {"unmute", text::Takes::text},
    {"expel", text::Takes::text},
    {"absent", text::Takes::text},
    {"timer", text::Takes::number, false, 0, room::longest_turn_timer},
    {"lan"},
    {"manage"},
});

std::string text_with(const RoomWord& word) {
    const auto* typed = std::get_if<std::string>(&word.argument);
    return typed != nullptr ? *typed : "";
}

Reply deny(Session& session, room::Denial denial) {
    return session.refuse(session.word(text::key_of("room.denial", denial)));
}

// `#7` is the member with that id, whoever has the name by now.
std::optional<room::MemberId> member_named(const room::to_guest::Roster& roster, std::string_view typed) {
    std::vector<room::MemberId> beginning_so;
    std::optional<room::MemberId> exact;
    const auto consider = [&](const auto& card) {
        const std::string name = text::fold(card.name);
        const bool is_named = typed.starts_with('#')
                                  ? typed == '#' + std::to_string(static_cast<std::uint32_t>(card.id))
                                  : name == text::fold(typed);
        if (is_named) exact = card.id;
        else if (name.starts_with(text::fold(typed))) beginning_so.push_back(card.id);
    };
    std::ranges::for_each(roster.charter.seats, consider);
    std::ranges::for_each(roster.watchers, consider);
    return exact || beginning_so.size() != 1 ? exact : beginning_so.front();
}

Reply deal_with_member(Session& session, const RoomWord& word) {
    const std::optional<room::MemberId> member = member_named(*session.room->roster(), text_with(word));
    if (!member) return deny(session, room::Denial::no_such_member);
    const WishKind kind = word.id == "mute" ? WishKind::mute : word.id == "unmute" ? WishKind::unmute : WishKind::kick;
    const room::to_host::Wish wish{.kind = kind, .number = static_cast<int>(*member)};
    if (kind != WishKind::kick || !session.can.guidance || !session.room->leads()) return session.room->wish(wish);
    const std::string question =
        session.language().say("room.expel_question", {{"name", session.room->name_of(*member)}});
    return session.open(confirmation(session, question, [&session, wish](bool yes) {
        if (yes) session.room->wish(wish);
    }));
}

// What can be travelled to can be marked.
Reply mark(Session& session, const std::string& typed) {
    const View view = *session.view();
    std::optional<Point> cell = view.at();
    if (!typed.empty()) {
        const text::Request walk = session.words.parser().peek("travel " + typed, {.view = &view});
        if (const auto* unclear = std::get_if<text::request::Unclear>(&walk)) return session.refuse(unclear->message);
        const auto* travel = std::get_if<text::request::Travel>(&walk);
        const std::vector<Point> exits = view.exits();
        if (travel == nullptr || (!travel->goal && exits.empty()))
            return session.refuse(session.word("parse.needs.cell"));
        cell = travel->goal ? travel->goal : exits.front();
    }
    session.controller->close_menus();
    return session.room->wish({.kind = WishKind::mark, .cell = cell});
}

// With no name: a friend in danger, one who is down, or else the nearest, a person before a bot. For one who looks on,
// the next hero.
Reply follow(Session& session, const std::string& typed) {
    RoomPlay& room = *session.room;
    const View view = room.scene();
    const bool looks_on = room.looks_on();
    std::optional<ActorId> hero = text::hero_named(view, typed);
    std::vector<SeenMember> others = view.friends();
    const auto is_far = [&](const SeenMember& other) { return !looks_on && distance(view.at(), other.at) > 1; };
    std::erase_if(others, [&](const SeenMember& other) { return !other.stands() && !is_far(other); });
    if (typed.empty() && !others.empty()) {
        const auto rank = [&](const SeenMember& other) {
            if (looks_on) return std::tuple{other.id < view.hero_id(), false, false, 0, other.id};
            return std::tuple{!other.is_in_danger, other.stands(), other.presence != Presence::here,
                              distance(view.at(), other.at), other.id};
        };
        hero = std::ranges::min(others, {}, rank).id;
    }
    if (!hero && typed.empty()) return session.refuse(session.word("room.nobody_to_follow"));
    if (!hero) return deny(session, room::Denial::no_such_member);
    session.controller->close_menus();
    if (const SeenMember* other = find_by(others, &SeenMember::id, *hero); other != nullptr && !other->stands())
        return session.controller->take(text::request::Travel{other->at});
    if (!looks_on) return room.wish({.kind = WishKind::follow, .number = static_cast<int>(*hero)});
    room.look_through(*hero);
    const std::string name = text::printable(view.name_of_hero(room.scene().hero_id()));
    session.say(session.language().say("room.status.watching", {{"name", name}}), text::Tone::story);
    return Reply::done;
}

Reply show_once(Session& session, std::string_view name, std::unique_ptr<Screen> (*make)(Session&)) {
    if (!session.stack.holds(name)) return session.open(make(session));
    session.stack.pop_to({name});
    return Reply::done;
}

Reply set_absence(Session& session, std::string_view typed) {
    for (const room::Absence absence : values_of<room::Absence>)
        if (ascii_lower(typed) == name_of(absence) ||
            text::fold(typed) == text::fold(text::spelling(session.language(), name_of(absence))))
            return session.room->wish({.kind = WishKind::absence, .text = std::string{name_of(absence)}});
    return session.refuse(session.word("room.absence.which"));
}

Reply open_to_network(Session& session) {
    if (!session.room->hosts()) return deny(session, room::Denial::not_host);
    if (!session.room->is_local_only()) return deny(session, room::Denial::already_so);
    if (const std::optional<std::string> cause = session.room->open_to_network())
        return session.refuse(
            session.language().say("room.cannot_listen", {{"address", "0.0.0.0"}, {"cause", *cause}}));
    session.say(session.word("room.new_links"), text::Tone::story);
    return Reply::done;
}

Reply tell_links(Session& session) {
    session.log.add(links_of(session));
    return Reply::done;
}

Reply handle_with_game(Session& session, const RoomWord& word) {
    if (!session.controller) return deny(session, room::Denial::not_started);
    // They would close the viewer behind its back.
    if (word.id != "party" && session.stack.holds("replay")) return session.refuse(session.word("screen.close_first"));
    if (word.id == "mark") return mark(session, text_with(word));
    if (word.id == "follow") return follow(session, text_with(word));
    if (word.id == "party") return show_once(session, "party", party_screen);
    // So that leaving the viewer leads straight back to the present.
    session.controller->close_menus();
    return records::watch_last_turns(session);
}

}  // namespace

bool is_room_command(std::string_view id) { return find_by(room_commands, &text::Word::id, id) != nullptr; }

bool needs_no_turn(const text::Request& request) {
    constexpr auto ids = std::to_array<std::string_view>(
        {"chat", "pause", "resume", "mark", "invite", "lan", "bot", "mute", "unmute", "expel", "absent", "timer"});
    const auto* word = std::get_if<RoomWord>(&request);
    return word != nullptr && contains(ids, word->id);
}

void add_room_commands(std::vector<text::Word>& words) {
    for (const text::Word& word : room_commands)
        if (find_by(words, &text::Word::id, word.id) == nullptr) words.push_back(word);
}

Reply handle_in_room(Session& session, const text::Request& request) {
    const auto* word = std::get_if<RoomWord>(&request);
    if (word == nullptr || !is_room_command(word->id)) return Reply::unknown;
    RoomPlay& room = *session.room;
    if (room.roster() == nullptr) return deny(session, room::Denial::disconnected);
    if (word->id == "chat" && !room::is_fit_text(text_with(*word), room::longest_chat))
        return session.refuse(session.language().say("room.chat_too_long", {{"bytes", room::longest_chat}}));
    for (const WishKind kind : {WishKind::chat, WishKind::sync, WishKind::start, WishKind::pause, WishKind::resume})
        if (word->id == name_of(kind)) return room.wish({.kind = kind, .text = text_with(*word)});
    if (word->id == "invite") return tell_links(session);
    if (word->id == "qr") return show_invite_code(session);
    if (word->id == "lan") return open_to_network(session);
    if (word->id == "manage")
        return room.leads() ? show_once(session, "manage", manage_screen) : deny(session, room::Denial::not_host);
    if (word->id == "absent") return set_absence(session, text_with(*word));
    if (word->id == "timer")
        return room.wish(
            {.kind = WishKind::turn_timer, .number = static_cast<int>(std::get<std::int64_t>(word->argument))});
    if (word->id == "bot") {
        const auto* class_ = std::get_if<ClassId>(&word->argument);
        return room.wish({.kind = WishKind::add_bot, .text = class_ != nullptr ? session.content()[*class_].key : ""});
    }
    if (word->id == "mute" || word->id == "unmute" || word->id == "expel") return deal_with_member(session, *word);
    return handle_with_game(session, *word);
}

bool is_barred(const Session& session, std::string_view word) {
    constexpr auto leaving = std::to_array<std::string_view>(
        {"quit",        "title",  "new",     "host",  "lan",        "save",      "load",
         "slots",       "hall",   "records", "send",  "watch",      "rewind",    "last_turns",
         "last_battle", "import", "export",  "share", "share_seed", "share_run", "share_battle"});
    constexpr auto left_by_going_back = std::to_array<std::string_view>({"lobby", "end"});
    return !session.can.leaving &&
           (contains(leaving, word) || (word == "back" && contains(left_by_going_back, session.stack.top().name())));
}

Reply leave_room(Session& session) {
    const auto leave = [&session](bool yes) {
        if (yes) session.show_title();
    };
    if (session.can.guidance && session.room->guest().standing() == room::Standing::inside) {
        const std::string question =
            session.saves.warning_before_leaving().value_or(session.word(session.room->parting_question()));
        return session.open(confirmation(session, question, leave));
    }
    leave(true);
    return Reply::done;
}

}  // namespace ark::ui
