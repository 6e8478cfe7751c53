#pragma once

#include "rules/ai/decision.hpp"

// The pure hooks, which the screen asks as well as the rules. One that fails is passed over. Asking changes nothing,
// but where the rules act on an answer they pass a `teller`, which hears of a failure.
namespace ark::rules {

inline bool has_hooks(ReadContext context, HookKind kind) { return context.content.programs.kinds.has(kind); }

int price_by_scripts(ReadContext context, const Actor& buyer, ItemId item, int price, TurnContext* teller = nullptr);

struct Wound {
    const Actor& target;
    const Actor* dealer = nullptr;
    int amount = 0;
    std::optional<ElementId> element;
};
int damage_by_scripts(ReadContext context, const Wound& wound, TurnContext* teller = nullptr);

// None leaves it to the usual mind.
std::optional<Decision> decision_by_scripts(ReadContext context, const Actor& monster, const Actor* enemy,
                                            TurnContext* teller = nullptr);

}  // namespace ark::rules
