#include "saves/save_folder.hpp"

namespace ark::test {
namespace {

run::Run labelled(std::uint32_t seed, run::Label label) {
    run::Run run = new_run(seed);
    run.add_label(label);
    return run;
}

void play_whole(saves::Store& store, run::Run run) {
    saves::SavedRun saved = store.begin(std::move(run)).saved;
    play_to_the_end(saved);
}

TEST_CASE("death ends a run, and each list of the hall has positions of its own, but for practice") {
    const SaveFolder folder;
    saves::Store store = folder.store(GENERATE(Saving::to_disk, Saving::to_memory));
    CHECK(store.finished_campaigns().empty());
    saves::SavedRun first = store.begin(new_run(1)).saved;
    REQUIRE(code_of(first.save_slot(1)) == "none");
    play_to_the_end(first);
    CHECK(code_of(first.leave()) == "none");
    CHECK(!store.has_runs());
    CHECK(store.finished_campaigns() == Names{"college"});
    CHECK(must(store.morgue(first_run)) == "Here lies.");
    CHECK(must(store.replay(first_run)).hash() == first.run().hash());

    saves::Opened practice = must(store.load_slot(1, &first));
    CHECK(!practice.would_scout);
    play_to_the_end(practice.saved);
    play_whole(store, labelled(5, run::Label::chosen_seed));
    play_whole(store, new_run(2));

    CHECK(hall_lists(store) == Names{"fair", "practice", "chosen_seed", "fair"});
    const std::vector<saves::HallEntry> hall = store.hall().entries;
    std::vector<int> positions;
    positions.reserve(hall.size());
    for (const saves::HallEntry& entry : hall) positions.push_back(entry.position.value_or(0));
    CHECK(positions == std::vector{1, 2, 1, 0});
    CHECK(hall[0].summary.score >= hall[1].summary.score);
    CHECK(run::cause_of(core(), *hall[3].summary.end) == practice.saved.run().view().ending()->cause);
}

TEST_CASE("only the first look at the day's seed is fair, even if that run was deleted") {
    const SaveFolder folder;
    saves::Store store = folder.store();
    play_whole(store, labelled(20'270'101, run::Label::daily));
    play_whole(store, labelled(20'270'101, run::Label::daily));

    const run::RunId abandoned = store.begin(labelled(20'270'102, run::Label::daily)).saved.id();
    REQUIRE(code_of(store.abandon(abandoned)) == "none");
    play_whole(store, labelled(20'270'102, run::Label::daily));

    play_whole(store, labelled(20'270'103, run::Label::chosen_seed));
    play_whole(store, labelled(20'270'103, run::Label::daily));
    CHECK(hall_lists(store) == Names{"fair", "daily_retry", "daily_retry", "chosen_seed", "daily_retry"});
}

TEST_CASE("playing on from a slot, a replay or the same seed marks the unfinished run as scouted; looking does not") {
    const SaveFolder folder;
    saves::Store store = folder.store();
    saves::SavedRun saved = store.begin(new_run(1)).saved;
    play_shown(saved, 3);
    REQUIRE(code_of(saved.save_slot(1)) == "none");
    play_shown(saved, 1);

    const int way = GENERATE(0, 1, 2);
    const int commands = GENERATE(0, 1);
    saves::Opened other = way == 0   ? must(store.load_slot(1, nullptr))
                          : way == 1 ? store.begin(must(store.replay(saved)).take_over())
                                     : store.begin(labelled(1, run::Label::chosen_seed));
    CHECK(other.would_scout == (way != 2));
    play_shown(other.saved, commands);
    REQUIRE(code_of(other.saved.discard()) == "none");

    play_to_the_end(saved);
    CHECK(hall_lists(store) == Names{commands > 0 ? "scouted" : "fair"});
}

TEST_CASE("a pack is a mod only if it changes what the run can meet") {
    const auto list_with = [](const std::string& text) {
        const SaveFolder folder;
        saves::Store store = folder.store(Saving::to_memory, {folder.installed().add("p", {{"a.toml", text}})});
        return std::string(name_of(run::list_of(store.begin(new_run(0, folder.content())).saved.run().labels())));
    };
    for (const char* text :
         {"[extend.monster.goblin]\ncolour = \"pink\"\nglyph = \"G\"", "[monster.aa]\nlike = \"goblin\"",
          "[extend.class.mage]\nhealth = 900", "[extend.tuning]\nhero_name = \"Jo\""})
        CHECK(list_with(text) == "fair");
    for (const char* text : {"[extend.monster.goblin]\nhealth = 1", "[extend.tuning]\nhit_faces = 20",
                             "[item.aa]\nlike = \"sword\"\nfrequency = 5", "[extend.class.fighter]\nhealth = 900",
                             "[group.aa]\nregions = [\"cloisters\"]\nmembers = [{ monster = \"goblin\" }]"})
        CHECK(list_with(text) == "modded");
}

TEST_CASE("an adventure is fair with its own pack, beside another, and modded under a mod") {
    const SaveFolder folder;
    const std::string tutorial = checkout + "/data/packs/tutorial";
    const std::string saltlight = checkout + "/data/packs/saltlight";
    const std::string mod = folder.installed().add("mod", {{"a.toml", "[extend.tuning]\nhit_faces = 20"}});
    const auto is_modded = [&](const std::vector<std::string>& packs) {
        saves::Store store = folder.store(Saving::to_memory, packs);
        return store.begin(new_run(0, folder.content())).saved.run().labels().has(run::Label::modded);
    };
    CHECK(!is_modded({saltlight}));
    CHECK(!is_modded({tutorial, saltlight}));
    CHECK(is_modded({mod, saltlight}));
}

TEST_CASE("a restored copy of a finished run replaces nothing, and is listed apart") {
    const SaveFolder folder;
    const Shelf backup;
    {
        saves::Store store = folder.store();
        saves::SavedRun saved = store.begin(new_run(1)).saved;
        play_shown(saved, 5);
        copy_folder(folder.path("runs/1"), backup.path("1"));
        play_to_the_end(saved);
    }
    const Files first_end = folder.files("hall/1");
    copy_folder(backup.path("1"), folder.path("runs/1"));
    // As in a folder from release 1.
    if (GENERATE(false, true)) std::filesystem::remove_all(folder.path("seeds"));

    saves::Store store = folder.store();
    saves::Opened opened = must(store.open(first_run));
    CHECK(opened.found_scouted);
    REQUIRE(opened.saved.run().play({hero_actor(0), action::Wait{}}).accepted());
    play_to_the_end(opened.saved);
    CHECK(folder.files("hall/1") == first_end);
    CHECK(hall_lists(store) == Names{"fair", "scouted"});
    CHECK(must(store.replay(opened.saved)).hash() == opened.saved.run().hash());
}

TEST_CASE("a run that was killed on its way to the hall gets there once") {
    const SaveFolder folder;
    const Shelf backup;
    {
        saves::Store store = folder.store();
        saves::SavedRun saved = store.begin(new_run(1)).saved;
        play_shown(saved, 1'000'000);
        copy_folder(folder.path("runs/1"), backup.path("1"));
        REQUIRE(code_of(finish(saved)) == "none");
    }
    copy_folder(backup.path("1"), folder.path("runs/1"));
    if (GENERATE(false, true)) {
        std::filesystem::remove(folder.path("hall/1/summary.json"));
        std::filesystem::remove_all(folder.path("seeds"));
    }
    saves::Store store = folder.store();
    saves::SavedRun saved = must(store.open(first_run)).saved;
    REQUIRE(code_of(finish(saved)) == "none");
    CHECK(hall_lists(store) == Names{"fair"});
    CHECK(store.hall().entries.at(0).summary.id == first_run);
    CHECK(!store.has_runs());
}

TEST_CASE("the hall names a damaged summary, and lists the rest") {
    const SaveFolder folder;
    saves::Store store = folder.store();
    for (const std::uint32_t seed : {1U, 2U}) play_whole(store, new_run(seed));
    write_file(folder.path("hall/1/summary.json"), "");

    const saves::Hall hall = store.hall();
    REQUIRE(hall.entries.size() == 1);
    CHECK(hall.entries[0].summary.id == second_run);
    CHECK(hall.damaged == std::vector{run::Error{run::ErrorCode::empty}.in(folder.path("hall/1/summary.json"))});
}

}  // namespace
}  // namespace ark::test
