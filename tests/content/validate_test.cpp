#include "packs.hpp"

namespace ark::test {
namespace {

const std::string campaign = "[campaign.c]\nstart = 'home'\nclasses = ['fighter']\n[extend.tuning]\ncampaign = 'c'\n";
const std::string home = campaign + "[place.home]\nmap = '@.'\n";

TEST_CASE("what the rules or the generator could not cope with does not load") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[ability.a]\ninstant = true", "2:11: ability.a: an instant ability needs a cooldown"},
        {"[campaign.c]\nstart = 'depth_1'", "1:11: campaign.c: a campaign needs at least one of \"classes\""},
        {"[campaign.c]\nstart = 'scenario'\nclasses = 'mage'", "can start in place \"scenario\""},
        {"[spot.s]\nexit = { to = 'scenario' }", "2:15: place \"scenario\" only stands for scenario files"},
        {"[extend.tuning]\ncampaign = 'scenario'", "cannot be played without one"},
        {"[extend.class.mage]\ntalents = [[]]", "each choice needs at least one talent"},
        {"[extend.class.mage]\nkit = [{ item = 'sword', count = 99 }]", "does not fit"},
        {"[extend.item.life_potion]\nunknown = true\nuse = { shape = 'bolt' }", "cannot be aimed"},
        {"[item.i]\nglyph = '('\nunknown = true", "3:11: item.i: too few disguises"},
        {"[item.i]\nglyph = '('\ncount = [0, 1]", "must be at least 1"},
        {"[group.g]", "at least one of \"members\""},
        {"[find.f]", "at least one of \"items\""},
        {"[quest.q]", "at least one of \"stages\""},
        {"[place.p]", R"(needs a "map" or a "region")"},
        {"[place.p]\nmap = '..'", "2:7: place.p: the map has no \"@\""},
        {"[place.p]\nmap = '@'\nlegend.'@' = { terrain = 'wall' }", "3:8: place.p: heroes start on \"@\""},
        {"[place.p]\nmap = '@x'\nlegend.x = { terrain = 'wall', monster = 'wolf' }", "cannot stand in solid terrain"},
        {"[place.p]\nmap = '@x'\nlegend.x = { loot = 'wapon' }", "did you mean \"weapon\"?"},
        {"[place.p]\nregion = 'stacks'\none_of = [[]]", "each choice needs at least one vault"},
        {"[region.r]\nstairs = 'floor'", "the stairs must be"},
        {"[region.r]\nstairs = 'stairs'\ndoor = 'locked_door'", "must open without a key"},
        {"[region.r]\nstairs = 'stairs'\nbridge = 'chasm'", "the bridge must be safe"},
        {"[vault.v]\nregions = 'stacks'", "needs a \"map\""},
        {"[vault.v]\n[extend.place.depth_1]\nvaults = ['v']", "vault \"v\" has no map"},
        {"[vault.v]\nmap = '.@'", "2:9: vault.v: a vault cannot hold"},
        {"[vault.v]\nmap = \"###\\n#.#\\n###\"", "no cell on the vault's rim"},
        {"[vault.v]\nmap = '" + std::string(41, '.') + "'", "at most 40x40"},
        {"[extend.terrain.floor]\nis = ['solid']", "pack.toml:1:1: tuning: the floor must be safe"},
        {"[tuning]", "write [extend.tuning]"},
    };
    for (const auto& [text, expected] : cases) {
        const Shelf shelf;
        shelf.add("p", {{"a.toml", text}});
        Problems problems;
        CHECK(!shelf.try_load({"p"}, problems));
        INFO(text + "\n" + describe(problems));
        CHECK(describe(problems).find(expected) != std::string::npos);
    }
}

TEST_CASE("places that no campaign leads to are found, even if they lead to each other") {
    const std::string islands =
        "[place.a]\nmap = '@'\nnext = 'b'\n[place.b]\nmap = '@x'\nlegend.x = { spot = 's' }\n[spot.s]\nexit = { to = "
        "'a' }\n";
    const std::string problems = problems_in(islands + home);
    CHECK(problems.starts_with("1:8: unreachable place \"a\""));
    CHECK(problems.find("\n4:8: unreachable place \"b\"") != std::string::npos);
    CHECK(problems_in(islands + home + "next = 'b'").empty());
}

TEST_CASE("a misspelt exit is one problem, not also an unreachable place") {
    CHECK(problems_in(home + "next = 'celar'\n[place.cellar]\nmap = '@'") ==
          "8:8: unknown place \"celar\"; did you mean \"cellar\"?\n");
}

TEST_CASE("an exit must arrive at a spot that is drawn") {
    CHECK(problems_in(home + "next = 'b'\n[place.b]\nmap = '@a'\nlegend.a = { spot = 'b' }\n"
                             "[spot.b]\nexit = { to = 'home', arrive = 'b' }") ==
          "13:32: spot.b: the map of place \"home\" has no spot \"b\" to arrive at\n");
}

TEST_CASE("unreachable dialogue and missing texts are found") {
    const Shelf shelf;
    shelf.add("p", {{"a.toml", R"([extend.monster.goblin]
dialogue = "hello"
[dialogue.hello]
text = "talk.hello"
answers = [{ text = "talk.helo", next = "more" }]
[dialogue.more]
text = "talk.hello"
[dialogue.lost]
text = "talk.hello"
answers = [{ text = "Good bye", next = "lost" }]
)"},
                    {"locales/de/a.toml", "talk.hello = 'Hallo'"}});
    CHECK(shelf.check("p") == R"(p/a.toml:5:21: no language has the message "talk.helo"; did you mean "talk.hello"?
p/a.toml:8:11: unreachable dialogue "lost": no creature, effect or reachable answer leads to it
p/a.toml:10:21: this must be the key of a message in locales/, such as "story.greeting", not the text itself
)");
}

TEST_CASE("a flag that is tested must be set somewhere") {
    const std::string tested = "[flag.lit]\n[script.s]\nwhen = { has = ['lit'] }\n";
    CHECK(problems_in(tested + "effects = [{ do = 'clear', flag = 'lit' }]") ==
          "3:17: flag \"lit\" is tested but never set\n");
    CHECK(problems_in(tested + "effects = [{ do = 'set', flag = 'lit' }]").empty());
    CHECK(problems_in(tested + "[extend.item.sword]\ntriggers = [{ once = 'lit' }]").empty());
}

TEST_CASE("scripts that always run each other are a cycle, unless one waits") {
    const std::string first = "[script.a]\neffects = [{ do = 'run', script = 'b' }]\n[script.b]\n";
    CHECK(problems_in(first + "effects = [{ do = 'run', script = 'a' }]")
              .starts_with("4:11: script.b: cycle of scripts"));
    CHECK(problems_in(first + "effects = [{ do = 'run', script = 'a', after = 1 }]").empty());
}

}  // namespace
}  // namespace ark::test
