#include "base/grid/sight.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/creatures/hazards.hpp"
#include "rules/forecast/forecaster.hpp"

// Forecasting movement, and what terrain and clouds do.
namespace ark::rules {

void Forecaster::relocate(Figure& figure, const std::vector<Point>& ends, std::optional<Motion> motion) {
    note(figure, impact::Move{ends.back(), motion});
    if (chance_ == 100) figure.cells.clear();
    for (const Point cell : ends) {
        std::erase(figure.cells, cell);
        figure.cells.push_back(cell);
    }
}

void Forecaster::arrive(Figure& figure, const std::vector<Point>& ends, const std::vector<Point>& left) {
    for (const Point cell : ends) {
        if (left.size() == 1 && left.front() == cell) continue;
        const Grounds grounds = grounds_at(cell);
        for (const TerrainId ground : grounds)
            perhaps(sure_if(ends.size() == 1 && grounds.size() == 1), [&] { enter_ground(figure, cell, ground); });
        for (const CloudId cloud : clouds_at(cell)) expose(figure, cloud);
    }
    for (const Point cell : left) {
        const Figures there = figures_at(cell);
        const auto* other = std::ranges::find_if(there, [&](const Figure* one) { return one != &figure; });
        perhaps(sure_if(ends.size() == 1 && left.size() == 1), [&] {
            run_own_triggers(figure, TriggerEvent::step, {cell, other != there.end() ? *other : nullptr, figure.at()},
                             {});
        });
    }
}

void Forecaster::move(Figure& figure, const std::vector<Point>& ends, std::optional<Motion> motion) {
    if (ends.size() == 1 && ends == figure.cells) return;
    const std::vector<Point> left = figure.cells;
    relocate(figure, ends, motion);
    arrive(figure, ends, left);
}

void Forecaster::trade_places(Figure& first, Figure& second) {
    const std::vector<Point> here = first.cells;
    const std::vector<Point> there = second.cells;
    perhaps(sure_if(!first.may_die() && !second.may_die()), [&] {
        relocate(first, there, Motion::swapped);
        relocate(second, here, Motion::swapped);
        arrive(first, there, here);
        arrive(second, here, there);
    });
}

void Forecaster::trace_shove(Figure& figure, Point start, Point from, int cells, Shove& shove) {
    const auto is = [&](Ground quality) {
        return [this, quality](TerrainId ground) { return context_.content[ground].is.has(quality); };
    };
    Point end = start;
    for (int left = start == from ? 0 : magnitude(cells); left > 0; --left) {
        const Point next = end + (cells > 0 ? step_towards(from, start) : step_towards(end, from));
        if (next == from) break;
        const Grounds grounds = grounds_at(next);
        Figures others = figures_at(next);
        others.remove(&figure);
        for (Figure* other : others) add_once(shove.struck, other);
        if (cells > 0 && !grounds.empty()) note_harmed(next);
        const bool is_stopped =
            std::ranges::all_of(grounds, is(Ground::solid)) || std::ranges::any_of(others, &Figure::surely_blocks);
        const bool may_stop = !others.empty() || has_births_ || assumptions_.monsters_move ||
                              std::ranges::any_of(grounds, is(Ground::solid));
        shove.may_slam = shove.may_slam || is_stopped || may_stop;
        shove.surely_slams = is_stopped;
        if (is_stopped) break;
        if (may_stop) add_once(shove.ends, end);
        end = next;
        if (!figure.may_lack(Trait::flies) || std::ranges::none_of(grounds, is(Ground::chasm))) continue;
        if (grounds.size() == 1 && !figure.may_have(Trait::flies)) break;
        add_once(shove.ends, end);
    }
    std::erase(shove.ends, end);
    shove.ends.push_back(end);
}

void Forecaster::push(Figure& figure, Point from, int cells, const ForecastSource& source) {
    if (figure.may_have(Trait::steady)) add_once(forecast_.immune, figure.actor->id);
    if (!figure.may_lack(Trait::steady)) return;
    Shove shove;
    for (const Point start : figure.cells) trace_shove(figure, start, from, cells, shove);
    const ForecastSource collision{
        .actor = source.actor, .cause = source.cause, .slam = true, .announced = source.announced};
    const auto slam = [&](Figure& struck) {
        const int damage =
            struck.greatest([&](const Actor& form) { return slam_damage(context_, source.actor, form); });
        harm(struck, {damage, damage * 100}, collision);
    };
    // The dead are not moved, and their last effects happen where they stood.
    perhaps(sure_if(!figure.may_die() && !figure.may_have(Trait::steady)), [&] {
        move(figure, shove.ends, cells > 0 ? Motion::pushed : Motion::pulled);
        if (cells <= 0 || !shove.may_slam) return;
        perhaps(sure_if(shove.surely_slams), [&] {
            slam(figure);
            for (Figure* other : shove.struck) slam(*other);
            if (source.actor != nullptr && source.actor != figure.actor)
                run_triggers(figure_of(*source.actor), TriggerEvent::slam, &figure);
        });
    });
}

void Forecaster::dash(Figure& figure, Point goal, bool leap) {
    if (!figure.may_lack(Trait::rooted)) return;
    std::vector<Point> ends;
    for (const Point start : figure.cells) {
        Point end = start;
        for (const Point cell : ray(context_.index().transparent, start, goal, distance(start, goal))) {
            Figures others = figures_at(cell);
            others.remove(&figure);
            if (can_stand(context_, *figure.actor, cell) && std::ranges::none_of(others, &Figure::surely_blocks)) {
                if (!others.empty() || has_births_) add_once(ends, end);
                end = cell;
            } else if (!leap || !context_.index().open[cell]) {
                break;
            }
        }
        std::erase(ends, end);
        ends.push_back(end);
    }
    perhaps(sure_if(!figure.may_have(Trait::rooted)), [&] { move(figure, ends, Motion::dashed); });
}

void Forecaster::expose(Figure& figure, Hazard hazard) {
    if (!is_hazard(context_.content, hazard)) return;
    if (figure.greatest([&](const Actor& form) { return static_cast<int>(is_hazard_to(context_, form, hazard)); }) > 0)
        forecast_.exposures.push_back({figure.actor->id, origin_, hazard});
    else add_once(forecast_.immune, figure.actor->id);
}

void Forecaster::stay_in(Figure& figure, Hazard ground) {
    const Point cell = figure.at();
    const auto stay = [&](auto id) {
        run_at(context_.content[id].on_stay,
               {.hero = figure.actor->is_hero() ? figure.actor : nullptr, .centre = cell, .cause = id}, cell);
    };
    const auto* terrain = std::get_if<TerrainId>(&ground);
    if (terrain != nullptr && context_.content[*terrain].is.has(Ground::chasm)) enter_ground(figure, cell, *terrain);
    else if (terrain == nullptr || figure.may_lack(Trait::flies)) std::visit(stay, ground);
}

void Forecaster::enter_ground(Figure& figure, Point cell, TerrainId terrain) {
    expose(figure, terrain);
    if (!figure.may_lack(Trait::flies)) return;
    const TerrainDef& def = context_.content[terrain];
    const Actor& actor = *figure.actor;
    const HarmOrigin outer = std::exchange(origin_, std::max(origin_, HarmOrigin::ground));
    if (!def.is.has(Ground::chasm)) {
        run_at(def.on_enter, {.hero = actor.is_hero() ? &actor : nullptr, .centre = cell, .cause = terrain}, cell);
    } else if (actor.is_hero()) {
        const int damage = actor.stats().health * context_.content.tuning.fall_percent / 100;
        harm(figure, {damage, damage * 100}, {.cause = Mishap::fall});
    } else if (!actor.has(Trait::boss)) {
        destroy(figure, nullptr);
    }
    figure.may_be_gone = figure.may_be_gone || def.is.has(Ground::chasm);
    origin_ = outer;
}

Grounds Forecaster::grounds_at(Point cell) const {
    if (!context_.here().size().contains(cell)) return {};
    if (const auto changed = grounds_.find(cell); changed != grounds_.end()) return changed->second;
    const TerrainId ground = first_ground_at(cell);
    if (!ground.is_set()) return {};
    return {ground};
}

TerrainId Forecaster::first_ground_at(Point cell) const {
    const Actor* viewer = assumptions_.viewer;
    return viewer != nullptr ? context_.here().memories[seat_of(viewer->id)].terrain[cell]
                             : context_.here().terrain[cell];
}

Clouds Forecaster::clouds_at(Point cell) const {
    if (const auto changed = clouds_.find(cell); changed != clouds_.end()) return changed->second;
    const Actor* viewer = assumptions_.viewer;
    const CloudCell* real = context_.cloud_at(cell);
    if (real == nullptr || (viewer != nullptr && !context_.hero(*viewer).senses.sight[cell])) return {};
    return {real->cloud};
}

void Forecaster::see_through(Point cell) {
    if (context_.index().transparent[cell]) return;
    if (!transparent_) transparent_ = context_.index().transparent;
    transparent_->set(cell);
}

void Forecaster::set_terrain(Point cell, TerrainId terrain) {
    Grounds grounds = grounds_at(cell);
    if (grounds == Grounds{terrain}) return;
    const TerrainDef& def = context_.content[terrain];
    const Figures there = figures_at(cell);
    const bool is_solid = def.is.has(Ground::solid);
    if (is_solid && std::ranges::any_of(there, &Figure::surely_blocks)) return;
    if (chance_ == 100 && (!is_solid || there.empty())) grounds.clear();
    add_once(grounds, terrain);
    grounds_[cell] = grounds;
    unsettle_conditions();
    if (!def.is.has(Ground::opaque)) see_through(cell);
    for (Figure* figure : there)
        perhaps(sure_if(figure->cells.size() == 1), [&] { enter_ground(*figure, cell, terrain); });
}

void Forecaster::add_cloud(Point cell, CloudId cloud) {
    Clouds clouds = clouds_at(cell);
    add_once(clouds, cloud);
    clouds_[cell] = clouds;
    for (Figure* figure : figures_at(cell)) expose(*figure, cloud);
}

// As in the rules, a chain of explosions is a queue.
void Forecaster::set_off(const Effects& effects, const ForecastSource& source) {
    if (effects.empty()) return;
    reactions_.push_back({&effects, source, chance_});
    if (reactions_.size() > 1) return;
    const int chance = chance_;
    const HarmOrigin outer = std::exchange(origin_, std::max(origin_, HarmOrigin::ground));
    for (std::size_t i = 0; i < reactions_.size() && !forecast_.is_cut_short; ++i) {
        const QueuedReaction next = reactions_[i];
        chance_ = next.chance;
        run_at(*next.effects, next.source, next.source.centre);
    }
    reactions_.clear();
    chance_ = chance;
    origin_ = outer;
}

void Forecaster::touch(Point cell, ElementId element, const ForecastSource& source) {
    for (const CloudId cloud : clouds_at(cell)) {
        const CloudDef& def = context_.content[cloud];
        const Reaction* reaction = reaction_to(def.reactions, element);
        if (reaction == nullptr) continue;
        clouds_.try_emplace(cell, clouds_at(cell)).first->second.remove(cloud);
        if (def.opaque) see_through(cell);
        perhaps(reaction->chance,
                [&] { set_off(reaction->effects, {.hero = source.hero, .centre = cell, .cause = cloud}); });
    }
    const Grounds grounds = grounds_at(cell);
    for (const TerrainId ground : grounds) {
        const Reaction* reaction = reaction_to(context_.content[ground].reactions, element);
        if (reaction == nullptr || (reaction->becomes && !used_up_.insert({cell, reaction}).second)) continue;
        perhaps(grounds.size() == 1 ? reaction->chance.value : (reaction->chance + 1) / 2, [&] {
            if (reaction->becomes) set_terrain(cell, *reaction->becomes);
            set_off(reaction->effects, {.hero = source.hero, .centre = cell, .cause = ground});
        });
    }
}

}  // namespace ark::rules
