#include <pwd.h>
#include <unistd.h>

#include "app/environment.hpp"
#include "app/files/record_file.hpp"
#include "content/packs.hpp"

namespace ark::test {

TEST_CASE("a record's first line gives back its options, whatever the name holds") {
    const std::string name = GENERATE("Мира", "two words", "O'Hara \"$(x)\" \\", "--json", "#");
    const Shelf shelf;
    const app::Options options =
        app::parse_options({"--new", "--name=" + name, "--seed", "010", "--lang", "DE", "--narrate"});
    app::RecordFile(shelf.path("lines.txt"), options).add("wait");
    const std::string text = file_text(shelf.path("lines.txt"));
    CHECK(text.ends_with("\nwait\n"));

    const app::Options again = app::parse_options(app::recorded_arguments(text).value_or(std::vector<std::string>{}));
    CHECK(again.name == name);
    CHECK(again.seed == 10U);
    CHECK(again.language == "DE");
    CHECK(again.mode == ui::Mode::narrate);
    CHECK(!app::recorded_arguments("# Arkanum recording\n"));
}

TEST_CASE("an earlier record outlasts a start that fails") {
    const Shelf shelf;
    const std::string path = shelf.path("lines.txt");
    const std::string earlier = "# arkanum --seed 1\nwait\nwait\n";
    std::ofstream{path} << earlier;
    app::RecordFile record(path, {});
    CHECK(file_text(path) == earlier);
    record.finish();
    CHECK(file_text(path) == "# arkanum --seed 2026\n");
}

// It only asks for the path: nothing is written there.
TEST_CASE("without HOME, the home is the one in the password database") {
    const std::string usual = app::variable("HOME");
    const passwd* user = getpwuid(getuid());
    const std::string listed = user != nullptr ? user->pw_dir : "";
    unsetenv("HOME");
    CHECK(app::home_folder().value_or("") == listed);
    setenv("HOME", "", 1);
    CHECK(app::home_folder().value_or("") == listed);
    setenv("HOME", "/elsewhere", 1);
    CHECK(app::home_folder() == "/elsewhere");
    setenv("HOME", usual.c_str(), 1);
}

}  // namespace ark::test
