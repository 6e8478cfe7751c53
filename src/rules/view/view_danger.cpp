#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/hazards.hpp"
#include "rules/forecast/announced.hpp"
#include "rules/forecast/risk.hpp"
#include "rules/forecast/warnings.hpp"
#include "rules/view/senses.hpp"
#include "rules/view/view.hpp"

// What the hero knows of harm to come: the risk, marked cells, hazards and warnings.
namespace ark {
namespace {

// Adds the marked cells, and every other where the hero would be hurt, each with what the hero would lose there.
void add_threats(rules::ReadContext context, const Actor& hero, const rules::Announcement& announced,
                 std::vector<Threat>& threats) {
    const Actor* monster = announced.monster;
    const bool is_seen = monster != nullptr && rules::hero_sees(context, seat_of(hero.id), *monster);
    const Forecast as_things_stand =
        rules::forecast_announced(context, announced, hero, hero.at, rules::ForecastCells::listed);
    std::vector<Point> cells{announced.marked().begin(), announced.marked().end()};
    for (const Point cell : as_things_stand.cells) add_once(cells, cell);
    for (const Point cell : as_things_stand.harmed) add_once(cells, cell);
    for (const Point cell : cells) {
        if (!context.hero(hero).senses.sight[cell] || !context.index().open[cell]) continue;
        if (monster != nullptr && cell == monster->at) continue;
        const Forecast there =
            cell == hero.at ? as_things_stand : rules::forecast_announced(context, announced, hero, cell);
        if (const auto damage = rules::threat_on(context.content, announced, there, hero.id, cell))
            threats.push_back({cell, is_seen ? std::optional{monster->id} : std::nullopt, *damage, announced.turns});
    }
}

bool has_unmarked_hazards(rules::ReadContext context) {
    return std::ranges::any_of(context.content.terrains.by_key, [&](TerrainId terrain) {
        const TerrainFlags flags = context.index().terrain_flags[terrain.index];
        return flags.has_any({TerrainFlag::acts_on_entry, TerrainFlag::acts_on_stay}) &&
               !flags.has(TerrainFlag::hazard_to_heroes) && rules::is_hazard(context.content, terrain);
    });
}

}  // namespace

int View::risk() const { return rules::shown_risk(context(), body()); }

int View::risk(const Action& action) const {
    const Verdict verdict = check(action);
    if (!verdict.accepted()) return 0;
    return std::min(rules::risk_of_action(context(), body(), action, verdict.cost),
                    rules::loss_limit(context(), body(), action, verdict.cost));
}

std::optional<Warning> View::warning(const Action& action) const {
    const Verdict verdict = check(action);
    return verdict.accepted() ? rules::warning_of(context(), body(), action, verdict.cost) : std::nullopt;
}

bool View::harms_on_pickup(ItemId item) const { return rules::harms_on_pickup(context(), body(), item); }

std::vector<Threat> View::threats() const {
    std::vector<Threat> threats;
    for (const rules::Announcement& announced : rules::announcements(context()))
        add_threats(context(), body(), announced, threats);
    return threats;
}

std::optional<Hazard> View::hazard_underfoot() const {
    if (const auto fumes = cloud(at()); fumes && rules::is_hazard_to(context(), body(), *fumes)) return *fumes;
    const TerrainId ground = remembered()[at()];
    if (content()[ground].on_stay.empty() || !rules::is_hazard_to(context(), body(), ground)) return std::nullopt;
    return ground;
}

BitGrid View::passable(int turns) const {
    const std::optional<Actor> later = rules::less_protected(context(), body(), turns);
    const Actor& hero = later ? *later : body();
    BitGrid cells = safe();
    // `safe` goes by how terrain is marked, which may be wrong for this hero. Each kind is judged once, if it is met.
    const std::vector<TerrainFlags>& flags = state_->here.index.terrain_flags;
    std::vector<std::optional<bool>> is_misjudged(flags.size());
    const auto judge = [&](Point cell) {
        const TerrainId terrain = remembered()[cell];
        const bool is_marked = flags[terrain.index].has(TerrainFlag::hazard_to_heroes);
        std::optional<bool>& is_wrong = is_misjudged[terrain.index];
        if (!is_wrong) is_wrong = rules::is_hazard_to(context(), hero, terrain) != is_marked;
        if (*is_wrong) cells.set(cell, is_marked);
    };
    (has_unmarked_hazards(context()) ? walkable() : walkable() & memory().index.hazards).for_each(judge);
    if (state_->here.clouds.empty()) return cells;
    (Window::of(state_->here.index.fumes, at()) & sight()).for_each([&](Point cell) {
        cells.set(cell, !rules::is_hazard_to(context(), hero, context().cloud_at(cell)->cloud) &&
                            !rules::is_hazard_to(context(), hero, remembered()[cell]));
    });
    return cells;
}

std::span<const Haunt> View::haunts() const { return memory().haunts; }

}  // namespace ark
