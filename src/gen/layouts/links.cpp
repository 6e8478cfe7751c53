#include "gen/layouts/links.hpp"

#include <tuple>

#include "base/grid/distance_field.hpp"

namespace ark::gen {
namespace {

// A straight way through rock, from the ground at `from` to the ground at `to()`.
struct Tunnel {
    Point from;
    Point along;
    int length = 0;
    int cost = 0;
    std::array<std::uint16_t, 2> plots{};

    Point cell(int index) const { return from + along * (index + 1); }
    Point to() const { return cell(length); }
    Point aside() const { return {along.y, along.x}; }
};

// Plots count from 1; 0 is all that belongs to none, such as doorsteps.
Grid<std::uint16_t> plot_numbers(const LevelDraft& level) {
    Grid<std::uint16_t> numbers{level.size()};
    std::uint16_t number = 0;
    for (const Box plot : level.plots) {
        ++number;
        for (int y = plot.y; y <= plot.bottom(); ++y) std::fill_n(&numbers[{plot.x, y}], plot.width, number);
    }
    return numbers;
}

// Calls visit(from, length) for each run of `through` that has ground at both ends, in one direction.
template <class Visit>
void for_each_crossing(const LevelDraft& level, Point along, int longest, Visit&& visit) {
    const BitGrid& ground = level.ground;
    const int height = level.size().height;
    // A tunnel must not graze the ground on its way.
    const auto through = [&](int y) {
        const BitRow beside = along.x != 0 ? ground.row(y - 1) | ground.row(y + 1) : widened(ground.row(y));
        return level.rock.row(y) & ~beside;
    };
    for (int y = 1; y + 1 < height; ++y) {
        BitRow starts = ground.row(y);
        for (int length = 1; length <= longest && starts != 0 && y + along.y * (length + 1) < height; ++length) {
            starts &= through(y + along.y * length) >> (along.x * length);
            BitRow arrived = starts & ground.row(y + along.y * (length + 1)) >> (along.x * (length + 1));
            for (; arrived != 0; arrived &= arrived - 1) visit(Point{lowest_column(arrived), y}, length);
        }
    }
}

// The best tunnel between each two plots, the cheapest first.
std::vector<Tunnel> survey(LevelDraft& level, int longest) {
    const Grid<std::uint16_t> numbers = plot_numbers(level);
    const std::size_t side = level.plots.size() + 1;
    std::vector<std::uint16_t> position(side * side);
    std::vector<Tunnel> tunnels;
    for (const Point along : {Point{1, 0}, Point{0, 1}}) {
        for_each_crossing(level, along, longest, [&](Point from, int length) {
            Tunnel tunnel{from, along, length, 4 * length + level.dice.below(6)};
            for (const Point end : {from, tunnel.to()})
                if (!level.ground[end + tunnel.aside()] || !level.ground[end - tunnel.aside()]) tunnel.cost += 7;
            tunnel.plots = {numbers[from], numbers[tunnel.to()]};
            const auto [low, high] = std::minmax(tunnel.plots[0], tunnel.plots[1]);
            std::uint16_t& known = position[low * side + high];
            if (known == 0 || low == 0) {
                tunnels.push_back(tunnel);
                known = static_cast<std::uint16_t>(tunnels.size());
            } else if (tunnel.cost < tunnels[known - 1].cost) {
                tunnels[known - 1] = tunnel;
            }
        });
    }
    std::sort(tunnels.begin(), tunnels.end(), [](const Tunnel& a, const Tunnel& b) {
        return std::tie(a.cost, a.from, a.along) < std::tie(b.cost, b.from, b.along);
    });
    return tunnels;
}

bool runs_in_rock(const LevelDraft& level, const Tunnel& tunnel) {
    for (int i = 0; i < tunnel.length; ++i)
        if (!level.rock[tunnel.cell(i)]) return false;
    return level.ground[tunnel.from] && level.ground[tunnel.to()];
}

bool saves_walk(const LevelDraft& level, const Tunnel& tunnel, int detour) {
    for (int i = 0; i < tunnel.length; ++i)
        if (level.ground[tunnel.cell(i) + tunnel.aside()] || level.ground[tunnel.cell(i) - tunnel.aside()])
            return false;
    DistanceField walk{level.ground, tunnel.from, DistanceField::Keeps::reached};
    return runs_in_rock(level, tunnel) && !walk.spread_beside(tunnel.to(), detour + tunnel.length);
}

void hang_door(LevelDraft& level, Point cell, Point aside) {
    level.terrain[cell] = *level.region.materials.door;
    level.rock.set(cell + aside, false);
    level.rock.set(cell - aside, false);
}

void dig_tunnel(LevelDraft& level, const Tunnel& tunnel, LinkStyle style) {
    const auto dig = [&](const Tunnel& lane) {
        for (int i = 0; i < lane.length; ++i) level.dig_passage(lane.cell(i));
    };
    dig(tunnel);
    if (level.dice.chance(style.wide_chance)) {
        for (const int side : {1, -1}) {
            Tunnel lane = tunnel;
            lane.from = tunnel.from + tunnel.aside() * side;
            if (runs_in_rock(level, lane)) dig(lane);
            if (tunnel.length > 1) break;
        }
        return;
    }
    if (!level.region.materials.door || level.passages[tunnel.from] || level.passages[tunnel.to()]) return;
    if (level.dice.chance(style.door_chance)) hang_door(level, tunnel.cell(0), tunnel.aside());
    if (tunnel.length > 3 && level.dice.chance(style.door_chance))
        hang_door(level, tunnel.cell(tunnel.length - 1), tunnel.aside());
}

// Digs along one axis and then the other, if nothing is in the way.
bool dig_elbow(LevelDraft& level, Point from, Point to, bool across_first) {
    std::vector<Point> way;
    for (Point cell = from; cell != to; way.push_back(cell)) {
        if (cell.y == to.y || (across_first && cell.x != to.x)) cell.x += sign(to.x - cell.x);
        else cell.y += sign(to.y - cell.y);
        if (!level.rock[cell] && !level.ground[cell]) return false;
    }
    for (const Point cell : way) level.dig_passage(cell);
    return true;
}

// Digs bent passages to whatever no straight one has reached.
void join_strays(LevelDraft& level) {
    const std::optional<Point> home = random_cell(level.ground, level.dice);
    while (home) {
        DistanceField walk{level.ground, *home};
        walk.spread_fully();
        const BitGrid joined = walk.reached();
        const BitGrid strays = level.ground - joined;
        if (!strays.any()) return;
        const BitGrid diggable = level.rock | level.ground;
        DistanceField dig{diggable, joined};
        const std::optional<Point> stray = dig.spread_to(strays);
        if (!stray) return;
        std::vector<Point> way{*stray};
        while (const auto direction = joined[way.back()] ? std::nullopt : dig.downhill(way.back()))
            way.push_back(way.back() + *direction);
        if (dig_elbow(level, *stray, way.back(), true) || dig_elbow(level, *stray, way.back(), false)) continue;
        for (const Point cell : way) level.dig_passage(cell);
    }
}

}  // namespace

void link(LevelDraft& level, LinkStyle style) {
    const std::vector<Tunnel> tunnels = survey(level, style.longest);
    std::vector<int> exits(level.plots.size() + 1);
    const auto dig_if_worth = [&](const Tunnel& tunnel, int detour) {
        if (!saves_walk(level, tunnel, detour)) return;
        dig_tunnel(level, tunnel, style);
        // A vault is no way out of a room.
        if (tunnel.plots[0] == 0 || tunnel.plots[1] == 0) return;
        for (const std::uint16_t plot : tunnel.plots) ++exits[plot];
    };
    for (const Tunnel& tunnel : tunnels) dig_if_worth(tunnel, style.detour);
    const auto is_dead_end = [&](std::uint16_t plot) { return exits[plot] == 1; };
    for (const Tunnel& tunnel : tunnels)
        if (is_dead_end(tunnel.plots[0]) || is_dead_end(tunnel.plots[1])) dig_if_worth(tunnel, style.detour / 2);
    join_strays(level);
    square_corners(level);
}

void square_corners(LevelDraft& level) {
    for (int y = 1; y + 2 < level.size().height; ++y) {
        const BitRow upper = level.ground.row(y);
        const BitRow lower = level.ground.row(y + 1);
        const BitRow checkered = (upper ^ upper >> 1) & (lower ^ lower >> 1) & (upper ^ lower);
        for (BitRow rest = checkered; rest != 0; rest &= rest - 1) {
            const int x = lowest_column(rest);
            const int falls = static_cast<int>(level.ground[{x, y}]);
            const Point above{x + falls, y};
            level.dig_passage(level.rock[above] ? above : Point{x + 1 - falls, y + 1});
        }
    }
}

}  // namespace ark::gen
