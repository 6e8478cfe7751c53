#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <optional>

#include "base/fields.hpp"

// Points, sizes, directions and distances on the map.
namespace ark {

struct Point {
    int x = 0;
    int y = 0;
    ARK_FIELDS(Point, x, y);

    // Reading order: the tie-break for every sort of cells.
    constexpr std::strong_ordering operator<=>(const Point& other) const {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr Point operator*(int factor) const { return {x * factor, y * factor}; }
};

struct Size {
    int width = 0;
    int height = 0;
    ARK_FIELDS(Size, width, height);

    constexpr bool contains(Point p) const {
        return static_cast<unsigned>(p.x) < static_cast<unsigned>(width) &&
               static_cast<unsigned>(p.y) < static_cast<unsigned>(height);
    }
};

inline constexpr int max_map_side = 128;

// Straight directions come first, so they win ties.
ARK_ENUM(Direction, north, south, east, west, northeast, northwest, southeast, southwest)

inline constexpr std::array<Point, 8> steps{{{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};

constexpr Point step_of(Direction direction) { return steps[static_cast<std::size_t>(direction)]; }
constexpr Point operator+(Point from, Direction direction) { return from + step_of(direction); }

constexpr int magnitude(int number) { return number < 0 ? -number : number; }
constexpr int sign(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

// In steps: diagonals count as one.
constexpr int distance(Point a, Point b) { return std::max(magnitude(a.x - b.x), magnitude(a.y - b.y)); }

constexpr int distance_squared(Point a, Point b) {
    const Point d = a - b;
    return d.x * d.x + d.y * d.y;
}

// A round area that holds all eight neighbours at radius 1.
constexpr bool within_radius(Point centre, Point cell, int radius) {
    return distance_squared(centre, cell) <= radius * radius + radius;
}

// The step that comes closest to pointing from one cell at another; {0, 0} for the same cell.
constexpr Point step_towards(Point from, Point to) {
    const Point d = to - from;
    const int span = distance(from, to);
    return {2 * magnitude(d.x) > span ? sign(d.x) : 0, 2 * magnitude(d.y) > span ? sign(d.y) : 0};
}

constexpr std::optional<Direction> direction_towards(Point from, Point to) {
    for (const Direction direction : values_of<Direction>)
        if (step_of(direction) == step_towards(from, to)) return direction;
    return std::nullopt;
}

}  // namespace ark
