#include "rules/effects/effects.hpp"

#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

std::vector<Target> centres_of(TurnContext& game, const Effect& effect, const EffectSource& source,
                               std::span<const Target> aimed) {
    const Point origin = source.actor != nullptr ? source.actor->at : source.centre;
    std::vector<Target> centres;
    if (effect.at) {
        for (const PlacedSpot& mark : game.here().spots)
            if (mark.spot == *effect.at) centres.push_back({mark.at, game.actor_at(mark.at), origin});
    } else if (effect.on == Whom::target) {
        centres.assign(aimed.begin(), aimed.end());
    } else if (effect.on == Whom::self && source.actor != nullptr) {
        centres.push_back({origin, source.actor, source.centre});
    } else {
        centres.push_back({source.centre, game.actor_at(source.centre), origin});
    }
    return centres;
}

std::vector<Target> widened_by(TurnContext& game, const std::vector<Target>& centres, int radius) {
    std::vector<Target> targets;
    BitGrid taken{game.here().size()};
    for (const Target& centre : centres) {
        for (const Point cell : cells_around(game, centre.cell, radius)) {
            if (taken[cell]) continue;
            taken.set(cell);
            targets.push_back({cell, game.actor_at(cell), cell == centre.cell ? centre.from : centre.cell});
        }
    }
    return targets;
}

std::optional<ElementId> harming_element(const Effect& effect) {
    const auto* damage = std::get_if<effect::Damage>(&effect.do_);
    return damage != nullptr ? damage->element : std::nullopt;
}

void add_conducted(TurnContext& game, std::vector<Target>& targets, ElementId element) {
    std::vector<Point> cells;
    cells.reserve(targets.size());
    for (const Target& target : targets) cells.push_back(target.cell);
    for (const Point cell : conducted_from(game, cells, element)) {
        Actor* actor = game.actor_at(cell);
        targets.push_back({cell, actor != nullptr && actor->has(Trait::flies) ? nullptr : actor, cell});
    }
}

bool is_spared(Spares spares, const Actor* actor, const Actor* other) {
    if (spares == Spares::nobody || actor == nullptr || other == nullptr) return false;
    if (spares == Spares::self) return actor == other;
    return are_enemies(*actor, *other) == (spares == Spares::enemies);
}

// The aimed targets as the effect moves, widens, lengthens or reorders them; none if it takes them as they are.
std::optional<std::vector<Target>> own_targets(TurnContext& game, const Effect& effect, const EffectSource& source,
                                               std::span<const Target> aimed) {
    // Ground that shocks whoever stands on it does not shock the whole pool each time.
    const auto element = std::holds_alternative<TerrainId>(source.cause) ? std::nullopt : harming_element(effect);
    const auto* push = std::get_if<effect::Push>(&effect.do_);
    if (effect.on == Whom::target && !effect.at && effect.radius == 0 && !element && push == nullptr)
        return std::nullopt;
    std::vector<Target> targets = centres_of(game, effect, source, aimed);
    if (effect.radius > 0 && !happens_once(effect.do_)) targets = widened_by(game, targets, effect.radius);
    if (element) add_conducted(game, targets, *element);
    if (push != nullptr) {
        // Whoever leads goes first, and makes room for the rest.
        std::ranges::sort(targets, {}, [&](const Target& target) {
            return std::pair{-distance(target.from, target.cell) * push->distance, target.cell};
        });
    }
    return targets;
}

void run_effect(TurnContext& game, const Effect& effect, const EffectSource& source, std::span<const Target> aimed) {
    const auto applies = [&](const Actor* target) {
        const Actor* actor = source.actor != nullptr ? source.actor : target;
        return (!effect.when ||
                holds(game, *effect.when, {actor, target, source.hero, source.using_, source.element})) &&
               game.state.dice.chance(effect.chance);
    };
    const auto own = own_targets(game, effect, source, aimed);
    const std::span<const Target> targets = own ? *own : aimed;
    if (happens_once(effect.do_)) {
        const bool has_own_cell = (effect.at || effect.on == Whom::self) && !targets.empty();
        const Point cell = has_own_cell ? targets.front().cell : source.centre;
        if (applies(targets.size() == 1 ? targets.front().actor : game.actor_at(cell)))
            do_once(game, effect.do_, source, cell);
        return;
    }
    for (const Target& target : targets) {
        if (game.loop_cut) return;
        if (is_spared(effect.spares, source.actor, target.actor) || !applies(target.actor)) continue;
        if (target.actor != nullptr && target.actor->is_alive())
            do_to_creature(game, effect.do_, source, *target.actor, target.from);
        do_to_cell(game, effect, source, target.cell);
    }
}

std::vector<Point> seen_part(ReadContext context, const std::vector<Point>& cells, Witnesses& witnesses) {
    std::vector<Point> seen;
    seen.reserve(cells.size());
    for (const Point cell : cells) {
        const Witnesses here = witnesses_of(context, cell);
        if (here.any()) seen.push_back(cell);
        witnesses = witnesses | here;
    }
    return seen;
}

}  // namespace

void run_effects(TurnContext& game, const Effects& effects, const EffectSource& source,
                 std::span<const Target> targets) {
    for (const Effect& effect : effects) run_effect(game, effect, source, targets);
}

void run_effects_at(TurnContext& game, const Effects& effects, const EffectSource& source, Point cell) {
    const Target target{cell, game.actor_at(cell), source.actor != nullptr ? source.actor->at : cell};
    run_effects(game, effects, source, {&target, 1});
}

void use_power(TurnContext& game, const Effects& effects, Shape shape, const Area& area, EffectSource source,
               const std::variant<AbilityId, Spell, SeenItem>& what) {
    Actor& actor = *source.actor;
    source.centre = area.centre;
    if (shape != Shape::self) actor.exposed_until = game.state.turn + 1;
    const Who subject = who(game, actor);
    Witnesses witnesses = subject.seen_by;
    std::vector<Point> path = seen_part(game, area.path, witnesses);
    std::vector<Point> cells = seen_part(game, area.cells, witnesses);
    game.tell(witnesses, event::PowerUsed{subject, what, std::move(path), std::move(cells), source.thrown});

    const bool explodes = shape == Shape::burst || shape == Shape::bolt || shape == Shape::cross;
    std::vector<Target> targets;
    targets.reserve(area.cells.size());
    for (const Point cell : area.cells) {
        Target target{cell, game.actor_at(cell), explodes && cell != area.centre ? area.centre : actor.at};
        if (source.magic && target.actor != nullptr && target.actor != &actor && target.actor->has(Trait::reflects)) {
            tell_of<event::Changed>(game, *target.actor, Change::reflected);
            target = {actor.at, &actor, cell};
        }
        if (source.hero == nullptr && target.actor != nullptr && target.actor->is_hero()) source.hero = target.actor;
        targets.push_back(target);
    }
    run_effects(game, effects, source, targets);
}

void start_cooldown(TurnContext& game, Actor& actor, AbilityId ability) {
    const Turn turn = game.state.turn;
    std::erase_if(actor.cooldowns, [&](const Cooldown& old) { return old.ready <= turn || old.ability == ability; });
    if (const int wait = game.content[ability].cooldown; wait > 0) actor.cooldowns.push_back({ability, turn + wait});
}

void use_ability(TurnContext& game, Actor& actor, AbilityId ability, const Area& area, bool announced) {
    const AbilityDef& def = game.content[ability];
    // A monster's spell is a bolt or beam that is no blow.
    const bool flies = def.power.aim.shape == Shape::bolt || def.power.aim.shape == Shape::beam;
    const EffectSource source{
        .actor = &actor,
        .hero = actor.is_hero() ? &actor : nullptr,
        .cause = cause_of(actor),
        .magic = flies &&
                 std::ranges::any_of(def.power.effects, [](const Effect& e) { return harming_element(e).has_value(); }),
        .announced = announced};
    use_power(game, def.power.effects, def.power.aim.shape, area, source, ability);
}

std::vector<Point> harmed_cells(ReadContext context, const Effects& effects, const Area& area,
                                std::optional<Point> self) {
    std::vector<Point> harmed;
    for (const Effect& effect : effects) {
        if (!std::holds_alternative<effect::Damage>(effect.do_) && !std::holds_alternative<effect::Strike>(effect.do_))
            continue;
        std::vector<Point> centres = area.cells;
        if (effect.on != Whom::target) centres = {effect.on == Whom::self ? self.value_or(area.centre) : area.centre};
        if (effect.at) centres.clear();
        for (const PlacedSpot& mark : context.here().spots)
            if (mark.spot == effect.at) centres.push_back(mark.at);
        std::vector<Point> cells;
        for (const Point centre : centres)
            for (const Point cell : cells_around(context, centre, effect.radius)) cells.push_back(cell);
        if (const auto element = harming_element(effect))
            for (const Point cell : conducted_from(context, cells, *element)) cells.push_back(cell);
        harmed.insert(harmed.end(), cells.begin(), cells.end());
    }
    std::sort(harmed.begin(), harmed.end());
    harmed.erase(std::unique(harmed.begin(), harmed.end()), harmed.end());
    return harmed;
}

}  // namespace ark::rules
