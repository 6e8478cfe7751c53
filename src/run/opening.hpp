#pragma once

#include <span>

#include "run/error.hpp"
#include "run/recording_lines.hpp"

// Reads the first lines of a recording: the comments that say what it was made with, and the lines up to `start`.
namespace ark::run {

struct MadeWith {
    std::optional<GameVersion> version;  // A file that someone typed has none.
    std::vector<PackName> packs;
};

MadeWith made_with(std::string_view recording);

struct Opening {
    Setup setup;
    std::optional<Scenario> scenario;
    std::string scenario_source;
    std::size_t end = 0;  // The offset past its lines.
};

// `scenario` takes the place of the one that the recording holds, if it holds one.
Result<Opening> read_opening(const Content& content, std::string_view text, std::string_view scenario = {});

MaybeError find_missing_pack(const Content& content, std::span<const PackName> packs);

// UTF-8 of bounded length, with no control characters.
bool is_fit_name(std::string_view name);

}  // namespace ark::run
