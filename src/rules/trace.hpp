#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"

// What triggers and hooks did during a command, for authors. It is no part of the game.
namespace ark {

ARK_ENUM(TraceKind, fired,
         unmet,    // Its condition did not hold.
         spent,    // Its `once` flag is set.
         unlucky,  // Its chance failed.
         ran,      // The effects of a `script` definition.
         set, cleared, hook, variable)

struct TraceLine {
    TraceKind kind = TraceKind::fired;
    std::string subject;   // As in `spot.lever`, or the name of a flag, a hook or a variable.
    std::string detail{};  // A trigger's event, a hook's arguments, or a variable's new value.
    int number = 0;        // Of a trigger among its owner's, from 1; 0 if that is not known.
};

using Trace = std::vector<TraceLine>;

}  // namespace ark
