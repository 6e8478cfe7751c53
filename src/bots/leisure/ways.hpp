#pragma once

#include "bots/builds/judge.hpp"

// The tactician's choice among the ways down.
namespace ark::bots {

// By the reward that each one tells of, and by taste. None if no stairs in reach lead to a place of their own.
std::optional<Point> choose_way(const View& view, const Judge& judge);

}  // namespace ark::bots
