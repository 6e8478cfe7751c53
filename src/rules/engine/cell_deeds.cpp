#include "rules/engine/belongings.hpp"
#include "rules/engine/births.hpp"
#include "rules/engine/clouds.hpp"
#include "rules/engine/effects.hpp"
#include "rules/engine/senses.hpp"
#include "rules/engine/terrain.hpp"
#include "rules/engine/triggers.hpp"

namespace ark::rules {
namespace {

struct CellDeeds {
    Game& game;
    const Effect& effect;
    const Source& source;
    Point cell;

    void operator()(const deed::Damage& deed) const {
        if (deed.element) touch(game, cell, *deed.element, source);
    }
    void operator()(const deed::Touch& deed) const { touch(game, cell, deed.element, source); }
    void operator()(const deed::Spawn& deed) const {
        // A lever that a hero pulls does not serve the hero.
        summon(game, deed, source.cause == Cause{Mishap::fate} ? nullptr : source.actor, cell);
    }
    void operator()(const deed::Cloud& deed) const {
        add_cloud(game, cell, deed.cloud, deed.volume * source.percent / 100);
        const Witnesses witnesses = witnesses_of(game, cell);
        if (witnesses.any() && game.here().index.open[cell] && add_once(game.scratch.clouds_told, deed.cloud))
            game.tell(witnesses, event::Released{deed.cloud});
    }

    void operator()(const deed::Terrain& deed) const {
        const bool buries =
            game.here().index.littered[cell] && game.content[deed.terrain].is.has_any({Ground::solid, Ground::chasm});
        const bool fits = deed.from.empty() ? effect.at || game.terrain(cell).is.has(Ground::plain)
                                            : contains(deed.from, game.here().terrain[cell]);
        if (fits && (effect.at || !buries)) set_terrain(game, cell, deed.terrain);
    }

    void operator()(const deed::Open& /*deed*/) const {
        const TerrainDef& terrain = game.terrain(cell);
        // What a boss or a lever seals yields to nothing else.
        if (!terrain.opens_to || (terrain.sealed && !effect.at && source.cause == Cause{Mishap::own_doing})) return;
        set_terrain(game, cell, *terrain.opens_to);
        const auto* last = game.events.empty() ? nullptr : std::get_if<event::Noted>(&game.events.back().fact);
        if (last == nullptr || last->notice != Notice::something_opened)
            game.tell(Witnesses::all(), event::Noted{Notice::something_opened});
    }

    void operator()(const deed::Shade& deed) const {
        game.here().dark.set(cell, deed.dark);
        game.here().index.has_dark = game.here().index.has_dark || deed.dark;
        disturb_sight(game, cell);
    }

    void operator()(const deed::Give& deed) const {
        lay_down(game, new_item(game.content, deed.item, deed.count), cell);
    }

    void operator()(const deed::Run& deed) const {
        if (deed.after == 0) {
            Source here = source;
            here.centre = cell;
            return run_script(game, deed.script, here);
        }
        const auto actor = source.actor != nullptr ? std::optional{source.actor->id} : std::nullopt;
        if (schedule(game, game.state.turn + deed.after, timer::Fuse{cell, deed.script, actor, source.cause})) return;
        if (!std::exchange(game.agenda_full, true))
            game.tell(Witnesses::all(), event::LoopCut{ScriptDef::table, game.content[deed.script].key});
    }

    void operator()(const auto& /*deed*/) const {}
};

}  // namespace

void do_to_cell(Game& game, const Effect& effect, const Source& source, Point cell) {
    std::visit(CellDeeds{game, effect, source, cell}, effect.do_);
}

}  // namespace ark::rules
