#include "room/tickets.hpp"

#include "room/table.hpp"
#include "storage/memory_storage.hpp"
#include "support/catch.hpp"

namespace ark::test {

TEST_CASE("a ticket is found by its invite and name or by its run, and a damaged one is passed over") {
    storage::MemoryStorage storage;
    room::Charter charter = usual_charter;
    charter.seats = {{room::MemberId{1}, "Ada", "mage"}, {room::MemberId{2}, "Bo", "mage"}};
    for (const int seat : {0, 1}) {
        room::TicketFile file(storage, {token_of(charter.seats[seat].name), {charter.secret}, charter, seat});
        file.ticket().run = static_cast<run::RunId>(seat + 1);
        REQUIRE_FALSE(file.store());
    }
    const auto token_in = [](std::optional<room::TicketFile> file) { return file ? file->ticket().token : ""; };
    const room::Invite invite{room_door, charter.room, charter.secret};
    CHECK(token_in(room::TicketFile::find(storage, invite, "bo")) == token_of("Bo"));
    CHECK(token_in(room::TicketFile::find(storage, invite, "")) == token_of("Ada"));
    CHECK(token_in(room::TicketFile::find(storage, run::RunId{2})) == token_of("Bo"));
    // Whoever knows only the room's id must not be sent the token.
    CHECK_FALSE(room::TicketFile::find(storage, {room_door, charter.room, charter.watch_secret}, "Bo"));

    REQUIRE_FALSE(storage.write("rooms/1/ticket.json", R"({"seat":7})", storage::Durability::durable));
    CHECK(room::TicketFile::runs(storage) == std::vector{run::RunId{2}});
}

}  // namespace ark::test
