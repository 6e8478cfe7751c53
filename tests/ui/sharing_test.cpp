#include "ui/sharing/sharing.hpp"
#include "desk.hpp"
#include "run/links/link.hpp"
#include "support/catch.hpp"

// Links and run files, through the menus of one game and into another.
namespace ark::ui::test {
namespace {

void fight_and_walk_on(Desk& desk) {
    desk.in_corridor("@g......", std::string{chasing_goblin} + "hp = 1\n");
    for (int blows = 0; blows < 20 && !desk.view().actors().empty(); ++blows) desk.type("east!");
    desk.type({"wait!", "wait!", "wait!", "wait!", "wait!", "wait!"});
    REQUIRE(!desk.view().battle());
}

}  // namespace

TEST_CASE("a run and its last battle are shared from the menu, and open in the viewer of another game") {
    Desk sender(Mode::terminal);
    fight_and_walk_on(sender);
    const std::optional<std::uint64_t> end = sender.shown().hash;
    CHECK(sender.press("escape L 2").says("The link to this run is ready."));
    CHECK(sender.link.starts_with("http://127.0.0.1:8080/#run="));

    Desk reader(Mode::terminal);
    CHECK(reader.at_title().type(sender.link).top() == "replay");
    CHECK(reader.shown().hash == end);
    CHECK(reader.press("L 2").top() == "share");
    CHECK(reader.link == sender.link);

    sender.type({"set site example.org/game", "share battle"});
    CHECK(sender.stored->site == "https://example.org/game/");
    CHECK(sender.link.starts_with("https://example.org/game/#battle="));
    CHECK(reader.at_title().type(*line_for_paste(sender.link + '\n')).top() == "replay");
    CHECK(reader.shown().hash != end);
    CHECK(reader.type("back").top() == "title");
    CHECK(sender.type("share seed").says("scenario"));
}

TEST_CASE("a challenge leaves the open run saved, and a bad link leaves it open") {
    Desk sender;
    const std::optional<std::uint64_t> start = sender.in_new_run(7, "mage").shown().hash;
    sender.type({"back", "wait!", "share seed"});

    Desk reader;
    const std::optional<std::uint64_t> own = reader.in_new_run(9).type({"back", "wait!"}).hash;
    CHECK(reader.type(sender.link.substr(0, sender.link.size() - 9)).says("cut short"));
    CHECK(!reader.shown().ok);
    CHECK(reader.shown().hash == own);
    CHECK(reader.type(sender.link).says("A challenge: seed 7."));
    CHECK(!reader.shown().says("another version"));
    CHECK(reader.shown().hash == start);

    run::Challenge older = std::get<run::Challenge>(run::read_link(sender.link));
    older.game = "000000";
    CHECK(reader.type(run::write_link("x", older)).says("the levels may differ"));
    CHECK(reader.at_title().type({"runs", "resume 1"}).hash == own);
}

TEST_CASE("a run of other rules opens only if it plays the same") {
    Desk sender;
    fight_and_walk_on(sender);
    std::string recording = sender.session().saves.run()->recording();
    recording.replace(recording.find("# rules ") + 8, 1, "99");
    const auto link = [&] { return *run::write_link("x", run::LinkedRecording{run::LinkKind::run, recording}); };
    CHECK(Desk{}.at_title().type(link()).top() == "replay");
    recording.insert(recording.find("wait!"), "wait!\n");
    CHECK(Desk{}.at_title().type(link()).says("another version of the game"));
}

TEST_CASE("a run goes to the page as a file, and comes back from it") {
    Desk sender(Mode::terminal);
    fight_and_walk_on(sender);
    CHECK(sender.press("escape L 4").says("exported"));

    Desk reader(Mode::terminal);
    reader.at_title();
    CHECK(open_file(reader.session(), "a.arkrun", sender.file.substr(0, 900)) == Reply::refused);
    CHECK(open_file(reader.session(), "notes.txt", GENERATE(std::string{"Dear diary"}, std::string(9, '\0'))) ==
          Reply::refused);
    CHECK(reader.hurry({input::GameChanged{}}).says("notes.txt: The file is not an exported run"));
    CHECK(!reader.session().saves.has_runs());
    open_file(reader.session(), "a.arkrun", sender.file);
    CHECK(reader.hurry({input::GameChanged{}}).hash == sender.shown().hash);
}

TEST_CASE("a seat on a server opens no link and no file") {
    Desk sender;
    sender.in_new_run(7).type("share seed");
    Desk seat(FrontEnd{.can = {.events = true, .leaving = false}});
    seat.in_new_run(9);
    for (const std::string& line : {sender.link, std::string{"import /etc/hosts"}, std::string{"export x"}})
        CHECK(seat.type(line).says("This seat stays with its game"));
}

}  // namespace ark::ui::test
