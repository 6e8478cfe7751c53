#include "rules/actions/inventory.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/spawning.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/terrain/clouds.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/view/senses.hpp"

namespace ark::rules {
namespace {

struct CellEffects {
    TurnContext& game;
    const Effect& effect;
    const EffectSource& source;
    Point cell;

    void operator()(const effect::Damage& effect_kind) const {
        if (effect_kind.element) touch(game, cell, *effect_kind.element, source);
    }
    void operator()(const effect::Touch& effect_kind) const { touch(game, cell, effect_kind.element, source); }
    void operator()(const effect::Spawn& effect_kind) const {
        // A lever that a hero pulls does not serve the hero.
        summon(game, effect_kind, source.cause == Cause{Mishap::fate} ? nullptr : source.actor, cell);
    }
    void operator()(const effect::Cloud& effect_kind) const {
        add_cloud(game, cell, effect_kind.cloud, effect_kind.volume * source.percent / 100);
        const Witnesses witnesses = witnesses_of(game, cell);
        if (witnesses.any() && game.here().index.open[cell] && add_once(game.scratch.clouds_told, effect_kind.cloud))
            game.tell(witnesses, event::Released{effect_kind.cloud});
    }

    void operator()(const effect::Terrain& effect_kind) const {
        const bool buries = game.here().index.littered[cell] &&
                            game.content[effect_kind.terrain].is.has_any({Ground::solid, Ground::chasm});
        const bool fits = effect_kind.from.empty() ? effect.at || game.terrain(cell).is.has(Ground::plain)
                                                   : contains(effect_kind.from, game.here().terrain[cell]);
        if (fits && (effect.at || !buries)) set_terrain(game, cell, effect_kind.terrain);
    }

    void operator()(const effect::Open& /*effect_kind*/) const {
        const TerrainDef& terrain = game.terrain(cell);
        // What a boss or a lever seals yields to nothing else.
        if (!terrain.opens_to || (terrain.sealed && !effect.at && source.cause == Cause{Mishap::own_doing})) return;
        set_terrain(game, cell, *terrain.opens_to);
        const auto* last = game.events.empty() ? nullptr : std::get_if<event::Noted>(&game.events.back().what);
        if (last == nullptr || last->notice != Notice::something_opened)
            game.tell(Witnesses::all(), event::Noted{Notice::something_opened});
    }

    void operator()(const effect::Shade& effect_kind) const {
        game.here().dark.set(cell, effect_kind.dark);
        game.here().index.has_dark = game.here().index.has_dark || effect_kind.dark;
        disturb_sight(game, cell);
    }

    void operator()(const effect::Give& effect_kind) const {
        put_on_floor(game, new_item(game.content, effect_kind.item, effect_kind.count), cell);
    }

    void operator()(const effect::RunScript& effect_kind) const {
        if (effect_kind.after == 0) {
            EffectSource here = source;
            here.centre = cell;
            return run_script(game, effect_kind.script, here);
        }
        const auto actor = source.actor != nullptr ? std::optional{source.actor->id} : std::nullopt;
        if (add_timer(game, game.state.turn + effect_kind.after,
                      timer::Fuse{cell, effect_kind.script, actor, source.cause}))
            return;
        if (!std::exchange(game.schedule_full, true))
            game.tell(Witnesses::all(), event::LoopCut{ScriptDef::table, game.content[effect_kind.script].key});
    }

    void operator()(const auto& /*effect_kind*/) const {}
};

}  // namespace

void do_to_cell(TurnContext& game, const Effect& effect, const EffectSource& source, Point cell) {
    std::visit(CellEffects{game, effect, source, cell}, effect.do_);
}

}  // namespace ark::rules
