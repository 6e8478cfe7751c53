#include "text/language/message_lint.hpp"

#include "text/table.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

const std::string imp = "[monster.test_imp]\nlike = \"goblin\"\n";

std::string slips_in(const test::Files& files) {
    const test::Shelf shelf;
    shelf.add("p", files);
    return std::string{trimmed(test::replaced(describe(lint(shelf.load({"p"}))), shelf.path("p/"), ""))};
}

// The built-in messages with one of them left out of a language.
Library without(std::string_view code, std::string_view key) {
    Library library = builtin_library();
    for (Catalogue& catalogue : library.catalogues) {
        std::vector<RawMessage> kept;
        for (std::size_t i = 0; i < catalogue.size(); ++i)
            if (catalogue[i].key != key) kept.push_back(catalogue[i]);
        if (catalogue.language() == code) catalogue = Catalogue{code, kept};
    }
    return library;
}

TEST_CASE("the built-in messages are in order") { CHECK(describe(lint(builtin_library())).empty()); }

TEST_CASE("a built-in message must be in all four languages") {
    for (const std::string_view code : test::languages) {
        const Problems problems = lint(without(code, "refusal.pack_full"));
        REQUIRE(problems.size() == 1);
        CHECK(problems[0].cause ==
              "\"refusal.pack_full\": it is missing in the language \"" + std::string{code} + "\"");
        CHECK(problems[0].at.line > 0);
    }
}

TEST_CASE("a pack needs a name for each thing, in one language") {
    CHECK(slips_in({{"a.toml", imp}}) == "a.toml:1:10: no language has the message \"monster.test_imp.name\"");
    CHECK(slips_in({{"a.toml", imp}, {"locales/en/a.toml", "monster.test_imp.name = \"imp\""}}).empty());

    const test::Shelf shelf;
    shelf.add("p", {{"a.toml", imp}, {"locales/de/a.toml", "monster.test_imp.name = \"Wicht\""}},
              "language = \"de\"\n");
    const Library library = shelf.load({"p"});
    CHECK(lint(library).empty());
    CHECK(Language{library, "es"}.name("monster", "test_imp") == "Wicht");
}

TEST_CASE("each slip in a catalogue is named, with its place") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {R"(event.died.other = "{Who_the stirbt")", "bad syntax"},
        {R"(event.died.other = "{Foe_the} stirbt")", "its arguments are {foe}, but the English message's are {who}"},
        {R"(event.died.other = "{Who_teh} stirbt")", "its arguments are {who_teh}"},
        {R"(event.died.other = "'{who}' stirbt")", "an apostrophe before a brace"},
        {R"(event.mana.lost = "{n, number, percent}")", "the number style \"percent\" is not supported"},
        {R"(event.mana.lost = "{n, number, ::compact-short}")", "is not supported"},
        {R"(event.mana.lost = "{n, plural, on {#} other {#}}")", "no number is \"on\""},
        {R"(event.died.other = " ")", "it is empty"},
        {R"(status.bleed.gained = "{Target} blutet")", "unknown argument {target}; it can use {who}, {status}"},
        {R"(monster.goblin.gender = "male")", "a gender is m, f, n or pl"},
        {R"(monster.goblin.plurall = "Goblins")", "did you mean \"plural\"?"},
        {R"(monster.gobiln.name = "Goblin")", "there is no monster \"gobiln\"; did you mean \"goblin\"?"},
        {R"(command.rest = "raste, EAST")", "\"EAST\" collides with \"command.east\" in the language \"en\""},
        {R"(command.rest = "Osten")", "\"Osten\" collides with \"command.east\" in the language \"de\""},
    }));
    const std::string slips = slips_in({{"locales/de/a.toml", "\n" + line}});
    INFO(slips);
    CHECK(slips.starts_with("locales/de/a.toml:2:"));
    CHECK(test::mentions(slips, cause));
    CHECK_FALSE(test::mentions(slips, "\n"));
}

TEST_CASE("a broken message falls back to English, and a missing one to its key") {
    const test::Shelf shelf;
    shelf.add("p", {{"locales/es/a.toml",
                     "event.mana.lost = \"Pierdes {n\"\nevent.mana.gained = \"Ganas {m}\"\ncommand.rest = \"east\""}});
    const Library library = shelf.load({"p"});
    const Language spanish{library, "es"};
    CHECK(spanish.say("event.mana.lost", {{"n", 2}}) == "You lose 2 mana.");
    CHECK(spanish.say("event.mana.gained", {{"n", 2}}) == "You regain 2 mana.");
    CHECK(spanish.say("no.such") == "no.such");
    const std::array east{Word{"east"}, Word{"rest"}};
    CHECK(std::get<request::Screen>(Parser{spanish}.parse("east", {east})).id == "east");
}

}  // namespace
}  // namespace ark::text
