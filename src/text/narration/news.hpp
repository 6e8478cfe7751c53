#pragma once

#include <span>

#include "rules/event.hpp"
#include "rules/view/view.hpp"

// Which of a command's events are worth a sentence.
namespace ark::text {

// Without what the sidebar shows anyway, with repeated gains and losses summed, and with like effects on like
// creatures side by side, where the log counts them.
Events news_among(const View& view, std::span<const Event> events);

}  // namespace ark::text
