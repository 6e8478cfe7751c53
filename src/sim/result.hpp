#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/fields.hpp"

// How one simulated run ended, and its line of JSON.
namespace ark::sim {

ARK_ENUM(RunOutcome, won, died, stalled)

// One bot's run. It names content by key, so a report needs nothing but these.
struct RunResult {
    std::uint32_t seed = 0;
    std::string class_key;
    std::string bot;
    RunOutcome outcome = RunOutcome::stalled;
    int depth = 0;
    int turns = 0;
    int commands = 0;
    std::string hash;
    std::string region;                                   // Where it ended; the place, if that has no region.
    std::string killer;                                   // Empty unless it died.
    std::vector<std::pair<std::string, int>> items_used;  // By key.
};

// One line, without its newline.
std::string to_json(const RunResult& result);
// None if the line is not such an object; `cause` then says why.
std::optional<RunResult> from_json(std::string_view line, std::string& cause);

}  // namespace ark::sim
