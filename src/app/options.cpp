#include "app/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "app/output.hpp"
#include "base/lists.hpp"
#include "base/spelling.hpp"
#include "base/strings.hpp"
#include "run/codec/envelope.hpp"
#include "run/recording_lines.hpp"
#include "text/unicode.hpp"
#include "ui/online/server.hpp"

namespace ark::app {

namespace {

constexpr std::uint64_t last_seed = 4'294'967'295;
constexpr int most_jobs = 256;
constexpr int longest_bucket = 2000;

constexpr auto repeatable = std::to_array<std::string_view>({"--pack", "--flag", "--item"});

constexpr std::string_view examples = R"(Examples:
  arkanum                                   play, from the title screen
  arkanum --continue                        go on with the last run
  arkanum --new --class mage --seed 7       start a run at once
  arkanum host --listen 0.0.0.0:4650        open a room to your network
  arkanum --narrate --lang de               sentences for a screen reader, in German
  arkanum --new --json < commands.txt       one JSON object for each command
  arkanum --simulate 100 --keep runs        let a bot play 100 seeds
  arkanum replay runs/2026.txt --verify     check a recording
  arkanum new-pack my_tale && arkanum --pack my_tale --new

Exit status: 0 after quitting or at the end of input, 1 for a bad file or a failed check, 2 for bad options.)";

[[noreturn]] void refuse(std::string_view cause) { throw FatalError(Status::bad_options, cause); }

// CLI11's own reading would take `010` for eight, and nothing for zero.
std::uint64_t decimal(std::string_view option, std::string_view text, std::uint64_t least, std::uint64_t most) {
    const std::optional<std::uint64_t> number = number_in<std::uint64_t>(text);
    if (!number || *number < least || *number > most)
        refuse(fmt::format("{} wants a decimal number from {} to {}, not {}", option, least, most, in_quotes(text)));
    return *number;
}

std::string checked_name(std::string_view typed) {
    const std::string_view name = trimmed(typed);
    if (name.empty() || text::printable(name) != name) refuse("--name wants UTF-8 text with no control characters");
    if (name.size() > ui::longest_hero_name)
        refuse(fmt::format("--name takes at most {} bytes", ui::longest_hero_name));
    return std::string(name);
}

class OptionParser {
public:
    OptionParser() {
        app_.description("Arkanum: a fair, fast roguelike for the terminal.")->name("arkanum");
        app_.get_formatter()->column_width(22);
        app_.set_version_flag("--version", version(), "Print the versions of the game, its rules and its saves");
        app_.allow_extras()->fallthrough()->require_subcommand(0, 1);
        add_game_options();
        add_author_options();
        add_simulation_options();
        add_room_options();
        add_subcommands();
        add_script_command();
    }

    Options parse(std::vector<std::string> arguments) {
        std::reverse(arguments.begin(), arguments.end());
        try {
            app_.parse(arguments);
        } catch (const CLI::CallForHelp&) {
            return {.task = Task::explain, .explanation = help()};
        } catch (const CLI::CallForVersion&) {
            return {.task = Task::explain, .explanation = version() + '\n'};
        } catch (const CLI::RequiredError&) {
            const std::string name = app_.get_subcommands().front()->get_name();
            refuse(fmt::format("{} needs {}; see arkanum --help", name,
                               name == "join" || name == "watch" ? "an invite" : "a path"));
        } catch (const CLI::ParseError& error) {
            const std::string_view message = error.what();
            if (message.ends_with(" missing"))
                refuse(fmt::format("{} needs a value", message.substr(0, message.find(':'))));
            refuse(error.what());
        }
        refuse_unknown();
        if (options_.task == Task::play && options_.runs > 0) options_.task = Task::simulate;
        if (!options_.head_start.empty() || options_.traces) begin_practice();
        refuse_conflicts();
        if (options_.task == Task::join || options_.task == Task::watch) read_invite();
        return std::move(options_);
    }

private:
    using Tasks = std::vector<Task>;

    static std::string version() {
        return fmt::format("arkanum {} (rules {}, save format {})", ARKANUM_VERSION, run::version_of({}).rules,
                           run::save_format);
    }

    // The examples are not CLI11's footer, which it reflows as a paragraph from version 2.5 on.
    std::string help() const {
        if (!app_.get_subcommands().empty()) return app_.help();
        return fmt::format("{}\n\n{}\n", trimmed(app_.help()), examples);
    }

    CLI::Option* flag(const std::string& name, const std::string& help, Tasks tasks, std::function<void()> note) {
        return tasks_of_options_
            .emplace_back(app_.add_flag_callback(name, std::move(note), help)->disable_flag_override(),
                          std::move(tasks))
            .first;
    }

    CLI::Option* value(const std::string& name, const std::string& type, const std::string& help, Tasks tasks,
                       std::function<void(const std::string&)> note) {
        const auto take = [name, note = std::move(note)](const CLI::results_t& values) {
            if (values.size() > 1 && !contains(repeatable, name)) refuse(name + " is given twice");
            for (const std::string& text : values) {
                if (text.empty()) refuse(name + " needs a value");
                note(text);
            }
            return true;
        };
        return tasks_of_options_
            .emplace_back(app_.add_option(name, take, help)->type_name(type)->take_all(), std::move(tasks))
            .first;
    }

    void choose_mode(ui::Mode mode) {
        if (options_.mode && options_.mode != mode) refuse("give only one of --plain, --json and --narrate");
        options_.mode = mode;
    }

    void add_game_options() {
        using Text = const std::string&;
        const Tasks shown{Task::play, Task::import, Task::replay, Task::host, Task::join, Task::watch};
        const Tasks begun{Task::play, Task::simulate};
        const Tasks chosen{Task::play, Task::simulate, Task::host};
        const Tasks named{Task::play, Task::host, Task::join, Task::watch};
        value("--seed", "N", "0 to 4294967295; fresh in a terminal and 2026 in a pipe", chosen,
              [this](Text text) { options_.seed = static_cast<std::uint32_t>(decimal("--seed", text, 0, last_seed)); });
        value("--lang", "CODE", "bg, en, de, es, or one that a pack adds", {},
              [this](Text text) { options_.language = text; });
        flag("--plain", "Frames as text; the default in a pipe", {}, [this] { choose_mode(ui::Mode::plain); });
        flag("--json", "One JSON object for each command",
             {Task::play, Task::import, Task::replay, Task::simulate, Task::host, Task::join, Task::watch},
             [this] { choose_mode(ui::Mode::json); });
        flag("--narrate", "Sentences in place of frames, for screen readers", shown,
             [this] { choose_mode(ui::Mode::narrate); });
        flag("--new", "Start a new run, skipping the title screen", begun, [this] { options_.new_run = true; });
        value("--class", "ID", "Its class: fighter, stalker, mage, botanist or truant",
              {Task::play, Task::simulate, Task::host, Task::join, Task::watch},
              [this](Text text) { options_.class_key = ascii_lower(text); });
        value("--rank", "N", "Its rank, 0 (the default) to 10; practice if that is not open yet", chosen,
              [this](Text text) { options_.rank = static_cast<int>(decimal("--rank", text, 0, most_ranks)); });
        value("--name", "TEXT", "Its hero's name", named, [this](Text text) { options_.name = checked_name(text); });
        flag("--continue", "Start in the newest unfinished run", {Task::play, Task::host},
             [this] { options_.continues = true; });
        value("--scenario", "FILE", "Start on a hand-drawn level", begun,
              [this](Text text) { options_.scenario = text; });
        value("--pack", "DIR", "Load a content pack, from a folder or a .zip file; repeatable",
              {Task::play, Task::import, Task::simulate, Task::replay, Task::check, Task::ids, Task::host},
              [this](Text text) { options_.packs.push_back(text); });
        value("--save-dir", "DIR", "In place of the XDG data folder, or of memory in a pipe", {},
              [this](Text text) { options_.save_dir = text; });
        flag("--memory-saves", "Read the save folder but never write to it", {},
             [this] { options_.memory_saves = true; });
        value("--record", "FILE", "Write the lines played, for a bug report or a test", {Task::play},
              [this](Text text) { options_.record = text; });
    }

    void add_author_options() {
        const auto part = [this](run::HeadStartPart which, const std::string& type, const std::string& help) {
            value("--" + std::string(name_of(which)), type, help, {Task::play}, [this, which](const std::string& text) {
                options_.head_start.emplace_back(which, text);
            })->group("Authors");
        };
        part(run::HeadStartPart::at, "PLACE[:SPOT]", "Start a practice run there");
        part(run::HeadStartPart::flag, "ID", "With this flag set; repeatable");
        part(run::HeadStartPart::item, "ID[:N]", "With this item, or N of it; repeatable");
        flag("--trace", "Tell what triggers and hooks do, as the command `trace` does", {Task::play}, [this] {
            options_.traces = true;
        })->group("Authors");
    }

    void add_simulation_options() {
        using Text = const std::string&;
        const Tasks own{Task::simulate};
        value("--simulate", "N", "Let a bot play N seeds, and report", own, [this](Text text) {
            options_.runs = decimal("--simulate", text, 1, last_seed + 1);
        })->group("Simulation");
        value("--bot", "NAME", "random, brawler, plain or tactician (the default)", own, [this](Text text) {
            const std::optional<bots::Bot> bot = enum_named<bots::Bot>(ascii_lower(text));
            if (!bot) refuse(fmt::format("--bot wants random, brawler, plain or tactician, not {}", in_quotes(text)));
            options_.bot = *bot;
        })->group("Simulation");
        value("--party", "N", "1 to 4 tacticians in each game", own, [this](Text text) {
            options_.party = static_cast<int>(decimal("--party", text, 1, max_heroes));
        })->group("Simulation");
        flag("--understudy", "The plain bot also fights each boss, in a copy of the game", own, [this] {
            options_.understudy = true;
        })->group("Simulation");
        value("--jobs", "J", "Threads; one a core by default", own, [this](Text text) {
            options_.jobs = static_cast<int>(decimal("--jobs", text, 1, most_jobs));
        })->group("Simulation");
        value("--keep", "DIR", "Write each run's recording as DIR/SEED.txt", own, [this](Text text) {
            options_.keep = text;
        })->group("Simulation");
    }

    void add_room_options() {
        using Text = const std::string&;
        const Tasks own{Task::host};
        value("--listen", "ADDRESS:PORT", "127.0.0.1:4650 by default; 0.0.0.0 lets other computers in", own,
              [this](Text text) {
                  options_.listen = room::parse_address(text, room::usual_port);
                  if (!options_.listen) refuse(fmt::format("--listen wants ADDRESS:PORT, not {}", in_quotes(text)));
              })
            ->group("Rooms");
        value("--seats", "N", "1 to 4 (the default)", own, [this](Text text) {
            options_.seats = static_cast<int>(decimal("--seats", text, 1, max_heroes));
        })->group("Rooms");
        value("--bucket", "MS", "How long commands are gathered; 48 by default", own, [this](Text text) {
            options_.timing.bucket =
                room::Milliseconds{std::max<std::uint64_t>(1, decimal("--bucket", text, 0, longest_bucket))};
        })->group("Rooms");
        value("--delay", "MS", "In place of the one that follows the round trips", own, [this](Text text) {
            options_.timing.delay = room::Milliseconds{decimal("--delay", text, 0, longest_bucket)};
        })->group("Rooms");
        value("--server", "URL", "The game server to browse and send runs to, when asked", {Task::play},
              [this](Text text) {
                  const std::optional<ui::online::Server> server = ui::online::parse_server(text);
                  if (!server) refuse("--server wants an address such as https://example.org/arkanum");
                  options_.server = server->url();
              })
            ->group("Rooms");
    }

    // The text is not repeated, since it may be a secret with one slip in it.
    void read_invite() {
        options_.invite = room::parse_invite(options_.files.front());
        if (!options_.invite) refuse("that is no invite; one looks like http://192.168.1.5:4650/k3f9-7hq2-m4xw-9c1d");
    }

    CLI::Option* subcommand(const std::string& name, Task task, const std::string& help, const std::string& operand,
                            int most) {
        CLI::App* command = app_.add_subcommand(name, help)->callback([this, task] { options_.task = task; });
        command->footer("`arkanum --help` lists the options.");
        return command->add_option(operand, options_.files)
            ->expected(1, most)
            ->allow_extra_args(most != 1)
            ->type_name("");
    }

    void add_subcommands() {
        subcommand("replay", Task::replay, "FILE: watch or check a recording, a run file or a link", "FILE", 1)
            ->required();
        subcommand("import", Task::import, "FILE: take in a run file or a zipped pack, or open a link", "FILE", 1)
            ->required();
        subcommand("check", Task::check, "[DIR]: validate the built-in content and languages, or a pack", "DIR", 1);
        subcommand("report", Task::report, "FILE...: merge lines of --simulate --json into the report", "FILE", -1)
            ->required();
        subcommand("new-pack", Task::new_pack, "DIR: create a small working pack to start from", "DIR", 1)->required();
        subcommand("ids", Task::ids, "[KIND]: list the built-in ids that a pack can use", "KIND", 1);
        app_.add_subcommand("host", "Open a room for friends, and take its first seat")
            ->callback([this] { options_.task = Task::host; })
            ->footer("`arkanum --help` lists the options.");
        subcommand("join", Task::join, "INVITE: take a seat in a room, or take yours back", "INVITE", 1)->required();
        subcommand("watch", Task::watch, "INVITE: look on", "INVITE", 1)->required();
        // As the first argument it never gets here.
        app_.add_subcommand("serve", "Run a game server; `arkanum serve --help` lists its options")
            ->preparse_callback(
                [](std::size_t /*left*/) { refuse("serve must come first, with its options after it"); });
        flag("--verify", "Check every checkpoint, and exit", {Task::replay}, [this] {
            options_.verify = true;
        })->group("Replay");
        value("--to", "N", "Start after the Nth command", {Task::replay}, [this](const std::string& text) {
            options_.to = static_cast<int>(decimal("--to", text, 0, std::numeric_limits<int>::max()));
        })->group("Replay");
    }

    void add_script_command() {
        subcommand("script", Task::script, "run FILE, asm FILE or help [NAME]: the script language", "WORDS", 2);
        value("--fuel", "N", "The most steps that it may take; ten billion by default", {Task::script},
              [this](const std::string& text) {
                  options_.fuel =
                      static_cast<std::int64_t>(decimal("--fuel", text, 0, std::numeric_limits<std::int64_t>::max()));
              })
            ->group("Scripts");
        flag("--markdown", "With help: the whole reference page", {Task::script}, [this] {
            options_.markdown = true;
        })->group("Scripts");
    }

    void refuse_unknown() const {
        std::vector<std::string> unknown = app_.remaining(true);
        std::erase(unknown, "--");
        if (unknown.empty()) return;
        std::vector<std::string> names{"--help", "--version", "replay", "check",  "report", "new-pack", "ids",
                                       "host",   "join",      "watch",  "script", "serve",  "import"};
        for (const auto& [option, tasks] : tasks_of_options_) names.push_back(option->get_name());
        const std::string& first = unknown.front();
        const std::string hint = did_you_mean(first, std::vector<std::string_view>(names.begin(), names.end()));
        refuse(fmt::format("unknown {} {}{}", first.starts_with('-') ? "option" : "argument", in_quotes(first),
                           hint.empty() ? "; see arkanum --help" : hint));
    }

    void begin_practice() {
        if (options_.task != Task::play) return;
        if (options_.continues)
            refuse("--at, --flag, --item and --trace start a new run, and do not go with --continue");
        if (options_.scenario && app_.count("--at") > 0) refuse("--at does not go with --scenario");
        options_.new_run = true;
    }

    void refuse_conflicts() const {
        constexpr auto task_names =
            std::to_array<std::string_view>({"playing", "--simulate", "replay", "check", "report", "new-pack", "ids",
                                             "host", "join", "watch", "script", "import"});
        const auto name_of_task = [&](Task task) { return task_names[static_cast<std::size_t>(task)]; };
        for (const auto& [option, tasks] : tasks_of_options_) {
            if (option->count() == 0 || tasks.empty() || contains(tasks, options_.task)) continue;
            refuse(options_.task == Task::play
                       ? fmt::format("{} needs {}", option->get_name(), name_of_task(tasks.front()))
                       : fmt::format("{} does not go with {}", option->get_name(), name_of_task(options_.task)));
        }
        const bool begins = options_.new_run || options_.scenario;
        if (options_.continues && begins) refuse("--continue does not go with --new or --scenario");
        if (options_.task == Task::play && !begins && (options_.class_key || options_.name))
            refuse(fmt::format("{} needs --new", options_.name ? "--name" : "--class"));
        if (options_.task == Task::play && !begins && options_.rank) refuse("--rank needs --new");
        if (options_.party > 1 && options_.bot != bots::Bot::tactician) refuse("--party goes only with the tactician");
        if (options_.party > 1 && options_.understudy) refuse("--understudy does not go with --party");
        if (options_.runs > 0 && options_.seed.value_or(ui::fixed_seed) + options_.runs - 1 > last_seed)
            refuse(fmt::format("--simulate {} would go past the last seed, {}", options_.runs, last_seed));
    }

    CLI::App app_;
    Options options_;
    std::vector<std::pair<CLI::Option*, Tasks>> tasks_of_options_;  // With no tasks, an option fits any.
};

}  // namespace

Options parse_options(std::vector<std::string> arguments) { return OptionParser().parse(std::move(arguments)); }

}  // namespace ark::app
