#include "app/files/settings_file.hpp"

#include <thread>

#include "base/dice.hpp"
#include "base/lists.hpp"
#include "content/packs.hpp"

namespace ark::test {
namespace {

using Change = std::function<void(ui::Settings&)>;

// One running game's view of the file.
class SettingsUser {
public:
    explicit SettingsUser(std::string path) : path_(std::move(path)) {
        Problems problems;
        known_ = app::read_settings(path_, problems);
        check_none(describe(problems));
    }

    const ui::Settings& settings() const { return known_; }

    // Gives the cause of a failure.
    std::string change(const Change& change) {
        ui::Settings wanted = known_;
        change(wanted);
        return app::write_settings(path_, known_, wanted).value_or("");
    }

private:
    std::string path_;
    ui::Settings known_;
};

std::string after_change(const std::string& source, const Change& change) {
    const Shelf shelf;
    const std::string path = shelf.path("settings.toml");
    std::ofstream{path, std::ios::binary} << source;
    check_none(SettingsUser(path).change(change));
    return file_text(path);
}

void unbind(ui::Settings& settings, std::string_view key) {
    std::erase_if(settings.keys, [&](const ui::Binding& binding) { return binding.key == key; });
}

// As version 0.1.0 wrote it.
const std::string released_settings = R"(language = ""
theme = "light"  # dark light colour_blind monochrome
glyphs = "unicode"  # unicode ascii
keyboard = "bds"  # phonetic bds phonetic_bds
square_cells = true
animation = true
mouse = true
auto_pickup = true
hints = true
hints_seen = [
  "moving",
]

[keys]
)";

}  // namespace

TEST_CASE("the first release's settings open whole, and a new file only has more") {
    const ui::Settings settings{.theme = ui::ThemeName::light, .keyboard = ui::Keyboard::bds, .hints_seen = {"moving"}};
    const Shelf shelf;
    std::ofstream{shelf.path("old.toml")} << released_settings;
    CHECK(SettingsUser(shelf.path("old.toml")).settings() == settings);
    check_none(SettingsUser(shelf.path("new/settings.toml")).change([&](ui::Settings& all) { all = settings; }));
    std::string written = file_text(shelf.path("new/settings.toml"));
    for (const char* gained :
         {"true_colour = \"auto\"  # auto on off\n", "server = \"\"\n", "sound = true\n", "site = \"\"\n"})
        written = replaced(written, gained, "");
    CHECK(written == released_settings);
}

TEST_CASE("a change to the settings leaves the rest of the file as it was written") {
    const std::string line_end = GENERATE("\n", "\r\n", "\r");
    const std::string bom = GENERATE("", "\xef\xbb\xbf");
    const std::string before = R"(mouse=true # мишка
# Mine.

  "theme"   = 'DARK'   # at night
glyphs = 'ASCII'
hints_seen = [
    "door" # seen it
]

# My keys.
[keys]  # for the left hand
"ж" = 'wait'  # rest a bit
Ctrl-P = "look"
z = "north"
x = "south" # why not

# The end.)";
    const std::string after = R"(mouse=false # мишка
# Mine.

  "theme"   = "light"   # at night
glyphs = 'ASCII'
hints_seen = [
    "door", # seen it
    "stairs"
]
keyboard = "bds"  # phonetic bds phonetic_bds

# My keys.
[keys]  # for the left hand
"ж" = "rest"  # rest a bit
Ctrl-P = "help"
"\"" = "look \\ вълк"
# why not

# The end.)";
    const auto change = [](ui::Settings& settings) {
        settings.mouse = false;
        settings.theme = ui::ThemeName::light;
        settings.keyboard = ui::Keyboard::bds;
        settings.hints_seen.emplace_back("stairs");
        settings.keys = {{"ж", "rest"}, {"ctrl-p", "help"}, {"\"", "look \\ вълк"}};
    };
    CHECK(after_change(bom + replaced(before, "\n", line_end), change) == bom + replaced(after, "\n", line_end));
}

TEST_CASE("settings can be changed at random in every way of writing them") {
    const std::string source =
        GENERATE("# c", "mouse = true # c", "# c\n[keys]", "[ 'keys' ] # c\n'ж'='''a\n#b'''\n\"a\" = 'x'",
                 "keys = {} # c", "keys = { 'ж' = \"],#\", a = 'x', \"b\" = 'y' } # c\nhints_seen = [] ",
                 "hints_seen = 'a' # c", "keys.a = 'x' # c\nmouse = false\n  keys . \"ж\" = 'y'", "# c\nkeys.a = 'x'",
                 "hints_seen = [ 'ж', \"a\", 'a' ] # c\r\n", "hints_seen = [ # c ]\r  'a' # '\r  , 'b'\r]\r[keys]\r",
                 "\xef\xbb\xbfhints_seen = [\n# c\n]", "\xef\xbb\xbf[keys] # c");
    CAPTURE(source);
    const Shelf shelf;
    const std::string path = shelf.path("settings.toml");
    const std::array<std::string, 4> names{"a", "b", "ж", "#"};
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        std::ofstream{path, std::ios::binary} << source;
        SettingsUser user(path);
        Dice dice{seed};
        for (int step = 0; step < 12; ++step) {
            const std::string& name = names.at(dice.below(4));
            const int kind = dice.below(6);
            CAPTURE(file_text(path), name, kind);
            check_none(user.change([&](ui::Settings& settings) {
                if (kind <= 1) unbind(settings, name);
                if (kind == 1) settings.keys.push_back({name, "say \"" + std::to_string(step)});
                if (kind == 2) add_once(settings.hints_seen, name);
                if (kind == 3) std::erase(settings.hints_seen, name);
                if (kind == 4) settings.mouse = !settings.mouse;
                if (kind == 5) settings.language = name;
                std::sort(settings.keys.begin(), settings.keys.end(),
                          [](const ui::Binding& a, const ui::Binding& b) { return a.key < b.key; });
            }));
            REQUIRE(SettingsUser(path).settings() == user.settings());
            CHECK(file_text(path).find("# c") != std::string::npos);
        }
    }
}

TEST_CASE("what an editor or another game changed meanwhile stays") {
    const Shelf shelf;
    const std::string path = shelf.path("settings.toml");
    std::ofstream{path} << "hints_seen = ['a']\n[keys]\nx = 'wait'\n";
    SettingsUser first(path);
    SettingsUser second(path);
    std::ofstream{path} << "mouse = false\nhints_seen = []\n[keys]\ny = 'look'\n";
    check_none(first.change([](ui::Settings& settings) {
        settings.language = "de";
        settings.hints_seen.emplace_back("b");
    }));
    check_none(second.change([](ui::Settings& settings) {
        settings.language = "es";
        settings.keys.push_back({"z", "rest"});
    }));
    check_none(first.change([](ui::Settings& settings) { settings.hints = false; }));
    CHECK(SettingsUser(path).settings() == ui::Settings{.language = "es",
                                                        .mouse = false,
                                                        .hints = false,
                                                        .keys = {{"y", "look"}, {"z", "rest"}},
                                                        .hints_seen = {"b"}});
}

TEST_CASE("games that write their settings at once take turns") {
    const Shelf shelf;
    const std::string path = shelf.path("new/settings.toml");
    const auto see_hints = [](SettingsUser user, char letter) {
        for (std::size_t i = 1; i <= 5; ++i)
            user.change([&](ui::Settings& settings) { settings.hints_seen.emplace_back(i, letter); });
    };
    const SettingsUser user(path);
    std::thread other(see_hints, user, 'a');
    see_hints(user, 'b');
    other.join();
    CHECK(SettingsUser(path).settings().hints_seen.size() == 10);
}

TEST_CASE("a wrong setting keeps its default and is reported with its line, and the file is never changed") {
    const auto [entry, cause] = GENERATE(table<std::string, std::string>({
        {"theme = \"lihgt\"", ":2:9: unknown value \"lihgt\"; did you mean \"light\"?"},
        {"muose = true", ":2:1: unknown key \"muose\"; did you mean \"mouse\"?"},
        {"mouse = 0", ":2:9: \"mouse\" must be true or false"},
        {"keys = { nokey = \"wait\" }", ":2:10: unknown key \"nokey\""},
        {"keys = { a = 1 }", ":2:14: \"a\" must be a string"},
        {"keys = 1", ":2:8: \"keys\" must be a table"},
        {"mouse = ", ":2:"},
    }));
    const Shelf shelf;
    const std::string path = shelf.path("settings.toml");
    const std::string text = "hints = false\n" + entry + '\n';
    std::ofstream{path} << text;
    Problems problems;
    ui::Settings known = app::read_settings(path, problems);
    CAPTURE(describe(problems));
    CHECK(known == ui::Settings{.hints = entry == "mouse = "});
    CHECK(describe(problems).starts_with(path + cause));
    CHECK(app::write_settings(path, known, {.language = "de"}).value_or("").starts_with(path + cause));
    CHECK(file_text(path) == text);
}

TEST_CASE("a settings file that is a link stays one") {
    const Shelf shelf;
    std::ofstream{shelf.path("mine.toml")} << "";
    std::filesystem::create_symlink("mine.toml", shelf.path("settings.toml"));
    check_none(SettingsUser(shelf.path("settings.toml")).change([](ui::Settings& all) { all.language = "de"; }));
    CHECK(std::filesystem::is_symlink(shelf.path("settings.toml")));
    CHECK(file_text(shelf.path("mine.toml")).starts_with("language = \"de\"\n"));
}

}  // namespace ark::test
