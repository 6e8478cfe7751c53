#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/content.hpp"
#include "run/command_log.hpp"

// The lines that a recording is written in. The functions give whole lines, newline included.
namespace ark::run {

inline constexpr std::string_view title_line = "# Arkanum recording";
inline constexpr std::string_view practice_line = "# practice";
inline constexpr std::string_view daily_line = "# daily";
// Commands are missing here, so what follows cannot be replayed.
inline constexpr std::string_view gap_line = "# gap";

// Which game the commands that follow were played in.
struct Edition {
    int rules = 0;
    std::uint64_t content = 0;
    ARK_FIELDS(Edition, rules, content);
};

Edition edition_of(const Content& content);

std::string edition_line(const Edition& edition);
std::string checkpoint_line(const Checkpoint& checkpoint);
std::string opening_lines(const Content& content, const Setup& setup, std::optional<std::string_view> scenario);
void append_line(std::string& text, const Content& content, const CommandLog::Entry& entry);

// Lower case and single spaces: the form that lines are compared in.
std::string tidied(std::string_view line);
// These two want a tidied line.
std::optional<Edition> parse_edition(std::string_view line);
std::optional<Checkpoint> parse_checkpoint(std::string_view line);

// Takes the first word off a line.
std::string_view take_word(std::string_view& line);

}  // namespace ark::run
