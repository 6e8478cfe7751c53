#include "room/table.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

// Changes a copy without a command.
void spoil(Program& program) { ++const_cast<State&>(program.copy().state()).here.actors.front().health; }

// The bots play until the world waits for Bo, and Ada has had her turn.
void play_until_bo_is_awaited(Table& table, Program& bo) {
    for (int round = 0; round < 3000; ++round) {
        const bool is_awaited = bo.view().member(hero_actor(1)).is_awaited;
        if (is_awaited && !table.host().view().may_act()) return;
        if (table.host().view().may_act()) table.play(table.host(), table.host().advice().value_or(action::Wait{}));
        if (const auto action = is_awaited ? std::nullopt : bo.advice()) table.play(bo, *action);
    }
    FAIL("no fight");
}

}  // namespace

TEST_CASE("a seat commands only its own hero, and a spectator none") {
    Table table;
    Puppet& bo = table.puppet(hello_of("Bo"));
    Puppet& wyn = table.puppet(hello_of("Wyn", true));
    table.start();
    std::uint32_t request = 0;
    const auto refusal_of = [&](Puppet& sender, const std::string& line) {
        const auto id = static_cast<room::RequestId>(++request);
        sender.tell_host(room::to_host::Act{id, line});
        const room::to_guest::Answer answer = sender.last<room::to_guest::Answer>().value();
        REQUIRE(answer.id == id);
        return answer.refusal;
    };
    const std::string leave = canonical_line(core(), action::Attend{Presence::gone});
    for (const std::string& line : {std::string{"@1 wait"}, std::string{"wait!\nwait"}, leave})
        CHECK(refusal_of(bo, line) == Refusal::nothing_happens);
    bo.tell_host(room::to_host::Order{.kind = room::to_host::OrderKind::repeat, .line = leave, .times = 1});
    CHECK(refusal_of(wyn, "wait") == Refusal::only_watching);
    wyn.tell_host(room::to_host::Order{});
    CHECK(wyn.last<room::to_guest::Answer>()->refusal == Refusal::only_watching);
    wyn.tell_host(room::to_host::Wish{.kind = WishKind::pause});
    CHECK(wyn.last<room::to_guest::Answer>()->denial == room::Denial::only_watching);
    CHECK(table.run().commands() == 0);

    CHECK_FALSE(refusal_of(bo, "wait"));
    REQUIRE(table.host().heard().commands.size() == 1);
    CHECK(table.host().heard().commands[0].second.actor == hero_actor(1));
}

TEST_CASE("the host saves a command before it sends it on") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    const std::size_t sent = table.host().network().traffic().sent;
    REQUIRE_FALSE(table.play(bo));
    CHECK(table.host().saved() == std::pair{1, sent});
}

TEST_CASE("an order with a goal off the map is refused") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    bo.order(autoplay::AutoAction::Travel{GENERATE(Point{-1, 0}, Point{max_map_side - 1, max_map_side - 1}),
                                          GENERATE(false, true)});
    CHECK(table.answer_to(bo).refusal == Refusal::nothing_happens);
}

TEST_CASE("what members say and set changes neither the recording nor the hash") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    const std::string before = table.run().recording();
    for (const WishKind kind : {WishKind::chat, WishKind::pause, WishKind::sync, WishKind::resume})
        CHECK_FALSE(table.ask(bo, kind, "hello"));
    CHECK_FALSE(table.ask(table.host(), WishKind::absence, "wait"));
    CHECK_FALSE(table.ask(table.host(), WishKind::mute, "", table.watch("Wyn").id()));
    table.pass(1min);
    CHECK(table.run().recording() == before);
    CHECK(bo.copy().hash() == table.run().hash());
}

TEST_CASE("a differing hash is repaired from a snapshot, before the answer is given") {
    Table table;
    Program& bo = table.join("Bo", 20ms);
    table.start();
    for (int time = 1; time <= 14; ++time) {
        spoil(bo);
        const room::Time began = table.now();
        CHECK_FALSE(table.play(bo));
        CHECK(bo.heard().desyncs == time);
        CHECK(bo.copy().hash() == table.run().hash());
        CHECK(table.now() - began < 1100ms);
    }
    CHECK(bo.heard().own[1].count == 14);
}

TEST_CASE("where hashes are spaced out, the next one repairs a copy, and a return needs no snapshot") {
    Table table(1, builtin_library(), {.between_hashes = 1s});
    Program& bo = table.join("Bo", 20ms);
    table.start();
    REQUIRE_FALSE(table.play(bo));
    spoil(bo);
    REQUIRE_FALSE(table.play(bo));
    CHECK(bo.heard().desyncs == 0);
    SECTION("with the next command") {
        table.pass(1s);
        REQUIRE_FALSE(table.play(bo));
        CHECK(bo.heard().desyncs == 1);
    }
    SECTION("on a return") {
        const bool has_missed_some = GENERATE(false, true);
        bo.network().drop();
        if (has_missed_some) REQUIRE_FALSE(table.play(table.host()));
        table.pass(1s);
    }
    CHECK(bo.heard().snapshots == 2);
    CHECK(bo.copy().hash() == table.run().hash());

    for (int i = 0; i < 2; ++i) REQUIRE_FALSE(table.play(bo));
    bo.network().drop();
    REQUIRE_FALSE(table.play(table.host()));
    table.pass(1s);
    CHECK(bo.heard().snapshots == 2);
    CHECK(bo.copy().hash() == table.run().hash());
}

TEST_CASE("snapshots are rate limited") {
    Table table;
    Puppet& bo = table.puppet(hello_of("Bo"));
    table.start();
    for (int i = 0; i < 100; ++i) bo.tell_host(room::to_host::Resync{});
    CHECK(std::ranges::count_if(bo.texts(),
                                [](const std::string& text) { return text.starts_with(R"({"snapshot")"); }) <= 11);
}

TEST_CASE("a command is played once, wherever on its way the connection drops") {
    Table table;
    Program& bo = table.join("Bo", 20ms);
    table.start();
    const bool is_silent = GENERATE(false, true);
    table.ask(table.host(), WishKind::absence, "wait");
    bo.act(action::Wait{});
    table.pass(GENERATE(10ms, 30ms));
    if (is_silent) bo.network().vanish();
    else bo.network().drop();
    CHECK_FALSE(table.answer_to(bo).refusal);
    table.pass(10s);
    CHECK(bo.heard().entries == 2);
    CHECK(bo.heard().snapshots == 1);
    CHECK(table.host().heard().own[1].count == 1);
    CHECK(bo.copy().hash() == table.run().hash());
}

TEST_CASE("a hello of an earlier program puts nobody out, but that of a new one does") {
    Table table;
    Program& bo = table.join("Bo", 20ms);
    table.start();
    room::to_host::Hello late = hello_of("Bo");
    late.resumes = true;
    CHECK(table.puppet(late).parting() == room::Parting::replaced);
    CHECK_FALSE(table.play(bo));

    Program& successor = table.join("Bo", 20ms);
    CHECK(successor.guest().seat() == 1U);
    CHECK(bo.parting() == room::Parting::replaced);
}

TEST_CASE("a hello that was held up does not put out the same program's later connection") {
    Table table;
    room::to_host::Hello hello = hello_of("Bo");
    hello.program = "same";
    hello.resumes = true;
    hello.attempt = 3;
    const Puppet& later = table.puppet(hello);
    hello.attempt = 2;
    CHECK(table.puppet(hello).is_closed());
    CHECK_FALSE(later.is_closed());
    hello.attempt = 4;
    CHECK_FALSE(table.puppet(hello).is_closed());
    CHECK(later.is_closed());
}

TEST_CASE("both ends notice a connection that has vanished") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    bo.hold_up();
    bo.network().vanish();
    table.pass(room::longest_silence);
    CHECK(table.charter().seats[1].is_away);
    bo.go_on();
    table.pass({});
    CHECK(bo.heard().entries == 2);
    CHECK_FALSE(table.charter().seats[1].is_away);
}

TEST_CASE("a host that was held up keeps its own player") {
    Table table;
    table.start();
    table.host().hold_up();
    table.pass(1min);
    table.host().go_on();
    CHECK(table.host().heard().entries == 1);
    CHECK_FALSE(table.play(table.host()));
}

TEST_CASE("a killed player is back within a second, time after time") {
    Table table;
    Program* bo = &table.join("Bo");
    table.start();
    for (int time = 0; time < 6; ++time) {
        table.kill(*bo);
        bo = &table.join("Bo", 75ms);
        REQUIRE(bo->is_inside());
        CHECK(bo->guest().seat() == 1U);
        CHECK_FALSE(table.play(*bo));
    }
    CHECK(table.host().heard().own[1].count == 6);
}

TEST_CASE("a room is opened again from a copy that is behind, and the others follow without a desync") {
    Table table;
    Program& bo = table.join("Bo");
    Program& cy = table.join("Cy");
    table.start();
    bo.network().vanish();
    REQUIRE_FALSE(table.play(cy));
    cy.hold_up();
    Program& heir = table.hand_over(bo);
    for (int i = GENERATE(0, 1, 3); i > 0; --i) REQUIRE_FALSE(table.play(heir));
    cy.go_on();
    table.pass(1s);
    CHECK(cy.guest().seat() == 2U);
    CHECK(cy.heard().desyncs == 0);
    CHECK(cy.copy().hash() == table.run().hash());
    CHECK(table.join("Ada").guest().seat() == 0U);
}

TEST_CASE("opening a room again does not bring back those who were away") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    table.quit(bo);
    table.hand_over(table.host());
    table.pass(1s);
    CHECK(table.run().view().member(hero_actor(1)).presence == Presence::away);
}

TEST_CASE("a pause stops commands, orders, bots and the turn timer") {
    Table table(1, hardy_library());
    Program& ada = table.host();
    table.ask(ada, WishKind::add_bot);
    table.start();
    table.ask(ada, WishKind::turn_timer, "", 1);
    ada.order(autoplay::AutoAction::Explore{true}, {Manner::watched});
    REQUIRE(ada.guest().is_waiting());
    Puppet& bo = table.puppet([] {
        room::to_host::Hello hello = hello_of("Bo");
        hello.contents = {hardy_core().fingerprint};
        return hello;
    }());
    bo.tell_host(room::to_host::Wish{.kind = WishKind::pause});
    CHECK_FALSE(ada.guest().is_waiting());
    CHECK(ada.roster().phase == room::Phase::paused);
    const int commands = table.run().commands();
    CHECK(table.play(ada) == Refusal::paused);
    table.pass(5s);
    CHECK(table.run().commands() == commands);
    CHECK_FALSE(table.ask(ada, WishKind::resume));
    CHECK_FALSE(table.play(ada));
}

TEST_CASE("the world waits for a player in danger, until a turn timer runs out") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    play_until_bo_is_awaited(table, bo);
    const int before = bo.heard().own[1].count;
    table.pass(10min);
    REQUIRE_FALSE(table.ask(table.host(), WishKind::turn_timer, "", 5));
    table.pass(5s - 1ms);
    CHECK(bo.heard().own[1].count == before);
    table.pass(1ms);
    CHECK(bo.heard().own[1].count == before + 1);
    CHECK(table.ask(table.host(), WishKind::turn_timer, "", -1) == room::Denial::bad_text);
}

TEST_CASE("a player who is away is played by a bot or waited for, as the room chooses") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    table.ask(table.host(), WishKind::absence, "wait");
    play_until_bo_is_awaited(table, bo);
    Program& ada = table.host();
    const int before = ada.heard().own[1].count;
    table.kill(bo);
    ada.act(action::Wait{});
    table.pass(1min);
    CHECK(ada.guest().is_waiting());
    CHECK(ada.heard().own[1].count == before);
    ada.guest().halt();
    ada.go_on();
    table.ask(ada, WishKind::absence, "bot");
    table.pass(1s);
    CHECK(ada.heard().own[1].count > before);
}

}  // namespace ark::test
