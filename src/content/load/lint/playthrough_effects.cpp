// What each kind of effect adds to a playthrough.

#include "content/load/lint/playthrough.hpp"

namespace ark {

struct Playthrough::EffectOutcome {
    Playthrough& game;
    const Effect& effect;
    const Site& site;
    int times;

    Progress& found() const { return game.found_; }

    template <class Change>
    void on_maps(const Change& change) const {
        for (auto& [place, map] : game.maps_)
            if (site.place.value_or(place) == place) change(map);
    }

    void operator()(const auto& /*opens_no_way*/) const {}
    void operator()(const effect::Damage& damage) const {
        if (damage.element) found().means.elements.insert(*damage.element);
    }
    void operator()(const effect::Touch& touch) const { found().means.elements.insert(touch.element); }
    void operator()(const effect::Afflict& afflict) const { game.meet(afflict.status, {}); }
    void operator()(const effect::Dash& dash) const { found().means.leaps |= dash.leap && !site.place; }
    void operator()(const effect::Swap& /*swap*/) const { found().means.leaps = true; }
    void operator()(const effect::Spawn& spawn) const { game.meet(spawn.monster, {site.place}); }
    void operator()(const effect::Split& /*split*/) const { found().splits_monsters = true; }
    void operator()(const effect::Morph& morph) const { game.meet(morph.monster, {site.place}); }
    void operator()(const effect::Perish& /*perish*/) const { found().kills_anything = true; }
    void operator()(const effect::Cloud& cloud) const { game.meet(cloud.cloud, {site.place}); }
    void operator()(const effect::Give& gift) const { game.gain(gift.item, gift.count * times); }
    void operator()(const effect::Set& set) const { found().flags.insert(set.flag); }
    void operator()(const effect::Talk& talk) const { game.meet(talk.dialogue, {site.place}); }

    void operator()(const effect::Gold& gold) const {
        if (gold.amount > 0) found().gold = unlimited;
    }
    void operator()(const effect::Learn& learn) const {
        if (learn.element) game.meet(*learn.element, {});
    }
    void operator()(const effect::Talent& gift) const {
        if (gift.talent) game.meet(*gift.talent, {});
        else found().chooses_talents = true;
    }
    void operator()(const effect::RunScript& run) const {
        game.meet(run.script, {site.place, effect.radius > 0 ? std::nullopt : spot()});
    }
    void operator()(const effect::Travel& travel) const {
        found().left.insert(site.place);
        game.enter(travel.to, travel.arrive, {});
    }
    void operator()(const effect::Win& /*win*/) const {
        found().left.insert(site.place);
        found().has_won = true;
    }
    void operator()(const effect::Open& /*open*/) const {
        if (const auto at = spot()) on_maps([&](MapWalk& map) { map.open(*at, effect.radius); });
        else found().means.opens_anything = true;
    }

    void operator()(const effect::Terrain& change) const {
        game.meet(change.terrain, {site.place});
        if (effect.at) return on_maps([&](MapWalk& map) { map.change(*effect.at, effect.radius, change); });
        for (const TerrainId from : change.from) found().means.changes.emplace(from, change.terrain);
        // Plain ground can be walked on already, so covering it matters only if that makes stairs.
        const Content& content = *game.content_;
        if (!change.from.empty() || !content[change.terrain].is.has(Ground::stairs)) return;
        for (const TerrainId from : content.terrains.by_key)
            if (content[from].is.has(Ground::plain)) found().means.changes.emplace(from, change.terrain);
    }

    // The spot on whose cells it happens, if that is known.
    std::optional<SpotId> spot() const {
        if (effect.at) return effect.at;
        return effect.on == Whom::self ? std::nullopt : site.spot;
    }
};

void Playthrough::run(const Effects& effects, const Site& site, int times) {
    work_ += effects.size();
    for (const Effect& effect : effects) {
        if (!holds(effect.when)) continue;
        if (effect.at) {
            AddressedEffect& use = addressed_.try_emplace(&effect, AddressedEffect{owner_, *effect.at}).first->second;
            use.has_landed = use.has_landed || !site.place || maps_.at(*site.place).has_spot(*effect.at);
        }
        std::visit(EffectOutcome{*this, effect, site, times}, effect.do_);
    }
}

}  // namespace ark
