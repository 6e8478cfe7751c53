#include "ui/records/records.hpp"
#include "base/lists.hpp"
#include "bots/player.hpp"
#include "desk.hpp"
#include "run/playing.hpp"
#include "support/catch.hpp"
#include "ui/records/pacer.hpp"

namespace ark::ui::test {
namespace {

using namespace std::chrono_literals;

// A whole short life, with the hash after each command.
struct Life {
    run::Run run = ark::test::new_run(0);
    std::vector<std::uint64_t> hashes{run.hash()};
};

const Life& life() {
    static const Life lived = [] {
        Life made;
        const std::unique_ptr<bots::Player> guide = bots::make_player(bots::Bot::tactician, 0);
        while (!made.run.has_ended()) {
            const View view = made.run.view();
            if (view.depth() == 1) made.run.play({view.hero_id(), guide->choose(view, made.run.events())});
            else ark::test::ramble(made.run, 1);
            made.hashes.push_back(made.run.hash());
        }
        return made;
    }();
    return lived;
}

Desk& at_replay(Desk& desk) {
    run::Replay replay = std::move(*run::Replay::of(life().run.recording(), run::always(life().run.content())));
    replay.seek(0);
    desk.at_title().session().open(records::replay_screen(desk.session(), std::move(replay)));
    desk.hurry({});
    return desk;
}

std::ptrdiff_t position_of(const Shown& shown) {
    return std::find(life().hashes.begin(), life().hashes.end(), shown.hash) - life().hashes.begin();
}

Desk& after_a_death(Desk& desk, std::string name = "Mira") {
    desk.in_scenario("map = '''\n#####\n#g@>#\n#####\n'''\n[hero]\nhp = 1\n" + std::string(chasing_goblin),
                     std::move(name));
    while (!desk.view().ending()) desk.type("wait");
    return desk;
}

}  // namespace

TEST_CASE("playback covers the same steps however the time is cut up") {
    const int speed = GENERATE(1, 7, 50, 1000);
    const Duration tick = GENERATE(1ms, 16ms, 250ms);
    records::Pacer pacer;
    pacer.set_speed(speed);
    int steps = 0;
    for (Duration passed{}; passed < 10s; passed += tick) steps += pacer.steps_after(tick);
    CHECK(steps == 10 * speed);
}

TEST_CASE("playback sleeps until its next step, and does not race after a suspension") {
    records::Pacer pacer;
    pacer.set_speed(4);
    CHECK(pacer.steps_after(100ms) == 0);
    CHECK(pacer.wait() == 150ms);
    CHECK(pacer.steps_after(1h) == 2);
}

TEST_CASE("the viewer plays by the clock, and not while paused") {
    Desk desk(Mode::terminal);
    at_replay(desk);
    CHECK(position_of(desk.hurry({Key{U' '}, input::Timeout{240ms}})) == 0);
    CHECK(position_of(desk.hurry({input::Timeout{10ms}})) == 1);
    CHECK(position_of(desk.hurry({Key{U'+'}, input::Timeout{250ms}})) == 3);
    CHECK(position_of(desk.hurry({Key{U' '}, input::Timeout{5s}})) == 3);
    CHECK(position_of(desk.press("right right left")) == 4);
    desk.type({"speed 1000", "play"});
    CHECK(desk.shown().hash == life().hashes.back());
    CHECK(desk.shown().shows("Paused"));
}

TEST_CASE("the viewer jumps to turns, depths and battles") {
    Desk desk;
    at_replay(desk);
    const auto watched = [&] { return *desk.session().stack.top().view(); };
    CHECK(!desk.type("rewind").ok);
    desk.type("turn 30");
    CHECK(watched().turn() == 30);
    desk.type("depth 2");
    CHECK(watched().depth() == 2);
    CHECK(!desk.type("depth 13").ok);
    CHECK(!desk.type("turn 99999").ok);
    CHECK(watched().depth() == 2);

    desk.type({"beginning", "next battle"});
    CHECK(watched().statistics().battles == 0);
    desk.type("forward");
    CHECK(watched().statistics().battles == 1);
    CHECK(desk.type("end").hash == life().hashes.back());
    CHECK(!desk.type("take over").ok);
    desk.type({"previous battle", "forward"});
    CHECK(watched().statistics().battles == life().run.view().statistics().battles);
}

TEST_CASE("in the viewer one can look but not act, and every legal line is accepted") {
    Desk desk;
    at_replay(desk).type("forward 20");
    CHECK(desk.type("look around").ok);
    CHECK(!desk.type("wait").ok);
    CHECK(position_of(desk.shown()) == 20);
    for (const std::string& line : std::vector(desk.shown().legal)) {
        CAPTURE(line);
        Desk fresh;
        CHECK(at_replay(fresh).type({"forward 20", line}).ok);
    }
}

TEST_CASE("taking over plays on from that moment, as practice") {
    Desk desk;
    at_replay(desk).type({"forward 20", "take over"});
    CHECK(desk.shown().screens.front() == "map");
    CHECK(position_of(desk.shown()) == 20);
    CHECK(desk.session().saves.run()->labels().has(run::Label::practice));
    CHECK(desk.type("wait").ok);
}

TEST_CASE("watching the last battle changes neither the run nor its log") {
    Desk desk;
    desk.in_corridor("g...@......>", chasing_goblin);
    CHECK(!desk.type({"menu", "last battle"}).ok);
    desk.type("back");
    while (desk.view().statistics().kills.empty()) desk.type("fight");
    const std::optional<std::uint64_t> after_battle = desk.shown().hash;
    const Shown before = desk.type({"east", "east"});

    CHECK(desk.type({"menu", "last battle"}).top() == "replay");
    CHECK(desk.type("play").hash == after_battle);
    while (desk.shown().top() != "map") desk.type("back");
    CHECK(desk.shown().hash == before.hash);
    CHECK(desk.shown().text == before.text);
}

TEST_CASE("a death can be watched, and leads to the hall and a morgue file") {
    Desk desk;
    const std::optional<std::uint64_t> end = after_a_death(desk).shown().hash;
    CHECK(desk.type({"last turns", "play"}).hash == end);
    desk.session().show_title();
    CHECK(!desk.type("continue").ok);
    CHECK(desk.type("hall").shows("killed by a goblin"));
    CHECK(desk.type("morgue 1").shows("#g@>#"));
    CHECK(desk.type({"watch", "end"}).hash == end);
}

TEST_CASE("unfinished runs are listed, resumed, and deleted only after a yes") {
    Desk desk;
    const std::optional<std::uint64_t> first = desk.in_new_run(1, "mage", "Ana").type("wait").hash;
    desk.in_new_run(2, "fighter", "Bo").session().show_title();
    CHECK(desk.type("runs").shows("Ana"));
    CHECK(desk.type({"abandon 2", "no"}).shows("Bo,"));
    desk.type({"abandon 2", "yes"});
    CHECK(!contains(desk.shown().legal, "resume 2"));
    CHECK(!desk.type("resume 2").ok);
    CHECK(desk.type("resume 1").hash == first);
}

TEST_CASE("the slot screen shows what is saved, and asks before saving over it") {
    Desk desk(Mode::terminal);
    const std::optional<std::uint64_t> saved = desk.in_new_run(1).type({"wait", "save"}).hash;
    CHECK(desk.press("3").top() == "slot");
    CHECK(desk.press("enter").shows("depth 1, turn 1"));
    CHECK(desk.type({"back", "wait", "load", "slot 3"}).shows("Save over it"));
    CHECK(desk.press("down enter").hash == saved);
    CHECK(desk.shown().top() == "map");
}

TEST_CASE("the screens of records fit 80 by 24 in every language") {
    const std::string language = GENERATE("bg", "en", "de", "es");
    Desk desk(GENERATE(Mode::terminal, Mode::plain), language);
    const auto check_after = [&](std::initializer_list<std::string_view> lines) {
        const Shown& shown = desk.type(lines);
        CAPTURE(shown.text);
        CHECK(shown.ok);
        CHECK(shown.cells.cuts() == 0);
        CHECK(!shown.shows("records."));
    };
    const std::string name = "龍龍龍龍龍龍 Александрова the Very Long";
    after_a_death(desk, name).in_new_run(4'294'967'295, "stalker", name);
    check_after({"save 1", "save"});
    check_after({"slot 1"});
    desk.session().show_title();
    check_after({"runs"});
    check_after({"back", "hall"});
    check_after({"morgue 1"});
    check_after({"watch", "speed 1000"});
    check_after({"help"});
    for (const run::ErrorCode code : values_of<run::ErrorCode>)
        CHECK(!records::error_message(desk.session(), {code}).starts_with("records."));
}

}  // namespace ark::ui::test
