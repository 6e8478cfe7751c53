#include "support/party.hpp"

// What the heroes of a party share and do for one another.
namespace ark::test {
namespace {

const std::vector<Point> side_by_side{{1, 1}, {2, 1}};

std::string some_key() { return std::ranges::find(core().items.rows, Category::key, &ItemDef::category)->key; }

TEST_CASE("heroes trade places in a corridor") {
    Party party{Arena::corridor("@.."), side_by_side};
    CHECK_FALSE(party.view(0).warning(party.action("east")));
    party.by(0, "east");
    CHECK(party.body(0).at == Point{2, 1});
    CHECK(party.body(1).at == Point{1, 1});
}

TEST_CASE("a stack is handed to the friend beside, and to nobody else") {
    Party party{Arena::corridor("@..."), {{1, 1}, {2, 1}, {4, 1}}, "[hero]\nitems = ['firepot']"};
    const std::string pass = "pass " + party.letter("firepot");
    CHECK(party.refusal(0, pass + " 4 1") == Refusal::out_of_range);
    CHECK(party.refusal(0, pass + " 1 0") == Refusal::no_friend);
    party.by(0, pass + " 2 1");
    CHECK(party.carried(0, "firepot") == 0);
    CHECK(party.carried(1, "firepot") == 2);
    CHECK(party.carried(2, "firepot") == 1);
}

TEST_CASE("heroes share their map") {
    Party party{
        "######################\n#@...................#\n######################\n#....................#\n"
        "######################",
        {{1, 1}, {1, 3}}};
    CHECK_FALSE(party.view(0).known()[{20, 3}]);
    party.by(1, "east", 18);
    CHECK(party.view(0).known()[{20, 3}]);
    CHECK_FALSE(party.view(0).sees({20, 3}));
}

TEST_CASE("what one hero finds out about an item, all know") {
    Party party{Arena::corridor("@.."), side_by_side};
    const ItemId potion = id_of<ItemDef>("flight_potion");
    for (Hero& hero : party.state.heroes) hero.pack.push_back({Letter{25}, {potion}});
    CHECK_FALSE(party.view(1).pack_item(Letter{25}).value().item.kind());
    party.by(0, "use z");
    CHECK(party.view(1).pack_item(Letter{25}).value().item.kind() == potion);
    CHECK(party.carried(1, "flight_potion") == 1);
}

TEST_CASE("gold grows with the party, and goes into one purse") {
    const std::string gold = std::ranges::find(core().items.rows, Category::gold, &ItemDef::category)->key;
    const std::string legend = "[legend.'$']\nitem = '" + gold + "'";
    Party alone{Arena::corridor("@$."), {{2, 1}}, legend};
    alone.by(0, "pickup");
    REQUIRE(alone.state.gold > 0);
    Party party{Arena::corridor("@$."), side_by_side, legend};
    party.by(1, "pickup");
    CHECK(party.view(0).hero().gold == 2 * alone.state.gold);
    CHECK(party.view(0).items().empty());
}

TEST_CASE("each hero has a copy of a find, and what is dropped is anybody's") {
    Party party{Arena::corridor("@!."), side_by_side, "[legend.'!']\nitem = 'torch'"};
    CHECK(party.view(0).items().size() == 1);
    party.by(1, "pickup");
    CHECK(party.carried(1, "torch") == 1);
    CHECK(party.refusal(1, "pickup") == Refusal::nothing_here);
    party.by(0, "east");
    party.by(0, "pickup");
    party.by(0, "drop " + party.letter("torch"));
    party.by(1, "east");
    CHECK_FALSE(party.view(1).is_worth_taking(party.view(1).items().at(0)));
    party.by(1, "pickup");
    CHECK(party.carried(1, "torch") == 2);
}

TEST_CASE("a thrown weapon waits for its thrower") {
    Content content = core();
    content.items.rows[id_of<ItemDef>("dart").index].breaks = 0;
    Party party{Arena::corridor("@..."), {{2, 1}, {1, 1}}, "[hero]\nitems = ['dart']", content};
    party.by(0, "throw " + party.letter("dart") + " 4 1");
    CHECK(party.view(0).items().size() == 1);
    CHECK(party.view(1).items().empty());
}

TEST_CASE("foes grow with the party") {
    Arena alone{Arena::corridor("@.....z")};
    Arena three{Arena::corridor("@.....z"), "", {.heroes = 3}};
    CHECK(three.monster().health == raised_by(alone.monster().health, 2 * core().tuning.party.health));
    CHECK(three.monster().health > alone.monster().health);
}

TEST_CASE("what a monster's death gives comes to all, whoever struck last") {
    Content content = core();
    std::vector<Trigger>& triggers = content.monsters.rows[id_of<MonsterDef>("goblin").index].body.passive.triggers;
    Effect win{effect::Win{}};
    win.when = Condition{};
    win.when->carries = {{id_of<ItemDef>("torch")}};
    triggers = {{.on = TriggerEvent::kill, .effects = {{effect::Enchant{}}, win}}};
    Party party{Arena::corridor("@.z"), side_by_side, "", content};
    party.state.heroes[0].pack.push_back({Letter{25}, {id_of<ItemDef>("torch")}});
    party.monster().health = 1;
    party.monster().mood = Mood::asleep;
    party.by(1, "east");
    for (const Hero& hero : party.state.heroes) CHECK(hero.enchantments == 1);
    CHECK(party.state.ending.value().outcome == Outcome::won);
}

TEST_CASE("harm to a friend asks first, and a friend is no target for a blow") {
    Party party{Arena::corridor("@.......z"), {{1, 1}, {5, 1}, {2, 1}}, "[hero]\nitems = ['dart']"};
    const auto warning = party.view(0).warning(party.action("throw " + party.letter("dart") + " 2 1"));
    CHECK(warning.value().friends == std::vector{hero_actor(2)});
    CHECK(party.refusal(0, "attack 2 1") == Refusal::no_target);
}

TEST_CASE("a fallen hero sees nothing, blocks nobody, does nothing and lets go of keys") {
    const std::string key = some_key();
    Party party{Arena::corridor("@..."), side_by_side, "[hero]\nitems = ['" + key + "', 'torch']"};
    party.fell(1);
    CHECK_FALSE(party.state.ending);
    CHECK_FALSE(party.view(1).sight().any());
    CHECK(party.refusal(1, "wait") == Refusal::fallen);
    CHECK(party.carried(1, key) == 0);
    CHECK(party.carried(1, "torch") == 1);
    party.by(0, "east");
    party.by(0, "pickup");
    CHECK(party.carried(0, key) == 2);
}

TEST_CASE("helping a friend up costs half of one's health") {
    Party party{Arena::corridor("@..."), {{1, 1}, {3, 1}}};
    CHECK(party.refusal(0, "revive 3 1") == Refusal::nobody_fallen);
    party.fell(1);
    CHECK(party.refusal(0, "revive 3 1") == Refusal::out_of_range);
    party.by(0, "east");
    party.body(0).health = 1;
    CHECK(party.refusal(0, "revive 3 1") == Refusal::too_weak);
    party.body(0).health = 20;
    party.by(0, "revive 3 1");
    CHECK(party.told<event::Revived>().size() == 1);
    // A turn may pass, and heal a point.
    for (const std::size_t seat : {0U, 1U}) CHECK(Range{10, 11}.contains(party.body(seat).health));
    CHECK(party.body(1).statuses.empty());
    party.by(1, "east");
}

TEST_CASE("a helper gives no more health than the friend can hold") {
    Party party{Arena::corridor("@..."), {{1, 1}, {2, 1}}};
    party.fell(1);
    const int full = party.body(1).stats().health;
    party.body(0).totals.stats.health.value = party.body(0).health = 4 * full;
    party.by(0, "revive 2 1");
    CHECK(party.told<event::Revived>().at(0).amount == full);
    CHECK(party.body(1).health == full);
    CHECK(party.body(0).health <= 3 * full + 1);
    CHECK(party.body(0).health >= 3 * full);
}

TEST_CASE("the run ends when all are down") {
    Party party{Arena::corridor("@..."), side_by_side};
    party.fell(0);
    CHECK_FALSE(party.state.ending);
    CHECK(party.refusal(1, "presence gone") == Refusal::no_seat);
    party.fell(1);
    CHECK(party.state.ending.value().outcome == Outcome::died);
}

TEST_CASE("a friend joins a solo run in the middle of a fight") {
    Party party{Arena::corridor("..!@g"), {{4, 1}}, "[legend.'!']\nitem = 'torch'"};
    party.state.heroes[0].talents_offered = 2;
    party.by(0, "wait");
    CHECK(party.refusal(2, "join mage") == Refusal::no_seat);
    party.by(1, "join mage");
    CHECK(party.state.heroes[1].name == "Nia");
    CHECK(party.state.heroes[1].talents_offered == 2);
    CHECK(party.body(1).health == party.body(1).stats().health);
    CHECK(party.state.heroes[0].battle.value().foes == std::vector{party.monster().id});
    CHECK(party.monster().id > hero_actor(max_heroes - 1));
    CHECK(party.view(1).known() == party.view(0).known());
    CHECK((party.awaits(0) && party.awaits(1)));
    party.by(1, "pickup");
    CHECK(party.carried(1, "torch") == 1);
    CHECK(party.view(0).items().size() == 1);
}

TEST_CASE("a seat that is taken cannot be joined, nor a fifth") {
    Party party{Arena::corridor("@....."), {{1, 1}, {2, 1}, {3, 1}, {4, 1}}};
    CHECK(party.refusal(1, "join mage") == Refusal::no_seat);
    CHECK(party.refusal(4, "join mage") == Refusal::no_seat);
    party.by(1, "presence away");
    party.by(1, "join mage");
    CHECK(party.state.heroes[1].name == "Nia");
}

TEST_CASE("a newcomer begins with what the run's twist gives every hero") {
    Party party{Arena::corridor("@.."), {{1, 1}}};
    const auto teaches = [](const ComplicationDef& def) {
        return !def.begins.empty() && std::holds_alternative<effect::Learn>(def.begins.front().do_);
    };
    const auto twist = std::ranges::find_if(core().complications.rows, teaches);
    REQUIRE(twist != core().complications.rows.end());
    party.state.complications = {id_of<ComplicationDef>(twist->key)};
    party.by(1, "join fighter");
    CHECK(party.state.heroes[1].elements.size() == 1);
}

TEST_CASE("an altar serves each hero once") {
    const std::string altar = GENERATE("two_faced_bust", "great_scales", "two_taps", "fast_clock", "healing_font",
                                       "doubtful_spring", "zodiac_wheel", "loans_clerk", "blood_ledger");
    Party party{
        Arena::corridor("@A."), {{1, 1}, {3, 1}}, "[legend.A]\nterrain = 'offering_table'\nspot = '" + altar + "'"};
    for (const std::size_t seat : {0U, 1U}) {
        if (!party.view(seat).may_act()) party.by(1 - seat, "wait");
        party.by(seat, "operate 2 1");
        REQUIRE(party.view(seat).dialogue());
        party.by(seat, "answer 1");
        if (!party.view(seat).may_act()) party.by(1 - seat, "wait");
        party.by(seat, "operate 2 1");
        CHECK_FALSE(party.view(seat).dialogue());
    }
}

}  // namespace
}  // namespace ark::test
