#pragma once

#include "rules/creatures/statuses.hpp"
#include "rules/effects/kinds/kind.hpp"
#include "rules/terrain/clouds.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/view/senses.hpp"

// The kinds of effect that change terrain, clouds and light.
namespace ark::rules {

template <>
struct Kind<effect::Touch> : OnCell {
    static void apply(const effect::Touch& exposure, const Application& on) {
        if (on.creature != nullptr) end_statuses_by(on.game, *on.creature, exposure.element);
        touch(on.game, on.cell, exposure.element, on.source);
    }
    static void forecast(const effect::Touch& exposure, const Prediction& on) {
        if (on.creature != nullptr) on.forecaster.end_statuses_by(*on.creature, exposure.element);
        on.forecaster.touch(on.cell, exposure.element, on.source);
    }
    static Wording describe(const effect::Touch& exposure, const WordingContext& context) {
        return reads("touch", {{"element", context.noun(exposure.element)}});
    }
};

inline bool replaces(ReadContext context, const effect::Terrain& change, bool is_at_spot, Point cell, TerrainId old) {
    const bool buries =
        context.index().littered[cell] && context.content[change.terrain].is.has_any({Ground::solid, Ground::chasm});
    const bool fits =
        change.from.empty() ? is_at_spot || context.content[old].is.has(Ground::plain) : contains(change.from, old);
    return fits && (is_at_spot || !buries);
}

template <>
struct Kind<effect::Terrain> : OnCell {
    static void apply(const effect::Terrain& change, const Application& on) {
        if (replaces(on.game, change, on.effect.at.has_value(), on.cell, on.game.here().terrain[on.cell]))
            set_terrain(on.game, on.cell, change.terrain);
    }
    static void forecast(const effect::Terrain& change, const Prediction& on) {
        const auto fits = [&](TerrainId old) {
            return replaces(on.forecaster.context(), change, on.effect.at.has_value(), on.cell, old);
        };
        const Grounds grounds = on.forecaster.grounds_at(on.cell);
        if (std::ranges::none_of(grounds, fits)) return;
        on.forecaster.perhaps(sure_if(std::ranges::all_of(grounds, fits)),
                              [&] { on.forecaster.set_terrain(on.cell, change.terrain); });
    }
    static Wording describe(const effect::Terrain& change, const WordingContext& context) {
        const wording::Argument terrain{"terrain", context.noun(change.terrain)};
        if (contains(change.from, context.ground) && change.terrain != context.ground)
            return {.clauses = {wording::Phrase{"about.ground.becomes", {terrain}}}};
        return reads(change.from.empty() ? "terrain" : "terrain_from", {terrain, {"from", context.names(change.from)}});
    }
};

// What a boss or a lever seals yields to nothing else.
inline std::optional<TerrainId> opened(const TerrainDef& terrain, const Effect& effect, const Cause& cause) {
    return terrain.sealed && !effect.at && cause == Cause{Mishap::own_doing} ? std::nullopt : terrain.opens_to;
}

template <>
struct Kind<effect::Open> : OnCell {
    static void apply(const effect::Open& /*open*/, const Application& on) {
        const auto becomes = opened(on.game.terrain(on.cell), on.effect, on.source.cause);
        if (!becomes) return;
        set_terrain(on.game, on.cell, *becomes);
        const auto* last = on.game.events.empty() ? nullptr : std::get_if<event::Noted>(&on.game.events.back().what);
        if (last == nullptr || last->notice != Notice::something_opened)
            on.game.tell(Witnesses::all(), event::Noted{Notice::something_opened});
    }
    static void forecast(const effect::Open& /*open*/, const Prediction& on) {
        const Grounds grounds = on.forecaster.grounds_at(on.cell);
        for (const TerrainId ground : grounds)
            if (const auto becomes = opened(on.forecaster.context().content[ground], on.effect, on.source.cause))
                on.forecaster.perhaps(sure_if(grounds.size() == 1),
                                      [&] { on.forecaster.set_terrain(on.cell, *becomes); });
    }
    static Wording describe(const effect::Open& /*open*/, const WordingContext& /*context*/) { return reads("open"); }
};

template <>
struct Kind<effect::Cloud> : OnCell {
    static void apply(const effect::Cloud& gas, const Application& on) {
        add_cloud(on.game, on.cell, gas.cloud, gas.volume * on.source.percent / 100);
        const Witnesses witnesses = witnesses_of(on.game, on.cell);
        if (witnesses.any() && on.game.here().index.open[on.cell] && add_once(on.game.clouds_told, gas.cloud))
            on.game.tell(witnesses, event::Released{gas.cloud});
    }
    static void forecast(const effect::Cloud& gas, const Prediction& on) {
        on.forecaster.add_cloud(on.cell, gas.cloud);
    }
    static Wording describe(const effect::Cloud& gas, const WordingContext& context) {
        return reads("cloud",
                     {{"cloud", context.noun(gas.cloud)}, {"n", std::max(1, gas.volume * context.percent / 100 / 10)}});
    }
};

template <>
struct Kind<effect::Shade> : OnCell {
    static void apply(const effect::Shade& shade, const Application& on) {
        Place& place = on.game.here();
        place.dark.set(on.cell, shade.dark);
        place.index.has_dark = place.index.has_dark || shade.dark;
        disturb_sight(on.game, on.cell);
    }
    static void forecast(const effect::Shade& /*shade*/, const Prediction& on) { on.forecaster.unsettle_conditions(); }
    static Wording describe(const effect::Shade& shade, const WordingContext& /*context*/) {
        return reads(shade.dark ? "darken" : "lighten");
    }
};

}  // namespace ark::rules
