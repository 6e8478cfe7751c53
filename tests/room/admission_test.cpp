#include "room/table.hpp"
#include "support/catch.hpp"

namespace ark::test {

using room::Denial;
using room::Parting;

TEST_CASE("another version of the rules or the protocol is refused, and the host's are named") {
    Table table;
    room::to_host::Hello hello = hello_of("Bo");
    (GENERATE(true, false) ? hello.rules : hello.protocol) += 1;
    Puppet& other = table.puppet(hello);
    CHECK(other.last<room::to_guest::Farewell>() ==
          room::to_guest::Farewell{Parting::other_version, room::protocol_version, rules::version});
    CHECK(other.is_closed());

    other.connect();
    other.send(R"({"hello":{"protocol":99,"rules":1,"unheard_of":[]}})");
    CHECK(other.parting() == Parting::other_version);
    CHECK(table.charter().seats.size() == 1);
}

TEST_CASE("guessing is slowed, and keeps out no member at the same address") {
    Table table;
    Program& bo = table.join("Bo");
    Program& watcher = table.enter(Table::entry_of("Wyn", table.charter(), true), {}, "Bo");
    table.start();
    room::to_host::Hello guess = hello_of("Eve");
    guess.secret = "000000000000";
    int judged = 0;
    const auto guess_for_a_second = [&] {
        for (int i = 0; i < 50; ++i, table.pass(20ms)) {
            const Puppet& guesser = table.puppet(guess, "Bo");
            REQUIRE(guesser.texts().size() == 1);
            judged += guesser.parting() == Parting::wrong_invite ? 1 : 0;
        }
    };
    for (int second = 0; second < 3; ++second) guess_for_a_second();
    CHECK(judged >= 10);
    CHECK(judged <= 13);

    for (Program* member : {&bo, &watcher}) {
        member->network().drop();
        table.pass({});
        CHECK(member->heard().entries == 2);
    }
    CHECK(table.join("Cy").is_inside());
}

TEST_CASE("after a wrong token the right one still works, and the bot takes over on time") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    table.kill(bo);
    table.pass(room::grace_after_drop - 1ms);
    room::to_host::Hello wrong = hello_of("Bo");
    wrong.token = token_of("Eve");
    wrong.secret.clear();
    CHECK(table.puppet(wrong).parting() == Parting::wrong_invite);
    CHECK(table.run().view().member(hero_actor(1)).presence == Presence::here);
    table.pass(1ms);
    CHECK(table.run().view().member(hero_actor(1)).presence == Presence::away);
    CHECK(table.join("Bo").guest().seat() == 1U);
    CHECK(table.run().view().member(hero_actor(1)).presence == Presence::here);
}

TEST_CASE("the link for watching gives no seat, and shows no secret") {
    Table table;
    room::to_host::Hello hello = hello_of("Wyn", true);
    const Puppet& watcher = table.puppet(hello);
    table.start();
    REQUIRE(watcher.last<room::to_guest::Snapshot>());
    for (const std::string& text : watcher.texts()) {
        CHECK(text.find(usual_charter.secret) == std::string::npos);
        CHECK(text.find(table.charter().seats[0].token_digest) == std::string::npos);
    }
    hello.token = token_of("Eve");
    hello.watches = false;
    CHECK(table.puppet(hello).parting() == Parting::only_watches);
}

TEST_CASE("a room has so many seats and spectators, and silent strangers keep nobody out") {
    Table table;
    std::list<Puppet> silent;
    for (std::size_t i = 0; i < room::most_strangers + 5; ++i) silent.emplace_back(table.internet(), "Eve").connect();
    CHECK(std::ranges::count_if(silent, &Puppet::is_closed) == 5);
    for (const char* name : {"Bo", "Cy", "Di"}) CHECK(table.join(name).is_inside());
    CHECK(table.join("Ed").parting() == Parting::full);
    for (std::size_t i = 0; i <= room::most_watchers; ++i)
        CHECK(table.puppet(hello_of("W" + std::to_string(i), true)).is_closed() == (i == room::most_watchers));
    table.pass(room::time_to_say_hello + room::heartbeat);
    CHECK(std::ranges::all_of(silent, &Puppet::is_closed));
}

TEST_CASE("a message that is too large, malformed or out of turn closes the link") {
    Table table;
    const std::string pong = room::encode(room::to_host::Pong{});
    const std::string text = GENERATE_COPY(pong + std::string(room::most_bytes_to_host, ' '), std::string{"{"},
                                           std::string(2000, '['), room::encode(hello_of("Cy")));
    Puppet& bo = table.puppet(hello_of("Bo"));
    bo.send(text);
    CHECK(bo.parting() == Parting::bad_message);
    bo.connect();
    bo.send(pong);
    CHECK(bo.parting() == Parting::bad_message);
}

TEST_CASE("a flood of messages closes the link") {
    Table table;
    Puppet& bo = table.puppet(hello_of("Bo"));
    const std::string halt = room::encode(room::to_host::Halt{});
    for (int i = 1; i < room::most_messages_in_a_heartbeat; ++i) bo.send(halt);
    CHECK_FALSE(bo.is_closed());
    bo.send(halt);
    CHECK(bo.parting() == Parting::bad_message);
}

TEST_CASE("names and chat stay text") {
    Table table;
    CHECK(table.puppet(hello_of("Bo\x1b[2J")).parting() == Parting::bad_message);
    CHECK(table.puppet(hello_of("Bo\nwait")).parting() == Parting::bad_message);
    Program& twin = table.join("ada");
    CHECK(table.charter().seats.at(1).name == "ada 2");
    for (const std::string& text : {std::string{"\x1b[2J"}, std::string{" "}, std::string(room::longest_chat + 1, 'a'),
                                    std::string(room::most_bytes_to_host, 'a')})
        CHECK(table.ask(twin, WishKind::chat, text) == Denial::bad_text);
    CHECK(table.host().heard().chat.empty());
}

TEST_CASE("a muted spectator is not heard, also after either reconnects") {
    Table table;
    Program& bo = table.join("Bo");
    Program* wyn = &table.watch("Wyn");
    table.ask(*wyn, WishKind::chat, "before");
    REQUIRE_FALSE(table.ask(table.host(), WishKind::mute, "", wyn->id()));
    table.ask(*wyn, WishKind::chat, "muted");
    for (Program* one : {&bo, wyn}) {
        one->network().drop();
        table.pass(1s);
        CHECK_FALSE(table.ask(*wyn, WishKind::chat, "after a drop"));
    }
    table.quit(*wyn);
    wyn = &table.enter(Table::entry_of("Wyn", table.charter(), true), {}, "elsewhere");
    CHECK_FALSE(table.ask(*wyn, WishKind::chat, "from another address"));
    Program& alias = table.enter(Table::entry_of("Alias", table.charter(), true), {}, "Wyn");
    CHECK_FALSE(table.ask(alias, WishKind::chat, "with another token"));
    REQUIRE_FALSE(table.ask(table.host(), WishKind::unmute, "", wyn->id()));
    table.ask(*wyn, WishKind::chat, "after");
    CHECK(bo.heard().chat == std::vector<std::string>{"before", "after"});
}

TEST_CASE("hopping between a seat and watching sheds no limit on chat") {
    Table table;
    const bool changes_token = GENERATE(false, true);
    for (int hop = 0; hop < 8; ++hop) {
        const std::string name = changes_token ? "Eve" + std::to_string(hop) : "Eve";
        Program& eve = table.enter(Table::entry_of(name, table.charter(), hop % 2 == 0), {}, "Eve");
        REQUIRE(eve.is_inside());
        for (int line = 0; line < 12; ++line) table.ask(eve, WishKind::chat, "spam");
        table.quit(eve);
    }
    CHECK(table.host().heard().chat.size() == 10);
}

TEST_CASE("leaving and returning is rate limited") {
    Table table;
    Puppet& bo = table.puppet(hello_of("Bo"));
    table.start();
    room::to_host::Hello hello = hello_of("Bo");
    for (int i = 0; i < 200; ++i) {
        bo.tell_host(room::to_host::Bye{});
        hello.at = {table.run().commands(), table.run().hash()};
        bo.connect();
        bo.tell_host(hello);
    }
    CHECK(bo.parting() == Parting::too_many_tries);
    CHECK(std::ranges::count_if(table.host().heard().commands,
                                [](const auto& one) { return changes_seat(one.second.action); }) < 100);
}

TEST_CASE("removal names an id that outlasts a change of seat, and ends the links that the member knew") {
    Table table;
    Program& bo = table.join("Bo");
    Program& seated = table.join("Eve");
    const int id = seated.id();
    table.quit(seated);
    room::GuestSetup entry = Table::entry_of("Eve", table.charter(), false);
    entry.watches = true;
    Program& watching = table.enter(entry);
    CHECK(watching.id() == id);
    const bool has_dodged = GENERATE(false, true);
    if (has_dodged) table.quit(watching);
    CHECK_FALSE(table.ask(table.host(), WishKind::kick, "", id));
    if (!has_dodged) CHECK(watching.parting() == Parting::kicked);

    CHECK(table.enter(entry).parting() == Parting::wrong_invite);
    CHECK(table.puppet(hello_of("Alias", true)).parting() == Parting::wrong_invite);
    CHECK(table.puppet(hello_of("Alias")).parting() == Parting::wrong_invite);
    bo.network().drop();
    table.pass({});
    CHECK(bo.heard().entries == 2);
}

TEST_CASE("removing a spectator leaves the invite that it never knew") {
    Table table;
    CHECK_FALSE(table.ask(table.host(), WishKind::kick, "", table.watch("Wyn").id()));
    CHECK(table.charter().secret == usual_charter.secret);
    CHECK(table.charter().watch_secret != usual_charter.watch_secret);
}

TEST_CASE("the seat of a removed player, or of a bot, goes to a newcomer") {
    Table table;
    Program& bo = table.join("Bo");
    table.join("Cy");
    REQUIRE_FALSE(table.ask(table.host(), WishKind::add_bot));
    table.start();
    REQUIRE_FALSE(table.ask(table.host(), WishKind::kick, "", bo.id()));
    CHECK(table.run().view().member(hero_actor(1)).presence == Presence::gone);
    for (const auto& [name, seat] : {std::pair{"Di", 1U}, std::pair{"Ed", 3U}}) {
        Program& newcomer = table.join(name);
        CHECK(newcomer.guest().seat() == seat);
        CHECK(table.run().view().member(hero_actor(seat)).name == name);
        CHECK_FALSE(table.play(newcomer));
    }
}

TEST_CASE("only the host's player has the host's powers, and a second start replaces nothing") {
    Table table;
    Program& bo = table.join("Bo");
    for (const WishKind kind : values_of<WishKind>)
        if (kind >= WishKind::start) CHECK(table.ask(bo, kind, "wait", table.host().id()) == Denial::not_host);
    table.start();
    REQUIRE_FALSE(table.play(bo));
    CHECK(table.ask(table.host(), WishKind::start) == Denial::has_started);
    CHECK(table.run().commands() == 1);
    CHECK(bo.heard().snapshots == 1);
}

TEST_CASE("a player whose seat has shifted in the lobby during a drop gets into the game") {
    Table table;
    Program& bo = table.join("Bo");
    Program& cy = table.join("Cy");
    cy.network().vanish();
    table.quit(bo);
    table.start();
    table.pass(room::longest_silence);
    REQUIRE(cy.is_inside());
    CHECK(cy.guest().seat() == 1U);
}

TEST_CASE("an invite is read back as it is written or spoken") {
    const room::Invite invite{{.address = {"192.168.1.5", 4650}}, "k3f9", "7hq2m4xw0c1d"};
    const std::string text = "http://192.168.1.5:4650/k3f9-7hq2-m4xw-0c1d";
    CHECK(room::invite_text(invite) == text);
    for (const std::string& typed : {text, std::string{" 192.168.1.5:4650/K3F9 7HQ2 M4XW OCLD/"}})
        CHECK(room::invite_text(room::parse_invite(typed).value()) == text);
    for (const char* bad :
         {"", "k3f9-7hq2-m4xw-0c1d", "ftp://a/k3f9-7hq2-m4xw-0c1d", "a:70000/k3f9-7hq2-m4xw-0c1d", "a/k3f9"})
        CHECK_FALSE(room::parse_invite(bad));
}

}  // namespace ark::test
