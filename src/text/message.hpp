#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"

// A line of text for the player, and its tone.
namespace ark::text {

// How a line should look. `bad` is harm done; `danger` is harm about to come.
ARK_ENUM(Tone, plain, quiet, good, bad, danger, loot, story)

struct Message {
    std::string text;
    Tone tone = Tone::plain;
    ARK_FIELDS(Message, text, tone);
};

using Messages = std::vector<Message>;

}  // namespace ark::text
