#include "rules/creatures/wear.hpp"

#include "rules/creatures/resources.hpp"

namespace ark::rules {

int wear_limit(const Scarring& scarring, const Actor& hero) {
    return std::max(1, raised_by(hero.stats().health, scarring.percent - 100));
}

int regain(TurnContext& game, Actor& actor, int amount, bool is_clean) {
    constexpr int most_wear = 999'999;
    const int gained = std::max(0, std::min(amount, actor.stats().health - actor.health));
    actor.health += gained;
    if (!is_clean && actor.is_hero() && game.content[game.state.campaign].scarring) {
        int& wear = game.hero(actor).wear;
        wear = std::min(wear, most_wear) + gained;
    }
    return gained;
}

void form_scar_if_due(TurnContext& game, Actor& hero) {
    const auto& scarring = game.content[game.state.campaign].scarring;
    if (!scarring) return;
    const int limit = wear_limit(*scarring, hero);
    const ResourceDef& scar = game.content[scarring->resource];
    if (game.hero(hero).wear < limit || hero.health > hero.stats().health + scar.per_point.health) return;
    game.hero(hero).wear -= limit;
    if (points_of(hero, scarring->resource) == scar.most) return;
    change_resource(game, hero, scarring->resource, 1);
    ++game.hero(hero).statistics.scars;
    game.tell(Witnesses::only(hero.id), event::Noted{Notice::scar});
}

}  // namespace ark::rules
