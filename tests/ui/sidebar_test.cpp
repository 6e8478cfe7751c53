#include "base/dice.hpp"
#include "base/lists.hpp"
#include "desk.hpp"
#include "support/catch.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"

// What the sidebar keeps when it is crowded.
namespace ark::ui::test {
namespace {

// The sidebar's rows, each with a newline, and their words run together as if nothing were wrapped.
struct SidebarText {
    std::string rows;
    std::string unwrapped;
};

std::string without_spaces(std::string text) {
    std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\n'; });
    return text;
}

SidebarText sidebar_of(Desk& desk) {
    const Rect area = desk.session().display.sidebar_area();
    const Buffer& cells = desk.shown().cells;
    std::string rows;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x)
            for (const char32_t code : cells.characters(cells[{x, y}])) text::append_character(rows, code);
        rows += '\n';
    }
    return {rows, without_spaces(rows)};
}

std::string health_of(const SeenActor& actor) {
    return std::to_string(actor.health) + '/' + std::to_string(actor.stats.health);
}

// Gives the number of foes that were left out.
int check_sidebar(Desk& desk) {
    const View view = desk.view();
    const text::Language& language = desk.session().language();
    const SidebarText sidebar = sidebar_of(desk);
    CAPTURE(desk.shown().text);
    CHECK(desk.shown().cells.cuts() == 0);
    CHECK(sidebar.rows.find(health_of(view.hero().body)) != std::string::npos);

    // Each creature uses up one showing of its health, and the announced blows have the first claim.
    std::vector<SeenActor> actors = view.actors();
    const auto strikes = [&](const SeenActor& actor) {
        return actor.is_foe() && view.intent(actor.id).kind == IntentKind::strike;
    };
    std::ranges::partition(actors, strikes);
    std::string unclaimed = sidebar.rows;
    unclaimed.erase(0, unclaimed.find('\n', unclaimed.find(desk.session().word("screen.side.mana"))));
    // A resource reads like health.
    for (const SeenActor& actor : actors)
        for (const Stock& stock : actor.resources) {
            const std::string label = text::label(language, stock);
            if (const std::size_t at = unclaimed.find(label); at != std::string::npos)
                unclaimed.erase(at, label.size());
        }
    int left_out = 0;
    bool lacks_a_blow = false;
    for (const SeenActor& actor : actors) {
        const std::size_t found = unclaimed.find(' ' + health_of(actor));
        if (found == std::string::npos) {
            ++left_out;
            lacks_a_blow = lacks_a_blow || strikes(actor);
            continue;
        }
        unclaimed.erase(found + 1, health_of(actor).size());
        if (strikes(actor))
            CHECK(sidebar.unwrapped.find(without_spaces(text::label(language, view.intent(actor.id)))) !=
                  std::string::npos);
        else CHECK(!lacks_a_blow);
    }
    CHECK((actors.empty() || left_out < count_of(actors)));
    if (left_out > 0)
        CHECK(sidebar.rows.find(language.say("screen.side.more", {{"count", left_out}})) != std::string::npos);
    return left_out;
}

std::string crowd(const Content& content, Dice& dice) {
    std::string cells(24, '.');
    std::string legend;
    for (int count = dice.between(2, 16), index = 0; index < count; ++index) {
        const MonsterDef& kind = dice.pick(content.monsters.rows);
        if (kind.side != Side::foe) continue;
        const char glyph = static_cast<char>('a' + index);
        cells[static_cast<std::size_t>(dice.between(0, 23))] = glyph;
        legend += std::string{"legend."} + glyph + " = { monster = '" + kind.key + "', state = 'chase'" +
                  (dice.chance(40) ? ", effects = { poison = 999, wet = 999 } }\n" : " }\n");
    }
    cells[9] = '@';
    std::string source = "map = '''\n########\n";
    for (std::size_t row = 0; row < 4; ++row) source += '#' + cells.substr(row * 6, 6) + "#\n";
    source += "########\n'''\n" + legend + "[hero.effects]\n";
    for (const std::string status : {"warded", "envenomed", "fireproof", "flying", "hasted", "wet"})
        if (dice.chance(70)) source += status + " = 999\n";
    return source;
}

}  // namespace

TEST_CASE("four foes and four statuses all fit at 80x24") {
    Desk desk(Mode::plain, GENERATE("bg", "de", "en", "es"));
    desk.in_scenario(R"(map = '''
######
#@.k##
#.aG##
#.c.>#
######
'''
legend.k = { monster = "keeper_unwound", state = "chase" }
legend.a = { monster = "archivist_ablaze", state = "chase", effects = { poison = 999 } }
legend.G = { monster = "clockwork_guard", state = "chase" }
legend.c = { monster = "drowned_novice", state = "chase" }
hero.effects = { warded = 999, invisible = 999, envenomed = 999, fireproof = 999 }
)");
    desk.type("wait");
    REQUIRE(std::ranges::any_of(desk.view().actors(), [&](const SeenActor& foe) {
        return desk.view().intent(foe.id).kind == IntentKind::strike;
    }));
    CHECK(check_sidebar(desk) == 0);
}

TEST_CASE("in any crowd a listed foe shows its health and its announced blow, and the rest are counted") {
    const std::string language = GENERATE("bg", "de", "en", "es");
    int cut_lists = 0;
    int blows = 0;
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        Dice dice{seed};
        Desk desk(seed % 2 == 0 ? Mode::plain : Mode::terminal, language);
        CAPTURE(language, seed);
        desk.in_scenario(crowd(desk.session().content(), dice));
        for (int turn = 0; turn < 4 && !desk.shown().page; ++turn) {
            cut_lists += check_sidebar(desk) > 0 ? 1 : 0;
            blows += desk.view().threats().empty() ? 0 : 1;
            // A long description takes rows from the sidebar.
            desk.type(turn == 1 ? "look around" : "wait!");
        }
    }
    CHECK(cut_lists > 10);
    CHECK(blows > 10);
}

TEST_CASE("the odds name a sleeper") {
    Desk desk;
    desk.in_corridor("g@.....w", std::string{chasing_goblin} + "[legend.w]\nmonster = 'wolf'\nstate = 'asleep'\n")
        .type("wait");
    const Duel duel = desk.view().duel(desk.view().actor_at({8, 1}).value().id);
    CAPTURE(desk.shown().text);
    CHECK(desk.shown().shows("wolf " + std::to_string(duel.theirs.percent) + '%'));
}

}  // namespace ark::ui::test
