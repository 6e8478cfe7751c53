#include "app/record_file.hpp"
#include "app/settings_file.hpp"
#include "content/packs.hpp"

namespace ark::test {

TEST_CASE("settings make the round trip, also through Windows") {
    const Shelf shelf;
    const std::string path = shelf.path("new/settings.toml");
    Problems problems;
    CHECK(app::read_settings(path, problems) == ui::Settings{});

    const ui::Settings settings{.language = "bg",
                                .theme = ui::ThemeName::light,
                                .mouse = false,
                                .keys = {{"\"", "look \\ вълк"}, {"ctrl-p", ""}},
                                .hints_seen = {"door", "stairs"}};
    REQUIRE(app::write_settings(path, settings) == std::nullopt);
    CHECK(app::read_settings(path, problems) == settings);
    const std::string windows = "\xef\xbb\xbf" + replaced(file_text(path), "\n", "\r\n");
    std::ofstream{path, std::ios::binary} << windows;
    CHECK(app::read_settings(path, problems) == settings);
    CHECK(describe(problems).empty());
}

TEST_CASE("a broken settings file is reported with its line, and never overwritten") {
    const auto [entry, cause] = GENERATE(table<std::string, std::string>({
        {"theme = \"lihgt\"", ":2:9: unknown theme \"lihgt\"; did you mean \"light\"?"},
        {"muose = true", ":2:1: unknown setting \"muose\"; did you mean \"mouse\"?"},
        {"mouse = 1", ":2:9: expected "},
        {"keys = { nokey = \"wait\" }", ":2:10: unknown key \"nokey\""},
        {"mouse = ", ":2:"},
    }));
    const Shelf shelf;
    const std::string path = shelf.path("settings.toml");
    const std::string text = "hints = false\n" + entry + '\n';
    std::ofstream{path} << text;
    Problems problems;
    app::read_settings(path, problems);
    CAPTURE(describe(problems));
    CHECK(describe(problems).starts_with(path + cause));
    CHECK(app::write_settings(path, {}).value_or("").starts_with(path + cause));
    CHECK(file_text(path) == text);
}

TEST_CASE("a settings file that is a link stays one") {
    const Shelf shelf;
    std::ofstream{shelf.path("mine.toml")} << "";
    std::filesystem::create_symlink("mine.toml", shelf.path("settings.toml"));
    REQUIRE(app::write_settings(shelf.path("settings.toml"), {.language = "de"}) == std::nullopt);
    CHECK(std::filesystem::is_symlink(shelf.path("settings.toml")));
    CHECK(file_text(shelf.path("mine.toml")).starts_with("language = \"de\"\n"));
}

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
    CHECK(again.language == "de");
    CHECK(again.mode == ui::Mode::narrate);
    CHECK(!app::recorded_arguments("# Arkanum recording\n"));
}

}  // namespace ark::test
