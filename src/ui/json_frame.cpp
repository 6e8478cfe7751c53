#include "ui/json_frame.hpp"

#include "observe/observation.hpp"
#include "observe/values.hpp"
#include "ui/play/controller.hpp"
#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

void write_page(JsonWriter& json, const Page& page) {
    json.key("title").text(page.title);
    json.key("text").texts(page.text);
    json.key("choices").objects(page.choices, [&](const Choice& choice) {
        json.key("label").text(choice.label);
        json.key("line").text(choice.line);
        if (!choice.value.empty()) json.key("value").text(choice.value);
        if (!choice.detail.empty()) json.key("detail").text(choice.detail);
        if (!choice.group.empty()) json.key("group").text(choice.group);
        json.key("enabled").flag(choice.enabled);
        if (choice.opens_prompt) json.key("needs_words").flag(true);
    });
    if (!page.table.empty())
        json.key("table").objects(page.table, [&](const NamedValue& pair) {
            json.key("name").text(pair.name);
            json.key("value").text(pair.value);
        });
    if (page.cursor) json.key("cursor").object([&] { observe::write_point(json, *page.cursor); });
    if (page.covers) json.key("covers").list(*page.covers, [&](Point cell) { observe::write_pair(json, cell); });
}

void write_room(JsonWriter& json, const RoomPlay& room) {
    const room::to_guest::Roster& roster = *room.roster();
    json.key("id").text(roster.charter.room);
    if (!room.watches()) json.key("invite").text(room.invite());
    json.key("watch").text(room.watch_link());
    json.key("state").text(name_of(room.phase()));
    if (const auto seat = room.guest().seat()) json.key("seat").number(static_cast<std::int64_t>(*seat));
    json.key("connected").flag(room.guest().standing() == room::Standing::inside);
    json.key("capacity").number(roster.charter.capacity);
    json.key("absence").word(name_of(roster.charter.absence));
    json.key("turn_timer").number(roster.charter.turn_timer);
    if (roster.paused_by) json.key("paused_by").text(room.name_of(*roster.paused_by));
    if (const auto leader = room.leader()) json.key("following").number(static_cast<std::int64_t>(*leader));
    json.key("seats").objects(roster.charter.seats, [&](const room::SeatCard& card) {
        json.key("name").text(card.name);
        json.key("class").text(card.class_);
        json.key("away").flag(card.is_away);
        json.key("awaited").flag(room.is_awaited(static_cast<std::size_t>(&card - roster.charter.seats.data())));
        json.key("occupant").text(name_of(card.occupant));
    });
    json.key("watchers").list(roster.watchers, [&](const room::WatcherCard& card) { json.text(card.name); });
    json.key("marks").objects(room.marks(), [&](const RoomPlay::Mark& mark) {
        json.key("name").text(mark.name);
        observe::write_point(json, mark.at);
    });
}

observe::ObservedGame observed(const Frame& frame, const View& view, bool has_page) {
    const Session& session = frame.session();
    observe::ObservedGame game{view, frame.hash().value_or(0), false, has_page};
    if (!shows_own_game(session)) return game;
    game.takes_commands =
        !frame.is_last() && session.stack.top().takes_game_commands() && !session.controller->seat().bar();
    if (const ActorId eyes = session.room ? session.room->scene().hero_id() : view.hero_id(); eyes != view.hero_id())
        game.seen_through = eyes;
    return game;
}

}  // namespace

void append_json(std::string& out, const Frame& frame) {
    const std::vector<std::string_view> screens = frame.screens();
    const std::vector<std::string> legal = frame.legal();
    observe::Observation observation{screens, frame.ok(), frame.messages(), legal};
    observation.events = frame.events();
    const std::optional<Page> page = frame.page();
    if (const std::optional<View> view = frame.view()) observation.game = observed(frame, *view, page.has_value());
    {
        JsonWriter json{out};
        observe::write_json(json, observation, [&frame, &page](JsonWriter& more) {
            if (page) more.key("page").object([&] { write_page(more, *page); });
            if (shows_own_game(frame.session()) && frame.session().saves.is_practice()) more.key("practice").flag(true);
            if (frame.is_push()) more.key("push").flag(true);
            if (const RoomPlay* room = frame.session().room.get(); room != nullptr && room->roster() != nullptr)
                more.key("room").object([&] { write_room(more, *room); });
        });
    }
    out += '\n';
}

}  // namespace ark::ui
