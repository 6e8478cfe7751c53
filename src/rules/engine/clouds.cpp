#include "rules/engine/clouds.hpp"

#include "rules/engine/effects.hpp"
#include "rules/engine/indexes.hpp"
#include "rules/engine/senses.hpp"
#include "rules/engine/terrain.hpp"

namespace ark::rules {
namespace {

constexpr int cell_volume = 10;
constexpr int most_volume = 99999;

void cloud_changed(Game& game, Point cell) {
    const bool was_transparent = game.here().index.transparent[cell];
    index_cloud(game.content, game.here(), cell);
    if (game.here().index.transparent[cell] != was_transparent) disturb_sight(game, cell);
}

// With no branch, as there is no guessing where a cloud ends. The place must have some cloud.
int volume_at(Scene scene, Point cell, CloudId cloud) {
    const std::size_t slot = scene.index().puff[cell];
    const Puff& puff = scene.here().clouds[std::max<std::size_t>(slot, 1) - 1];
    return puff.volume * static_cast<int>(slot != 0) * static_cast<int>(puff.cloud == cloud);
}

// What does not fit in a cell flows to its thinner neighbours. The first served turns with the
// clock, so that rounding favours no direction.
void spill(Game& game, const Puff& before) {
    int excess = std::min(before.volume, volume_at(game, before.at, before.cloud)) - cell_volume;
    if (excess <= 0) return;
    std::array<Point, steps.size()> outlets;
    int count = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Point next = before.at + steps[(i + static_cast<std::size_t>(game.state.turn)) % steps.size()];
        if (!game.here().size().contains(next)) continue;
        outlets[count] = next;
        count += static_cast<int>(game.here().index.open[next]) &
                 static_cast<int>(volume_at(game, next, before.cloud) + 1 < before.volume);
    }
    for (int i = 0; i < count && excess > 0; ++i) {
        const int gap = before.volume - volume_at(game, outlets[i], before.cloud);
        const int flow = std::clamp(gap / (count + 1), 1, excess);
        excess -= flow;
        game.here().clouds[game.here().index.puff[before.at] - 1].volume -= flow;
        add_cloud(game, outlets[i], before.cloud, flow);
    }
}

}  // namespace

void add_cloud(Game& game, Point cell, CloudId cloud, int volume) {
    Place& place = game.here();
    if (!place.index.open[cell] || volume <= 0) return;
    if (const std::size_t slot = place.index.puff[cell]; slot != 0) {
        Puff& puff = place.clouds[slot - 1];
        puff.volume = std::min(most_volume, puff.volume + (puff.cloud == cloud ? volume : -volume));
        if (puff.volume > 0) return;
        const int left = -puff.volume;
        clear_cloud(game, cell);
        return add_cloud(game, cell, cloud, left);
    }
    place.clouds.push_back({cell, cloud, volume});
    place.index.puff[cell] = static_cast<std::uint16_t>(place.clouds.size());
    cloud_changed(game, cell);
    stir_radiators(game, cell);
}

void clear_cloud(Game& game, Point cell) {
    Place& place = game.here();
    const std::uint16_t slot = place.index.puff[cell];
    if (slot == 0) return;
    place.clouds[slot - 1] = place.clouds.back();
    place.index.puff[place.clouds.back().at] = slot;
    place.clouds.pop_back();
    place.index.puff[cell] = 0;
    cloud_changed(game, cell);
}

void drift_clouds(Game& game) {
    Place& place = game.here();
    if (place.clouds.empty()) return;
    const std::vector<Puff>& before = game.scratch.puffs = place.clouds;
    // Only the cloud that was on screen hurts, never one that has just arrived.
    for (const Puff& puff : before) {
        Actor* occupant = game.actor_at(puff.at);
        if (occupant == nullptr) continue;
        const Source source{.hero = occupant->is_hero() ? occupant : nullptr, .centre = puff.at, .cause = puff.cloud};
        run_effects_at(game, game.content[puff.cloud].on_stay, source, puff.at);
    }
    for (const Puff& puff : before)
        if (puff.volume > cell_volume && !place.clouds.empty()) spill(game, puff);
    for (const Puff& puff : before) {
        const std::size_t slot = place.index.puff[puff.at];
        if (slot == 0 || place.clouds[slot - 1].cloud != puff.cloud) continue;
        int& volume = place.clouds[slot - 1].volume;
        volume -= static_cast<int>(game.state.dice.chance(game.content[puff.cloud].fades));
        if (volume == 0) clear_cloud(game, puff.at);
    }
}

}  // namespace ark::rules
