#pragma once

#include "rules/read_context.hpp"

// The pure hooks, which the screen asks as well as the rules.
namespace ark::rules {

int price_by_scripts(ReadContext context, const Actor& buyer, ItemId item, int price);

}  // namespace ark::rules
