#include "autoplay/auto_action.hpp"
#include "bots/player.hpp"

#include "text/table.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

const std::string cell_block = "map = \"\"\"\n######\n#@..B#\n######\n\"\"\"\nlegend.B = { monster = \"bear\" }\n";

const Who you{hero_actor(0), {}, {1, 1}, Witnesses::all()};

Who monster_called(std::string_view key, Witnesses seen_by = Witnesses::all()) {
    return {ActorId{9}, test::id_of<MonsterDef>(key), {2, 1}, seen_by};
}

std::string told(std::string_view code, const std::vector<EventKind>& facts) {
    Events events;
    for (const EventKind& fact : facts) events.push_back({Witnesses::all(), fact});
    return test::GameTable{cell_block, code}.told(events);
}

// One of each event that is about a creature, in each of its variants.
std::vector<EventKind> facts_about(const Who& who, const Who& other) {
    const auto fire = test::id_of<ElementDef>("fire");
    const auto itch = test::id_of<StatusDef>("itch");
    const auto door = test::id_of<TerrainDef>("door");
    const auto nudge = test::id_of<AbilityDef>("nudge");
    const auto bolt = test::id_of<FormDef>("bolt");
    const SeenItem pins{test::id_of<ItemDef>("test_pin"), Category::missile, 2};
    std::vector<EventKind> facts{event::Healed{who, 2},
                                 event::Died{who, {}},
                                 event::StatusGained{who, itch},
                                 event::StatusEnded{who, test::id_of<StatusDef>("stunned")},
                                 event::Announced{other, {}, {}},
                                 event::Announced{other, nudge, {}},
                                 event::StruckNobody{who},
                                 event::PowerUsed{who, nudge, {}, {}},
                                 event::PowerUsed{who, Spell{bolt, fire}, {}, {}},
                                 event::PowerUsed{who, pins, {}, {}},
                                 event::Morphed{other, test::id_of<MonsterDef>("giant")},
                                 event::Stole{other, who, pins},
                                 event::Stole{other, who, {}, 5},
                                 event::Learned{who, bolt},
                                 event::Learned{who, fire},
                                 event::Learned{who, test::id_of<TalentDef>("seasoned")},
                                 event::TrapSprung{who, door},
                                 event::Hurt{who, 1, 1, {}, fire},
                                 event::Attacked{other, who, BlowResult::hit, 1, 1, true}};
    for (const Cause cause :
         std::initializer_list<Cause>{Mishap::own_doing, Mishap::fall, Mishap::slam, Mishap::fate, itch, door,
                                      test::id_of<CloudDef>("steam"), test::id_of<MonsterDef>("bear")}) {
        facts.emplace_back(event::Hurt{who, 1, 0, cause, {}});
        facts.emplace_back(event::RunEnded{{Outcome::died, cause, {}}});
    }
    for (const BlowResult blow : values_of<BlowResult>) {
        facts.emplace_back(event::Attacked{who, other, blow, 1});
        facts.emplace_back(event::Attacked{other, who, blow, 1});
    }
    for (const Motion motion : values_of<Motion>)
        if (motion != Motion::dashed) facts.emplace_back(event::Moved{who, motion, {}});
    for (const Change change : values_of<Change>) facts.emplace_back(event::Changed{other, change});
    for (const DoorAction work : values_of<DoorAction>) facts.emplace_back(event::DoorMoved{who, work, {}, door});
    for (const Notice notice : values_of<Notice>) facts.emplace_back(event::Noted{notice});
    for (const ItemAction handling : values_of<ItemAction>)
        for (const Category category : values_of<Category>)
            facts.emplace_back(event::ItemHandled{who, handling, {pins.appearance, category}, Letter{1}});
    return facts;
}

TEST_CASE("every event, refusal and stop is a whole sentence in every language") {
    for (const std::string_view code : test::languages) {
        const test::GameTable table{cell_block, code};
        std::vector<std::string> sentences;
        for (const Who& who : {you, monster_called("bear"), monster_called("bear", {})})
            for (const EventKind& fact : facts_about(who, monster_called("cub")))
                sentences.push_back(table.told(Events{{Witnesses::all(), fact}}));
        for (const Refusal refusal : values_of<Refusal>)
            sentences.push_back(explain(table.language, table.view, action::Wait{}, refusal));
        for (const autoplay::Stop stop : values_of<autoplay::Stop>)
            sentences.push_back(explain_stop(table.language, table.view, name_of(stop)));
        for (const std::string& sentence : sentences) {
            INFO(code << ": " << sentence);
            CHECK((test::is_worded(sentence) && capitalised(sentence) == sentence &&
                   sentence.find_last_of(".!") == sentence.size() - 1));
        }
    }
}

TEST_CASE("sentences have the right article and case") {
    const Who bear = monster_called("bear");
    const std::vector<EventKind> blows{event::Attacked{you, bear, BlowResult::hit, 3},
                                       event::Attacked{bear, you, BlowResult::miss}};
    CHECK(told("en", blows) == "You hit the bear for 3.\nThe bear misses you.");
    CHECK(told("de", blows) == "Du triffst den braunen Bären: 3 Schaden.\nDer braune Bär verfehlt dich.");
    CHECK(told("bg", blows) == "Удряш сивия мечок и нанасяш 3 щети.\nСивият мечок не те улучва.");
    CHECK(told("es", blows) == "Golpeas al oso pardo: 3 de daño.\nEl oso pardo no te acierta.");
}

TEST_CASE("the unseen is something, and what a hero did not perceive is not told") {
    const EventKind bite = event::Attacked{monster_called("bear", {}), you, BlowResult::hit, 2};
    CHECK(told("en", {bite}) == "Something hits you for 2.");
    CHECK(told("bg", {bite}) == "Нещо те удря и ти нанася 2 щети.");
    CHECK(test::GameTable{cell_block}.told(Events{{Witnesses::only(hero_actor(1)), bite}}).empty());
}

TEST_CASE("another hero is called by name") {
    const Content& content = test::workshop().content;
    const ClassId tester = test::id_of<ClassDef>("tester");
    const run::Run run{content, {content.tuning.campaign, 1, {{"Ana", tester}, {"bo\x1b", tester}}}};
    const Who second{hero_actor(1), {}, {}, Witnesses::all()};
    Messages messages;
    tell(Language{test::workshop(), "es"}, run.view(),
         Events{{Witnesses::all(), event::Attacked{monster_called("cub"), second, BlowResult::hit, 1}}}, messages);
    CHECK(messages == Messages{{"El osezno golpea a bo\ufffd: 1 de daño.", Tone::bad}});
}

TEST_CASE("a pack that wakes takes one sentence") {
    const EventKind woke = event::Changed{monster_called("bear"), Change::woke};
    CHECK(told("en", {woke, woke, event::Changed{monster_called("cub"), Change::woke}}) ==
          "2 bears wake up.\nThe bear cub wakes up.");
    CHECK(told("bg", {woke, woke}) == "2 сиви мечока се събуждат.");
}

TEST_CASE("a kill is told without the dying monster's ailments, or a battle that nobody saw") {
    const Who bear = monster_called("bear");
    CHECK(told("en", {event::BattleBegan{}, event::Changed{bear, Change::woke},
                      event::StatusGained{bear, test::id_of<StatusDef>("itch")}, event::Died{bear, {}},
                      event::BattleEnded{BattleResult::won, 1, 3, {{test::id_of<ItemDef>("test_pin")}}}}) ==
          "The bear dies.\nSpoils: 3 gold and a pin.");
}

TEST_CASE("playing tells what was done, and a refusal what is wrong") {
    test::GameTable table{cell_block};
    CHECK(table.play("north") == "A wall blocks the way.");
    CHECK(table.play("drop pins").starts_with("You drop 5 pins."));
    CHECK(table.play("pickup").starts_with("You pick up 5 pins (c)."));
    CHECK(table.play("throw pin at bear").starts_with("You throw a pin."));
    CHECK(table.play("zap rod at bear").starts_with("You point the rod."));
    CHECK(table.play("throw tonic at bear").starts_with("You throw a tonic of fire."));
}

TEST_CASE("a bot's games are told and narrated without a missing message") {
    const Library& library = builtin_library();
    const Content& content = library.content;
    std::uint32_t seed = 0;
    for (const std::string_view code : test::languages) {
        const Language language{library, code};
        const auto& classes = content[content.tuning.campaign].classes;
        ++seed;
        run::Run run{content, {content.tuning.campaign, seed, {{"Mira", classes[seed % classes.size()]}}}};
        const auto player = bots::make_player(bots::Bot::tactician, seed);
        Narrator narrator;
        int lines = 0;
        for (int commands = 0; commands < 1500 && !run.has_ended(); ++commands) {
            run.play({hero_actor(0), player->choose(run.view(), run.events())});
            Messages messages = narrator.news(language, run.view(), run.events());
            tell(language, run.view(), run.events(), messages);
            for (const Message& message : messages)
                if (!test::is_worded(message.text)) FAIL_CHECK(code << ": " << message.text);
            lines += static_cast<int>(messages.size());
        }
        CHECK(lines > 20);
    }
}

TEST_CASE("a talent and a trap may have sentences of their own") {
    const auto web = test::id_of<TerrainDef>("web");
    CHECK(told("en", {event::TrapSprung{you, web}}) == "You are caught in a web!");
    CHECK(told("en", {event::TrapSprung{monster_called("goblin"), web}}) == "The goblin is caught in a web.");
    CHECK(told("en", {event::Learned{you, test::id_of<TalentDef>("vitality")}}) == "Your full health grows for good.");
}

TEST_CASE("of two changes in a row to the ground, only the last is told") {
    const auto verdure = test::id_of<ElementDef>("verdure");
    const auto grass = test::id_of<TerrainDef>("grass");
    CHECK(told("en", {event::Reacted{{2, 1}, verdure, test::id_of<TerrainDef>("floor"), grass},
                      event::Reacted{{2, 1}, verdure, grass, test::id_of<TerrainDef>("tall_grass")}}) ==
          "Tall grass springs up.");
}

}  // namespace
}  // namespace ark::text
