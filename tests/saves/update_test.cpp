#include "content/load/packs/archive.hpp"
#include "saves/save_folder.hpp"
#include "world/state.hpp"

namespace ark::test {
namespace {

using saves::UpdateResult;

const std::string relic = R"(
[item.relic]
like = "sword"
frequency = 0
[monster.imp]
like = "goblin"
[extend.class.fighter]
health = 900
kit.add = [{ item = "relic" }]
[campaign.tower]
start = "cell"
classes = ["fighter"]
[place.cell]
map = '''
############
#@........i#
#.........>#
############
'''
legend.i = { monster = "imp" }
)";

std::vector<PackName> pack_named(const std::string& id) { return {{id, ""}}; }

std::string install_tower(const SaveFolder& folder, const std::string& text = relic) {
    return folder.installed().add("tower", {{"a.toml", text}, {"locales/en.toml", "item.relic.name = \"old relic\""}},
                                  "campaign = \"tower\"");
}

void wait_turns(saves::SavedRun& saved, int turns) {
    for (int i = 0; i < turns; ++i) REQUIRE(saved.run().play({hero_actor(0), action::Wait{}}).accepted());
    REQUIRE(code_of(saved.record()) == "none");
    REQUIRE(code_of(saved.after_frame()) == "none");
}

// Five turns are in a snapshot, and four more in the journal alone.
run::Checkpoint kill_in_the_tower(const SaveFolder& folder) {
    install_tower(folder);
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(new_run(0, folder.content(pack_named("tower")))).saved;
    wait_turns(saved, 5);
    wait_turns(saved, 4);
    return saved.run().checkpoint();
}

Names pack_of(const run::Run& run) {
    Names keys;
    for (const SeenPackItem& held : run.view().pack()) keys.push_back(run.content()[*held.item.kind()].key);
    return keys;
}

Library builtin_with(const std::string& text) {
    const Shelf shelf;
    shelf.add("update", {{"a.toml", text}});
    Library library = shelf.load({"update"});
    library.content.packs.pop_back();
    return library;
}

TEST_CASE("a new version string changes nothing") {
    const SaveFolder folder;
    const run::Checkpoint shown = kill_in_the_tower(folder);
    write_file(folder.installed().path("tower/pack.toml"), "id = \"tower\"\nversion = \"2\"\ncampaign = \"tower\"");
    saves::Store store = folder.store();
    const saves::Opened opened = must(store.open(first_run));
    CHECK(opened.saved.run().checkpoint() == shown);
    CHECK(opened.update.result == UpdateResult::unchanged);
    CHECK(opened.damaged.empty());
}

TEST_CASE("an author's edit reaches a killed run after its last shown turn, and all of it replays exactly") {
    const SaveFolder folder;
    const run::Checkpoint shown = kill_in_the_tower(folder);
    install_tower(folder, replaced(relic, "health = 900", "health = 50"));
    run::Checkpoint end;
    {
        saves::Store store = folder.store();
        saves::Opened opened = must(store.open(first_run));
        CHECK(opened.update.result == UpdateResult::updated);
        CHECK(opened.saved.run().commands() == shown.commands);
        CHECK(opened.saved.run().view().health() == 50);
        CHECK(opened.saved.run().labels().empty());
        wait_turns(opened.saved, 3);
        end = opened.saved.run().checkpoint();
    }
    std::filesystem::remove_all(folder.installed().path("tower"));
    saves::Store store = folder.store();
    const run::Verified verified = must(run::verify(file_text(folder.journal()), store.content_finder()));
    CHECK(verified.end == end);
    CHECK(verified.is_exact);
    CHECK(folder.files("content").size() == 2);
}

TEST_CASE("a run goes on with the kept copy of a pack that is gone, broken, or no longer has what it holds") {
    const SaveFolder folder;
    const run::Checkpoint shown = kill_in_the_tower(folder);
    const UpdateResult expected =
        GENERATE(UpdateResult::pack_missing, UpdateResult::pack_broken, UpdateResult::does_not_fit);
    if (expected == UpdateResult::pack_missing) std::filesystem::remove_all(folder.installed().path("tower"));
    else install_tower(folder, expected == UpdateResult::pack_broken ? "[item" : replaced(relic, "relic", "sabre"));

    for (int start = 0; start < 2; ++start) {
        saves::Store store = folder.store();
        saves::Opened opened = must(store.open(first_run));
        CHECK(opened.update.result == expected);
        CHECK(opened.saved.run().checkpoint() == shown);
        CHECK(contains(pack_of(opened.saved.run()), "relic"));
        CHECK(store.library_for(*store.runs().at(0).summary).message("en", "item.relic.name")->pattern == "old relic");
        REQUIRE(code_of(opened.saved.snapshot()) == "none");
    }
    install_tower(folder, replaced(relic, "health = 900", "health = 50"));
    CHECK(must(folder.store().open(first_run)).update.result == UpdateResult::updated);
}

TEST_CASE("a pack says what it has renamed and removed") {
    const SaveFolder folder;
    const run::Checkpoint shown = kill_in_the_tower(folder);
    install_tower(folder, replaced(replaced(relic, "relic", "sabre"), "imp", "fiend") +
                              "[renamed.item]\nrelic = \"sabre\"\n[removed]\nmonster = [\"imp\"]");
    saves::Store store = folder.store();
    saves::Opened opened = must(store.open(first_run));
    const run::Run& run = opened.saved.run();
    CHECK(opened.update.result == UpdateResult::updated);
    CHECK(run.commands() == shown.commands);
    CHECK(contains(pack_of(run), "sabre"));
    CHECK(run.state().here.actors.size() == 1);
    wait_turns(opened.saved, 3);
    CHECK(must(run::verify(run.recording(), store.content_finder())).end == run.checkpoint());
}

TEST_CASE("mistakes in what a pack has renamed or removed are named") {
    CHECK_THAT(problems_in("[renamed.item]\nblade = \"swrod\""),
               Catch::Matchers::StartsWith("2:9: unknown item \"swrod\""));
    CHECK_THAT(problems_in("[removed]\nitem = [\"sword\"]"),
               Catch::Matchers::StartsWith("2:9: item \"sword\" is still defined"));
    CHECK_THAT(problems_in("[removed]\nitems = [\"blade\"]"),
               Catch::Matchers::StartsWith("2:1: unknown kind of definition"));
}

TEST_CASE("resuming with a pack does not bind the run to it, and only playing with a mod labels it") {
    const SaveFolder folder;
    const Shelf elsewhere;
    const std::string mod = elsewhere.add("mod", {{"a.toml", "[extend.class.fighter]\nhealth = 900"}});
    REQUIRE(code_of(folder.store().begin(new_run(0)).saved.leave()) == "none");
    for (const int turns : {0, 1}) {
        {
            saves::Store store = folder.store(Saving::to_disk, {mod});
            saves::Opened opened = must(store.open(first_run));
            CHECK(opened.update.result == UpdateResult::modded);
            CHECK(opened.saved.run().view().hero().body.stats.health == 900);
            wait_turns(opened.saved, turns);
            REQUIRE(code_of(opened.saved.leave()) == "none");
        }
        saves::Store store = folder.store();
        const saves::Opened opened = must(store.open(first_run));
        CHECK(&opened.saved.run().content() == &core());
        CHECK(opened.saved.run().packs() == core().packs);
        CHECK(opened.saved.run().labels().has(run::Label::modded) == (turns > 0));
    }
}

TEST_CASE("a slot resumes its run across an update, and opens without its pack") {
    const SaveFolder folder;
    kill_in_the_tower(folder);
    {
        saves::Store store = folder.store();
        REQUIRE(code_of(must(store.open(first_run)).saved.save_slot(1)) == "none");
    }
    install_tower(folder, replaced(relic, "health = 900", "health = 50"));
    {
        saves::Store store = folder.store();
        REQUIRE(code_of(must(store.open(first_run)).saved.leave()) == "none");
        CHECK(must(store.load_slot(1, nullptr)).saved.id() == first_run);
        REQUIRE(code_of(store.abandon(first_run)) == "none");
    }
    std::filesystem::remove_all(folder.installed().path("tower"));
    saves::Store store = folder.store();
    CHECK(must(store.load_slot(1, nullptr)).saved.run().view().health() == 900);
}

TEST_CASE("after a balance change a finished run replays exactly, and keeps its rank") {
    SaveFolder folder;
    run::Checkpoint end;
    {
        saves::Store store = folder.store();
        saves::SavedRun saved = store.begin(new_run(1)).saved;
        play_to_the_end(saved);
        end = saved.run().checkpoint();
    }
    const Library changed = builtin_with("[extend.tuning]\nhit_faces = 5\n[monster.aardvark]\nlike = \"goblin\"");
    folder.update_game(changed);
    saves::Store store = folder.store();
    const run::Replay replay = must(store.replay(first_run));
    CHECK(replay.skips().empty());
    CHECK(!replay.cut_short());
    CHECK(replay.hash() == end.hash);
    CHECK(store.hall().entries.at(0).position == 1);
}

TEST_CASE("a damaged copy of the content is written anew") {
    const SaveFolder folder;
    kill_in_the_tower(folder);
    const auto [name, sound] = folder.files("content").at(0);
    write_file(folder.path("content/" + name), sound.substr(0, 100));
    saves::Store store = folder.store();
    REQUIRE(code_of(must(store.open(first_run)).saved.snapshot()) == "none");
    CHECK(folder.files("content").at(0).second == sound);
}

// With nothing kept of the content, another content stands in for other rules.
TEST_CASE("under other rules a finished run can be watched to its end, by way of its keyframes") {
    SaveFolder folder(hardy_library());
    std::vector<run::Checkpoint> points;
    {
        saves::Store store = folder.store();
        saves::SavedRun saved = store.begin(new_run(4, hardy_core())).saved;
        for (; saved.run().commands() < 1100; play_shown(saved, 1)) points.push_back(saved.run().checkpoint());
        points.push_back(saved.run().checkpoint());
        REQUIRE(code_of(finish(saved)) == "none");
    }
    std::filesystem::remove_all(folder.path("content"));
    Library changed = hardy_library();
    changed.content.tuning.hit_faces = 5;
    ++changed.content.fingerprint;
    folder.update_game(changed);

    saves::Store store = folder.store();
    run::Replay replay = must(store.replay(first_run));
    REQUIRE(replay.skips().size() >= 3);
    CHECK(!replay.cut_short());
    CHECK(replay.last() == 1100);
    CHECK(replay.hash() == points.back().hash);

    std::map<int, std::uint64_t> shown;
    replay.seek(0);
    do {
        shown[replay.position()] = replay.hash();
        if (replay.skip_to_here() != nullptr) CHECK(replay.hash() == points.at(replay.position()).hash);
    } while (replay.step());
    CHECK(shown.rbegin()->first == 1100);
    Dice dice{1};
    for (int i = 0; i < 60; ++i) {
        replay.seek(dice.below(1101));
        CHECK(replay.hash() == shown.at(replay.position()));
    }
    const run::Replay::Skip& skip = replay.skips()[1];
    replay.seek(skip.to.moment.commands);
    replay.seek(skip.to.moment.commands - 1);
    CHECK(replay.position() == skip.from);
}

TEST_CASE("under other rules the turns after the last snapshot are kept, but are never the hero's death") {
    SaveFolder folder(hardy_library());
    {
        saves::Store store = folder.store();
        saves::SavedRun saved = store.begin(new_run(0, hardy_core())).saved;
        REQUIRE(code_of(saved.snapshot()) == "none");
        wait_turns(saved, 40);
    }
    std::filesystem::remove_all(folder.path("content"));
    const bool deadly = GENERATE(false, true);
    const Library changed = builtin_with(deadly ? R"([extend.class.fighter]
        triggers.add = [{ on = "turn", effects = [{ do = "damage", amount = 4, element = "fire", on = "self" }] }])"
                                                : "[extend.tuning]\nhit_faces = 5");
    folder.update_game(changed);
    saves::Store store = folder.store();
    const saves::Opened opened = must(store.open(first_run));
    CHECK(!opened.saved.run().has_ended());
    CHECK((opened.saved.run().commands() == 40) != deadly);
    CHECK(opened.damaged.empty() != deadly);
}

TEST_CASE(
    "a run with a pack that has an id which the game has gained is saved and replayed, with the pack or its copy") {
    const SaveFolder folder;
    install_tower(folder, replaced(replaced(relic, "imp", "bursar"), "cell", "aviary"));
    run::Checkpoint shown;
    {
        saves::Store store = folder.store();
        saves::SavedRun saved = store.begin(new_run(0, folder.content(pack_named("tower")))).saved;
        wait_turns(saved, 5);
        wait_turns(saved, 4);
        shown = saved.run().checkpoint();
    }
    if (GENERATE(false, true)) std::filesystem::remove_all(folder.installed().path("tower"));
    saves::Store store = folder.store();
    const saves::Opened opened = must(store.open(first_run));
    const run::Run& run = opened.saved.run();
    CHECK(run.checkpoint() == shown);
    CHECK(run.content()[run.view().place()].key == "aviary");
    CHECK(run.view().place() != builtin_library().content.find<PlaceDef>("aviary"));
    const run::Verified verified = must(run::verify(file_text(folder.journal()), store.content_finder()));
    CHECK(verified.end == shown);
    CHECK(verified.is_exact);
}

TEST_CASE("a run keeps its built-in things when a pack that takes their ids comes or goes") {
    const Content& builtin = builtin_library().content;
    const Content modded = content_with("[class.botanist]\nlike = 'fighter'");
    const auto run_as = [](const Content& content, std::string_view key) {
        const ClassId hero_class = content.find<ClassDef>(key).value_or(ClassId{});
        return run::Run(content, {content.tuning.campaign, 1, {{"Mira", hero_class}}});
    };
    const run::Run run = run_as(builtin, "botanist");
    const State there = must(run::carried_over(run.state(), builtin, modded));
    CHECK(modded[there.heroes.front().class_].key == "core_botanist");
    CHECK(builtin[must(run::carried_over(there, modded, builtin)).heroes.front().class_].key == "botanist");
    CHECK(code_of(run::carried_over(run_as(modded, "botanist").state(), modded, builtin)) == "unknown_key");
}

TEST_CASE("a run from release 1 keeps its pack's things under ids that the game has gained") {
    const Shelf shelf;
    shelf.add("p", {{"a.toml", "[class.truant]\nlike = 'fighter'"}});
    const Library now = shelf.load({"p"});
    const PackSources release_1 = read_archive(release_1_archive()).value_or(PackSources{});
    Problems problems;
    const Content then = load_sources({release_1.at(0), now.sources.at(0)}, now, problems).value_or(Library{}).content;
    REQUIRE(problems.empty());
    const run::Run run(then, {then.tuning.campaign, 1, {{"Mira", then.find<ClassDef>("truant").value_or(ClassId{})}}});
    CHECK(now.content[must(run::carried_over(run.state(), then, now.content)).heroes.front().class_].key == "truant");
}

}  // namespace
}  // namespace ark::test
