#pragma once

#include <deque>
#include <string>
#include <vector>

#include "content/library.hpp"
#include "storage/memory_storage.hpp"
#include "support/memory_network.hpp"
#include "ui/loop.hpp"

// A front end for tests, which steps the loop and keeps what the frames offered.
namespace ark::ui::test {

// What a frame offered.
struct Shown {
    std::string text;
    Buffer cells;
    std::vector<std::string> screens;
    std::vector<std::string> legal;
    std::optional<std::uint64_t> hash;
    std::optional<Page> page;
    TouchButtons buttons;
    // These three cover everything sent at once.
    bool ok = true;
    std::string said;
    std::vector<Sound> sounds;

    bool shows(std::string_view part) const { return text.find(part) != std::string::npos; }
    bool says(std::string_view part) const { return said.find(part) != std::string::npos; }
    const std::string& top() const { return screens.back(); }
};

// A session with the built-in content, saves in memory, and a player who can be told what to do.
class Desk : private Platform {
public:
    explicit Desk(Mode mode = Mode::plain, std::string language = "en", Settings settings = {});
    explicit Desk(const FrontEnd& front_end, Settings settings = {},
                  std::unique_ptr<storage::Storage> storage = std::make_unique<storage::MemoryStorage>());

    Desk& at_title();
    // As `--pack` would, with a pack in memory. `reload` reads it again, as it is then.
    Desk& with_pack(std::vector<PackSource::File> files);
    Desk& in_new_run(std::uint32_t seed, std::string_view hero_class = "fighter", std::string name = "Mira");
    // One row between walls, and the rest of a scenario file.
    Desk& in_corridor(std::string_view row, std::string_view rest = {});
    Desk& in_scenario(const std::string& source, std::string name = "Mira");

    // Each waits for auto actions, animations and saves to end before the next input.
    const Shown& type(std::initializer_list<std::string_view> lines);
    const Shown& type(std::string_view line) { return type({line}); }
    // Key names with spaces between.
    const Shown& press(std::string_view keys);
    const Shown& click(Point cell, Button button = Button::left);
    const Shown& give(Input input) { return send({std::move(input)}); }
    const Shown& resize(Size size);
    // No tick comes but those in the list.
    const Shown& hurry(std::vector<Input> inputs);

    const Shown& shown() const { return shown_; }
    Session& session() { return session_; }
    Loop& loop() { return *loop_; }
    View view() const { return *session_.view(); }

    std::vector<std::string> recorded;
    std::optional<std::string> prompt;
    std::optional<Settings> stored;
    // By default, one with nobody else on it.
    std::function<std::unique_ptr<room::Network>()> make_network = [this] {
        return std::make_unique<ark::test::MemoryNetwork>(internet_, "127.0.0.1");
    };
    int bells = 0;
    // By default, nobody answers.
    std::function<std::optional<HttpResult>(const HttpRequest&)> server;
    std::vector<PackSource::File> pack;
    // What a browser would have been handed.
    std::string link;
    std::string file;

private:
    const Shown& send(std::vector<Input> inputs, bool is_patient = true);
    void feed(Input input);
    void note_news(const Frame& frame);
    void take_frame();

    OfferedSeed seed() override { return {2026}; }
    Libraries& libraries() override { return libraries_; }
    EditedFiles read_files_again() override;
    std::unique_ptr<room::Network> open_network() override { return make_network(); }
    std::unique_ptr<HttpCall> fetch(const HttpRequest& request) override;
    std::optional<std::string> store_settings(const Settings& settings) override;
    void record(std::string_view line) override { recorded.emplace_back(line); }
    bool share(std::string_view made) override { return !link.assign(made).empty(); }
    bool ask_for_file() override { return true; }
    bool offer_file(std::string_view /*name*/, std::string_view bytes) override { return !file.assign(bytes).empty(); }

    ark::test::Internet internet_;
    Libraries libraries_;
    saves::Store store_;
    Session session_;
    std::optional<Loop> loop_;
    Size size_;
    Shown shown_;
};

// A full pack, every rune, large numbers and a crowd, all with the longest names of that language.
std::string crowded_room(const text::Language& language);
inline constexpr const char* longest_hero = "龍龍龍龍龍龍龍龍龍龍 Ζωή Александрова-Zoe\u0308 the Very Long Indeed";

// As the page has it.
inline FrontEnd browser(bool touch, Size size, std::string language = "en") {
    return {.can = capabilities_of_browser(touch),
            .language = std::move(language),
            .colours = ColourDepth::rgb,
            .size = size};
}

inline constexpr std::string_view chasing_goblin = "[legend.g]\nmonster = \"goblin\"\nstate = \"chase\"\n";
inline constexpr std::string_view sleeping_goblin = "[legend.g]\nmonster = \"goblin\"\nstate = \"asleep\"\n";

// The rest of a scenario in which one `w` beside the hero cannot kill, but two can.
struct Shades {
    int risk = Desk{}.in_corridor("@w", legend()).view().risk();  // Of one.
    std::string scenario = legend() + "[hero]\nhp = " + std::to_string(risk + 1) + '\n';
    std::string question = "You could take " + std::to_string(2 * risk) + " damage";

    static std::string legend() { return "[legend.w]\nmonster = 'shade'\nstate = 'chase'\n"; }
};

}  // namespace ark::ui::test
