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

TEST_CASE("any number can be born in one command, and a lack of room is told") {
    Content content = core();
    on_torch(content, TriggerEvent::drop,
             {{.do_ = effect::Spawn{id_of<MonsterDef>("goblin"), 2, Side::neutral, 0, 99}, .radius = 8}});
    std::string map = "@........";
    for (int y = 1; y < 9; ++y) map += "\n.........";
    Arena arena{map, "[hero]\nitems = ['torch']", {.content = &content}};
    const Actor* const hero = &arena.hero();
    arena.play("drop " + arena.letter("torch"));
    CHECK(arena.monsters() > 64);
    CHECK(&arena.hero() == hero);

    Arena cell{Arena::corridor("@"), "[hero]\nitems = ['torch']", {.content = &content}};
    cell.play("drop " + cell.letter("torch"));
    CHECK(cell.told<event::Noted>().at(0).notice == Notice::no_room);
}

TEST_CASE("time stands still in a kept place, also in a save that does not say when it was left") {
    const bool knows_when = GENERATE(true, false);
    Content content = core();
    CampaignDef& campaign = content.campaigns.rows[content.tuning.scenario_campaign.index];
    campaign.keeps_places = true;
    any_script(content) = {"pay", {}, {{effect::Gold{5}}}};
    content.spots.rows[id_of<SpotDef>("vent").index].exit = Exit{id_of<PlaceDef>("depth_1"), {}, 30, {}};
    on_torch(content, TriggerEvent::use, {{effect::Travel{campaign.start, {}}}});
    Arena arena{
        Arena::corridor("@E.....z"), "[hero]\nitems = ['torch']\n[legend.E]\nspot = 'vent'", {.content = &content}};
    arena.play("east");
    const Turn left = arena.state.turn;
    arena.state.here.schedule = {{left + 1, {timer::Burn{{5, 1}, id_of<TerrainDef>("fire"), left + 6}}},
                                 {left + 4, {timer::Fuse{{4, 1}, first_script}}}};
    arena.state.here.terrain[{5, 1}] = id_of<TerrainDef>("fire");
    arena.monster().fades = left + 9;
    arena.monster().last_contact = left;
    arena.monster().exposed_until = left + 1;
    arena.monster().cooldowns = {{AbilityId{0}, left + 7}};
    rules::restore(content, arena.state);
    arena.play("descend");
    if (!knows_when) arena.state.elsewhere.at(0).left_at.reset();
    const Turn back = arena.state.turn;
    arena.play("use " + arena.letter("torch"));

    REQUIRE(arena.monsters() == 1);
    CHECK(arena.monster().fades == back + 9);
    CHECK(arena.monster().last_contact == back);
    CHECK(arena.monster().exposed_until == back + 1);
    CHECK(arena.monster().cooldowns.at(0).ready == back + 7);
    while (arena.state.turn < back + 7) {
        CHECK(arena.view().hero().gold == (arena.state.turn < back + 4 ? 0 : 5));
        CHECK((arena.terrain({5, 1}) == "fire") == (arena.state.turn < back + 6));
        arena.play("wait");
    }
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
