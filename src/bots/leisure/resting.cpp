#include "bots/leisure/resting.hpp"

namespace ark::bots {

namespace {

constexpr int pause_after_vain_rest = 40;

bool is_dazed(const View& view) {
    return std::ranges::any_of(view.hero().body.statuses, [&](const Affliction& affliction) {
        const Traits traits = view.content()[affliction.status].passive.traits;
        return affliction.turns > 1 && affliction.turns < 60 &&
               traits.has_any({Trait::confused, Trait::blind, Trait::stops_recovery});
    });
}

bool wants_rest(const View& view) {
    const SeenHero hero = view.hero();
    const SeenActor& body = hero.body;
    if (body.traits.has(Trait::stops_recovery)) return false;

    const int missing = body.stats.health - body.health;
    return missing * 10 > body.stats.health || hero.mana * 10 < body.stats.mana * 8;
}

}  // namespace

bool Resting::goes_on(const View& view) {
    const Turn now = view.turn();
    const bool waits_it_out = is_dazed(view);
    if (now < not_before_ || (!waits_it_out && !wants_rest(view))) return false;
    const int stock = view.health() + view.hero().mana;
    if (now - std::exchange(last_rest_, now) > 2 || stock > best_) {
        best_ = stock;
        last_gain_ = now;
    }
    const Tuning& tuning = view.content().tuning;
    if (now - last_gain_ <= (waits_it_out ? 60 : tuning.battle_memory + tuning.recovery_interval + 1)) return true;
    not_before_ = now + pause_after_vain_rest;
    return false;
}

}  // namespace ark::bots
