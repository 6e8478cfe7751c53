#pragma once

#include "rules/turn_context.hpp"

// Remembering in which water a foe lives, since it hides there and never leaves.
namespace ark::rules {

// The hero sees this creature.
inline void remember_haunt(Memory& memory, const Actor& other) {
    if (!other.has(Trait::aquatic) && memory.haunts.empty()) return;
    const bool haunts = other.has(Trait::aquatic) && other.side == Side::foe && other.is_alive();
    Haunt* known = find_by(memory.haunts, &Haunt::foe, other.id);
    if (haunts) (known != nullptr ? *known : memory.haunts.emplace_back()) = {other.id, other.at};
    else std::erase_if(memory.haunts, [&](const Haunt& haunt) { return haunt.foe == other.id; });
}

}  // namespace ark::rules
