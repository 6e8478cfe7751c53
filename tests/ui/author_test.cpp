#include "base/strings.hpp"
#include "run/replay.hpp"
#include "support/catch.hpp"
#include "ui/desk.hpp"
#include "ui/friends.hpp"

// An author's loop: a head start, reloading, flags and the trace.
namespace ark::ui::test {
namespace {

constexpr std::string_view mill_places = R"(
[campaign.mill]
start = "mill_yard"
classes = ["fighter"]
keeps_places = true

[place.mill_yard]
map = """
##########
#@......>#
##l#######
"""
legend.l = { terrain = "lever", spot = "mill_lever" }
legend.">" = { terrain = "stairs", spot = "mill_ladder" }

[place.mill_loft]
map = """
#######
#@..h.#
#######
"""
legend.h = { spot = "mill_hatch" }
triggers = [{ on = "enter", when = { has = ["oiled"] }, effects = [{ do = "say", text = "mill.smell" }] }]

[spot.mill_ladder]
exit = { to = "mill_loft" }

[spot.mill_hatch]

[spot.mill_lever]
triggers = [
  { on = "use", when = { has = ["oiled"] }, effects = [{ do = "win" }] },
  { on = "use", once = "pulled", effects = [{ do = "say", text = "mill.creak" }] },
]

[flag.oiled]
[flag.pulled]
)";

struct Author : Desk {
    explicit Author(Mode mode = Mode::json) : Desk(mode, "en", {.hints = false}) {
        with_pack({{"pack.toml", "id = 'mill'\nversion = '1'\ncampaign = 'mill'\n"},
                   {"places.toml", std::string{mill_places}},
                   {"locales/en/text.toml", "mill.creak = 'It creaks.'\nmill.smell = 'It smells of oil.'\n"}});
        at_title().type("new");
    }

    void edit(std::string_view from, std::string_view to) {
        const auto holds = [&](const PackSource::File& file) { return file.text.find(from) != std::string::npos; };
        const auto file = std::ranges::find_if(pack, holds);
        REQUIRE(file != pack.end());
        file->text.replace(file->text.find(from), from.size(), to);
    }

    const run::Run& run() { return *session().saves.run(); }
    bool is_practice() { return session().saves.is_practice(); }
    std::size_t saved_runs() {
        session().saves.leave();
        return session().saves.store().runs().size();
    }
    bool replays() {
        const auto verified = run::verify(run().recording(), session().saves.store().content_finder());
        return verified && verified->end.hash == run().hash();
    }
};

TEST_CASE("a head start begins at the place, with the flags and items, as practice that replays") {
    Author desk;
    CHECK(desk.type({"at mill_loft:mill_hatch", "FLAG Oiled", "item dart:5", "item sword 2", "start"}).says("of oil"));
    CHECK(desk.view().at() == Point{4, 1});
    CHECK(desk.is_practice());
    const auto carried = [&](std::string_view key) {
        int count = 0;
        for (const SeenPackItem& held : desk.view().pack())
            count += held.item.kind() == desk.session().content().find<ItemDef>(key) ? held.item.count : 0;
        return count;
    };
    const int swords = carried("sword");
    CHECK(swords >= 2);
    CHECK(carried("dart") >= 5);
    desk.type("west");
    CHECK(desk.replays());

    Author piped;
    piped.type("back");
    const std::string recording = desk.run().recording();
    for (Lines line(recording); line.advance();) CHECK(piped.type(line.raw()).ok);
    CHECK(piped.shown().hash == desk.shown().hash);

    desk.type("restart 9");
    CHECK(desk.view().at() == Point{4, 1});
    CHECK(carried("sword") == swords);
}

TEST_CASE("what a full pack cannot hold of a head start lies at the hero's feet") {
    Author desk;
    desk.type({"item sword:30", "start"});
    CHECK(count_of(desk.view().pack()) == desk.session().content().tuning.pack_slots);
    CHECK(!desk.view().items().empty());
}

TEST_CASE("a slip in a head start is named, and changes nothing") {
    Author desk;
    for (const auto& [line, cause] : std::to_array<std::pair<std::string_view, std::string_view>>({
             {"at mill_lof", "Did you mean “mill_loft”?"},
             {"at mill_loft:mill_lever", "has no spot “mill_lever”"},
             {"at scenario", "no map of its own"},
             {"flag zzz", "the flag “zzz”"},
             {"item dart:0", "from 1 to 999"},
             {"item dart:99999999999", "from 1 to 999"},
         })) {
        CHECK(desk.type(line).says(cause));
        CHECK(!desk.shown().ok);
    }
    desk.type("start");
    CHECK(!desk.is_practice());
}

TEST_CASE("a reload plays the commands again, and says the last thing in its new words") {
    Author desk{GENERATE(Mode::terminal, Mode::plain, Mode::json, Mode::narrate)};
    CHECK(desk.type({"start", "east", "pull lever"}).says("It creaks."));
    desk.edit("It creaks.", "It groans.");
    CHECK(desk.type("reload").says("It groans."));
    CHECK(desk.shown().says("2 commands played again"));
    CHECK(desk.view().at() == Point{2, 1});
    CHECK(desk.is_practice());
    CHECK(desk.replays());

    CHECK(desk.type("reload 1").says("1 command played again"));
    CHECK(desk.type("pull lever").says("It groans."));
    // The run from before the first reload is kept, and later tries replace each other.
    desk.type({"reload", "reload"});
    CHECK(desk.saved_runs() == 2);
}

TEST_CASE("a reload follows a map that has gained a row and a column") {
    Author desk;
    desk.type({"start", "east", "operate 2 2", "east"});
    desk.edit("##########\n#@......>#\n##l#######", "###########\n###########\n##@......>#\n###l#######");
    CHECK(desk.type("reload").says("3 commands played again"));
    CHECK(desk.view().at() == Point{4, 2});
}

TEST_CASE("a reload says where the replay parts ways, and the next one tries the whole again") {
    Author desk;
    desk.type({"start", "4 east"});
    desk.edit("#@......>#", "#@..#...>#");
    CHECK(desk.type("reload").says("parts ways at command 3 of 4 (“east”)"));
    CHECK(desk.view().at() == Point{3, 1});

    SECTION("after mending") {
        desk.edit("#@..#...>#", "#@..+...>#");
        CHECK(desk.type("reload").says("parts ways at command 3"));
        desk.edit("#@..+...>#", "#@......>#");
        CHECK(desk.type("reload").says("4 commands played again"));
        CHECK(desk.view().at() == Point{5, 1});
    }
    SECTION("or goes back to where the author was") {
        CHECK(desk.type("reload here").says("in place"));
        CHECK(desk.view().at() == Point{5, 1});
        CHECK(desk.type("east").ok);
        CHECK(desk.replays());
    }
    SECTION("but not once the author has played on") { CHECK(desk.type({"west", "reload"}).says("3 commands")); }
}

TEST_CASE("a reload tells of the first difference that the commands survive") {
    Author desk;
    desk.type({"start", "east", "pull lever", "east"});
    desk.edit("text = \"mill.creak\" }", "text = \"mill.creak\" }, { do = 'give', item = 'torch' }");
    CHECK(desk.type("reload").says("From command 2 (“operate 2 2”) on, there is a difference in what you carry."));
    CHECK(desk.shown().says("3 commands played again"));
}

TEST_CASE("a pack with mistakes is not reloaded: they are shown, and the game goes on") {
    Author desk{GENERATE(Mode::plain, Mode::json)};
    const auto hash = desk.type({"start", "east"}).hash;
    desk.edit("to = \"mill_loft\"", "to = \"mill_lof\"");
    const Shown failed = desk.type("reload");
    CHECK(!failed.ok);
    CHECK(failed.top() == "problems");
    REQUIRE(failed.page->text.size() == 1);
    CHECK(failed.page->text[0].starts_with("tale/places.toml:"));
    CHECK(failed.page->text[0].ends_with("did you mean \"mill_loft\"?"));
    CHECK(failed.hash == hash);
    CHECK(!desk.is_practice());
    CHECK(desk.type("pull lever").says("It creaks."));

    desk.edit("to = \"mill_lof\"", "to = \"mill_loft\"");
    CHECK(desk.type("reload").ok);
}

TEST_CASE("the trace tells which triggers fire, and why the others do not") {
    Author desk;
    CHECK(desk.type({"start", "east", "trace"}).says("is practice"));
    CHECK(desk.type("pull lever")
              .says("spot.mill_lever (places.toml:30): trigger 1 on use does not fire, as its “when”"));
    CHECK(desk.shown().says("trigger 2 on use fires"));
    CHECK(desk.shown().says("flag pulled is set"));
    CHECK(desk.type("south").says("trigger 2 on use does not fire, as its “once” is spent"));
    CHECK(!desk.type({"trace", "south"}).says("trigger"));

    Author untraced;
    CHECK(untraced.type({"start", "east", "pull lever", "south"}).hash == desk.shown().hash);
}

TEST_CASE("flags are listed, but a player at a terminal is asked before losing a ranked run") {
    Author desk{Mode::terminal};
    CHECK(desk.type({"start", "east", "pull lever", "flags"}).top() == "confirm");
    desk.type("no");
    CHECK(!desk.is_practice());
    const Page page = *desk.type({"flags", "yes"}).page;
    CHECK(desk.is_practice());
    CHECK(find_by(page.table, &NamedValue::name, "pulled")->value == "set");
    CHECK(find_by(page.table, &NamedValue::name, "oiled")->value == "clear");
    CHECK(std::ranges::count(desk.recorded, "flags") == 1);
}

TEST_CASE("with nothing to reload, the run stays as it is") {
    Desk desk{Mode::json};
    CHECK(!desk.in_new_run(7).type("reload").ok);
    CHECK(!desk.session().saves.is_practice());
}

TEST_CASE("an author's commands are refused in a room") {
    Pair pair;
    pair.start();
    for (const std::string_view line : {"reload", "reload here", "flags", "variables", "trace"})
        for (Player* player : {&pair.host, &pair.guest})
            CHECK(player->desk.type(line).says("only in a game of your own"));
    CHECK(!pair.host.desk.session().saves.is_practice());
}

}  // namespace
}  // namespace ark::ui::test
