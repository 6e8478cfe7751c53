#pragma once

#include "content/campaign_bosses.hpp"
#include "rules/rules.hpp"

// A run of the main campaign that begins in its middle, for properties that must hold of all its content.
namespace ark::test {

// Seeds take the classes and the places in turn. The rest is by chance: a rank, a twist, and a build that is about as
// large as a hero's at that depth. It changes the content to fit.
inline State start_in_mid_run(Content& content, std::uint32_t seed, Events& events) {
    Dice dice = Dice::stream(seed, "", "mid_run");
    CampaignDef& campaign = content.campaigns.rows[content.tuning.campaign.index];
    const std::vector<PlaceId> places = places_of(content, content.tuning.campaign);
    campaign.start = places[std::size_t{seed} * 7 % places.size()];
    const int depth = content[campaign.start].depth;

    const ClassId class_ = campaign.classes[seed % campaign.classes.size()];
    ClassDef& def = content.classes.rows[class_.index];
    def.body.health = def.body.health + 4 * (depth - 1);
    def.body.passive.stats.damage = depth / 2;
    const auto some = [&](Category category, int count) {
        std::vector<ItemId> kinds = content.items.by_key;
        std::erase_if(kinds, [&](ItemId kind) { return content[kind].category != category; });
        dice.shuffle(kinds);
        for (int i = 0; i < count; ++i) def.kit.insert(def.kit.begin(), {kinds[i]});
    };
    some(Category::relic, (depth + 2) / 4);
    for (const Category category : {Category::weapon, Category::potion, Category::scroll, Category::wand})
        some(category, dice.below(2));
    add_once(def.forms, dice.pick(content.forms.by_key));
    add_once(def.elements, dice.pick(content.elements.by_key));

    Setup setup{content.tuning.campaign, seed, {{"Mira", class_}}};
    if (dice.chance(60)) setup.rank = dice.between(1, count_of(campaign.ranks));
    if (dice.chance(50)) setup.twist = dice.pick(campaign.twists);
    State state = rules::start(content, setup, events);
    for (int i = 0; i < depth / 2; ++i) add_once(state.heroes.front().talents, dice.pick(def.talent_pool));
    rules::restore(content, state);
    Actor& hero = state.here.actors.front();
    hero.health = hero.stats().health;
    return state;
}

}  // namespace ark::test
