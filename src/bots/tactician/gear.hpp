#pragma once

#include "rules/view/view.hpp"

// The tactician's choices of gear, between fights.
namespace ark::bots {

std::optional<Action> choose_enchantment(const View& view);

// Wears the best, tries the unknown, uses what keeps no better, and drops the useless.
std::optional<Action> tend_pack(const View& view);

// The next step of buying a ware or opening a locked door, if either is worth the walk.
std::optional<Action> shop_or_unlock(const View& view);

}  // namespace ark::bots
