#include "rules/terrain/clouds.hpp"

#include "rules/effects/at_once.hpp"
#include "rules/effects/effects.hpp"
#include "rules/indexes.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

constexpr int cell_volume = 10;
constexpr int most_volume = 99999;

void cloud_changed(TurnContext& game, Point cell) {
    const bool was_transparent = game.here().index.transparent[cell];
    index_cloud(game.content, game.here(), cell);
    if (game.here().index.transparent[cell] != was_transparent) disturb_sight(game, cell);
}

int volume_at(ReadContext context, Point cell, CloudId cloud) {
    const CloudCell* found = context.cloud_at(cell);
    return found != nullptr && found->cloud == cloud ? found->volume : 0;
}

// What does not fit in a cell flows to its thinner neighbours. The first served turns with the
// clock, so that rounding favours no direction.
void spill(TurnContext& game, const CloudCell& before) {
    int excess = std::min(before.volume, volume_at(game, before.at, before.cloud)) - cell_volume;
    if (excess <= 0) return;
    struct Outlet {
        Point at;
        int volume = 0;
    };
    std::array<Outlet, steps.size()> outlets;
    int count = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Point next = before.at + steps[(i + static_cast<std::size_t>(game.state.turn)) % steps.size()];
        if (!game.here().index.open[next]) continue;
        if (const int volume = volume_at(game, next, before.cloud); volume + 1 < before.volume)
            outlets[count++] = {next, volume};
    }
    for (int i = 0; i < count && excess > 0; ++i) {
        const int gap = before.volume - outlets[i].volume;
        const int flow = std::clamp(gap / (count + 1), 1, excess);
        excess -= flow;
        game.here().clouds[game.here().index.cloud_cell[before.at] - 1].volume -= flow;
        add_cloud(game, outlets[i].at, before.cloud, flow);
    }
}

void act_on_occupants(TurnContext& game) {
    std::vector<std::pair<Actor*, CloudCell>> caught;
    for (const CloudCell& cloud_cell : game.here().clouds)
        if (game.here().index.occupied[cloud_cell.at]) caught.emplace_back(game.actor_at(cloud_cell.at), cloud_cell);
    if (caught.empty()) return;
    const Point hero = game.here().actors.front().at;
    std::ranges::sort(caught, {}, [&](const auto& one) { return landing_rank(*one.first, hero, hero); });
    all_at_once(game, [&] {
        for (const auto& [occupant, cloud_cell] : caught) {
            const EffectSource source{
                .hero = occupant->is_hero() ? occupant : nullptr, .centre = cloud_cell.at, .cause = cloud_cell.cloud};
            const Target target{cloud_cell.at, occupant, cloud_cell.at};
            run_effects(game, game.content[cloud_cell.cloud].on_stay, source, {&target, 1});
        }
    });
}

}  // namespace

void add_cloud(TurnContext& game, Point cell, CloudId cloud, int volume) {
    Place& place = game.here();
    if (!place.index.open[cell] || volume <= 0) return;
    if (const std::size_t slot = place.index.cloud_cell[cell]; slot != 0) {
        CloudCell& cloud_cell = place.clouds[slot - 1];
        cloud_cell.volume = std::min(most_volume, cloud_cell.volume + (cloud_cell.cloud == cloud ? volume : -volume));
        if (cloud_cell.volume > 0) return;
        const int left = -cloud_cell.volume;
        clear_cloud(game, cell);
        return add_cloud(game, cell, cloud, left);
    }
    place.clouds.push_back({cell, cloud, volume});
    place.index.cloud_cell[cell] = static_cast<std::uint16_t>(place.clouds.size());
    cloud_changed(game, cell);
    stir_radiators(game, cell);
}

void clear_cloud(TurnContext& game, Point cell) {
    Place& place = game.here();
    const std::uint16_t slot = place.index.cloud_cell[cell];
    if (slot == 0) return;
    place.clouds[slot - 1] = place.clouds.back();
    place.index.cloud_cell[place.clouds.back().at] = slot;
    place.clouds.pop_back();
    place.index.cloud_cell[cell] = 0;
    cloud_changed(game, cell);
}

void drift_clouds(TurnContext& game) {
    Place& place = game.here();
    if (place.clouds.empty()) return;
    const std::vector<CloudCell> before = place.clouds;
    // First, so that only the cloud that was on screen hurts, never one that has just arrived.
    act_on_occupants(game);
    for (const CloudCell& cloud_cell : before)
        if (cloud_cell.volume > cell_volume) spill(game, cloud_cell);
    for (const CloudCell& cloud_cell : before) {
        const std::size_t slot = place.index.cloud_cell[cloud_cell.at];
        if (slot == 0 || place.clouds[slot - 1].cloud != cloud_cell.cloud) continue;
        int& volume = place.clouds[slot - 1].volume;
        volume -= static_cast<int>(game.state.dice.chance(game.content[cloud_cell.cloud].fades));
        if (volume == 0) clear_cloud(game, cloud_cell.at);
    }
}

}  // namespace ark::rules
