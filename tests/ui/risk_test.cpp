#include "support/catch.hpp"
#include "ui/desk.hpp"

// The risk on screen, and the one question before foreseeable harm.
namespace ark::ui::test {
namespace {

TEST_CASE("the health bar shows the risk, and says in every language when it is deadly") {
    const Shades shades;
    Desk calm;
    CHECK(!calm.in_corridor("@.>").shown().shows("risk"));
    CHECK(calm.in_corridor("@w.>", shades.scenario).shown().shows(" risk " + std::to_string(shades.risk)));
    CHECK(calm.in_corridor("w@w.>", shades.scenario).shown().shows("This turn can kill you!"));
    for (const auto& [language, word] : std::vector<std::pair<std::string, std::string>>{
             {"en", "DEADLY!"}, {"de", "TÖDLICH!"}, {"es", "¡MORTAL!"}, {"bg", "ГИБЕЛ!"}}) {
        Desk desk(Mode::plain, language);
        CHECK(!desk.in_corridor("@w.>", shades.scenario).shown().shows(word));
        CHECK(desk.in_corridor("w@w.>", shades.scenario).shown().shows(word));
    }
}

TEST_CASE("a typed fight asks when the risk is deadly, and the key asks only once") {
    const Shades shades;
    Desk desk;
    CHECK(desk.in_corridor("w@w.>", shades.scenario).type("fight").top() == "confirm");
    CHECK(desk.shown().shows(shades.question));
    desk.type("no");
    CHECK(desk.view().turn() == 0);
    desk.type("fight!");
    CHECK(desk.view().turn() > 0);

    Desk keys(Mode::terminal);
    CHECK(keys.in_corridor("w@w.>", shades.scenario).press("f f").shows("and die"));
    CHECK(keys.view().turn() == 0);
    keys.press("enter");
    CHECK(keys.view().turn() > 0);
}

TEST_CASE("every foreseeable harm is asked about before it takes a turn") {
    const auto [row, rest, line, question] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"@.^g>", "legend.g = { monster = 'gargoyle' }\nlegend.'^' = { terrain = 'spike_trap' }", "charge gargoyle",
         "This could expose you to the spike trap. Go ahead?"},
        {"f@.>", "legend.f = { terrain = 'blaze' }\n[hero]\neffects = { confused = 9 }", "east",
         "You are confused, and could stumble into the blaze. Go ahead?"},
        {"@M.g>", "legend.M = { monster = 'merchant' }\nlegend.g = { monster = 'goblin' }\n[hero]\nitems = ['dart']",
         "throw dart at goblin", "This could hurt the merchant. Go ahead?"},
        {"@f>", "legend.f = { terrain = 'fire' }\n[hero]\nhp = 3", "east", "and die. Really step into the fire?"},
    }));
    Desk desk;
    CHECK(desk.in_corridor(row, rest).type(line).top() == "confirm");
    INFO(desk.shown().text);
    CHECK(desk.shown().page.value().title.ends_with(question));
    CHECK(desk.view().turn() == 0);
    desk.type("yes");
    CHECK(desk.view().turn() == 1);
}

}  // namespace
}  // namespace ark::ui::test
