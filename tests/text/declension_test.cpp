#include "text/language/declension.hpp"

#include "text/language/message_lint.hpp"
#include "text/table.hpp"

namespace ark::text {
namespace {

const test::Files& slavic_files() {
    static const test::Files files = test::files_below(test::checkout + "/tests/text/slavic/locales");
    return files;
}

// The Polish and Russian of tests/text/slavic, and these files.
Library slavic_with(test::Files files = {}) {
    for (const auto& [name, text] : slavic_files()) files.emplace_back("locales/" + name, text);
    const test::Shelf shelf;
    shelf.add("p", files);
    return shelf.load({"p"});
}

std::string picking_up(const Language& language, std::string_view item, int count) {
    return language.say("event.handled.picked_up.you", {{"item", Thing{&language.noun("item", item), count}}});
}

TEST_CASE("a language declares its cases, and a noun that lacks one gets it from a pattern") {
    const Library library =
        slavic_with({{"locales/pl/more.toml", "all = '{X_gen}, {x_acc}, {x_plural_ins}, {x_the}'"}});
    CHECK(describe(lint(library)).empty());
    const Language polish{library, "pl"};
    const auto all = [&](const Thing& thing) { return polish.say("all", {{"x", thing}}); };
    const Noun* wolf = &polish.noun("monster", "wolf");
    CHECK(all({wolf}) == "Szarego wilka, szarego wilka, szarymi wilkami, szary wilk");
    CHECK(all({wolf, 3}) == "3 szarych wilków, 3 szare wilki, szarymi wilkami, 3 szare wilki");
    CHECK(all({&polish.noun("item", "iron_key"), 1, "+2"}) == "Klucza +2, klucz +2, klucze +2, klucz +2");
    CHECK(all({.label = "mira"}) == "mira, mira, mira, mira");
    CHECK(inflect({wolf}, Form::gender) == "animate");
}

TEST_CASE("counted forms follow the language's own plural rules") {
    const Library library = slavic_with();
    const auto [count, in_polish, in_russian] = GENERATE(table<int, std::string, std::string>({
        {1, "rzutkę", "стрелу"},
        {2, "2 rzutki", "2 стрелы"},
        {5, "5 rzutek", "5 стрел"},
        {12, "12 rzutek", "12 стрел"},
        {21, "21 rzutek", "21 стрелу"},
        {22, "22 rzutki", "22 стрелы"},
    }));
    CHECK(picking_up(Language{library, "pl"}, "dart", count) == "Podnosisz " + in_polish + ".");
    CHECK(picking_up(Language{library, "ru"}, "dart", count) == "Ты подбираешь " + in_russian + ".");
}

TEST_CASE("what is not translated yet mixes with what is") {
    const Library library = slavic_with();
    const Language polish{library, "pl"};
    CHECK(picking_up(polish, "sword", 1) == "Podnosisz sword.");
    CHECK(picking_up(polish, "sword", 5) == "Podnosisz 5 swords.");
    CHECK(polish.say("event.handled.thrown.you", {{"item", Thing{&polish.noun("item", "dart")}}}) ==
          "You throw a rzutka.");
}

TEST_CASE("a regional variant has the forms, names and messages of its base") {
    const Library library = slavic_with({{"locales/ru_BY/a.toml", "event.handled.picked_up.you = 'Берёшь {item_acc}.'"},
                                         {"locales/pl_PL/a.toml", "item.sword = { name = 'szabla', acc = 'szablę' }"}});
    CHECK(describe(lint(library)).empty());
    CHECK(picking_up(Language{library, "ru_BY"}, "dart", 1) == "Берёшь стрелу.");
    CHECK(picking_up(Language{library, "pl_PL"}, "sword", 1) == "Podnosisz szablę.");
}

TEST_CASE("a language can make its articles, and a built-in one can gain a case") {
    const Library library = slavic_with({{"locales/fr/a.toml", R"(
grammar.form.a = "{gender, select, f {une} other {un}} {name}"
item.dart = { name = "fléchette", gender = "f", plural = "fléchettes" }
event.handled.picked_up.you = "Tu ramasses {item_a}.")"},
                                         {"locales/de/a.toml", R"(
grammar.form.gen = "von {name}"
monster.wolf.gen = "des Wolfs"
bite = "Der Biss {x_gen} trifft {x_the_acc}.")"}});
    CHECK(picking_up(Language{library, "fr"}, "dart", 1) == "Tu ramasses une fléchette.");
    CHECK(picking_up(Language{library, "fr"}, "dart", 2) == "Tu ramasses 2 fléchettes.");
    const Language german{library, "de"};
    CHECK(german.say("bite", {{"x", Thing{&german.noun("monster", "wolf")}}})
              .starts_with("Der Biss des Wolfs trifft den "));
}

TEST_CASE("each slip in declared forms is named") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"grammar.form.dat = '{gne}'", "unknown argument {gne}"},
        {"grammar.form.dat = '{name'", "braces do not match"},
        {"grammar.form.dat = '{dat}'", "made from itself"},
        {"grammar.form.gender = '{name}'", "cannot be called"},
        {"grammar.counted.inst = '{n}'", "did you mean \"ins\"?"},
        {"item.sword = { name = 'miecz', genn = 'miecza' }", "did you mean \"gen\"?"},
        {"item.sword = { name = 'miecz', gender = 'virile' }", "a gender is m, f, n, animate or pl"},
        {"event.door.opened.you = 'Otwierasz {door_dat}.'", "its arguments are {door_dat}"},
    }));
    const Problems problems = lint(slavic_with({{"locales/pl/more.toml", line}}));
    INFO(describe(problems));
    REQUIRE(problems.size() == 1);
    CHECK(test::mentions(problems[0].cause, cause));
}

}  // namespace
}  // namespace ark::text
