#include "packs.hpp"

namespace ark::test {
namespace {

const std::string imp = "[monster.imp]\nglyph = 'i'\nhealth = 5\n";

TEST_CASE("every kind of field is read") {
    const Content content = content_with(imp + R"(
symbol = "ж"
colour = "Red"
damage = [2, 5]
gold = 3
traits = ["flies", "quiet"]
immune = "fire"
stats = { armour = 2 }
triggers = [{ on = "hit", when = { in_dark = false }, effects = [{ do = "afflict", status = "bleed", turns = 4, radius = 1 }] }]
)");
    const auto& monster = row<MonsterDef>(content, "imp");
    CHECK(monster.look == Look{{U'i'}, Glyph{U'ж'}, Colour::red});
    CHECK(monster.body.weapon.damage == Range{2, 5});
    CHECK(monster.gold == Range{3, 3});
    const Passive& passive = monster.body.passive;
    CHECK(passive.traits == Traits{Trait::flies, Trait::quiet});
    CHECK(content[passive.immune.at(0)].key == "fire");
    CHECK(passive.stats == Stats{.armour = 2});
    const Effect bleed{.do_ = effect::Afflict{content.find<StatusDef>("bleed").value_or(StatusId{}), 4}, .radius = 1};
    CHECK(passive.triggers ==
          std::vector{Trigger{.on = TriggerEvent::hit, .when = Condition{.in_dark = false}, .effects = {bleed}}});
}

TEST_CASE("all of a file's problems are reported at once, each once and in its place") {
    CHECK(problems_in(R"([monster.imp]
glyph = "ii"
helth = 5
speed = 9000
colour = "purpel"
side = "aly"
damage = [5, 2]
immune = ["fier"]
flees_below = true
triggers = [{ on = "hit", effects = [{ do = "damge", amount = 1 }, { do = "spawn" }, { amount = 1 }] }]
[monstr.x]
[item.Big]
)") == R"(2:9: "ii" must be one character, one cell wide
3:1: unknown key "helth"; did you mean "health"?
4:9: 9000 is out of range: "speed" goes from 10 to 400
5:10: unknown value "purpel"; choose from white, silver, grey, slate, red, crimson, orange, amber, yellow, sand, brown, lime, green, moss, teal, cyan, sky, blue, indigo, violet, pink
6:8: unknown value "aly"; did you mean "ally"?
7:10: the low end, 5, is above the high end, 2
8:11: unknown element "fier"; did you mean "fire"?
9:15: "flees_below" must be a whole number, not true or false
10:45: unknown value "damge"; did you mean "damage"?
10:68: missing key "monster"
10:86: missing key "do", which says what the effect does
11:2: unknown kind of definition "monstr"; did you mean "monster"?
12:7: "Big" cannot be an id: use up to 48 of a-z, 0-9 and _, starting with a letter
)");
}

TEST_CASE("a glyph is one narrow character") {
    for (const char* symbol : {"", "漢", "😀", "\\u0301", "e\\u0301", "\\u001b", "\\u0000"})
        CHECK(problems_in(imp + "symbol = \"" + symbol + '"').ends_with("must be one character, one cell wide\n"));
    CHECK(problems_in("[item.x]\nglyph = 'ж'") == "2:9: a glyph must be ASCII; give this as the \"symbol\"\n");
}

TEST_CASE("an unknown id, a duplicate id and a cycle are three errors, each at its own line") {
    const Shelf shelf;
    shelf.add("p", {{"a.toml", imp + "[monster.b]\nlike = 'impp'\n[monster.c]\nlike = 'd'\n[monster.d]\nlike = 'c'\n"},
                    {"b.toml", "\n" + imp + "[monster.e]\nlike = 'b'\n[monster.goblin]"}});
    CHECK(shelf.check("p") == R"(p/a.toml:5:8: unknown monster "impp"; did you mean "imp"?
p/a.toml:9:8: cycle of "like": c -> d -> c
p/b.toml:2:10: duplicate monster "imp"; the first is at p/a.toml:1:10
p/b.toml:7:10: duplicate monster "goblin": an earlier pack has it; write [extend.monster.goblin] or [override.monster.goblin] to change it
)");
}

TEST_CASE("like starts from a copy, in which tables merge and lists are replaced or edited") {
    const Content content = content_with(imp + R"(
stats = { armour = 2, evasion = 1 }
traits = ["flies", "quiet"]
immune = ["fire", "frost"]
weak = ["spark"]
element = "fire"
[monster.a_copy]
like = "imp"
stats = { armour = 3 }
traits = { add = ["steady"], remove = ["quiet"] }
immune = { add = ["venom"], remove = ["fire"] }
weak = ["force"]
unset = ["element"]
)");
    const Body& body = row<MonsterDef>(content, "a_copy").body;
    const auto element = [&](std::string_view key) { return content.find<ElementDef>(key).value_or(ElementId{}); };
    CHECK(body.health == 5);
    CHECK(body.passive.stats == Stats{.evasion = 1, .armour = 3});
    CHECK(body.passive.traits == Traits{Trait::flies, Trait::steady});
    CHECK(body.passive.immune == std::vector{element("frost"), element("venom")});
    CHECK(body.passive.weak == std::vector{element("force")});
    CHECK(!body.weapon.element);
}

TEST_CASE("a required field cannot be unset") {
    CHECK(problems_in("[extend.monster.goblin]\nunset = ['health']") == "1:17: missing key \"health\"\n");
}

TEST_CASE("a long chain of like is followed, and too many definitions are refused") {
    std::string chain = "[flag.f9000]\nscope = 'hero'\n";
    for (int i = 0; i < 9000; ++i)
        chain += "[flag.f" + std::to_string(i) + "]\nlike = 'f" + std::to_string(i + 1) + "'\n";
    const Content content = content_with(chain);
    CHECK(row<FlagDef>(content, "f0").scope == Scope::hero);
    for (int i = 0; i < 1001; ++i) chain += "[flag.g" + std::to_string(i) + "]\n";
    CHECK(problems_in(chain).ends_with("more than 10000 definitions of one kind\n"));
}

TEST_CASE("what a file with a syntax error defines is not also called unknown") {
    const Shelf shelf;
    shelf.add("p", {{"a.toml", imp + "oops"}, {"b.toml", "[monster.b]\nlike = 'imp'\ncolor = 'red'"}});
    const std::string problems = shelf.check("p");
    CHECK(problems.starts_with("p/a.toml:4:5: "));
    CHECK(problems.substr(problems.find('\n') + 1) ==
          "p/b.toml:3:1: unknown key \"color\"; did you mean \"colour\"?\n");
}

}  // namespace
}  // namespace ark::test
