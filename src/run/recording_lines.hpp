#pragma once

#include "content/content.hpp"
#include "rules/command.hpp"
#include "run/labels.hpp"

// The lines that a recording is written in. The functions that write give whole lines, newline included.
namespace ark::run {

inline constexpr std::string_view title_line = "# Arkanum recording";
// Commands are missing here.
inline constexpr std::string_view gap_line = "# gap";

// Which game the commands that follow were played in.
struct GameVersion {
    int rules = 0;
    std::uint64_t content = 0;  // Its fingerprint.
    ARK_FIELDS(GameVersion, rules, content);

    // Its hashes and fingerprints were of another kind, and it kept no content beside its runs.
    bool is_release_1() const { return rules <= 2; }
};

// The state's hash after so many commands.
struct Checkpoint {
    int commands = 0;
    Turn turn = 0;
    std::uint64_t hash = 0;
    ARK_FIELDS(Checkpoint, commands, turn, hash);
};

// Today's rules, with this content.
GameVersion version_of(const Content& content);

std::string version_line(const GameVersion& version);
std::string checkpoint_line(const Checkpoint& checkpoint);
std::string label_line(Label label);
std::string opening_lines(const Content& content, const Setup& setup, std::optional<std::string_view> scenario);
// `east!` is the first hero's, and `@2 east!` the second's. A hero who joins has a name too: `@2 join mage Ada!`.
std::string command_line(const Content& content, const Command& command);

// Lower case and single spaces: the form that lines are compared in.
std::string tidied(std::string_view line);
// These three want a tidied line.
std::optional<GameVersion> parse_version(std::string_view line);
std::optional<Checkpoint> parse_checkpoint(std::string_view line);
std::optional<Label> parse_label(std::string_view line);
std::optional<Command> parse_command(const Content& content, std::string_view line);

// Takes the first word off a line.
std::string_view take_word(std::string_view& line);

}  // namespace ark::run
