#include "text/describe/describe.hpp"

#include "text/language/message_key.hpp"
#include "text/table.hpp"

namespace ark::text {
namespace {

const std::string yard = R"(map = """
#########
#k......#
#@B.t...#
#########
"""
[legend]
B = { monster = "bear", state = "chase", hp = 7, effects = { itch = 3 } }
k = { spot = "crank" }
t = { item = "test_blade", enchant = 2 }
)";

template <class Def>
void check_sheets(const Language& language, bool has_facts) {
    for (const Id<Def> id : language.content().template table<Def>().by_key) {
        const Sheet sheet = describe(language, id);
        INFO(language.code() << " " << language.content()[id].key << ": " << test::lines_of(sheet.facts));
        CHECK(test::is_worded(sheet.title + "\n" + sheet.flavour + "\n" + test::lines_of(sheet.facts)));
        // A status that only marks its bearer for others has nothing but its sentence.
        if (has_facts && (!std::is_same_v<Def, StatusDef> || sheet.flavour.empty())) CHECK_FALSE(sheet.facts.empty());
    }
}

TEST_CASE("everything says what it does, in every language") {
    for (const std::string_view code : test::languages) {
        const Language language{builtin_library(), code};
        check_sheets<ItemDef>(language, true);
        check_sheets<MonsterDef>(language, true);
        check_sheets<ClassDef>(language, true);
        check_sheets<AbilityDef>(language, true);
        check_sheets<TalentDef>(language, true);
        check_sheets<StatusDef>(language, true);
        check_sheets<FormDef>(language, true);
        check_sheets<CloudDef>(language, true);
        check_sheets<ElementDef>(language, false);
        check_sheets<TerrainDef>(language, false);
    }
}

TEST_CASE("a part of a boss's room leaves its workings to its written sentence") {
    const Language language{builtin_library(), "en"};
    const Sheet sheet = describe(language, language.content().find<MonsterDef>("stone_chorister").value());
    CHECK(sheet.flavour.find("hushes") != std::string::npos);
    CHECK(test::lines_of(sheet.facts).find("harmony") == std::string::npos);
}

TEST_CASE("every stat, trait, moment, plot and category has its words") {
    const Language language{builtin_library(), "en"};
    std::vector<std::string> keys;
    keys.reserve(Stats::field_names.size());
    for (const std::string_view stat : Stats::field_names) keys.push_back(key_of("about.stat", stat));
    for (const Trait trait : values_of<Trait>) keys.push_back(key_of("about.trait", trait));
    for (const TriggerEvent moment : values_of<TriggerEvent>) keys.push_back(key_of("about.moment", moment));
    for (const IntentKind intent : values_of<IntentKind>) keys.push_back(key_of("label.plot", intent));
    for (const Category category : values_of<Category>) keys.push_back(key_of("label.category", category));
    for (const Shape shape : values_of<Shape>)
        if (shape != Shape::self) keys.push_back(key_of("about.shape", shape));
    for (const std::string& key : keys) {
        INFO(key);
        CHECK(language.has(key));
    }
}

TEST_CASE("an item gives its figures, and explains the statuses that it names") {
    test::GameTable table{yard};
    CHECK(table.read("look tonic") ==
          "Tonic of fire.\n"
          "Use: restores 4–6 health; inflicts “itch” for 2 turns (25% chance).\n"
          "Thrown, it acts where it lands.\n"
          "Itch: 1 damage each turn.");
    CHECK(table.read("look rod")
              .starts_with("Rod (2 charges).\nUse: at the first creature in line, range 5; deals 3 fire damage."));
}

TEST_CASE("an item explains the resource that it fills") {
    const Language language{builtin_library(), "en"};
    const Sheet sheet = describe(language, language.content().find<ItemDef>("hermits_stone").value());
    CHECK(sheet.facts.back().text.starts_with("Stillness: For each point:"));
}

TEST_CASE("gear is compared with what is worn") {
    test::GameTable table{yard};
    CHECK(test::mentions(
        table.read("look club"),
        "Compared with the old blade: damage 3–7 instead of 2–5, time per blow 150% instead of 100%, accuracy -1."));
    CHECK(table.read("look 4 2") ==
          "Old blade +2, 3 east.\nDamage 4–7.\nEach enchantment: damage +1.\nEnchanted 2 of at most 6 times.\n"
          "Compared with the old blade: damage 4–7 "
          "instead of 2–5.");
}

TEST_CASE("a foe shows its intent, and the odds both ways") {
    test::GameTable table{yard};
    const std::string percent = std::to_string(table.view.content().tuning.hit_faces * 5);
    const std::string expected = "Bear, 1 east.\nHealth 7 of 12, speed 100.\nIntent: will attack.\nYou: " + percent +
                                 "% to hit for 2–5; 2–4 hits to kill.\nAgainst you: " + percent +
                                 "% to hit for 2–3; 10–15 hits to kill you.\nItch (3 turns). 1 damage each turn.";
    CHECK(table.read("look at the bear") == expected);
    CHECK(table.read("look east") == expected);
}

TEST_CASE("a description changes with the story") {
    test::GameTable table{yard};
    CHECK(table.read("look crank") == "Crank, 1 north. It points up.");
    table.play("pull crank");
    CHECK(table.read("look north") == "Crank, 1 north. It points down, mira.");
}

TEST_CASE("looking around lists what is in sight") {
    test::GameTable table{yard};
    CHECK(table.read("look around")
              .ends_with("In sight: bear, 1 east, hunting.\nOn the ground: old blade +2, 3 east.\nWays and fixtures: "
                         "crank, 1 north."));
    CHECK(glance(table.language, table.view, {-1, 0}) == "unexplored");
}

}  // namespace
}  // namespace ark::text
