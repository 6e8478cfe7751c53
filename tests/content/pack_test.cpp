#include <algorithm>

#include "packs.hpp"

namespace ark::test {
namespace {

std::vector<std::string> pack_ids(const Library& library) {
    std::vector<std::string> ids;
    ids.reserve(library.content.packs.size());
    for (const PackName& pack : library.content.packs) ids.push_back(pack.id);
    return ids;
}

TEST_CASE("the baked library is what its sources say, and they pass the check") {
    const Checked checked = check_core(builtin_library(), checkout);
    check_none(describe(checked.problems));
    CHECK(!checked.library.origins.empty());
    CHECK(checked.library.content == builtin_library().content);
    REQUIRE(checked.library.catalogues.size() == builtin_library().catalogues.size());
    for (const Catalogue& catalogue : checked.library.catalogues)
        for (std::size_t i = 0; i < catalogue.size(); ++i)
            REQUIRE(builtin_library().message(catalogue.language(), catalogue[i].key).value_or(RawMessage{}).pattern ==
                    catalogue[i].pattern);
}

TEST_CASE("a copy of the built-in pack is checked in its place") {
    const Shelf shelf;
    Files files = files_below(checkout + "/data/core");
    shelf.add("copy", files);
    check_none(shelf.check("copy"));
    files.emplace_back("more.toml", "[ability.x]\nrange = 9");
    shelf.add("copy", files);
    CHECK(shelf.check("copy") == "copy/more.toml:2:9: 9 is out of range: \"range\" goes from 0 to 8\n");
}

TEST_CASE("a pack adds, extends and overrides, and leaves the old ids as they were") {
    const Content& core = builtin_library().content;
    const Content content = content_with(R"(
[monster.aardvark]
like = "wolf"
[extend.monster.goblin]
health = 77
[override.monster.goblin_archer]
glyph = "a"
health = 1
[extend.campaign.college]
classes = { add = ["fighter"] }
[extend.tuning]
wake_distance = 5
)");
    CHECK(content.find<MonsterDef>("wolf") == core.find<MonsterDef>("wolf"));
    CHECK(row<MonsterDef>(content, "aardvark").body == row<MonsterDef>(core, "wolf").body);
    MonsterDef goblin = row<MonsterDef>(core, "goblin");
    goblin.body.health = 77;
    CHECK(row<MonsterDef>(content, "goblin") == goblin);
    CHECK(row<MonsterDef>(content, "goblin_archer") ==
          MonsterDef{.key = "goblin_archer", .look = {{U'a'}}, .body = {.health = 1}});
    CHECK(row<CampaignDef>(content, "college").classes.size() == row<CampaignDef>(core, "college").classes.size() + 1);
    CHECK(content.tuning.wake_distance == 5);
    CHECK(content.fingerprint != core.fingerprint);
    CHECK(problems_in("[extend.monster.gobin]") == "1:17: unknown monster \"gobin\"; did you mean \"goblin\"?\n");
}

TEST_CASE("packs load after what they need, and the later has the last word") {
    const Shelf shelf;
    shelf.add("base", {{"a.toml", "[flag.f]"}});
    shelf.add("one", {{"a.toml", "[extend.flag.f]\nscope = 'hero'"}}, "needs = ['core', 'base']");
    shelf.add("two", {{"a.toml", "[extend.flag.f]\nscope = 'game'"}}, "needs = ['base']");
    const Library library = shelf.load({"two", "one", "base", "two"});
    CHECK(pack_ids(library) == std::vector<std::string>{"core", "base", "two", "one"});
    CHECK(row<FlagDef>(library.content, "f").scope == Scope::hero);
}

TEST_CASE("a missing need and a cycle of needs are told apart") {
    const Shelf shelf;
    shelf.add("hen", {}, "needs = ['egg']");
    shelf.add("egg", {}, "needs = ['hen']");
    shelf.add("fox", {}, "needs = ['hens']");
    CHECK(shelf.check("hen") == "egg/pack.toml:3:10: cycle of needs: hen -> egg -> hen\n");
    CHECK(shelf.check("fox") == "fox/pack.toml:3:10: unknown pack \"hens\"; did you mean \"hen\"?\n");
}

TEST_CASE("a later shelf wins, and a broken or repeated manifest is reported") {
    const Shelf shipped;
    const Shelf own;
    shipped.add("a", {});
    shipped.add("b", {}, "title = { en = 'Bee', de = 'Biene' }");
    own.add("a", {});
    own.add("twin", {{"pack.toml", "id = 'a'\nversion = 2"}});
    own.add("broken", {{"pack.toml", "id = 'broken'"}});
    Problems problems;
    const std::vector<Pack> packs = find_packs({shipped.folder(), own.path("none"), own.folder()}, problems);
    REQUIRE(packs.size() == 2);
    CHECK(packs[0].folder == own.path("a"));
    CHECK(packs[0].title("de") == "a");
    CHECK(packs[1].title("de") == "Biene");
    CHECK(packs[1].title("bg") == "Bee");
    CHECK(
        replaced(describe(problems), own.folder(), "") ==
        "/broken/pack.toml:1:1: missing key \"version\"\n/twin/pack.toml:1:1: duplicate pack \"a\"; the first is /a\n");
}

TEST_CASE("a pack in one language works in all, and a pack can bring a language") {
    const Shelf shelf;
    shelf.add("p",
              {{"locales/de/a.toml", "tale.start = 'Es war einmal'"},
               {"locales/bg/a.toml", "tale.start = 'Имало едно време'"},
               {"locales/pt_BR.toml", "[monster.wolf]\nname = 'lobo'"},
               {"locales/en/a.toml", "monster.goblin.name = 'gob'"}},
              "language = 'de'");
    const Library library = shelf.load({"p"});
    const auto message = [&](std::string_view language, std::string_view key) {
        return library.message(language, key).value_or(RawMessage{});
    };
    CHECK(message("es", "tale.start").pattern == "Es war einmal");
    CHECK(message("es", "tale.start").language == "de");
    CHECK(message("bg", "tale.start").location() == Location{shelf.path("p/locales/bg/a.toml"), 1, 14});
    CHECK(message("pt_BR", "monster.wolf.name").pattern == "lobo");
    CHECK(message("pt_BR", "monster.goblin.name").pattern == "gob");
    CHECK(message("en", "monster.goblin.name").pack == "p");
    CHECK(message("en", "monster.wolf.name").pack == "core");
    CHECK(!library.message("en", "tale"));
}

TEST_CASE("messages are strings without control characters, each given once") {
    const Shelf shelf;
    shelf.add("p", {{"locales/en/a.toml", "a = 1\nb = \"\\u001b[2J\"\nc.d = 'x'"},
                    {"locales/en/b.toml", "'c.d' = 'y'"},
                    {"locales/English/a.toml", ""}});
    CHECK(shelf.check("p") == R"(p/locales/English/a.toml:1:1: "English" is not a language code such as en, de or pt_BR
p/locales/en/a.toml:1:5: a message must be a string in quotes, not a whole number
p/locales/en/a.toml:2:5: a message cannot hold control characters
p/locales/en/b.toml:1:1: duplicate message "c.d"; the first is at p/locales/en/a.toml:3:3
)");
}

TEST_CASE("a pack reads nothing through a link, and passes over hidden files") {
    const Shelf shelf;
    const std::string other = shelf.add("other", {{"a.toml", "not TOML"}});
    const std::string folder =
        shelf.add("p", {{".git/a.toml", "not TOML"}, {"._a.toml", "not TOML"}, {"notes.txt", "not TOML"}});
    check_none(shelf.check("p"));
    std::filesystem::create_symlink(other + "/a.toml", folder + "/a.toml");
    std::filesystem::create_directory_symlink(other, folder + "/locales");
    const std::string refusal = ": is a symbolic link; a pack reads nothing outside its own folder\n";
    CHECK(shelf.check("p") == "p/a.toml" + refusal + "p/locales" + refusal);
    std::filesystem::remove(folder + "/pack.toml");
    std::filesystem::create_symlink(other + "/pack.toml", folder + "/pack.toml");
    CHECK(shelf.check("p").starts_with("p/pack.toml: must be a plain file"));
}

TEST_CASE("folders nested too deep are refused") {
    const Shelf shelf;
    shelf.add("p", {{"1/2/3/4/5/6/7/8/9/a.toml", ""}});
    CHECK(shelf.check("p") == "p: has folders more than 8 deep\n");
}

TEST_CASE("a new pack takes its folder's name, passes the check and overwrites nothing") {
    const Shelf shelf;
    Problems problems;
    CHECK(create_pack(shelf.path("My Tale/"), problems).value_or(Pack{}).id == "my_tale");
    check_none(shelf.check("My Tale"));
    const Library library = shelf.load({"My Tale"});
    CHECK(library.content[library.content.tuning.campaign].key == "old_well");
    CHECK(!create_pack(shelf.path("My Tale"), problems));
    CHECK(problems.size() == 1);
}

// The manifest and the scripts keep their names; the other files get names that sort the other way round.
Files renamed_in_reverse(Files files) {
    std::sort(files.begin(), files.end());
    int number = 900;
    for (auto& [name, text] : files)
        if (name != manifest_name && name.ends_with(".toml"))
            name.insert(name.rfind('/') + 1, std::to_string(--number));
    std::reverse(files.begin(), files.end());
    return files;
}

TEST_CASE("neither the order and names of files nor Windows line ends change the content") {
    const Shelf shelf;
    Files files = files_below(checkout + "/data/core");
    for (auto& [name, text] : files) text = "\xef\xbb\xbf" + replaced(text, "\n", "\r\n");
    const std::string folder = shelf.add("copy", renamed_in_reverse(files));
    const Checked checked = check_pack(builtin_library(), folder, {});
    CHECK(checked.library.content.fingerprint == builtin_library().content.fingerprint);
    CHECK(checked.library.content == builtin_library().content);
}

TEST_CASE("a slip in any one file of a pack is reported there, and nothing loads") {
    const Files whole = files_below(checkout + "/data/starter");
    REQUIRE(whole.size() >= 3);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const Shelf shelf;
        Files files = whole;
        files[i].second.insert(0, "\nlist = [1 2]\n");
        shelf.add("p", files);
        const std::string problems = shelf.check("p");
        CHECK(problems.starts_with("p/" + files[i].first + ":2:11: "));
        CHECK(std::count(problems.begin(), problems.end(), '\n') == 1);
        Problems again;
        CHECK(!shelf.try_load({"p"}, again));
    }
}

}  // namespace
}  // namespace ark::test
