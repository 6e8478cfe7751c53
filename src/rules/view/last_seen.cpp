#include "rules/view/last_seen.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {

void note_where_seen(TurnContext& game, const Actor& hero, std::span<const Actor* const> monsters_seen,
                     Memory& memory) {
    const Window& sight = game.hero(hero).senses.sight;
    std::vector<LastSeen>& marks = memory.last_seen;
    std::erase_if(marks, [&](const LastSeen& mark) {
        if (mark.asleep) return sight[mark.at];
        return mark.at == hero.at || game.state.turn - mark.turn > game.content.tuning.chase_memory;
    });
    for (const Actor* monster : monsters_seen) {
        const Actor& other = *monster;
        const auto slot = std::ranges::lower_bound(marks, other.id, {}, &LastSeen::id);
        const bool is_marked = slot != marks.end() && slot->id == other.id;
        const LastSeen mark{other.id, *other.kind, other.at, game.state.turn, other.mood == Mood::asleep};
        if (side_of(other) != Side::foe) {
            if (is_marked) marks.erase(slot);
        } else if (is_marked) {
            *slot = mark;
        } else {
            marks.insert(slot, mark);
        }
    }
}

void forget_where_seen(TurnContext& game, const Actor& monster) {
    if (!who(game, monster).seen_by.any()) return;
    for (Memory& memory : game.here().memories)
        std::erase_if(memory.last_seen, [&](const LastSeen& mark) { return mark.id == monster.id; });
}

}  // namespace ark::rules
