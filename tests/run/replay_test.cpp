#include "run/replay.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/lists.hpp"
#include "run/limits.hpp"
#include "run/results.hpp"
#include "storage/files.hpp"

namespace ark::test {

namespace {

struct Played {
    run::Run run = new_run(4, hardy_core());
    std::vector<run::Checkpoint> points{run.checkpoint()};
    std::vector<bool> fighting{false};
};

const Played& played() {
    static const Played game = [] {
        Played made;
        while (made.run.commands() < 2050 && !made.run.has_ended()) {
            ramble(made.run, 1);
            made.points.push_back(made.run.checkpoint());
            made.fighting.push_back(made.run.view().battle().has_value());
        }
        return made;
    }();
    return game;
}

std::string with_other_hash(const std::string& recording, const run::Checkpoint& point) {
    return replaced(recording, run::checkpoint_line(point),
                    run::checkpoint_line({point.commands, point.turn, point.hash + 1}));
}

}  // namespace

TEST_CASE("a recording is a command file that starts from the title screen") {
    run::Run run(core(), setup_of(0));
    REQUIRE(run.play({hero_actor(0), action::Wait{}}).accepted());
    REQUIRE(!run.play({hero_actor(0), action::Descend{}}).accepted());
    CHECK(run.recording() ==
          fmt::format("# Arkanum recording\n{}# pack core 1\nnew\ncampaign college\nseed 0\nclass fighter\n"
                      "name Мира\nstart\nwait!\n# checkpoint 1 turn 1 hash {}\n",
                      run::version_line(run::version_of(core())), hash_text(run.hash())));
}

TEST_CASE("every command in a recording names its hero") {
    Setup setup = setup_of(1);
    setup.heroes.push_back(setup_of(2, core(), "Jo").heroes.front());
    run::Run run(core(), setup);
    for (int i = 0; i < 2; ++i) REQUIRE(run.play({hero_actor(static_cast<std::size_t>(i)), action::Wait{}}).accepted());
    const std::string recording = run.recording();
    CHECK(recording.find("start\n# party\nwait!\n@2 wait!\n") != std::string::npos);
    CHECK(must(replay_with(core(), recording)).command()->actor == hero_actor(1));
    CHECK(code_of(verify_with(core(), replaced(recording, "@2 ", ""))) == "checkpoint_differs");
    CHECK(code_of(verify_with(core(), replaced(recording, "@2 ", "@3 "))) == "refused_command");
    CHECK(code_of(verify_with(core(), replaced(recording, "@2 ", "@0 "))) == "bad_line");
}

TEST_CASE("a recording needs a pack only if that made a difference") {
    const std::string recording =
        replaced(played().run.recording(), "# pack core 1\n", "# pack core 1\n# pack polish 1\n");
    CHECK(code_of(verify_with(hardy_core(), recording)) == "none");
    CHECK(verify_with(core(), recording).error() == run::Error{run::ErrorCode::missing_pack, "polish"});
}

TEST_CASE("keeping a history does not change the game") {
    run::Run bare(hardy_core(), setup_of(4), run::History::dropped);
    while (bare.commands() < 300) ramble(bare, 1);
    CHECK(bare.checkpoint() == played().points[300]);
}

TEST_CASE("verifying names the first checkpoint that differs") {
    const std::string recording = played().run.recording();
    const run::Verified verified = must(verify_with(hardy_core(), recording));
    CHECK(verified.end == played().run.checkpoint());
    CHECK(verified.checkpoints == 21);

    const std::string spoilt = with_other_hash(with_other_hash(recording, played().points[300]), played().points[900]);
    const run::Error error = verify_with(hardy_core(), spoilt).error();
    CHECK(run::diagnostic(error.in("run.txt")) == "run.txt:312:1: checkpoint 300 differs");
    const run::Replay replay = must(replay_with(hardy_core(), spoilt));
    CHECK(replay.last() == 300);
    CHECK(replay.cut_short() == error);

    CHECK(code_of(verify_with(hardy_core(), replaced(recording, "start\n", "start\nwait!\n"))) != "none");
    CHECK(code_of(verify_with(hardy_core(), replaced(recording, " hash ", " hash z"))) == "bad_line");
}

TEST_CASE("a recording made under other rules says so") {
    const std::string recording = played().run.recording();
    CHECK(code_of(verify_with(core(), recording)) == "other_rules");
    CHECK(code_of(verify_with(core(), replaced(recording, "start\n", "start\n\x1b[0mwait!\n"))) == "bad_line");
    CHECK(!must(verify_with(hardy_core(), replaced(recording, "# rules ", "# rules 9"))).is_exact);
    CHECK(must(verify_with(hardy_core(), recording)).is_exact);
}

TEST_CASE("a recording reads the same however it was saved or typed") {
    const std::string clean = played().run.recording();
    std::string shouted = clean;
    for (char& c : shouted) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    for (const std::string& text :
         {"\xef\xbb\xbf" + replaced(clean, "\n", "\r\n"), replaced(clean, "\n", " \t\n\n  "), shouted,
          replaced(clean, " ", "  "), clean.substr(0, clean.size() - 1), "# a remark\n" + clean}) {
        const run::Verified verified = must(verify_with(hardy_core(), text));
        CHECK(verified.end == played().run.checkpoint());
        CHECK(verified.checkpoints == 21);
    }
}

TEST_CASE("what is no recording is refused with its cause and line") {
    const auto cause = [](const std::string& text) {
        return run::diagnostic(verify_with(core(), text).error().in("f"));
    };
    CHECK(cause("") == "f: the file is empty");
    CHECK(cause(std::string("\xff\xfen\0e\0w\0", 8)) == "f: not UTF-8 text");
    CHECK(cause("north\n").starts_with("f:1:1: not a recording"));
    CHECK(cause("new\nseed 4294967296\nstart\n") == "f:2:1: 'seed 4294967296' is not a line of a recording");
    CHECK(cause("new\nname \xff\nstart\n") == "f:2:1: 'name ?' is not a line of a recording");
    CHECK(cause("new\nclass bard\nstart\n") == "f:2:1: names class.bard, which no loaded pack has");
    CHECK(cause("new\nstart\n\x1b[2J!\n") == "f:3:1: '?[2J!' is not a line of a recording");
    CHECK(cause("new\nstart\nwait!\ndescend!\n") == "f:4:1: the rules refuse 'descend!' here");
    CHECK(cause("# pack dragons 2\nnew\nstart\n").starts_with("f: needs the pack 'dragons'"));

    const Shelf shelf;
    write_file(shelf.path("huge"), "");
    std::filesystem::resize_file(shelf.path("huge"), run::max_recording_bytes + 1);
    CHECK(code_of(storage::read_file(shelf.path("huge"), run::max_recording_bytes)) == "too_large");
    CHECK(code_of(storage::read_file(shelf.path("absent"), run::max_recording_bytes)) == "missing");
    CHECK(code_of(storage::read_file(shelf.folder(), run::max_recording_bytes)) == "unreadable");
}

TEST_CASE("a scenario's recording carries the scenario") {
    const std::string source =
        "map = \"\"\"\r\n#######\r\n#g.@.>#\r\n#######\r\n\"\"\"\r\n\r\n[legend.g]\r\nmonster = \"goblin\"";
    Problems problems;
    const std::optional<Scenario> scenario = parse_scenario(core(), source, "row", problems);
    REQUIRE(scenario);
    Setup setup = setup_of(0);
    setup.campaign = core().tuning.scenario_campaign;
    run::Run run(core(), setup, *scenario, source);
    ramble(run, 4);
    run::Replay replay = must(replay_with(core(), run.recording()));
    CHECK(replay.hash() == run.hash());
    replay.seek(1);
    CHECK(replay.take_over().labels() == run::Labels{run::Label::practice, run::Label::scenario});
}

TEST_CASE("seeking in any order finds the state that play had there") {
    const std::vector<run::Checkpoint>& points = played().points;
    run::Replay replay = must(replay_with(hardy_core(), played().run.recording()));
    REQUIRE(replay.last() + 1 == count_of(points));
    Dice dice{1};
    for (const int position : {0, 512, 511, 513, 1024, replay.last(), 1}) {
        replay.seek(position);
        CHECK(replay.hash() == points[static_cast<std::size_t>(position)].hash);
        CHECK(replay.command().has_value() == (position > 0));
    }
    for (int i = 0; i < 40; ++i) {
        const Turn turn = dice.pick(points).turn;
        replay.seek_turn(turn);
        CHECK(replay.hash() == find_by(points, &run::Checkpoint::turn, turn)->hash);
    }
    replay.seek(-5);
    CHECK(replay.position() == 0);
    replay.seek(1'000'000);
    CHECK(!replay.step());
}

TEST_CASE("a replay knows its battles and depths") {
    run::Replay replay = must(replay_with(hardy_core(), played().run.recording()));
    const std::vector<bool>& fighting = played().fighting;
    REQUIRE(replay.battles().size() > 3);
    for (int position = 0; position <= replay.last(); ++position) {
        const auto covers = [&](const run::Replay::BattleSpan& battle) {
            return battle.first < position && position <= battle.last;
        };
        if (fighting[static_cast<std::size_t>(position)])
            CHECK(std::any_of(replay.battles().begin(), replay.battles().end(), covers));
    }
    REQUIRE(replay.level_starts().size() > 1);
    for (const run::Replay::LevelStart arrival : replay.level_starts()) {
        replay.seek(arrival.position);
        CHECK(replay.view().depth() == arrival.depth);
    }
}

TEST_CASE("taking over gives a practice run whose recording holds") {
    run::Replay replay = must(replay_with(hardy_core(), played().run.recording()));
    replay.seek(777);
    run::Run run = replay.take_over();
    CHECK(run.checkpoint() == played().points[777]);
    CHECK(run.labels().has(run::Label::practice));
    Rambler(99).play(run, 150);
    CHECK(must(verify_with(hardy_core(), run.recording())).end == run.checkpoint());
}

}  // namespace ark::test
