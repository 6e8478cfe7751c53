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
    int rank = 0;
    int gold_found = 0;
    int gold_left = 0;
    std::string weapon;                // Empty for bare hands.
    std::vector<std::string> talents;  // Those chosen.
    std::vector<std::string> relics;
    std::vector<std::string> runes;    // Forms, then elements.
    std::vector<std::string> route;    // Empty in a line of release 1, as is all from `gold_found` on.
    std::vector<std::string> bosses;   // Those met, by their first phases.
    std::vector<std::string> lost_to;  // Those of them that stood in the place where it died.
    std::vector<std::string> granted;  // Talents from outside the class's pool, each once.
    int scars = 0;                     // Taken, healed or not.
    std::optional<std::vector<std::string>> understudy_lost_to;  // Of `bosses`, in a study that has an understudy.
};

// One line, without its newline.
std::string to_json(const RunResult& result);
// None if the line is not such an object; `cause` then says why.
std::optional<RunResult> from_json(std::string_view line, std::string& cause);

}  // namespace ark::sim
