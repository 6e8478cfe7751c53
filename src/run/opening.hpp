#pragma once

#include "run/error.hpp"
#include "run/recording_lines.hpp"
#include "run/run.hpp"

namespace ark::run {

// What the lines of a recording up to `start` say.
struct Opening {
    Setup setup;
    std::optional<Scenario> scenario;
    bool under_other_rules = false;
    std::size_t end = 0;  // The offset past them.
};

Result<Opening> read_opening(const Content& content, std::string_view text);

// The packs that a recording names, for choosing the content to play it with.
std::vector<PackName> packs_of_recording(std::string_view text);

MaybeError find_missing_pack(const Content& content, std::span<const PackName> packs);

// UTF-8 of bounded length, with no control characters.
bool is_fit_name(std::string_view name);

}  // namespace ark::run
