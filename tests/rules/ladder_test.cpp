#include "content/packs.hpp"
#include "gen/generate.hpp"
#include "support/arena.hpp"

// Ranks, twists, conducts, the closest call and the score.
namespace ark::test {
namespace {

// Three small places, the second a branch, and a ladder with round numbers.
const Content& trial_content() {
    static const Content content = content_with(R"(
[campaign.trial]
start = 'trial_top'
classes = ['fighter']
ranks = ['tough_foes', 'thin_purse']
twists = ['windfall']
conducts = ['no_blows', 'one_potion']
branches = ['trial_branch']
score = { depth = 100, gold = 2, branch = 400, win = 1000, speed = 300, par = 4, rank = 50 }
[place.trial_top]
map = 'g@>'
legend.g = { monster = 'dummy', state = 'chase' }
next = 'trial_branch'
[place.trial_branch]
map = '@>'
next = 'trial_bottom'
[place.trial_bottom]
depth = 2
map = '@>'
[monster.dummy]
glyph = 'd'
health = 50
traits = ['rooted', 'timid']
[complication.tough_foes]
foes = { stats = { health = 10 } }
[complication.thin_purse]
heroes = { stats = { prices = 50 } }
[complication.windfall]
begins = [{ do = 'gold', amount = 25 }]
[conduct.no_blows]
forbids = ['blow']
points = 70
[conduct.one_potion]
forbids = ['potion']
allows = 1
points = 30
[extend.class.fighter]
health = 30
kit = [{ item = 'healing_potion', count = 2 }]
)");
    return content;
}

Arena trial(int rank = 0, std::optional<ComplicationId> twist = {}) {
    const Content& content = trial_content();
    Arena arena{Arena::corridor("@"), {}, {.content = &content}};
    const Setup setup{
        id_of<CampaignDef>("trial", content), 1, {{"Mira", id_of<ClassDef>("fighter", content)}}, rank, twist};
    arena.state = rules::start(content, setup, arena.events);
    return arena;
}

void go_down(Arena& arena, int places) {
    for (int i = 0; i < places; ++i) {
        arena.play("east");
        arena.play("descend");
    }
}

TEST_CASE("a rank holds with all those below it, and a twist besides") {
    const int rank = GENERATE(0, 1, 2);
    Arena arena = trial(rank, id_of<ComplicationDef>("windfall", trial_content()));
    CHECK(count_of(arena.view().complications()) == rank + 1);
    CHECK(arena.monster().health == (rank >= 1 ? 60 : 50));
    CHECK(arena.hero().stats().prices == (rank >= 2 ? 50 : 0));
    go_down(arena, 1);
    CHECK(arena.view().hero().gold == 25);
}

TEST_CASE("no rank of the college gives the hero anything") {
    const CampaignId college = core().tuning.campaign;
    CHECK(core()[college].ranks.size() == 10);
    for (const ClassId class_ : core()[college].classes) {
        Events events;
        const State plain = rules::start(core(), {college, 7, {{"Mira", class_}}}, events);
        for (int rank = 1; rank <= count_of(core()[college].ranks); ++rank) {
            INFO(core()[class_].key << " at rank " << rank);
            const State ranked = rules::start(core(), {college, 7, {{"Mira", class_}}, rank}, events);
            CHECK((ranked.here.actors.front().stats() == plain.here.actors.front().stats()));
            const auto belongings = [](const Hero& hero) {
                return std::tie(hero.pack, hero.forms, hero.elements, hero.talents_offered, hero.enchantments);
            };
            CHECK((belongings(ranked.heroes.front()) == belongings(plain.heroes.front())));
        }
    }
}

TEST_CASE("a complication changes the levels of its depths, and no others") {
    const Content content = content_with(R"(
[complication.change]
levels = [{ depths = 1, escorts = [{ monster = 'tagalong' }], swaps = [{ item = 'enchant_scroll', becomes = 'firepot' }] }]
[monster.tagalong]
like = 'goblin'
[find.for_swapping]
regions = ['cloisters']
items = ['enchant_scroll']
depths = [1])");
    const std::array change{id_of<ComplicationDef>("change", content)};
    const PlaceId first = id_of<PlaceDef>("depth_1", content);
    const PlaceId second = id_of<PlaceDef>("depth_2", content);
    const auto is_free_scroll = [&](const FloorItem& lying) {
        return lying.price == 0 && lying.offer == 0 && content[lying.item.kind].key == "enchant_scroll";
    };
    const auto is_escort = [&](const Actor& actor) { return content[*actor.kind].key == "tagalong"; };
    const Place plain = gen::make_place(content, 3, first);
    const Place changed = gen::make_place(content, 3, first, change);
    CHECK(std::ranges::any_of(plain.items, is_free_scroll));
    CHECK(std::ranges::none_of(changed.items, is_free_scroll));
    CHECK(std::ranges::none_of(plain.actors, is_escort));
    CHECK(std::ranges::any_of(changed.actors, is_escort));
    CHECK((gen::make_place(content, 3, second, change) == gen::make_place(content, 3, second)));
}

TEST_CASE("a conduct is broken by more of its deeds than it allows") {
    Arena arena = trial();
    const auto kept = [&] { return std::pair{arena.view().conducts()[0].is_kept, arena.view().conducts()[1].is_kept}; };
    const std::string drink = "use " + arena.letter("healing_potion");
    arena.hero().health = 1;
    arena.play(drink);
    CHECK((kept() == std::pair{true, true}));
    arena.play("west");
    CHECK((kept() == std::pair{false, true}));
    arena.hero().health = 1;
    arena.play(drink);
    CHECK((kept() == std::pair{false, false}));
}

TEST_CASE("the score counts depth, gold and branches at once, and speed and conducts with a win") {
    Arena arena = trial(2, id_of<ComplicationDef>("windfall", trial_content()));
    arena.state.heroes.front().statistics.gold_found = 25;
    arena.play("west");
    go_down(arena, 1);
    CHECK((arena.view().score() == Score{.depth = 100, .gold = 50, .rank = 150}));
    go_down(arena, 1);
    CHECK((arena.view().score() == Score{.depth = 200, .gold = 50, .branches = 400, .rank = 650}));
    go_down(arena, 1);
    REQUIRE(arena.view().has_won());

    const auto [turn, speed] = GENERATE(std::pair{1, 600}, std::pair{4, 300}, std::pair{12, 100});
    arena.state.turn = turn;
    CHECK((arena.view().score() == Score{200, 50, 400, 1000, speed, 30, 1680 + speed}));
}

TEST_CASE("the closest call is the lowest that the hero came back from") {
    Arena arena{Arena::corridor("@"), "[hero]\nhp = 6\neffects = { bleed = 3 }"};
    arena.play("wait", 2);
    CHECK_FALSE(arena.view().statistics().closest_call);
    arena.play("wait", 6);
    const CloseCall call = arena.view().statistics().closest_call.value();
    CHECK(call.health == 3);
    CHECK((call.cause == Cause{id_of<StatusDef>("bleed")}));

    Arena doomed{Arena::corridor("@"), "[hero]\nhp = 3\neffects = { bleed = 3 }"};
    doomed.play("wait", 3);
    REQUIRE(doomed.state.ending);
    CHECK_FALSE(doomed.view().statistics().closest_call);
}

}  // namespace
}  // namespace ark::test
