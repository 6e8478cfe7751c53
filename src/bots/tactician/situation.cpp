#include "bots/tactician/situation.hpp"

#include "autoplay/pathfinding.hpp"
#include "autoplay/wounds.hpp"
#include "base/lists.hpp"

namespace ark::bots {
namespace {

// The share of a fight's blows that count, once a boss's guard is worked at.
constexpr int answered_share = 60;

bool is_guarded_boss(const Foe& foe) { return foe.actor.traits.has(Trait::boss) && foe.gets_through < 100; }

Worth usual_damage(const SeenHero& hero) {
    const Stats& stats = hero.body.stats;
    const Worth blow = raised_by(mean_of(hero.weapon.damage) + stats.damage * one_health, stats.might);
    Worth pace = raised_by(blow * 85 / hero.weapon.delay, stats.blow_speed);
    if (!hero.elements.empty() && !hero.forms.empty() && hero.mana >= 3)
        pace = std::max(pace, raised_by((4 + stats.spell_power) * one_health, stats.spell_might));
    return std::max(pace, one_health);
}

int share_that_tells(const SeenActor& actor, Worth pace) {
    const bool is_stopped = actor.traits.has(Trait::stops_recovery) && actor.stats.frailty >= 0;
    const int mended = is_stopped ? 0 : actor.stats.regeneration * one_health * 100 / pace;
    return std::max(0, 100 + actor.stats.frailty - mended);
}

Worth expected_blow(const Odds& odds) { return odds.percent * (odds.least + odds.most) / 2; }

// What an ability adds to each turn. Announced ones can be dodged, at the price of a turn.
Worth ability_menace(const View& view, ActorId foe, AbilityId ability, Worth usual) {
    const AbilityDef& def = view.content()[ability];
    Worth each = 0;
    for (const Impact& impact : view.forecast(foe, ability).impacts) {
        if (impact.origin != HarmOrigin::direct) continue;
        const auto* harm = std::get_if<impact::Harm>(&impact.what);
        if (std::holds_alternative<impact::Summons>(impact.what) || def.purpose != Purpose::enemy) each += 3 * usual;
        else if (impact.who == view.hero_id()) each += harm != nullptr ? harm->mean : usual;
    }
    return std::max(each, usual) / (def.announced ? 2 : 1) / std::max(2, def.cooldown.value);
}

Foe size_up_foe(const View& view, const SeenActor& actor, const SeenActor& hero) {
    Foe foe{actor, view.duel(actor.id), view.intent(actor.id).kind, distance(hero.at, actor.at)};
    foe.blow =
        expected_blow(foe.duel.theirs) * actor.stats.speed / hero.stats.speed / (foe.duel.theirs.announced ? 4 : 1);
    foe.menace = foe.blow;
    foe.is_ranged = actor.stats.reach > 0;
    foe.other_weapon = autoplay::weapon_against(view, actor.id);
    if (!actor.kind) return foe;
    const MonsterDef& def = view.content()[*actor.kind];
    const Worth usual = hero.stats.health * one_health / 12;
    for (const AbilityId ability : def.body.passive.abilities)
        foe.menace += ability_menace(view, actor.id, ability, usual);
    foe.is_ranged = foe.is_ranged || def.keeps_distance > 0;
    foe.menace = std::max(foe.menace, usual / 4);
    return foe;
}

// A part of a boss's room rather than a foe to be beaten.
bool is_scenery(const View& view, const SeenActor& actor) {
    return actor.kind && actor.traits.has(Trait::rooted) &&
           (view.content()[*actor.kind].body.passive.stats.frailty <= -100 || is_prop(view.content(), *actor.kind));
}

void study_boss(Situation& situation, const std::vector<SeenActor>& actors) {
    const auto boss = std::ranges::find_if(situation.foes, is_guarded_boss);
    if (boss == situation.foes.end()) return;
    const View& view = situation.view;
    situation.weak_points = weak_points_of(view, boss->actor, actors);
    const Intent intent = view.intent(boss->actor.id);
    boss->blunders = std::ranges::any_of(situation.weak_points.baits, [&](const Bait& bait) {
        return intent.kind == IntentKind::strike && intent.ability == bait.ability && contains(intent.cells, bait.at);
    });
    for (Foe& foe : situation.foes)
        if (contains(situation.weak_points.props, foe.actor.at))
            foe.menace = std::max(foe.menace, boss->menace * (100 - boss->gets_through) / 50);
}

Worth expected_toll(const Situation& situation) {
    std::vector<const Foe*> order;
    for (const Foe& foe : situation.foes)
        if (foe.is_awake() && !is_scenery(situation.view, foe.actor)) order.push_back(&foe);
    std::ranges::sort(order, {},
                      [](const Foe* foe) { return std::pair{foe->actor.health * 10000 / foe->menace, foe->actor.id}; });
    Worth toll = 0;
    int hundredths_of_turns = 0;
    for (const Foe* foe : order) {
        const int share = std::max(foe->gets_through, answered_share);
        const Worth pace =
            std::max(situation.pace * share / 100 - foe->actor.stats.armour * one_health * 3 / 4, one_health);
        hundredths_of_turns += foe->actor.health * one_health * 100 / pace;
        toll += static_cast<Worth>(
            std::min<std::int64_t>(std::int64_t{foe->menace} * hundredths_of_turns / 100, 1'000'000));
    }
    return toll * 2 / 3;
}

}  // namespace

const Foe* Situation::foe_at(Point cell) const {
    const auto found = std::ranges::find_if(foes, [&](const Foe& foe) { return foe.actor.at == cell; });
    return found == foes.end() ? nullptr : &*found;
}

const Foe* Situation::guarded_boss() const {
    const auto found = std::ranges::find_if(foes, is_guarded_boss);
    return found == foes.end() ? nullptr : &*found;
}

Worth Situation::peril(Point cell) const {
    Worth later = 0;
    for (const Threat& threat : threats)
        if (threat.at == cell && threat.turns > 1) later += threat.most_damage * one_health / 4;
    return imminent_peril(cell) + later;
}

Worth Situation::imminent_peril(Point cell) const {
    const int health = hero.body.health;
    int damage = 0;
    Worth nuisance = 0;
    for (const Threat& threat : threats) {
        if (threat.at != cell) continue;
        if (threat.turns == 1) damage += threat.most_damage;
        // An announced blow that does no damage disables.
        if (threat.most_damage == 0) nuisance += menace + 2 * one_health;
    }
    if (!autoplay::is_harmless(view, cell)) {
        damage += 3;
        nuisance += 8 * one_health;
    }
    const bool could_kill = damage > 0 && damage + worst_turn / 2 >= health;
    return damage * one_health * (could_kill ? 4 : 1) + nuisance;
}

Situation assess(const View& view, const std::vector<SeenActor>& actors, std::vector<Threat> threats,
                 Repertoire repertoire) {
    Situation situation{view, view.hero(), {}, {}, std::move(threats)};
    const SeenActor& me = situation.hero.body;
    situation.repertoire = repertoire;
    situation.pace = usual_damage(situation.hero);

    for (const SeenActor& actor : actors) {
        if (!actor.is_foe()) {
            situation.friends.push_back(actor);
            continue;
        }
        const bool is_furniture = is_scenery(view, actor);
        if (is_furniture && situation.is_plain()) continue;
        Foe& foe = situation.foes.emplace_back(size_up_foe(view, actor, me));
        foe.gets_through = share_that_tells(actor, situation.pace);
        if (!foe.is_awake() || is_furniture) continue;
        situation.menace += foe.menace;
        situation.adjacent += foe.gap == 1 ? 1 : 0;
        const int actions = (actor.stats.speed + me.stats.speed - 1) / me.stats.speed;
        const bool can_strike = foe.gap <= actor.stats.reach + actions && foe.intent != IntentKind::strike &&
                                foe.intent != IntentKind::helpless;
        if (can_strike && !foe.duel.theirs.announced) situation.worst_turn += foe.duel.theirs.most * actions;
        else if (foe.intent == IntentKind::ability) situation.worst_turn += me.stats.health / 8;
    }
    for (const Affliction& affliction : me.statuses) situation.worst_turn += view.content()[affliction.status].damage;
    if (!situation.is_plain()) study_boss(situation, actors);
    situation.toll = expected_toll(situation) + autoplay::wounds_to_come(view) * one_health;
    situation.is_desperate = situation.toll > me.health * one_health * 3 / 4;
    return situation;
}

}  // namespace ark::bots
