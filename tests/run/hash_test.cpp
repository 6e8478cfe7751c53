#include "content/stable_hash.hpp"
#include "run/replay.hpp"
#include "run/results.hpp"

namespace ark::test {
namespace {

ARK_ENUM(OldColour, red, green)
ARK_ENUM(NewColour, blue, red, green)

struct OldRecord {
    int count = 0;
    OldColour colour = OldColour::red;
    ARK_FIELDS(OldRecord, count, colour);
};

struct NewRecord {
    std::vector<int> added;
    std::int64_t count = 0;
    int limit = 7;
    NewColour colour = NewColour::red;
    ARK_FIELDS(NewRecord, added, count, limit, colour);
};

template <class T>
std::uint64_t stable_hash(const T& value) {
    StableHasher<> hasher(core());
    hasher.add(value);
    return hasher.hash();
}

TEST_CASE("new fields and enum values leave a hash as it was until they are used") {
    const std::uint64_t old = stable_hash(OldRecord{3, OldColour::green});
    CHECK(stable_hash(NewRecord{.count = 3, .colour = NewColour::green}) == old);
    CHECK(stable_hash(NewRecord{.count = 3, .limit = 0, .colour = NewColour::green}) != old);
    CHECK(stable_hash(NewRecord{.count = 3, .colour = NewColour::blue}) != old);
    CHECK(stable_hash(NewRecord{.limit = 3}) != stable_hash(NewRecord{.count = 3}));
}

TEST_CASE("definitions that are added to the built-in game or recoloured leave a whole run as it was") {
    // A key that sorts first moves every other row of its table.
    const Shelf shelf;
    std::filesystem::copy(checkout + "/data/core", shelf.path("core"), std::filesystem::copy_options::recursive);
    write_file(shelf.path("core/more.toml"), R"(
        monster.aa.like = "Goblin"
        item.aa = { like = "sword", frequency = 0 }
        terrain.aa.like = "wall"
        status.aa.like = "bleed"
        class.aa.like = "fighter"
        place.aa.like = "depth_1"
        ability.aa.cooldown = 1
        cloud.aa.glyph = "*"
        element.aa.colour = "pink"
        form.aa.mana = 1
        talent.aa.stats.armour = 1
        spot.aa.hidden = true
        flag.aa = {}
        script.aa = {}
        extend.monster.goblin.colour = "pink"
        extend.terrain.wall.glyph = "%")");
    Problems problems;
    const std::optional<Library> library = load_core(shelf.path("core"), checkout + "/locales", problems);
    check_none(describe(problems));
    REQUIRE(library);
    CHECK(library->content.fingerprint != core().fingerprint);

    run::Run run = new_run(4, hardy_core());
    ramble(run, 3000);
    CHECK(rules_fingerprint(library->content, run.playing()) == rules_fingerprint(core(), run.playing()));
    CHECK(must(run::verify(run.recording(), run::always(hardened(library->content)))).end == run.checkpoint());
}

TEST_CASE("the shipped adventures change no rule of the main campaign") {
    Problems problems;
    const std::optional<Library> library =
        load_packs(builtin_library(), find_packs({checkout + "/data/packs"}, problems), {}, problems);
    REQUIRE(library);
    const Playing playing = new_run(0).playing();
    CHECK(rules_fingerprint(library->content, playing) == rules_fingerprint(core(), playing));
}

}  // namespace
}  // namespace ark::test
