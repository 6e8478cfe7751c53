#pragma once

#include <map>
#include <set>
#include <utility>

#include "base/grid/geometry.hpp"
#include "content/content.hpp"

// Where on a drawn map a hero could ever get. In doubt it says yes, so what it leaves out is surely out of reach.
namespace ark {

// What the hero has found so far that can open a way.
struct Means {
    std::map<ItemId, int> items;
    std::set<ElementId> elements;
    std::set<std::pair<TerrainId, TerrainId>> changes;  // From, to: effects that can be aimed anywhere.
    bool opens_anything = false;
    bool flies = false;
    bool leaps = false;

    int count(ItemId item) const { return items.contains(item) ? items.at(item) : 0; }
    bool operator==(const Means&) const = default;
};

// The fewest keys of each kind that locks use up on the way to a cell.
using KeysSpent = std::map<ItemId, int>;

enum class Contact : std::uint8_t { none, seen, touched, stood_on };

// What it takes to set off a spot's trigger.
constexpr Contact contact_for(TriggerEvent on) {
    if (on == TriggerEvent::look) return Contact::seen;
    return on == TriggerEvent::use ? Contact::touched : Contact::stood_on;
}

class MapWalk {
public:
    struct Cell {
        Point at;
        const Legend* legend = nullptr;   // Null for a start that the legend does not explain.
        std::vector<TerrainId> terrains;  // What is drawn, and then all that it can become without a key.
        std::optional<KeysSpent> passed;  // On foot or in the air.
        Contact contact = Contact::none;
        bool is_unlocked = false;

        std::optional<SpotId> spot() const { return legend != nullptr ? legend->spot : std::nullopt; }
    };

    MapWalk(const Content& content, const Sketch& sketch);

    const std::vector<Cell>& cells() const { return cells_; }
    bool has_spot(SpotId spot) const;
    bool can_be(const Cell& cell, Ground ground) const;
    // The key of a lock that the hero gets to and cannot open in any way.
    std::optional<ItemId> missing_key(const Cell& cell) const;
    // For each cell, whether it could be touched if every lock were open and these spots were floor.
    std::vector<bool> connected(const std::set<SpotId>& changeable) const;

    // At that spot, or else at the start.
    void arrive(std::optional<SpotId> spot, const KeysSpent& spent);
    // Puts the hero on the cell, whatever is in the way.
    void force(Point at);
    void open(SpotId spot, int radius);
    void change(SpotId spot, int radius, const effect::Terrain& effect);
    // Goes as far as it can with these means. Terrain that changes on the way counts from the next call.
    void spread(const Means& means);
    // Whether anything has changed since it was last asked.
    bool take_news() { return std::exchange(has_news_, false); }

private:
    std::size_t index_of(Point at) const {
        return (static_cast<std::size_t>(at.y) * static_cast<std::size_t>(size_.width)) +
               static_cast<std::size_t>(at.x);
    }
    std::vector<std::size_t> neighbours(const Cell& cell) const;
    std::vector<Cell*> cells_around(SpotId spot, int radius);
    bool is_standable(const Cell& cell, const Means& means) const;
    bool is_clear(const Cell& cell) const;

    void add_terrain(Cell& cell, std::optional<TerrainId> terrain);
    void raise_contact(Cell& cell, Contact contact);
    bool pass(Cell& cell, const KeysSpent& spent);
    bool step_onto(Cell& cell, KeysSpent spent, const Means& means);
    void transform(Cell& cell, const Means& means);
    void look_around();

    const Content* content_;
    Size size_;
    Point start_;
    std::vector<Cell> cells_;
    bool has_news_ = false;
};

}  // namespace ark
