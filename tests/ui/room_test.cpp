#include "friends.hpp"

// What the players of a room see and can do.
namespace ark::ui::test {

TEST_CASE("a full lobby shows every seat, every entry and the chat in the smallest window") {
    Pair pair(GENERATE("bg", "de", "en", "es"));
    Player watcher(pair.internet);
    watcher.type({"watch " + pair.host.room().watch_link()});
    pair.host.type({"bot", "bot"});
    pair.guest.type({"chat ready?"});
    pair.host.type({"chat one moment"});
    for (Player* player : {&pair.host, &pair.guest}) {
        const Shown& shown = player->screen();
        INFO(shown.text);
        CHECK(player->room().roster()->charter.seats.size() == 4);
        CHECK(shown.shows(player->room().invite()));
        CHECK(shown.shows("Onlooker"));
        for (const std::string& row : shown.page->text) CHECK(shown.shows(row));
        for (const Choice& choice : shown.page->choices) CHECK(shown.shows(choice.label));
        CHECK(shown.shows("Boris: ready?"));
        CHECK(shown.shows("Mira: one moment"));
    }
}

TEST_CASE("the host's entries keep their keys while guests come") {
    Pair pair;
    const auto lines = [&] {
        std::vector<std::string> all;
        for (const Choice& choice : pair.host.screen().page->choices) all.push_back(choice.line);
        return all;
    };
    const std::vector<std::string> before = lines();
    pair.host.type({"bot", "bot"});
    CHECK(lines() == before);
    pair.host.type({"manage"});
    CHECK(pair.host.screen().shows("Mute Boris"));
    pair.guest.type({"manage"});
    CHECK(pair.guest.was_told("Only the host"));
}

TEST_CASE("names and chat stay text, each line on a row of its own") {
    Pair pair;
    pair.guest.type({"name {text} %s {0}"});
    pair.start();
    const auto hash = pair.host.screen().hash;
    for (const std::string line : {"{name} {n, plural, other {#}} '{", "%n %s {}", "north then quit. wait!", "# 1"}) {
        pair.guest.type({"chat " + line});
        CHECK(pair.host.log().back() == "{text} %s {0}: " + line);
    }
    pair.guest.type({"chat \x1b[2J\x1b]0;title\a \u009b31m \u202Eend"});
    for (Player* player : {&pair.host, &pair.guest})
        for (const std::string_view code : {"\x1b", "\a", "\u009b", "\u202E"}) {
            CHECK_FALSE(player->was_told(code));
            CHECK_FALSE(player->screen().shows(code));
        }
    CHECK(pair.host.screen().shows("2 {text} %s {0}"));
    CHECK(pair.host.screen().hash == hash);
}

TEST_CASE("one player's settings and menus change nothing for the other, and hold nobody up") {
    Pair pair;
    pair.start();
    const Shown before = pair.host.screen();
    pair.guest.type({"set auto_pickup off", "set animation off", "settings", "back", "help", "back", "party", "back",
                     "character", "back", "inventory"});
    CHECK_FALSE(pair.guest.desk.session().preferences.settings().auto_pickup);
    CHECK(pair.host.desk.session().preferences.settings().auto_pickup);
    CHECK(pair.host.screen().hash == before.hash);
    CHECK(pair.host.screen().text == before.text);

    pair.host.type({"wait"});
    CHECK(pair.host.screen().hash != before.hash);
    CHECK(pair.guest.screen().hash == pair.host.screen().hash);
    CHECK(pair.guest.screen().top() == "inventory");
}

TEST_CASE("every menu opened and every setting changed on one client leaves the run as it was") {
    Pair pair;
    pair.start();
    pair.host.type({"wait"});
    pair.guest.type({"wait"});
    const auto recording_of = [](Player& player) { return std::string{player.room().guest().run()->recording()}; };
    const std::string recording = recording_of(pair.host);
    const auto hash = pair.host.screen().hash;
    const std::vector<std::string> log = pair.host.log();
    const auto check_unchanged = [&] {
        for (Player* player : {&pair.host, &pair.guest}) {
            CHECK(recording_of(*player) == recording);
            CHECK(player->screen().hash == hash);
        }
        CHECK(pair.host.log() == log);
    };

    for (const std::string_view menu :
         {"help", "settings", "inventory", "item a", "menu", "history", "character", "overview", "journal", "bestiary",
          "discoveries", "slots", "examine", "party", "rewind", "cast", "skills", "travel", "throw"}) {
        INFO(menu);
        pair.guest.type({menu});
        CHECK(pair.guest.screen().top() != "map");
        pair.guest.press("escape");
        check_unchanged();
        REQUIRE(pair.guest.screen().top() == "map");
    }

    pair.guest.type({"settings"});
    const auto line_of = [&](std::size_t row) { return pair.guest.screen().page->choices.at(row).line; };
    std::size_t row = 0;
    for (; line_of(row).starts_with("set "); ++row) {
        const std::string first = line_of(row);
        do {
            const std::string line = line_of(row);
            INFO(line);
            pair.guest.type({line});
            REQUIRE(line_of(row) != line);
            check_unchanged();
        } while (line_of(row) != first);
        pair.guest.type({first});
    }
    CHECK(row >= 10);
    pair.guest.type({"keys", "back", "back"});

    for (int round = 0; round < 12; ++round) {
        pair.advance();
        pair.guest.type({"wait"});
    }
    CHECK(recording_of(pair.host) != recording);
    CHECK(recording_of(pair.guest) == recording_of(pair.host));
    CHECK(pair.guest.screen().hash == pair.host.screen().hash);
    CHECK(pair.guest.desk.session().saves.store().storage().list("desyncs").empty());
}

TEST_CASE("a bot's arrival is told as that, and a player's absence as that") {
    Pair pair;
    pair.start();
    pair.host.type({"bot"});
    for (Player* player : {&pair.host, &pair.guest}) {
        CHECK(player->was_told("Tin joins the party."));
        CHECK(player->was_told("A bot plays Tin."));
        CHECK_FALSE(player->was_told("no player"));
    }
    pair.guest.type({"menu", "title", "yes"});
    CHECK(pair.host.was_told("Boris has no player now"));
}

TEST_CASE("all hear a place's story before what it gives them") {
    Pair pair;
    pair.start();
    const auto opening = [](Player& player) {
        const std::vector<std::string> log = player.log();
        const auto is_first = [](const std::string& row) { return row.starts_with("Depth 1"); };
        return std::vector(std::ranges::find_if(log, is_first), log.end());
    };
    CHECK(opening(pair.host).back() == "You can choose a talent.");
    CHECK(opening(pair.guest) == opening(pair.host));
}

TEST_CASE("in an adventure, friends and spectators read each conversation once") {
    Internet internet;
    Player host(internet);
    Player guest(internet);
    Player watcher(internet);
    host.type({"host saltlight", "start"});
    guest.type({"name Boris", "join " + host.room().invite()});
    watcher.type({"watch " + host.room().watch_link()});
    host.type({"start", "talk to oda"});
    REQUIRE(host.screen().top() == "dialogue");
    guest.type({"wait"});
    host.type({"answer 1"});
    for (Player* player : {&guest, &watcher}) {
        const auto opens = [](const std::string& row) { return row.starts_with("Oda to Mira: “Nineteen boats"); };
        CHECK(std::ranges::count_if(player->log(), opens) == 1);
        CHECK(player->was_told("Mira chooses: “I will go up and see.”"));
    }
    CHECK_FALSE(host.was_told("Oda to Mira"));
    CHECK_FALSE(host.was_told("Mira chooses"));
}

TEST_CASE("a pause names who made it, and the key that ends it") {
    Pair pair;
    pair.start();
    pair.host.type({"pause"});
    CHECK(pair.guest.screen().shows("Paused by Mira.  Enter resume"));
    pair.guest.press("enter");
    CHECK(pair.host.room().phase() == room::Phase::playing);
}

TEST_CASE("a friend's danger out of sight is told, with the key that leads there") {
    Pair pair;
    pair.start();
    const auto is_far_and_in_danger = [&] {
        const View view = pair.guest.desk.view();
        const SeenMember host = view.member(hero_actor(0));
        return host.is_in_danger && !view.sees(host.at);
    };
    for (int tries = 0; tries < 30 && !is_far_and_in_danger(); ++tries) pair.advance();
    REQUIRE(is_far_and_in_danger());
    CHECK(pair.guest.was_told("Mira is in danger: "));
    CHECK_FALSE(pair.guest.was_told("Something"));
    CHECK(pair.guest.screen().shows("Waiting for Mira.  F follow"));
    CHECK(pair.host.screen().shows("Your move."));
    pair.guest.press("F");
    CHECK(pair.guest.screen().shows("Following Mira, whose move it is."));

    pair.host.press("F");
    CHECK(pair.host.was_told("In danger you cannot follow anyone."));
    CHECK_FALSE(pair.host.room().leader());
}

TEST_CASE("the bell calls a follower once the world waits for them, and again if it has to wait long") {
    Pair pair;
    pair.start();
    pair.guest.press("F");
    for (int tries = 0; tries < 60 && !pair.guest.room().is_awaited(1); ++tries) {
        CHECK(pair.guest.desk.bells == 0);
        pair.advance();
    }
    REQUIRE(pair.guest.room().is_awaited(1));
    CHECK(pair.guest.desk.bells == 1);
    CHECK(pair.guest.screen().shows("Your move."));
    pair.host.type({"wait"});
    CHECK(pair.host.screen().shows("Waiting for Boris."));
    pair.internet.pass(std::chrono::seconds{20});
    CHECK(pair.guest.desk.bells == 2);
}

TEST_CASE("what is in use cannot be handed over, and the refusal says what to do") {
    Pair pair;
    pair.start();
    pair.guest.type({"give staff to Mira", "give potion to Mira"});
    CHECK(pair.guest.was_told("Take it off before you hand it over."));
    CHECK(pair.host.was_told("Boris hands you a potion of healing."));
}

TEST_CASE("help has a page for the party in a room alone") {
    Pair pair(GENERATE("bg", "de", "en", "es"));
    pair.start();
    pair.guest.type({"help", "next"});
    const std::string& title = pair.guest.desk.session().word("screen.help.party.title");
    CHECK(pair.guest.screen().shows("2/6: " + title));
    CHECK(pair.guest.screen().shows("[F]"));
    pair.guest.type({"next"});
    CHECK(pair.guest.screen().shows("3/6"));
    CHECK(Desk{Mode::terminal}.in_new_run(7).type("help").shows("1/5"));
}

TEST_CASE("a spectator rewinds through the eyes of the hero watched, and comes back to the present") {
    Pair pair;
    pair.start();
    Player watcher(pair.internet);
    watcher.type({"watch " + pair.host.room().watch_link()});
    pair.host.type({"wait"});
    watcher.press("tab");
    watcher.press("backspace");
    REQUIRE(watcher.screen().top() == "replay");
    CHECK(shown_view(watcher.desk.session())->hero().name == "Boris");
    pair.host.type({"wait"});
    watcher.press("escape");
    CHECK(watcher.screen().top() == "map");
    CHECK(watcher.screen().hash == pair.host.screen().hash);
}

TEST_CASE("when the host has gone, a guest opens the room from the party's page and is shown the invite") {
    Pair pair;
    pair.start();
    pair.host.type({"wait", "menu", "title", "yes"});
    CHECK(pair.guest.screen().shows("The host has gone."));
    pair.guest.press("&");
    pair.guest.press("enter");
    REQUIRE(pair.guest.desk.session().room);
    CHECK(pair.guest.room().hosts());
    CHECK(pair.guest.desk.view().hero().name == "Boris");
    CHECK(pair.guest.screen().shows(pair.guest.room().invite()));

    pair.host.type({"together", "join " + pair.guest.room().invite()});
    REQUIRE(pair.host.desk.session().view());
    CHECK(pair.host.desk.view().hero().name == "Mira");
    CHECK(pair.host.screen().hash == pair.guest.screen().hash);
}

TEST_CASE("whoever joins a run that has begun brings a name and a class") {
    Pair pair;
    pair.start();
    Player late(pair.internet, "en", GENERATE(Mode::terminal, Mode::plain, Mode::narrate));
    late.type({"name Vera", "class truant", "join " + pair.host.room().invite()});
    REQUIRE(late.desk.session().view());
    const View view = late.desk.view();
    CHECK(view.hero().name == "Vera");
    CHECK(view.content()[view.hero().class_].key == "truant");
    CHECK(pair.host.was_told("Vera joins the party."));
}

}  // namespace ark::ui::test
