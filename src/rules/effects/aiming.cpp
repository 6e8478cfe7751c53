#include "rules/effects/aiming.hpp"

#include "base/grid/sight.hpp"
#include "base/lists.hpp"

namespace ark::rules {
namespace {

// Tall grass and smoke can be seen by an edge that no ray to their centre passes; a shot still gets there.
std::vector<Point> flight_to(ReadContext context, Point from, Point target) {
    std::vector<Point> path = ray(context.index().transparent, from, target, distance(from, target));
    if (!path.empty() && path.back() != target && !context.index().transparent[target]) path.back() = target;
    return path;
}

template <class Keep>
std::vector<Point> visible_cells(ReadContext context, Point centre, int radius, Keep&& keep) {
    std::vector<Point> cells;
    cells.reserve(static_cast<std::size_t>(2 * radius + 1) * (2 * radius + 1));
    (sight_from(context.index().transparent, centre) & Window::disc(centre, radius)).for_each([&](Point cell) {
        if (keep(cell)) cells.push_back(cell);
    });
    return cells;
}

bool is_in_cone(Point axis, Point offset) {
    const int along = axis.x * offset.x + axis.y * offset.y;
    const int across = axis.x * offset.y - axis.y * offset.x;
    return along > 0 && magnitude(across) <= along;
}

Area bolt_area(ReadContext context, const Aim& aim, Point from, Point target, const CellTest& stops) {
    std::vector<Point> path = flight_to(context, from, target);
    const auto struck = std::find_if(path.begin(), path.end(),
                                     [&](Point cell) { return stops ? stops(cell) : context.index().occupied[cell]; });
    if (struck != path.end()) path.erase(struck + 1, path.end());
    Point centre = path.empty() ? target : path.back();
    // A blast against a wall stays on this side of it.
    if (aim.radius > 0) centre = short_of_wall(context, centre, path, from);
    return {centre, std::move(path), cells_around(context, centre, aim.radius)};
}

std::vector<Point> arms_from(ReadContext context, Point centre, std::initializer_list<Point> arms, int length) {
    std::vector<Point> cells{centre};
    for (const Point arm : arms)
        for (int i = 1; i <= length && context.index().open[centre + arm * i]; ++i) cells.push_back(centre + arm * i);
    return cells;
}

}  // namespace

Point short_of_wall(ReadContext context, Point cell, const std::vector<Point>& path, Point otherwise) {
    if (context.index().open[cell]) return cell;
    return path.size() > 1 ? path[path.size() - 2] : otherwise;
}

std::vector<Point> cells_around(ReadContext context, Point centre, int radius) {
    if (radius == 0) return {centre};
    return visible_cells(context, centre, radius, [](Point) { return true; });
}

Area area_of(ReadContext context, const Aim& aim, Point from, Point target, const CellTest& stops) {
    switch (aim.shape) {
        case Shape::self: return {from, {}, cells_around(context, from, aim.radius)};
        case Shape::nova:
            return {from, {}, visible_cells(context, from, std::max(1, aim.radius.value), [&](Point cell) {
                        return cell != from;
                    })};
        case Shape::cell: return {target, {}, {target}};
        case Shape::bolt: return bolt_area(context, aim, from, target, stops);
        case Shape::beam: {
            std::vector<Point> path = ray(context.index().transparent, from, target, aim.range);
            if (!contains(path, target)) path = flight_to(context, from, target);
            return {target, path, path};
        }
        case Shape::burst: {
            std::vector<Point> path = flight_to(context, from, target);
            target = short_of_wall(context, target, path, from);
            return {target, std::move(path), cells_around(context, target, aim.radius)};
        }
        case Shape::cone:
            return {target, {}, visible_cells(context, from, aim.range, [&](Point cell) {
                        return is_in_cone(target - from, cell - from);
                    })};
        case Shape::wall: {
            const Point ahead = step_towards(from, target);
            if (ahead == Point{}) return {target, {}, {target}};
            return {target, {}, arms_from(context, target, {{-ahead.y, ahead.x}, {ahead.y, -ahead.x}}, aim.radius)};
        }
        case Shape::cross:
            return {target, {}, arms_from(context, target, {{0, -1}, {0, 1}, {1, 0}, {-1, 0}}, aim.radius)};
    }
    return {};
}

Area area_of_throw(ReadContext context, const Aim& aim, Category category, Point from, Point target,
                   const CellTest& stops) {
    Area area = area_of(context, aim, from, target, stops);
    if (!context.index().open[area.centre] && category == Category::potion) {
        area.centre = short_of_wall(context, area.centre, area.path, from);
        area.cells = {area.centre};
    }
    return area;
}

Area area_of_windup(ReadContext context, const Aim& aim, Point from, const Windup& windup, const CellTest& stops) {
    Area area = area_of(context, aim, from, windup.target, stops);
    if (aim.shape == Shape::bolt) std::erase_if(area.cells, [&](Point cell) { return !contains(windup.cells, cell); });
    else area.cells = windup.cells;
    return area;
}

bool has_clear_shot(ReadContext context, Point from, Point target) {
    if (distance(from, target) <= 1) return true;
    const std::vector<Point> path = flight_to(context, from, target);
    return !path.empty() && path.back() == target &&
           std::none_of(path.begin(), path.end() - 1, [&](Point cell) { return context.index().occupied[cell]; });
}

const Reaction* reaction_to(const std::vector<Reaction>& reactions, ElementId element) {
    return find_by(reactions, &Reaction::to, element);
}

int conduction_of(const TerrainDef& terrain, ElementId element) {
    const Reaction* reaction = reaction_to(terrain.reactions, element);
    return reaction == nullptr ? 0 : reaction->conducts.value;
}

std::vector<Point> conducted_from(const std::vector<Point>& cells, const std::function<int(Point)>& conduction) {
    int length = 0;
    std::vector<Point> wave;
    for (const Point cell : cells) {
        if (conduction(cell) > 0) wave.push_back(cell);
        length = std::max(length, conduction(cell));
    }
    std::vector<Point> further;
    if (wave.empty()) return further;
    BitGrid met{Size{max_map_side, max_map_side}};
    for (const Point cell : cells) met.set(cell);
    for (; length > 0; --length) {
        const auto before = static_cast<std::ptrdiff_t>(further.size());
        for (const Point cell : wave) {
            for (const Point step : steps) {
                const Point next = cell + step;
                if (!met.size().contains(next) || met[next] || conduction(next) == 0) continue;
                met.set(next);
                further.push_back(next);
            }
        }
        wave.assign(further.begin() + before, further.end());
    }
    return further;
}

}  // namespace ark::rules
