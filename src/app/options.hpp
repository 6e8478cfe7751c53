#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bots/player.hpp"
#include "room/invite.hpp"
#include "room/limits.hpp"
#include "run/author/head_start.hpp"
#include "ui/session/session.hpp"

// The command line, parsed and checked.
namespace ark::app {

// `explain` prints the help or the version.
enum class Task : std::uint8_t {
    play,
    simulate,
    replay,
    check,
    report,
    new_pack,
    ids,
    host,
    join,
    watch,
    script,
    import,
    explain
};

struct Options {
    Task task = Task::play;
    std::string explanation;
    std::vector<std::string> files;  // Those that follow a subcommand.

    std::optional<std::uint32_t> seed;
    std::optional<std::string> language;
    std::optional<ui::Mode> mode;
    std::vector<std::string> packs;
    std::optional<std::string> scenario;

    bool new_run = false;
    bool continues = false;
    std::optional<std::string> class_key;
    std::optional<int> rank;
    std::optional<std::string> name;
    std::optional<std::string> save_dir;
    bool memory_saves = false;
    std::optional<std::string> record;

    std::vector<std::pair<run::HeadStartPart, std::string>> head_start;
    bool traces = false;

    std::uint64_t runs = 0;
    bots::Bot bot = bots::Bot::tactician;
    std::optional<int> jobs;
    std::optional<std::string> keep;

    int party = 1;
    bool understudy = false;

    std::optional<room::Address> listen;
    std::optional<int> seats;
    room::Timing timing;
    std::optional<room::Invite> invite;
    std::string server;  // Its URL.

    bool verify = false;
    std::optional<int> to;

    std::optional<std::int64_t> fuel;
    bool markdown = false;
};

// Throws a FatalError for bad ones.
Options parse_options(std::vector<std::string> arguments);

}  // namespace ark::app
