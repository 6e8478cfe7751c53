#include "base/dice.hpp"
#include "base/lists.hpp"
#include "content/load/load.hpp"
#include "desk.hpp"
#include "support/catch.hpp"
#include "ui/play/controller.hpp"

// The UI in a game of two heroes, whose answers may come late.
namespace ark::ui::test {
namespace {

constexpr ActorId own_hero = hero_actor(0);
constexpr ActorId partner = hero_actor(1);

// Orders commands as a room would. The partner fights what it sees, and else waits.
class SharedSeat final : public Seat {
public:
    SharedSeat(run::Run run, bool is_late) : run_(std::move(run)), is_late_(is_late) {}

    View view() const override { return run_.view(own_hero); }
    std::uint64_t hash() const override { return run_.hash(); }
    void listen(SeatListener& listener) override { listener_ = &listener; }

    void submit(const Command& command) override {
        REQUIRE(!unanswered_);
        unanswered_ = command.action;
        if (!is_late_) deliver();
    }

    // Plays what was submitted, and then the partner's turns. False if nothing was.
    bool deliver() {
        if (!unanswered_) return false;
        answer();
        // Nobody need wait for the partner while it is calm, but it may act.
        if (is_partner_busy && run_.view(partner).may_act()) play_partner();
        while (run_.view(partner).may_act() && !view().may_act()) play_partner();
        return true;
    }

    void answer() { listener_->on_answer({play({own_hero, *std::exchange(unanswered_, std::nullopt)})}); }
    void refuse() {
        unanswered_.reset();
        listener_->on_answer({Refusal::not_your_turn});
    }

    void play_partner() {
        const View view = run_.view(partner);
        const autoplay::Next next = autoplay::fight(view);
        const auto* blow = std::get_if<Action>(&next);
        play({partner, blow != nullptr && view.check(*blow).accepted() ? *blow : action::Wait{}});
        ++partner_commands;
    }

    std::optional<Refusal> play(const Command& command) {
        const std::optional<Refusal> refusal = run_.play(command).refusal;
        REQUIRE((!refusal || command.actor == own_hero));
        if (!refusal) listener_->on_applied(command, run_.events());
        return refusal;
    }

    int partner_commands = 0;
    bool is_partner_busy = false;

private:
    run::Run run_;
    bool is_late_;
    SeatListener* listener_ = nullptr;
    std::optional<Action> unanswered_;
};

Setup pair_of_heroes(const Content& content, CampaignId campaign, std::uint32_t seed) {
    const std::vector<ClassId>& classes = content[content.tuning.campaign].classes;
    return {campaign, seed, {{"Mira", classes[seed % classes.size()]}, {"Bo", classes.front()}}};
}

struct SharedGame {
    SharedGame(Mode mode, bool is_late, std::uint32_t seed) : desk(mode) {
        const Content& content = desk.session().content();
        sit_down({content, pair_of_heroes(content, content.tuning.campaign, seed)}, is_late);
    }

    // A late one, in a room with an axe two steps east.
    explicit SharedGame(Mode mode) : desk(mode) {
        const Content& content = desk.session().content();
        const std::string source =
            "map = '''\n##########\n#........#\n#........#\n#..@.t..>#\n##########\n'''\n[legend.t]\nitem = 'axe'\n";
        Problems problems;
        const Scenario scenario = parse_scenario(content, source, "test", problems).value();
        sit_down({content, pair_of_heroes(content, content.tuning.scenario_campaign, 0), scenario, source}, true);
    }

    void sit_down(run::Run run, bool is_late) {
        auto owned = std::make_unique<SharedSeat>(std::move(run), is_late);
        seat = owned.get();
        desk.session().play(std::move(owned));
        desk.hurry({});
    }

    // Until nothing is left to answer or to animate.
    Shown finish(std::vector<Input> inputs = {}) {
        Shown all;
        for (;;) {
            const Shown& shown = desk.hurry(std::move(inputs));
            const bool ok = all.ok && shown.ok;
            const std::string said = all.said + shown.said;
            all = shown;
            all.ok = ok;
            all.said = said;
            if (seat->deliver()) inputs = {input::GameChanged{}};
            else if (const auto wait = desk.loop().deadline()) inputs = {input::Timeout{*wait}};
            else return all;
        }
    }
    Shown type(std::string line) { return finish({input::Line{std::move(line)}}); }

    Desk desk;
    SharedSeat* seat = nullptr;
};

}  // namespace

TEST_CASE("late answers give the same screens as immediate ones, with another hero's commands in between") {
    const auto [mode, seed] = GENERATE(std::pair{Mode::terminal, 1U}, std::pair{Mode::terminal, 2U},
                                       std::pair{Mode::plain, 3U}, std::pair{Mode::narrate, 4U});
    SharedGame at_once(mode, false, seed);
    SharedGame late(mode, true, seed);
    at_once.seat->is_partner_busy = late.seat->is_partner_busy = true;
    Dice dice{seed};
    for (int i = 0; i < 120 && !at_once.desk.view().ending(); ++i) {
        const std::vector<std::string> legal = at_once.desk.shown().legal;
        std::string line = dice.pick(legal);
        if (contains(legal, "explore") && dice.chance(60)) line = "explore";
        if (contains(legal, "fight") && dice.chance(80)) line = "fight";
        if (dice.chance(10)) line = dice.chance(50) ? "again" : "north!";
        CAPTURE(name_of(mode), seed, i, line);
        const Shown expected = at_once.type(line);
        const Shown got = late.type(line);
        REQUIRE(got.said == expected.said);
        REQUIRE(got.text == expected.text);
        REQUIRE(got.screens == expected.screens);
        REQUIRE(got.ok == expected.ok);
        REQUIRE(got.hash == expected.hash);
    }
    CHECK(late.desk.recorded == at_once.desk.recorded);
    CHECK(late.seat->partner_commands > 0);
    CHECK(late.desk.view().statistics().battles > 0);
}

TEST_CASE("nothing follows a command before its answer, and the pickup waits for its own") {
    SharedGame game(Mode::terminal);
    game.type("east");
    CHECK(game.desk.hurry({input::Line{"east"}}).said.empty());
    CHECK(game.desk.loop().awaits_answer());

    game.seat->deliver();
    CHECK(!game.desk.hurry({input::GameChanged{}}).says("axe"));
    CHECK(game.desk.view().items().size() == 1);
    CHECK(game.finish().says("axe"));
    CHECK(game.desk.view().items().empty());
}

TEST_CASE("the seat stays with its hero, and another hero's command is no answer") {
    SharedGame game(Mode::terminal);
    const Point start = game.desk.view().at();
    game.desk.hurry({input::Line{"wait!"}});
    game.seat->answer();
    CHECK(game.desk.hurry({input::GameChanged{}}).shows("Mira"));
    CHECK(game.desk.view().hero_id() == own_hero);

    game.desk.hurry({input::Line{"east!"}});
    game.seat->play_partner();
    game.desk.hurry({input::GameChanged{}});
    CHECK(game.desk.loop().awaits_answer());
    CHECK(game.finish().ok);
    CHECK(game.desk.view().at() == start + Direction::east);
}

TEST_CASE("a late refusal is told, and `again` does not repeat its line") {
    SharedGame game(Mode::terminal);
    const Point start = game.desk.view().at();
    game.type("wait");
    CHECK(game.desk.hurry({input::Line{"east"}}).ok);
    game.seat->refuse();
    CHECK(!game.desk.hurry({input::GameChanged{}}).ok);
    CHECK(!game.desk.shown().said.empty());
    CHECK(game.type("again").ok);
    CHECK(game.desk.view().at() == start);
}

TEST_CASE("keys pressed before an answer keep their order, and one stops an auto action after the step under way") {
    SharedGame game(Mode::terminal);
    const Point start = game.desk.view().at();
    game.finish({Key{U'.'}, Key{U'l'}, Key{U'.'}});
    CHECK(game.desk.recorded == std::vector<std::string>{"wait", "east", "wait"});

    CHECK(game.finish({input::Line{"travel stairs"}, Key{U'h'}}).says("You break off."));
    CHECK(game.desk.view().at() == start + Point{2, 0});
    CHECK(game.desk.recorded.back() == "east!");
}

TEST_CASE("without timers a line has one frame, after its last answer") {
    SharedGame game(Mode::json);
    Loop& loop = game.desk.loop();
    int frames = loop.feed(input::Line{"travel stairs"}).has_frame ? 1 : 0;
    int answers = 0;
    for (; game.seat->deliver(); ++answers) {
        CHECK(frames == 0);
        frames += loop.feed(input::GameChanged{}).has_frame ? 1 : 0;
    }
    CHECK(answers > 1);
    CHECK(frames == 1);
}

TEST_CASE("a chain of commands has one frame too") {
    SharedGame game(Mode::json);
    Loop& loop = game.desk.loop();
    const Point start = game.desk.view().at();
    int frames = loop.feed(input::Line{"north then look then 2 east"}).has_frame ? 1 : 0;
    while (game.seat->deliver()) frames += loop.feed(input::GameChanged{}).has_frame ? 1 : 0;
    CHECK(frames == 1);
    CHECK(game.desk.view().at() == start + Point{2, -1});
}

TEST_CASE("a screen about an item outlives the item") {
    const std::string opener = GENERATE("item c", "throw c");
    SharedGame game(Mode::terminal);
    REQUIRE(game.type(opener).screens.size() == 2);
    REQUIRE(game.type("quit").top() == "confirm");
    while (game.desk.view().pack_item(Letter{2})) {
        game.seat->play({own_hero, action::Drop{Letter{2}}});
        game.seat->play_partner();
    }
    CHECK(game.finish({input::GameChanged{}}).top() == "confirm");
    CHECK(game.type("no").top() != "item");
}

TEST_CASE("the input can end while a command is unanswered") {
    SharedGame game(Mode::terminal);
    game.desk.hurry({input::Line{"travel stairs"}, input::End{}});
    CHECK(game.desk.loop().exit_reason() == ExitReason::end_of_input);
}

}  // namespace ark::ui::test
