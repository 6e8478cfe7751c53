#include "rules/ladder/chronicle.hpp"

namespace ark::rules {
namespace {

bool is_closer(const CloseCall& call, const std::optional<CloseCall>& other) {
    return !other || std::int64_t{call.health} * other->full_health < std::int64_t{other->health} * call.full_health;
}

struct Chronicler {
    TurnContext& game;

    Statistics& statistics_of(const Who& hero) const { return game.state.heroes[seat_of(hero.id)].statistics; }

    void note_wound(const Who& who, int health, const Cause& cause) const {
        if (who.kind || health <= 0) return;
        const int full = std::max<int>(health, game.here().actors[seat_of(who.id)].stats().health);
        const CloseCall call{health, full, cause, game.here().id};
        if (std::optional<CloseCall>& low = statistics_of(who).low_point; is_closer(call, low)) low = call;
    }

    void operator()(const event::Attacked& blow) const {
        if (!blow.attacker.kind) ++statistics_of(blow.attacker).blows;
        if (blow.damage > 0)
            note_wound(blow.target, blow.health_left,
                       blow.attacker.kind ? Cause{*blow.attacker.kind} : Cause{Mishap::own_doing});
    }
    void operator()(const event::Hurt& hurt) const { note_wound(hurt.who, hurt.health_left, hurt.cause); }
    void operator()(const event::GoldChanged& change) const {
        if (!change.who.kind && change.amount < 0) ++statistics_of(change.who).payments;
    }
    void operator()(const event::ItemHandled& handled) const {
        using enum ItemAction;
        if (handled.who.kind) return;
        Statistics& statistics = statistics_of(handled.who);
        if (handled.handling == bought) ++statistics.payments;
        if (handled.handling == enchanted) ++statistics.enchantments;
        if (handled.item.category == Category::relic &&
            EnumSet<ItemAction>{picked_up, bought, received}.has(handled.handling))
            ++statistics.relics_taken;
    }
    void operator()(const auto& /*other*/) const {}
};

// The wounds that lead to a death are no close call, so a low point counts only once the hero is out of it.
void settle_low_point(TurnContext& game, const Actor& body) {
    Statistics& statistics = game.hero(body).statistics;
    if (!statistics.low_point) return;
    if (!game.state.ending && (game.hero(body).battle || body.health <= statistics.low_point->health)) return;
    if (is_closer(*statistics.low_point, statistics.closest_call)) statistics.closest_call = statistics.low_point;
    statistics.low_point.reset();
}

int items_used(const Content& content, const Statistics& statistics, Category category) {
    int total = 0;
    for (const auto& [kind, count] : statistics.items_used) total += content[kind].category == category ? count : 0;
    return total;
}

int count_deed(const Content& content, const Hero& hero, Deed deed) {
    const Statistics& statistics = hero.statistics;
    switch (deed) {
        case Deed::blow: return statistics.blows;
        case Deed::spell: return statistics.spells_cast;
        case Deed::skill: return statistics.skills_used;
        case Deed::potion: return items_used(content, statistics, Category::potion);
        case Deed::scroll: return items_used(content, statistics, Category::scroll);
        case Deed::wand: return items_used(content, statistics, Category::wand);
        case Deed::missile: return items_used(content, statistics, Category::missile);
        case Deed::payment: return statistics.payments;
        case Deed::enchantment: return statistics.enchantments;
        case Deed::relic: return statistics.relics_taken;
        case Deed::talent: return hero.talents_chosen;
        case Deed::scar: return statistics.scars;
        case Deed::kill: break;
    }
    int kills = 0;
    for (const auto& [kind, count] : statistics.kills) kills += count;
    return kills;
}

}  // namespace

void write_chronicle(TurnContext& game, std::span<const Event> events) {
    for (const Event& event : events) std::visit(Chronicler{game}, event.what);
    game.for_each_living_hero([&](const Actor& body) { settle_low_point(game, body); });
}

int count_deeds(const Content& content, const Hero& hero, EnumSet<Deed> deeds) {
    int total = 0;
    for (const Deed deed : values_of<Deed>) total += deeds.has(deed) ? count_deed(content, hero, deed) : 0;
    return total;
}

}  // namespace ark::rules
