#pragma once

#include "content/content.hpp"
#include "world/values.hpp"

// The lines that give a new run a head start: `at PLACE:SPOT`, `flag ID` and `item ID:COUNT`.
namespace ark::run {

ARK_ENUM(HeadStartPart, at, flag, item)

inline constexpr int most_head_start_items = 64;
inline constexpr int most_of_one_item = 999;

ARK_ENUM(HeadStartFault, unknown, not_there, no_map, bad_count, too_many)

struct HeadStartSlip {
    HeadStartFault fault = HeadStartFault::unknown;
    std::string_view table{};
    std::string key{};
    std::string nearest{};  // What may have been meant; for `not_there`, the place.
};

// Takes what follows the line's first word. A space does for the colon. A slip changes nothing.
std::optional<HeadStartSlip> add_to(HeadStart& head_start, const Content& content, HeadStartPart part,
                                    std::string_view words);

// Without newlines.
std::vector<std::string> head_start_lines(const Content& content, const HeadStart& head_start);

}  // namespace ark::run
