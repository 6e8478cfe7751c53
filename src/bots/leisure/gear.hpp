#pragma once

#include "bots/builds/judge.hpp"

// The tactician's care of its pack, between fights.
namespace ark::bots {

std::optional<Action> choose_enchantment(const View& view, const Judge& judge);

// Wears the best, uses what keeps no better, and drops the useless.
std::optional<Action> tend_pack(const View& view, const Judge& judge);

// For a moment when a bad surprise would cost little.
std::optional<Action> try_unknown_item(const View& view);

// Of what is worn.
std::optional<Letter> letter_of(const View& view, std::optional<Gear> gear);

}  // namespace ark::bots
