#include "autoplay/auto_action.hpp"
#include "content/packs.hpp"
#include "support/party.hpp"

// The price of healing: wear, scars, and what spares or treats them.
namespace ark::test {
namespace {

const Content& scarring_content() {
    static const Content content = content_with("[extend.campaign.scenario]\nscarring = { resource = 'scars' }");
    return content;
}

int scars_of(const Arena& arena, const Actor& hero) {
    const Stock* held = find_by(hero.resources, &Stock::resource, id_of<ResourceDef>("scars", arena.content));
    return held != nullptr ? held->count.value : 0;
}

autoplay::Stop rest(Arena& arena) {
    auto resting = autoplay::AutoAction::rest(arena.view());
    arena.events.clear();
    autoplay::Next next = resting.next(arena.view(), arena.events);
    for (; std::holds_alternative<Action>(next); next = resting.next(arena.view(), arena.events))
        arena.attempt(std::get<Action>(next));
    return std::get<autoplay::Stop>(next);
}

TEST_CASE("health regained is wear, whether by resting, walking or regeneration") {
    const auto [there, back, effects] = GENERATE(table<std::string, std::string, std::string>(
        {{"wait", "wait", ""}, {"east", "west", ""}, {"wait", "wait", "effects = { mending = 9 }"}}));
    Arena arena{Arena::corridor("@."), "[hero]\nhp = 12\n" + effects, {.content = &scarring_content()}};
    for (int i = 0; i < 50; ++i) {
        arena.play(there);
        arena.play(back);
    }
    CHECK(arena.hero().health == arena.hero().stats().health);
    CHECK(arena.view().wear().value().now == arena.hero().health - 12);
}

TEST_CASE("a healing potion adds no wear, and a healing skill does") {
    const Content content = content_with(R"([extend.campaign.scenario]
scarring = { resource = 'scars' }
[ability.patch_up]
effects = [{ do = 'heal', amount = 7 }]
[extend.class.fighter]
abilities = ['patch_up'])");
    Arena arena{Arena::corridor("@"), "[hero]\nhp = 1\nitems = ['healing_potion']", {.content = &content}};
    arena.play("use " + arena.letter("healing_potion"));
    CHECK(arena.hero().health > 10);
    CHECK(arena.view().wear().value().now == 0);
    REQUIRE(arena.attempt(action::Skill{id_of<AbilityDef>("patch_up", content)}).accepted());
    CHECK(arena.view().wear().value().now == 7);
}

TEST_CASE("sloppy fights leave more scars than clean ones, and resting goes on through them") {
    const auto [lost, scars] = GENERATE(table<int, int>({{2, 0}, {10, 2}, {20, 5}}));
    Arena arena{Arena::corridor("@"), {}, {.content = &scarring_content()}};
    const int full = arena.hero().stats().health;
    REQUIRE(full == 32);
    for (int fight = 0; fight < 8; ++fight) {
        arena.hero().health -= lost;
        REQUIRE(rest(arena) == autoplay::Stop::rested);
    }
    CHECK(scars_of(arena, arena.hero()) == scars);
    CHECK(arena.view().statistics().scars == scars);
    CHECK(arena.hero().health == full - scars);
}

TEST_CASE("a scar waits for a wound, so it takes no health that the hero has") {
    Arena arena{Arena::corridor("@"), {}, {.content = &scarring_content()}};
    const int full = arena.hero().health;
    arena.state.heroes[0].wear = full;
    arena.play("wait", 9);
    CHECK(arena.hero().health == full);
    --arena.hero().health;
    arena.play("wait", 3);
    CHECK(arena.hero().health == full - 1);
    CHECK(scars_of(arena, arena.hero()) == 1);
}

TEST_CASE("wear is each hero's own, and a campaign without scarring has none") {
    const bool scars = GENERATE(true, false);
    Party party{Arena::corridor("@.."), {{1, 1}, {2, 1}}, {}, scars ? scarring_content() : core()};
    party.body(1).health -= 5;
    party.by(0, "wait", 30);
    CHECK(party.state.heroes[0].wear == 0);
    CHECK(party.state.heroes[1].wear == (scars ? 5 : 0));
    CHECK(party.view().wear().has_value() == scars);
}

TEST_CASE("a merchant's dressing treats two scars") {
    Arena arena{
        Arena::corridor("@M"), "[hero]\ngold = 45\n[legend.M]\nmonster = 'merchant'", {.content = &scarring_content()}};
    const int full = arena.hero().health;
    arena.hero().resources.push_back({id_of<ResourceDef>("scars", arena.content), 3});
    arena.hero().health = 4;
    rules::restore(arena.content, arena.state);
    for (const char* line : {"east", "answer 1", "answer 2"}) arena.play(line);
    CHECK(arena.hero().health == full - 1);
    CHECK(arena.view().wear().value().now == 0);
}

}  // namespace
}  // namespace ark::test
