#include "content/load/lint/map_walk.hpp"

#include <deque>

#include "base/lists.hpp"
#include "content/load/checks/validate.hpp"

namespace ark {
namespace {

bool bears_hero(const TerrainDef& terrain, const Means& means) {
    return !terrain.is.has(Ground::solid) && (means.flies || !terrain.is.has(Ground::chasm));
}

}  // namespace

MapWalk::MapWalk(const Content& content, const Sketch& sketch)
    : content_(&content), size_{count_of(sketch.map.rows.front()), count_of(sketch.map.rows)} {
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            const char glyph = sketch.map.rows[y][x];
            const Legend* legend = legend_entry(content, sketch, glyph);
            const TerrainId usual = glyph == ' ' ? content.tuning.wall : content.tuning.floor;
            cells_.push_back({{x, y}, legend, {legend != nullptr ? legend->terrain.value_or(usual) : usual}});
            if (glyph == '@') start_ = {x, y};
        }
    }
}

bool MapWalk::has_spot(SpotId spot) const {
    return std::ranges::any_of(cells_, [&](const Cell& cell) { return cell.spot() == spot; });
}

bool MapWalk::can_be(const Cell& cell, Ground ground) const {
    return std::ranges::any_of(cell.terrains, [&](TerrainId id) {
        const TerrainDef& terrain = (*content_)[id];
        return terrain.is.has(ground) ||
               (cell.is_unlocked && terrain.opens_to && (*content_)[*terrain.opens_to].is.has(ground));
    });
}

std::optional<ItemId> MapWalk::missing_key(const Cell& cell) const {
    const TerrainDef& terrain = (*content_)[cell.terrains.front()];
    const bool is_stuck = cell.contact >= Contact::touched && !cell.is_unlocked && cell.terrains.size() == 1;
    return is_stuck && terrain.opens_to ? terrain.needs : std::nullopt;
}

std::vector<bool> MapWalk::connected(const std::set<SpotId>& changeable) const {
    std::vector<bool> is_touched(cells_.size());
    std::vector<std::size_t> frontier;
    for (std::size_t i = 0; i < cells_.size(); ++i)
        if (cells_[i].passed) frontier.push_back(i);
    while (!frontier.empty()) {
        const Cell& from = cells_[frontier.back()];
        frontier.pop_back();
        for (const std::size_t next : neighbours(from)) {
            if (is_touched[next]) continue;
            is_touched[next] = true;
            const Cell& cell = cells_[next];
            const TerrainDef& drawn = (*content_)[cell.terrains.front()];
            if (is_standable(cell, {}) || drawn.needs || drawn.opens_freely() ||
                (cell.spot() && changeable.contains(*cell.spot())))
                frontier.push_back(next);
        }
    }
    return is_touched;
}

void MapWalk::arrive(std::optional<SpotId> spot, const KeysSpent& spent) {
    const auto drawn = std::ranges::find_if(cells_, [&](const Cell& cell) { return spot && cell.spot() == spot; });
    pass(drawn != cells_.end() ? *drawn : cells_[index_of(start_)], spent);
}

void MapWalk::force(Point at) {
    Cell& cell = cells_[index_of(at)];
    add_terrain(cell, (*content_)[cell.terrains.front()].opens_to);
    add_terrain(cell, content_->tuning.floor);
    pass(cell, {});
}

void MapWalk::open(SpotId spot, int radius) {
    for (Cell* cell : cells_around(spot, radius))
        for (const TerrainId terrain : std::vector(cell->terrains)) add_terrain(*cell, (*content_)[terrain].opens_to);
}

void MapWalk::change(SpotId spot, int radius, const effect::Terrain& effect) {
    for (Cell* cell : cells_around(spot, radius))
        if (effect.from.empty() || std::ranges::find_first_of(cell->terrains, effect.from) != cell->terrains.end())
            add_terrain(*cell, effect.terrain);
}

void MapWalk::spread(const Means& means) {
    std::deque<std::size_t> frontier;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        transform(cells_[i], means);
        if (cells_[i].passed) frontier.push_back(i);
    }
    for (; !frontier.empty(); frontier.pop_front()) {
        Cell& from = cells_[frontier.front()];
        raise_contact(from, is_standable(from, means) ? Contact::stood_on : Contact::touched);
        for (const std::size_t next : neighbours(from))
            if (step_onto(cells_[next], *from.passed, means)) frontier.push_back(next);
    }
    look_around();
}

std::vector<std::size_t> MapWalk::neighbours(const Cell& cell) const {
    std::vector<std::size_t> found;
    found.reserve(steps.size());
    for (const Point step : steps)
        if (size_.contains(cell.at + step)) found.push_back(index_of(cell.at + step));
    return found;
}

std::vector<MapWalk::Cell*> MapWalk::cells_around(SpotId spot, int radius) {
    std::vector<Cell*> found;
    for (const Cell& centre : cells_) {
        if (centre.spot() != spot) continue;
        for (int y = -radius; y <= radius; ++y)
            for (int x = -radius; x <= radius; ++x)
                if (const Point at = centre.at + Point{x, y}; size_.contains(at))
                    found.push_back(&cells_[index_of(at)]);
    }
    return found;
}

bool MapWalk::is_standable(const Cell& cell, const Means& means) const {
    return std::ranges::any_of(cell.terrains, [&](TerrainId id) {
        const TerrainDef& terrain = (*content_)[id];
        if (bears_hero(terrain, means)) return true;
        if (!cell.is_unlocked || !terrain.opens_to) return false;
        const TerrainDef& unlocked = (*content_)[*terrain.opens_to];
        return bears_hero(unlocked, means) || unlocked.opens_to.has_value();
    });
}

bool MapWalk::is_clear(const Cell& cell) const {
    return std::ranges::any_of(cell.terrains, [&](TerrainId id) { return !(*content_)[id].is.has(Ground::opaque); });
}

void MapWalk::add_terrain(Cell& cell, std::optional<TerrainId> terrain) {
    if (terrain && add_once(cell.terrains, *terrain)) has_news_ = true;
}

void MapWalk::raise_contact(Cell& cell, Contact contact) {
    has_news_ = has_news_ || contact > cell.contact;
    cell.contact = std::max(cell.contact, contact);
}

// True if the cell is new, or this way to it spends fewer keys.
bool MapWalk::pass(Cell& cell, const KeysSpent& spent) {
    KeysSpent fewest = spent;
    if (cell.passed) {
        std::erase_if(fewest, [&](const auto& keys) { return !cell.passed->contains(keys.first); });
        for (auto& [key, count] : fewest) count = std::min(count, cell.passed->at(key));
    }
    if (cell.passed == fewest) return false;
    cell.passed = std::move(fewest);
    has_news_ = true;
    return true;
}

bool MapWalk::step_onto(Cell& cell, KeysSpent spent, const Means& means) {
    raise_contact(cell, Contact::touched);
    bool is_free = means.leaps && is_clear(cell);
    std::optional<ItemId> key;
    for (const TerrainId id : cell.terrains) {
        const TerrainDef& terrain = (*content_)[id];
        is_free = is_free || bears_hero(terrain, means);
        if (!terrain.needs || !terrain.opens_to) continue;
        if (means.count(*terrain.needs) > (spent.contains(*terrain.needs) ? spent.at(*terrain.needs) : 0))
            key = terrain.needs;
    }
    if (key && !std::exchange(cell.is_unlocked, true)) has_news_ = true;
    if (is_free) return pass(cell, spent);
    if (!key || !is_standable(cell, means)) return false;
    ++spent[*key];
    return pass(cell, spent);
}

void MapWalk::transform(Cell& cell, const Means& means) {
    // By index, as the list grows.
    for (std::size_t i = 0; i < cell.terrains.size(); ++i) {  // NOLINT(modernize-loop-convert)
        const TerrainId id = cell.terrains[i];
        const TerrainDef& terrain = (*content_)[id];
        if (terrain.opens_freely() || means.opens_anything) add_terrain(cell, terrain.opens_to);
        if (terrain.decays) add_terrain(cell, terrain.decays->becomes);
        if (terrain.grows) add_terrain(cell, terrain.grows->on);
        if (cell.contact == Contact::none) continue;
        for (const Reaction& reaction : terrain.reactions)
            if (means.elements.contains(reaction.to)) add_terrain(cell, reaction.becomes);
        for (const auto& [from, to] : means.changes)
            if (from == id) add_terrain(cell, to);
    }
}

// Sight is taken to go round corners.
void MapWalk::look_around() {
    std::vector<std::size_t> frontier;
    for (std::size_t i = 0; i < cells_.size(); ++i)
        if (cells_[i].contact != Contact::none && is_clear(cells_[i])) frontier.push_back(i);
    while (!frontier.empty()) {
        const Cell& from = cells_[frontier.back()];
        frontier.pop_back();
        for (const std::size_t next : neighbours(from)) {
            if (cells_[next].contact != Contact::none) continue;
            raise_contact(cells_[next], Contact::seen);
            if (is_clear(cells_[next])) frontier.push_back(next);
        }
    }
}

}  // namespace ark
