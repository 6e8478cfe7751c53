#include "support/arena.hpp"

namespace ark::test {
namespace {

ScriptDef& any_script(Content& content) { return content.scripts.rows.front(); }
constexpr ScriptId first_script{0};

void on_torch(Content& content, TriggerEvent trigger_event, Effects effects) {
    content.items.rows[id_of<ItemDef>("torch").index].passive.triggers = {
        {.on = trigger_event, .effects = std::move(effects)}};
}

TEST_CASE("a script that runs itself is cut off, and named once") {
    Content content = core();
    any_script(content) = {"echo", {}, {{effect::RunScript{first_script}}, {effect::RunScript{first_script}}}};
    on_torch(content, TriggerEvent::drop, {{effect::RunScript{first_script}}});
    Arena arena{Arena::corridor("@"), "[hero]\nitems = ['torch']", {.content = &content}};
    arena.play("drop " + arena.letter("torch"));
    const auto cuts = arena.told<event::LoopCut>();
    REQUIRE(cuts.size() == 1);
    CHECK(cuts[0].key == "echo");
}

TEST_CASE("a delayed script runs on its turn") {
    Content content = core();
    any_script(content) = {"pay", {}, {{effect::Gold{5}}}};
    on_torch(content, TriggerEvent::use, {{effect::RunScript{first_script, 3}}});
    Arena arena{Arena::corridor("@"), "[hero]\nitems = ['torch']", {.content = &content}};
    arena.play("use " + arena.letter("torch"));
    arena.play("wait");
    CHECK(arena.view().hero().gold == 0);
    arena.play("wait");
    CHECK(arena.view().hero().gold == 5);
}

TEST_CASE("only the right weapon hurts a creature with a weakness, and the wrong one angers it") {
    Content content = core();
    MonsterDef& troll = content.monsters.rows[id_of<MonsterDef>("goblin").index];
    troll.only_hurt_by = {id_of<ElementDef>("fire")};
    troll.side = Side::neutral;
    troll.body.passive.stats.evasion = -20;
    Arena arena{Arena::corridor("g@"), "[hero]\nitems = ['torch']", {.content = &content}};
    arena.play("attack 1 1");
    CHECK(arena.told<event::Attacked>().at(0).blow == BlowResult::harmless);
    CHECK(arena.monster().side == Side::foe);
    arena.play("attack 1 1 with " + arena.letter("torch"));
    CHECK(arena.told<event::Attacked>().at(0).damage > 0);
}

TEST_CASE("a kept place is as it was left, and a road costs its turns") {
    Content content = core();
    CampaignDef& campaign = content.campaigns.rows[content.tuning.scenario_campaign.index];
    campaign.keeps_places = true;
    const PlaceId away = id_of<PlaceDef>("depth_1");
    content.spots.rows[id_of<SpotDef>("vent").index].exit = Exit{away, {}, 30, {}};
    on_torch(content, TriggerEvent::use, {{effect::Travel{campaign.start, {}}}});
    Arena arena{
        Arena::corridor("@E....z"), "[hero]\nitems = ['torch']\n[legend.E]\nspot = 'vent'", {.content = &content}};
    arena.play("drop a");
    arena.play("east");
    arena.play("descend");
    CHECK(arena.view().place() == away);
    CHECK(arena.state.turn == 33);
    arena.play("use " + arena.letter("torch"));
    CHECK(arena.row() == "@.....z");
    CHECK(arena.view().items_at({1, 1}).size() == 1);
}

}  // namespace
}  // namespace ark::test
