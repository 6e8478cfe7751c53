#include <nlohmann/json.hpp>
#include <set>

#include "base/grid/sight.hpp"
#include "base/utf8.hpp"
#include "bots/player.hpp"
#include "observe/observation.hpp"
#include "rules/actions/dashes.hpp"
#include "support/meddling.hpp"
#include "support/mid_run.hpp"
#include "text/commands/request.hpp"

// The game in a frame, held against the View.
namespace ark::test {
namespace {

using Json = nlohmann::json;

Json frame_of(const View& view) {
    std::string out;
    {
        JsonWriter json{out};
        observe::write_json(json, {.game = observe::ObservedGame{.view = view, .has_details = true}});
    }
    return Json::parse(out);
}

std::vector<Action> all_that_can_be_aimed(const View& view) {
    std::vector<Action> actions{action::Attack{}};
    for (const SeenPackItem& held : view.pack()) {
        if (view.aim_of(action::Use{held.letter})) actions.emplace_back(action::Use{held.letter});
        actions.emplace_back(action::Throw{held.letter, {}});
    }
    for (const FormId form : view.hero().forms)
        for (const ElementId element : view.hero().elements) actions.emplace_back(action::Cast{form, element});
    for (const SeenSkill& skill : view.skills()) actions.emplace_back(action::Skill{skill.ability});
    return actions;
}

template <class Visit>
void for_each_cell(const View& view, const Visit& visit) {
    for (int y = 0; y < view.size().height; ++y)
        for (int x = 0; x < view.size().width; ++x) visit(Point{x, y});
}

// As docs/programs/frames.md says to read them.
std::set<std::string> lines_in_aims(const View& view, const Json& frame) {
    std::set<std::string> lines;
    for (const Json& aim : frame["aims"]) {
        for_each_cell(view, [&](Point cell) {
            const int steps_away = distance(view.at(), cell);
            const bool accepts = aim.contains("only")
                                     ? contains(aim["only"], Json{cell.x, cell.y})
                                     : frame["visible"][cell.y].get_ref<const std::string&>()[cell.x] == '1' &&
                                           aim["min_range"] <= steps_away && steps_away <= aim["range"];
            if (accepts)
                lines.insert(aim["line"].get<std::string>() + ' ' + std::to_string(cell.x) + ' ' +
                             std::to_string(cell.y));
        });
    }
    return lines;
}

std::set<std::string> lines_accepted(const View& view) {
    std::set<std::string> lines;
    for (const Action& action : all_that_can_be_aimed(view)) {
        for_each_cell(view, [&](Point cell) {
            const Action aimed = text::aimed_at(action, cell);
            if (view.check(aimed).accepted()) lines.insert(canonical_line(view.content(), aimed));
        });
    }
    return lines;
}

void check_terrain(const View& view, const Json& frame) {
    std::set<std::string> signs;
    for (int y = 0; y < view.size().height; ++y) {
        std::string_view row = frame["terrain"][y].get_ref<const std::string&>();
        std::vector<std::string> told;
        std::vector<std::string> known;
        std::string glyphs;
        for (int x = 0; x < view.size().width; ++x) {
            const std::optional<TerrainId> terrain = view.terrain({x, y});
            known.push_back(terrain ? view.content()[*terrain].key : "");
            glyphs += terrain ? static_cast<char>(view.content()[*terrain].look.glyph.code) : ' ';
        }
        while (!row.empty()) {
            std::string sign;
            append_character(sign, take_character(row));
            told.push_back(sign == " " ? "" : frame["legend"].at(sign)["kind"].get<std::string>());
            if (sign != " ") signs.insert(sign);
        }
        REQUIRE(told == known);
        REQUIRE(frame["map"][y] == glyphs);
    }
    CHECK(signs.size() == frame["legend"].size());
}

TEST_CASE("aims give exactly the cells that the rules accept, for every skill there is") {
    Content content = content_with_secrets();
    for (ClassDef& hero_class : content.classes.rows)
        for (const TalentDef& talent : content.talents.rows)
            for (const AbilityId skill : talent.passive.abilities) add_once(hero_class.body.passive.abilities, skill);
    int choosy = 0;
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const Arena arena = random_arena(content, seed, dice);
        const Json frame = frame_of(arena.view());
        REQUIRE(lines_in_aims(arena.view(), frame) == lines_accepted(arena.view()));
        for (const Json& aim : frame["aims"]) choosy += aim.contains("only") ? 1 : 0;
    }
    CHECK(choosy > 20);
}

TEST_CASE("a dash has room just where a ray through the hero's belief finds a free cell") {
    const Content content = content_with_secrets();
    std::array<int, 2> verdicts{};
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        Dice dice{seed};
        const Arena arena = random_arena(content, seed, dice);
        const rules::ReadContext context{content, arena.state};
        const Actor& hero = arena.state.here.actors.front();
        const rules::Belief belief{context, hero};
        const PlaceIndex& index = belief.context().index();
        const effect::Dash dash{.leap = seed % 2 == 0};
        rules::DashRoom room{context, hero, dash};
        for_each_cell(arena.view(), [&](Point goal) {
            bool has_room = false;
            for (const Point cell : ray(index.transparent, hero.at, goal, distance(hero.at, goal))) {
                has_room = index.open[cell] && !index.chasms[cell] && !index.occupied[cell];
                if (has_room || !dash.leap || !index.open[cell]) break;
            }
            CAPTURE(seed, goal.x, goal.y);
            if (!hero.has(Trait::flies)) REQUIRE(room.leads_towards(goal) == has_room);
            ++verdicts[has_room ? 1 : 0];
        });
    }
    CHECK(std::ranges::min(verdicts) > 200);
}

TEST_CASE("the aims and the terrain of a game's frames are true") {
    for (std::uint32_t seed = 0; seed < 10; ++seed) {
        Content content = core();
        Events events;
        State state = start_in_mid_run(content, seed, events);
        const View view{content, state, hero_actor(0)};
        const auto bot = bots::make_player(bots::Bot::tactician, seed);
        for (int i = 0; i < 200 && !state.ending; ++i) {
            CAPTURE(seed, i);
            if (i % 25 == 0) {
                const Json frame = frame_of(view);
                REQUIRE(lines_in_aims(view, frame) == lines_accepted(view));
                check_terrain(view, frame);
            }
            const Action action = bot->choose(view, events);
            events.clear();
            rules::play(content, state, {hero_actor(0), action}, events);
        }
    }
}

TEST_CASE("every terrain has a sign of its own, even when all are known at once") {
    const Content& content = core();
    Arena arena{Arena::corridor("@" + std::string(100, '.'))};
    Memory& memory = arena.state.here.memories.front();
    auto cell = memory.terrain.begin();
    for (const TerrainId terrain : content.terrains.by_key) *cell++ = terrain;
    rules::restore(content, arena.state);
    const Json frame = frame_of(arena.view());
    CHECK(frame["legend"].contains("Ā"));
    check_terrain(arena.view(), frame);
}

TEST_CASE("nothing that the hero cannot perceive changes a frame") {
    const Content content = content_with_secrets();
    int changes = 0;
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        Dice dice{seed};
        const Arena arena = random_arena(content, seed, dice);
        const State twin = changed_unseen(arena, dice, changes);
        REQUIRE(Json::diff(frame_of(arena.view()), frame_of({content, twin, hero_actor(0)})) == Json::array());
    }
    CHECK(changes > 600);
}

TEST_CASE("an unknown potion gives away nothing of what it is") {
    const Content& content = core();
    Arena arena{Arena::corridor("@...")};
    std::set<std::string> told;
    int kinds = 0;
    for (const Disguise& disguise : arena.state.disguises) {
        if (disguise.seen_through || content[disguise.item].category != Category::potion) continue;
        State state = arena.state;
        state.heroes.front().pack = {{Letter{}, {disguise.item}}};
        rules::restore(content, state);
        Json frame = frame_of({content, state, hero_actor(0)});
        frame["inventory"][0].erase("kind");
        told.insert(frame.dump());
        ++kinds;
    }
    CHECK(kinds > 5);
    CHECK(told.size() == 1);
}

}  // namespace
}  // namespace ark::test
