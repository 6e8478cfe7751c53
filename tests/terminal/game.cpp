#include "terminal/game.hpp"

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace ark::test {
namespace {

// Only a test that fails ever waits this long.
constexpr std::chrono::seconds patience{30};
constexpr std::string_view record_name = "record.txt";
constexpr int turn_row = 4;

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream{text};
    for (std::string line; std::getline(stream, line);)
        if (!line.starts_with('#')) lines.push_back(line);
    return lines;
}

std::string with_ambiguous_wide(std::string_view text) {
    std::string widened;
    while (!text.empty()) {
        const char32_t code = take_character(text);
        append_character(widened, cells_of(code, AmbiguousWidth::wide) > cells_of(code) ? U'口' : code);
    }
    return widened;
}

std::string empty_room() {
    const std::string wall = std::string(31, '#') + '\n';
    std::string map = wall;
    for (int y = 0; y < 13; ++y)
        map += '#' + std::string(14, '.') + (y == 6 ? '@' : '.') + std::string(14, '.') + "#\n";
    return "map = \"\"\"\n" + map + wall + "\"\"\"\n";
}

JobCommand command_for(const Home& home, std::vector<std::string> options, std::vector<std::string> environment) {
    options.insert(options.begin(), ARKANUM_PROGRAM);
    environment.push_back("HOME=" + home.path(""));
    for (const char* name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "LD_LIBRARY_PATH", "TERMINFO_DIRS"})
        if (const char* value = std::getenv(name)) environment.push_back(std::string{name} + '=' + value);
    return {std::move(options), std::move(environment)};
}

JobCommand command_for(const Home& home, const Launch& launch) {
    std::vector<std::string> options =
        launch.options ? *launch.options
                       : std::vector<std::string>{"--seed", "7", "--scenario", home.write("room.toml", empty_room())};
    std::filesystem::remove(home.path(record_name));
    options.insert(options.end(), {"--record", home.path(record_name)});
    JobCommand command = command_for(home, std::move(options), launch.environment);
    command.environment.push_back("TERM=" + launch.term);
    command.ignores_hangup = launch.ignores_hangup;
    return command;
}

}  // namespace

Home::Home() : folder_(std::filesystem::temp_directory_path() / "arkanum-terminal-XXXXXX") {
    REQUIRE(mkdtemp(folder_.data()) != nullptr);
}

Home::~Home() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Home::write(std::string_view name, std::string_view text) const {
    std::filesystem::create_directories(std::filesystem::path{path(name)}.parent_path());
    std::ofstream{path(name), std::ios::binary} << text;
    return path(name);
}

std::string Home::read(std::string_view name) const {
    std::ostringstream text;
    text << std::ifstream{path(name), std::ios::binary}.rdbuf();
    return text.str();
}

std::map<std::string, std::string> Home::files(std::string_view folder) const {
    std::map<std::string, std::string> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{path(folder)}) {
        const std::string name = entry.path().lexically_relative(folder_);
        if (entry.is_regular_file()) found[name] = read(name);
    }
    return found;
}

std::vector<std::string> Home::play(std::vector<std::string> options, std::string_view lines) const {
    options.emplace_back("--json");
    const JobCommand command = command_for(*this, std::move(options), {});
    REQUIRE(run_with_files(command, write("in.txt", lines), path("out.txt")) == 0);
    return lines_of(read("out.txt"));
}

std::string Home::saved_run() const {
    return play({"--continue", "--memory-saves", "--save-dir", path(saves)}, "").at(0);
}

std::string member(std::string_view object, std::string_view name) {
    const std::size_t found = object.find('"' + std::string{name} + "\":");
    if (found == std::string_view::npos) return {};
    object.remove_prefix(object.find_first_not_of("\": ", found + name.size() + 1));
    return std::string{object.substr(0, object.find_first_of("\",}"))};
}

Game::Game(const Home& home, const Launch& launch)
    : home_(&home), launch_(launch), screen_(launch.size), job_(command_for(home, launch), launch.size) {
    if (launch.light_defaults) screen_.use_light_defaults();
}

std::vector<std::string> Game::lines() const { return lines_of(home_->read(record_name)); }

void Game::receive() {
    bytes_ += job_.receive();
    const std::string_view news = std::string_view{bytes_}.substr(shown_);
    const bool widens = launch_.ambiguous == AmbiguousWidth::wide;
    // The last character may be unfinished.
    if (widens && !is_utf8(news)) return;
    shown_ = bytes_.size();
    const std::string answer = screen_.answer(widens ? with_ambiguous_wide(news) : news);
    if (launch_.answers_questions && !answer.empty()) job_.send(answer);
}

void Game::press(std::string_view bytes) {
    await("room for the keys", [&] {
        bytes.remove_prefix(job_.send(bytes));
        return bytes.empty();
    });
}

void Game::resize(Size size) {
    screen_.resize(size);
    job_.resize(size);
}

void Game::await(std::string_view what, const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!holds()) {
        if (job_.status() || std::chrono::steady_clock::now() > deadline)
            FAIL("Waited in vain for " << what << " (exit status " << job_.status().value_or(-1) << "):\n"
                                       << screen_.text());
        receive();
    }
    SUCCEED();
}

Point Game::await_text(std::string_view text) {
    await(text, [&] { return screen_.shows(text); });
    return screen_.find(text).value_or(Point{});
}

void Game::await_gone(std::string_view text) {
    await("the end of " + std::string{text}, [&] { return !screen_.shows(text); });
}

void Game::await_screen(const std::string& text) {
    await("this screen:\n" + text, [&] { return screen_.text() == text; });
}

Point Game::await_turn(int turn) {
    const std::string figure = ' ' + std::to_string(turn);
    await("turn" + figure, [&] {
        const auto cursor = screen_.cursor();
        return cursor && screen_.cell(*cursor).chars[0] == '@' && screen_.row(turn_row).ends_with(figure) &&
               !screen_.row(screen_.size().height - 1).empty();
    });
    return screen_.cursor().value_or(Point{});
}

void Game::put_off_talent() {
    await_text("1) ");
    press("\x1b");
    await_turn(0);
}

void Game::await_prompt(std::string_view text) {
    const std::string row = ':' + std::string{text};
    await(row, [&] { return screen_.row(screen_.size().height - 1) == row; });
}

int Game::await_exit() {
    await("the end", [&] { return job_.status().has_value(); });
    return job_.status().value_or(-1);
}

void Game::check_restored() {
    CHECK(job_.has_first_modes());
    CHECK_FALSE(screen_.on_alternate_screen());
    CHECK_FALSE(screen_.reports_mouse());
    CHECK_FALSE(screen_.marks_pastes());
    CHECK(screen_.key(VTERM_KEY_UP) == "\x1b[A");
    REQUIRE(screen_.cursor());

    screen_.feed("\r$");
    const VTermScreenCell prompt = screen_.cell({0, screen_.cursor().value_or(Point{}).y});
    CHECK(prompt.chars[0] == '$');
    CHECK((VTERM_COLOR_IS_DEFAULT_FG(&prompt.fg) && VTERM_COLOR_IS_DEFAULT_BG(&prompt.bg)));
    CHECK((prompt.attrs.bold == 0 && prompt.attrs.reverse == 0 && prompt.attrs.underline == 0));
}

}  // namespace ark::test
