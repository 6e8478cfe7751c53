#include "base/field_walk.hpp"
#include "content/load/any_table.hpp"
#include "content/load/packs/archive.hpp"
#include "content/packs.hpp"

// Packs that use a name which the built-in pack has gained since release 1.
namespace ark::test {
namespace {

const Files own_bursar{{"a.toml",
                        "[monster.bursar]\nlike = 'goblin'\n[extend.place.depth_1]\n"
                        "triggers.add = [{ on = 'enter', effects = [{ do = 'say', text = 'story.aviary' }] }]"},
                       {"locales/en.toml", "monster.bursar.name = 'purser'\nstory.aviary = 'Cheep.'"}};

std::string words_of(const Library& library, std::string_view language, std::string_view key) {
    const std::optional<RawMessage> message = library.message(language, key);
    return message ? std::string{message->pattern} : "none";
}

PackSources release_1_core() {
    PackSources packs = read_archive(release_1_archive()).value_or(PackSources{});
    REQUIRE(!packs.empty());
    packs.resize(1);
    return packs;
}

Library from_sources(const PackSources& packs, const Library& words) {
    Problems problems;
    const std::optional<Library> library = load_sources(packs, words, problems);
    check_none(describe(problems));
    return library.value_or(Library{});
}

std::set<std::string> story_texts_in(const Content& content) {
    std::set<std::string> texts;
    for_each_part_of_type<TextKey>(content, [&](const TextKey& text) { texts.insert(text.key); });
    return texts;
}

TEST_CASE("the list of release 1's names is that of its archive") {
    Content content = from_sources(release_1_core(), builtin_library()).content;
    std::set<std::string> names;
    for (const auto& table : tables_of(content))
        for (const std::string_view key : table->keys())
            names.insert(std::string{table->name()}.append(".").append(key));
    for (const std::string& text : story_texts_in(content)) names.insert("message." + text);
    std::string lines;
    for (const std::string& name : names) lines += name + '\n';
    CHECK(lines == file_text(checkout + "/data/releases/1.names.txt"));
}

TEST_CASE("a pack keeps an id and a text that the game has gained, and the game keeps its own") {
    const Shelf shelf;
    shelf.add("p", own_bursar);
    const Library& builtin = builtin_library();
    const Library loaded = shelf.load({"p"});
    const PackSources kept = read_archive(archive_of(loaded)).value_or(PackSources{});
    for (const Library& library : {loaded, from_sources(kept, loaded), from_sources(kept, builtin)}) {
        CHECK(library.content.fingerprint == loaded.content.fingerprint);
        MonsterDef own = row<MonsterDef>(library.content, "bursar");
        own.key = "goblin";
        CHECK(own == row<MonsterDef>(builtin.content, "goblin"));
        CHECK(library.content.find<MonsterDef>("core_bursar") == builtin.content.find<MonsterDef>("bursar"));
        CHECK(story_texts_in(library.content).contains("core_story.aviary"));
        for (const std::string_view language : {"en", "de"}) {
            CHECK(words_of(library, language, "monster.bursar.name") == "purser");
            CHECK(words_of(library, language, "monster.bursar.description") == "none");
            CHECK(words_of(library, language, "story.aviary") == "Cheep.");
            CHECK(words_of(library, language, "monster.core_bursar.name") ==
                  words_of(builtin, language, "monster.bursar.name"));
            CHECK(words_of(library, language, "core_story.aviary") == words_of(builtin, language, "story.aviary"));
        }
    }
    check_none(shelf.check("p"));
}

TEST_CASE("every id that the game has gained is free for a pack") {
    Content then = from_sources(release_1_core(), builtin_library()).content;
    Content now = builtin_library().content;
    const auto old_tables = tables_of(then);
    const auto tables = tables_of(now);
    Files files;
    for (std::size_t i = 0; i < tables.size(); ++i) {
        const std::string kind{tables[i]->name()};
        std::string text;
        for (const std::string_view key : tables[i]->keys())
            if (!old_tables[i]->find(key))
                text.append("[" + kind + '.').append(key).append("]\nlike = 'core_").append(key).append("'\n");
        files.emplace_back(kind + ".toml", text);
    }
    const Shelf shelf;
    shelf.add("p", files);
    const Library library = shelf.load({"p"});
    CHECK(library.content.monsters.rows.size() == 2 * now.monsters.rows.size() - then.monsters.rows.size());
    for (const std::string& text : story_texts_in(now))
        CHECK(words_of(library, "de", text) == words_of(builtin_library(), "de", text));
}

TEST_CASE("a gained definition or text is still changed on purpose, and other clashes are still duplicates") {
    const Shelf shelf;
    shelf.add("own", own_bursar);
    shelf.add("twin", own_bursar, "needs = ['own']");
    shelf.add("taken", {{"a.toml", "[monster.bursar]\nlike = 'goblin'\n[monster.core_bursar]\nlike = 'goblin'"}});
    shelf.add("edit", {{"a.toml", "[extend.monster.bursar]\nhealth = 777"},
                       {"locales/en.toml", "monster.bursar.name = 'Treasurer'\nstory.aviary = 'Hush.'"}});
    const Library edited = shelf.load({"edit"});
    CHECK(edited.content.monsters.rows.size() == builtin_library().content.monsters.rows.size());
    CHECK(row<MonsterDef>(edited.content, "bursar") != row<MonsterDef>(builtin_library().content, "bursar"));
    CHECK(story_texts_in(edited.content) == story_texts_in(builtin_library().content));

    const Library both = shelf.load({"edit", "own"});
    CHECK(words_of(both, "en", "monster.core_bursar.name") == "Treasurer");
    CHECK(words_of(both, "en", "core_story.aviary") == "Hush.");
    CHECK(shelf.load({"taken"}).content.find<MonsterDef>("core2_bursar") == edited.content.find<MonsterDef>("bursar"));
    CHECK(shelf.check("twin").find("duplicate monster \"bursar\"") != std::string::npos);
    CHECK(problems_in("[monster.goblin]\nlike = 'shade'").find("duplicate monster \"goblin\"") != std::string::npos);
}

}  // namespace
}  // namespace ark::test
