#include "room/table.hpp"
#include "support/catch.hpp"

namespace ark::test {
namespace {

room::Time time_until_shown(Table& table, Program& player, const Program& screen) {
    const room::Time began = table.now();
    const std::size_t seat = player.guest().seat().value();
    const std::size_t seen = screen.heard().commands.size();
    REQUIRE_FALSE(table.play(player));
    const auto& commands = screen.heard().commands;
    for (std::size_t i = seen; i < commands.size(); ++i)
        if (commands[i].second.actor == hero_actor(seat)) return commands[i].first - began;
    return room::Time::max();
}

}  // namespace

TEST_CASE("a spectator who never reads changes no player's wait, and is let go") {
    Table table;
    Program& bo = table.join("Bo", 20ms);
    table.start();
    CHECK(time_until_shown(table, bo, bo) == 40ms);
    Program& wyn = table.enter(Table::entry_of("Wyn", table.charter(), true), 500ms);
    CHECK(table.host().host()->delay() == 20ms);
    wyn.hold_up();
    for (int second = 0; second < 10; ++second, table.pass(1s)) CHECK(time_until_shown(table, bo, bo) == 40ms);
    CHECK(bo.roster().watchers.empty());
}

TEST_CASE("in a quiet room with no delay, a key shows at once") {
    Table table;
    Program& bo = table.join("Bo");
    table.start();
    for (int key = 0; key < 5; ++key) CHECK(time_until_shown(table, bo, table.host()) == 0ms);
}

TEST_CASE("with round trips of 150 ms, a key shows within one of them and one bucket") {
    Table table(1, hardy_library());
    Program& bo = table.join("Bo", 75ms);
    Program& ada = table.host();
    table.start();
    Dice dice{5};
    room::Time longest{};
    for (int key = 0; key < 60; ++key) {
        table.pass(room::Time{dice.below(100'000)});
        const room::Time began = table.now();
        bo.act(action::Wait{});
        // Ada's key, just before Bo's arrives, makes the room a busy one.
        table.pass(room::Time{dice.below(75'000)});
        if (!ada.guest().is_waiting()) ada.act(action::Wait{});
        REQUIRE_FALSE(table.answer_to(bo).refusal);
        longest = std::max(longest, bo.heard().commands.back().first - began);
    }
    CAPTURE(longest.count());
    CHECK(longest > 150ms);
    CHECK(longest <= 150ms + room::usual_bucket);
}

TEST_CASE("exploring takes its steps as quickly with round trips of 150 ms as with none") {
    const EnumSet<Manner> how = GENERATE(EnumSet<Manner>{}, EnumSet{Manner::watched});
    const auto steps_at = [&](room::Time delay) {
        Table table;
        Program& bo = table.join("Bo", delay);
        const room::Time opened = table.now() - 10 * delay;
        table.start();
        std::vector<room::Time> steps;
        for (int order = 1; order <= 5; ++order) {
            table.pass(opened + order * 500 * room::usual_bucket - delay - table.now());
            const std::size_t seen = bo.heard().commands.size();
            const room::Time began = table.now();
            bo.order(autoplay::AutoAction::Explore{true}, how);
            table.answer_to(bo);
            for (std::size_t i = seen; i < bo.heard().commands.size(); ++i)
                steps.push_back(bo.heard().commands[i].first - began - 2 * delay);
        }
        return steps;
    };
    const std::vector<room::Time> near = steps_at(0ms);
    CHECK(near.size() > 10);
    CHECK((steps_at(75ms) == near));
}

TEST_CASE("buckets do not drift when every timer is late") {
    Table table(1, hardy_library());
    const room::Time opened = table.now();
    Program& ada = table.host();
    Program& bo = table.join("Bo");
    table.start();
    ada.network().line().lateness = 700us;
    int closes = 0;
    for (int round = 0; round < 100; ++round) {
        // The second command finds the room busy, and waits for its bucket.
        table.pass(137ms);
        table.play(ada);
        const room::Time began = table.now();
        if (table.play(bo)) continue;
        const room::Time at = ada.heard().commands.back().first;
        if (at == began) continue;
        ++closes;
        CHECK(((at - opened) % room::usual_bucket).count() <= 700);
    }
    CHECK(closes > 50);
}

TEST_CASE("of two commands in one bucket, the one that was made first is played first") {
    Table table;
    const room::Time opened = table.now();
    Program& bo = table.join("Bo", 30ms);
    Program& cy = table.join("Cy");
    table.start();
    table.pass(opened + 100 * room::usual_bucket - table.now());
    table.play(cy);
    bo.act(action::Wait{});
    table.pass(5ms);
    table.host().act(action::Wait{});
    table.pass(1s);
    REQUIRE(cy.heard().commands.size() == 3);
    CHECK(cy.heard().commands[1].second.actor == hero_actor(1));
}

TEST_CASE("a sync is answered though others keep the buckets full") {
    Table table(1, builtin_library(), {.delay = 200ms});
    Program& bo = table.join("Bo");
    Program& cy = table.join("Cy");
    Program& wyn = table.watch("Wyn");
    table.start();
    table.play(table.host());
    bo.act(action::Wait{});
    table.pass(100ms);
    wyn.wish(WishKind::sync);
    for (int step = 0; step < 30; ++step, table.pass(10ms))
        for (Program* player : {&bo, &cy})
            if (!player->guest().is_waiting()) player->act(action::Wait{});
    CHECK_FALSE(wyn.guest().is_waiting());
    CHECK(wyn.heard().own[1].count == 1);
}

TEST_CASE("an idle room wakes only for its heartbeat") {
    Table table;
    table.join("Bo");
    table.ask(table.host(), WishKind::add_bot);
    table.start();
    table.pass(10s);
    const int before = table.host().network().traffic().wakings;
    table.pass(100 * room::heartbeat);
    CHECK(table.host().network().traffic().wakings - before == 200);
}

TEST_CASE("a command costs each client under 100 bytes") {
    Table table;
    Program& bo = table.join("Bo");
    Program& wyn = table.watch("Wyn");
    table.start();
    const std::array before{bo.network().traffic(), wyn.network().traffic()};
    // Each has a bucket to itself, which is the worst case.
    for (int round = 0; round < 300 && !table.run().has_ended(); ++round)
        for (Program* player : {&table.host(), &bo})
            if (const std::optional<Action> action = player->advice()) table.play(*player, *action);
    const auto commands = static_cast<std::size_t>(table.run().commands());
    REQUIRE(commands > 200);
    const std::size_t player_gets = (bo.network().traffic().received - before[0].received) / commands;
    const std::size_t player_sends = (bo.network().traffic().sent - before[0].sent) / commands;
    const std::size_t spectator_gets = (wyn.network().traffic().received - before[1].received) / commands;
    CHECK(player_gets + player_sends < 100);
    CHECK(player_gets < 80);
    CHECK(spectator_gets < 60);
}

}  // namespace ark::test
