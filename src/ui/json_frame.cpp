#include "ui/json_frame.hpp"

#include "observe/observation.hpp"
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
    });
}

void write_room(JsonWriter& json, const RoomPlay& room) {
    const room::to_guest::Roster& roster = *room.roster();
    if (!room.watches()) json.key("invite").text(room.invite());
    json.key("watch").text(room.watch_link());
    json.key("state").text(name_of(room.phase()));
    if (const auto seat = room.guest().seat()) json.key("seat").number(static_cast<std::int64_t>(*seat));
    json.key("connected").flag(room.guest().standing() == room::Standing::inside);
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
        json.key("x").number(mark.at.x);
        json.key("y").number(mark.at.y);
    });
}

}  // namespace

void append_json(std::string& out, const Frame& frame) {
    const std::vector<std::string_view> screens = frame.screens();
    const std::vector<std::string> legal = frame.legal();
    observe::Observation observation{screens, frame.ok(), frame.messages(), legal};
    observation.events = frame.events();
    if (const std::optional<View> view = frame.view()) observation.game = {*view, *frame.hash()};
    {
        JsonWriter json{out};
        observe::write_json(json, observation, [&frame](JsonWriter& more) {
            if (const auto page = frame.page()) more.key("page").object([&] { write_page(more, *page); });
            if (frame.is_push()) more.key("push").flag(true);
            if (const RoomPlay* room = frame.session().room.get(); room != nullptr && room->roster() != nullptr)
                more.key("room").object([&] { write_room(more, *room); });
        });
    }
    out += '\n';
}

}  // namespace ark::ui
