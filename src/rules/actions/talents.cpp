#include "rules/actions/talents.hpp"

#include "rules/creatures/statuses.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr std::size_t talents_in_a_hand = 3;
constexpr int rare_talent_chance = 35;

// From that card on and round again, passing over what the hero has.
void deal_talents(const std::vector<TalentId>& deck, std::size_t first, const Hero& hero, std::size_t until,
                  std::vector<TalentId>& hand) {
    for (std::size_t i = 0; i < deck.size() && hand.size() < until; ++i)
        if (const TalentId card = deck[(first + i) % deck.size()]; !contains(hero.talents, card)) add_once(hand, card);
}

}  // namespace

bool can_be_chosen(const ClassDef& def, TalentId talent) {
    return contains(def.talent_pool, talent) ||
           std::ranges::any_of(def.talents, [&](const std::vector<TalentId>& list) { return contains(list, talent); });
}

// The seed shuffles the pool once, so a run's offers are the same however it is played.
std::vector<TalentId> talents_on_offer(ReadContext context, const Hero& hero) {
    if (hero.talents_chosen >= hero.talents_offered) return {};
    const ClassDef& def = context.content[hero.class_];
    const auto chosen = static_cast<std::size_t>(hero.talents_chosen);
    if (chosen < def.talents.size()) return def.talents[chosen];

    std::vector<TalentId> common;
    std::vector<TalentId> rare;
    for (const TalentId talent : def.talent_pool) (context.content[talent].rare ? rare : common).push_back(talent);
    Dice dice = Dice::stream(context.state.seed, def.key, "talents");
    dice.shuffle(common);
    dice.shuffle(rare);
    const std::size_t round = chosen - def.talents.size();
    bool has_rare = false;
    for (std::size_t i = 0; i <= round; ++i) has_rare = dice.chance(rare_talent_chance);

    std::vector<TalentId> hand;
    deal_talents(common, round * talents_in_a_hand, hero, talents_in_a_hand - (has_rare ? 1 : 0), hand);
    deal_talents(rare, round, hero, talents_in_a_hand, hand);
    deal_talents(common, round * talents_in_a_hand, hero, talents_in_a_hand, hand);
    return hand;
}

void gain_talent(TurnContext& game, Actor& hero, TalentId talent) {
    if (!hero.is_alive()) return;
    const Stats before = hero.stats();
    game.hero(hero).talents.push_back(talent);
    refresh_totals(game, hero);
    hero.health += std::max(0, hero.stats().health - before.health);
    game.hero(hero).mana += std::max(0, hero.stats().mana - before.mana);
    tell_hero<event::Learned>(game, hero, talent);
}

}  // namespace ark::rules
