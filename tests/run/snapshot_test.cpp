#include <fmt/format.h>

#include "bots/player.hpp"
#include "run/codec/save_writer.hpp"
#include "run/limits.hpp"
#include "run/replay.hpp"
#include "run/results.hpp"
#include "world/state.hpp"

namespace ark::test {

namespace {

run::Run in_battle(std::uint32_t seed) {
    run::Run run = new_run(seed, hardy_core());
    ramble(run, 150);
    while (!run.view().battle()) ramble(run, 1);
    return run;
}

std::string refusal_of(std::string_view save) { return code_of(snapshot_in(hardy_core(), save)); }

void require_round_trip(const run::Run& run) {
    must(run::write_checked_save(run, run::heading_of(run, first_run, first_run, {}), run::SaveParts::state));
}

}  // namespace

TEST_CASE("a run saved and loaded after every command goes on as if it never was") {
    const std::uint32_t seed = GENERATE(0U, 1U, 2U);
    run::Run straight = new_run(seed, hardy_core());
    run::Run reloaded = new_run(seed, hardy_core());
    Rambler player(seed, 25);
    int in_battle = 0;
    constexpr int commands = 700;
    while (straight.commands() < commands && !straight.has_ended()) {
        const Command command{hero_actor(0), player.choose(straight.view())};
        REQUIRE(straight.play(command).refusal == reloaded.play(command).refusal);
        reloaded = run::run_of(must(snapshot_in(hardy_core(), save_of(reloaded))));
        REQUIRE(reloaded.hash() == straight.hash());
        REQUIRE(reloaded.view().sight() == straight.view().sight());
        in_battle += straight.view().battle() ? 1 : 0;
    }
    CHECK(in_battle > 10);
    CHECK(in_battle < commands - 10);
    CHECK(must(verify_with(hardy_core(), reloaded.recording())).end == straight.checkpoint());
}

TEST_CASE("every region's states can be saved, and play on the same") {
    const std::uint32_t seed = GENERATE(3U, 4U, 5U);
    run::Run straight = new_run(seed, hardy_core());
    Rambler player(seed);
    while (!straight.has_ended() && straight.commands() < 12'000) {
        run::Run reloaded = run::run_of(must(snapshot_in(hardy_core(), save_of(straight, run::SaveParts::state))));
        Rambler twin = player;
        player.play(straight, 60);
        twin.play(reloaded, 60);
        REQUIRE(reloaded.hash() == straight.hash());
    }
    CHECK(straight.view().statistics().deepest >= 7);
}

TEST_CASE("no state that the tactician reaches is refused") {
    const std::uint32_t seed = GENERATE(range(0U, 6U));
    run::Run run = new_run(seed);
    const std::unique_ptr<bots::Player> player = bots::make_player(bots::Bot::tactician, seed);
    while (!run.has_ended() && run.commands() < 6000) {
        run.play({hero_actor(0), player->choose(run.view(), run.events())});
        if (run.has_ended() || run.commands() % (run.view().threats().empty() ? 50 : 3) == 0) require_round_trip(run);
    }
}

TEST_CASE("adventures are saved with their talks, flags and the places left behind") {
    Problems problems;
    const std::optional<Pack> pack = open_pack(checkout + "/data/packs/saltlight", problems);
    REQUIRE(pack);
    const std::optional<Library> library = load_packs(builtin_library(), {*pack}, {}, problems);
    REQUIRE(library);
    const Content content = hardened(library->content);
    run::Run run = new_run(0, content);
    Rambler player(1, 40);
    while (!run.has_ended() && run.commands() < 1500) {
        player.play(run, run.view().dialogue() ? 1 : 25);
        require_round_trip(run);
    }
    CHECK(!run.state().elsewhere.empty());
    CHECK(must(verify_with(content, run.recording())).end == run.checkpoint());
}

TEST_CASE("two heroes are saved and recorded") {
    Setup setup = setup_of(1);
    setup.heroes.push_back(setup_of(2, core(), "Jo").heroes.front());
    run::Run run(core(), setup);
    ramble(run, 120);
    CHECK(*must(snapshot_in(core(), save_of(run))).moment.state == run.state());
    CHECK(must(verify_with(core(), run.recording())).end == run.checkpoint());
}

TEST_CASE("a save names content by key, so it opens when the tables are in another order") {
    const run::Run run = in_battle(1);
    Content shuffled = hardy_core();
    std::reverse(shuffled.monsters.rows.begin(), shuffled.monsters.rows.end());
    for (MonsterId& id : shuffled.monsters.by_key)
        id.index = static_cast<std::uint16_t>(shuffled.monsters.rows.size() - 1 - id.index);

    const run::Snapshot snapshot = must(snapshot_in(shuffled, save_of(run)));
    const auto& actors = run.state().here.actors;
    REQUIRE(actors.size() > 1);
    for (std::size_t i = 1; i < actors.size(); ++i)
        CHECK(shuffled[*snapshot.moment.state->here.actors[i].kind].key == hardy_core()[*actors[i].kind].key);
}

TEST_CASE("a save opens when its hero's class has been weakened since") {
    const run::Snapshot snapshot = must(snapshot_in(core(), save_of(in_battle(1))));
    const Actor& hero = snapshot.moment.state->here.actors[0];
    CHECK(hero.health == hero.stats().health);
}

TEST_CASE("a damaged save is refused with its cause") {
    const std::string save = save_of(in_battle(1));
    CHECK(refusal_of(save) == "none");
    CHECK(refusal_of("") == "empty");
    CHECK(refusal_of("north\nsouth\n") == "not_a_save");
    CHECK(refusal_of(replaced(save, "\"gold\":", "\"gold\":9")) == "edited");
    CHECK(refusal_of(replaced(save, "\"format\":2", "\"format\":0")) == "edited");
    CHECK(refusal_of(replaced(save, "\"format\":2", "\"format\":3")) == "newer_format");
    CHECK(refusal_of(run::write_envelope("\"anything\":1", run::save_format + 1)) == "newer_format");
    for (std::size_t size = 1; size + 1 < save.size(); size += 1 + size / 8)
        CHECK(refusal_of(save.substr(0, size)) == "truncated");
    for (std::size_t at = 0; at + 1 < save.size(); at += 1 + at / 16) {
        std::string flipped = save;
        flipped[at] ^= 1;
        CHECK(refusal_of(flipped) != "none");
    }
}

TEST_CASE("a save that went through Windows is the same save") {
    const std::string save = save_of(in_battle(1));
    CHECK(refusal_of("\xef\xbb\xbf" + replaced(save, "\n", "\r\n") + "\r\n") == "none");
    CHECK(refusal_of(save.substr(0, save.size() - 1)) == "none");
}

TEST_CASE("a save says which pack or definition is missing") {
    Content with_pack = hardy_core();
    with_pack.packs.push_back({"dragons", "2"});
    const std::string with_dragon = forged(save_of(new_run(0, with_pack)), R"("kind":"sword")", R"("kind":"fang")");
    CHECK(snapshot_in(core(), with_dragon).error() == run::Error{run::ErrorCode::missing_pack, "dragons"});

    const std::string save = forged(save_of(new_run(0)), R"("class":"fighter")", R"("class":"bard\u001b")");
    CHECK(snapshot_in(core(), save).error() == run::Error{run::ErrorCode::unknown_key, "class.bard?"});
}

TEST_CASE("a field that a save lacks takes its default, unless it has none") {
    const std::string save = save_of(new_run(0));
    CHECK(*must(snapshot_in(core(), forged(save, R"("enchantments":0,)", ""))).moment.state == new_run(0).state());
    CHECK(code_of(snapshot_in(core(), forged(save, R"("kind":"sword",)", ""))) == "impossible");
}

TEST_CASE("a save past the limits is refused before it is parsed") {
    CHECK(refusal_of(std::string(run::max_save_bytes + 1, ' ')) == "too_large");
    CHECK(snapshot_in(core(), run::write_envelope("\"state\":" + std::string(1'000'000, '['))).error().detail ==
          "nesting");
}

TEST_CASE("a save with a right checksum and impossible contents is refused") {
    const run::Run run = in_battle(1);
    const auto refusal_after = [&](void (*spoil)(State&)) {
        State state = run.state();
        // The hero may have dropped everything on the way.
        state.heroes[0].former_letters.clear();
        if (state.heroes[0].pack.empty()) state.heroes[0].pack.push_back({.item = {state.found.at(0)}});
        spoil(state);
        std::string body = must(run::open_envelope(save_of(run, run::SaveParts::heading))).body + ",\n";
        body += run::member_text(hardy_core(), "state", state);
        return refusal_of(run::write_envelope(body));
    };
    CHECK(refusal_after([](State&) {}) == "none");

    const std::vector<void (*)(State&)> spoilers{
        [](State& state) { state.heroes.clear(); },
        [](State& state) { state.heroes[0].former_letters = {{state.heroes[0].pack[0].letter, {state.found.at(0)}}}; },
        [](State& state) { state.here.memories[0].last_seen.at(0).turn = state.turn + 1; },
        [](State& state) { state.heroes.push_back(state.heroes[0]); },
        [](State& state) { state.heroes[0].name = "a\x1b[2J"; },
        [](State& state) { state.gold = -1; },
        [](State& state) { state.heroes[0].mana = 9999; },
        [](State& state) { state.heroes[0].pack.push_back(state.heroes[0].pack.back()); },
        [](State& state) { state.heroes[0].pack.back().letter = Letter{26}; },
        [](State& state) { state.heroes[0].pack[0].item.count = 0; },
        [](State& state) { state.heroes[0].talents_chosen = 99; },
        [](State& state) { state.here.actors.clear(); },
        [](State& state) { state.here.actors[0].health = 0; },
        [](State& state) { state.here.actors[0].health = 99'999; },
        [](State& state) { state.here.actors[0].at = {127, 127}; },
        [](State& state) { state.here.actors[0].due += 99'999 * ticks_per_turn; },
        [](State& state) { state.here.actors[1].at = state.here.actors[0].at; },
        [](State& state) { state.here.actors[1].kind.reset(); },
        [](State& state) { state.here.actors[1].id = state.next_actor; },
        [](State& state) { std::swap(state.here.actors[0], state.here.actors[1]); },
        [](State& state) { state.here.memories.clear(); },
        [](State& state) { state.here.memories[0].terrain = Grid<TerrainId>({2, 2}); },
        [](State& state) { state.here.terrain[{0, 0}] = {}; },
        [](State& state) { state.here.dark = BitGrid({3, 3}); },
        [](State& state) { state.elsewhere.push_back(state.here); },
        [](State& state) { state.here.terrain[state.here.actors[0].at] = core().tuning.wall; },
        [](State& state) { state.here.schedule = {{1, {timer::Burn{{0, 0}, core().tuning.wall, 1}}}}; },
        [](State& state) { state.ending = Ending{}; },
        [](State& state) { state.turn = -1; },
        [](State& state) { state.now += 99'999 * ticks_per_turn; },
        [](State& state) { state.heroes[0].battle->began = state.turn + 1; },
    };
    for (std::size_t i = 0; i < spoilers.size(); ++i) {
        CAPTURE(i);
        CHECK(refusal_after(spoilers[i]) == "impossible");
    }
    for (const char* seed :
         {R"("seed":"1")", R"("seed":1.5)", R"("seed":-1)", R"("seed":4294967296)", R"("sed":1)", R"("seed":1,"x":1)"})
        CHECK(refusal_of(forged(save_of(run), R"("seed":1)", seed)) == "impossible");
}

// The sanitizers and the rules' assertions are half of this test.
TEST_CASE("whatever one number of a save is changed to, it is refused or can be played") {
    const std::string body = must(run::open_envelope(save_of(in_battle(2), run::SaveParts::state))).body;
    Dice dice{7};
    int played = 0;
    for (std::size_t at = body.find("\"state\":"); at < body.size(); ++at) {
        if (std::isdigit(static_cast<unsigned char>(body[at])) == 0 || !contains(std::string_view(":[,"), body[at - 1]))
            continue;
        static constexpr std::array numbers{-100'000'000, -1, 0, 1, 2, 30, 127, 9999, 100'000'000};
        std::string edited = body;
        edited.replace(at, body.find_first_not_of("0123456789", at) - at, std::to_string(dice.pick(numbers)));
        CAPTURE(edited.substr(at - 40, 60));
        run::Result<run::Snapshot> snapshot = snapshot_in(hardy_core(), run::write_envelope(edited));
        if (!snapshot) continue;
        run::Run run = run::run_of(std::move(*snapshot));
        const int before = run.commands();
        ramble(run, 30);
        CHECK((run.commands() == before + 30 || run.view().ending()));
        ++played;
    }
    CHECK(played > 20);
}

}  // namespace ark::test
