#include "solver.hpp"

#include <map>
#include <set>

#include "base/lists.hpp"

namespace ark::test {
namespace {

struct Progress {
    std::set<Point> opened;
    std::set<FlagId> flags;
    auto operator<=>(const Progress&) const = default;
};

class Solver {
public:
    Solver(const Content& content, const Place& place) : content_(content), place_(place), fixed_(place.size()) {
        for (const Actor& actor : place.actors)
            if (!is_boss(actor) && (def_of(actor).side == Side::neutral || has(actor, Trait::rooted)))
                fixed_[actor.at] = 1;
    }

    std::vector<std::string> solve() {
        explore({});
        if (!finished_) faults_.insert("no order of play leads out");
        for (const PlacedSpot& mark : place_.spots)
            if (terrain(mark.at).sealed && !ever_opened_.contains(mark.at)) faults_.insert("nothing opens a gate");
        return {faults_.begin(), faults_.end()};
    }

private:
    using Reached = Grid<char>;

    const TerrainDef& terrain(Point cell) const { return content_[place_.terrain[cell]]; }
    const MonsterDef& def_of(const Actor& actor) const { return content_[actor.kind.value()]; }
    bool has(const Actor& actor, Trait trait) const { return def_of(actor).body.passive.traits.has(trait); }
    bool is_boss(const Actor& actor) const { return has(actor, Trait::boss); }

    bool can_walk(Point cell) const {
        if (!place_.terrain.contains(cell) || fixed_[cell] != 0) return false;
        const TerrainDef& here = terrain(cell);
        return here.opens_freely() || !here.is.has_any({Ground::solid, Ground::chasm, Ground::hazard, Ground::trap});
    }

    Reached flood(const Progress& progress) const {
        Reached reached{place_.size()};
        std::vector<Point> queue{place_.start};
        reached[place_.start] = 1;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Point step : steps) {
                const Point cell = queue[next] + step;
                if (!reached.contains(cell) || reached[cell] != 0) continue;
                if (!can_walk(cell) && !(terrain(cell).opens_to && progress.opened.contains(cell))) continue;
                reached[cell] = 1;
                queue.push_back(cell);
            }
        }
        return reached;
    }

    static bool is_beside(const Reached& reached, Point cell) {
        return std::any_of(steps.begin(), steps.end(),
                           [&](Point step) { return reached.contains(cell + step) && reached[cell + step] != 0; });
    }

    static bool holds(const Boxed<Condition>& when, const Progress& progress) {
        const auto is_set = [&](FlagId flag) { return progress.flags.contains(flag); };
        return !when || (std::all_of(when->has.begin(), when->has.end(), is_set) &&
                         std::none_of(when->lacks.begin(), when->lacks.end(), is_set));
    }

    // True if the effects win the game.
    bool apply(const Effects& effects, Progress& progress) const {
        bool wins = false;
        for (const Effect& effect : effects) {
            wins = wins || std::holds_alternative<effect::Win>(effect.do_);
            if (!holds(effect.when, progress)) continue;
            if (const auto* set = std::get_if<effect::Set>(&effect.do_)) progress.flags.insert(set->flag);
            if (const auto* clear = std::get_if<effect::Clear>(&effect.do_)) progress.flags.erase(clear->flag);
            if (const auto* run = std::get_if<effect::RunScript>(&effect.do_))
                wins = apply(content_[run->script].effects, progress) || wins;
            if (!std::holds_alternative<effect::Open>(effect.do_)) continue;
            for (const PlacedSpot& mark : place_.spots)
                if (mark.spot == effect.at) progress.opened.insert(mark.at);
        }
        return wins;
    }

    bool fire(const std::vector<Trigger>& triggers, EnumSet<TriggerEvent> trigger_events, Progress& progress) const {
        bool wins = false;
        for (const Trigger& trigger : triggers) {
            if (!trigger_events.has(trigger.on) || !holds(trigger.when, progress)) continue;
            if (trigger.once && !progress.flags.insert(*trigger.once).second) continue;
            wins = apply(trigger.effects, progress) || wins;
        }
        return wins;
    }

    int keys_in_hand(ItemId key, const Reached& reached, const Progress& progress) const {
        int keys = 0;
        for (const FloorItem& lying : place_.items)
            if (lying.item.kind == key && lying.price == 0 && reached[lying.at] != 0) keys += lying.item.count;
        for (const Point cell : progress.opened) keys -= static_cast<int>(terrain(cell).needs == key);
        return keys;
    }

    // Whether the way out is open now, or once the bosses within reach are dead.
    bool can_leave(const Reached& reached, Progress progress) {
        for (const Actor& actor : place_.actors) {
            if (!is_boss(actor)) {
                // A guardian's death may open its own gate.
                if (actor.side == Side::foe && reached[actor.at] != 0)
                    fire(def_of(actor).body.passive.triggers, {TriggerEvent::kill}, progress);
                continue;
            }
            if (reached[actor.at] == 0) return false;
            if (fire(def_of(actor).body.passive.triggers, {TriggerEvent::kill}, progress)) return true;
        }
        ever_opened_.insert(progress.opened.begin(), progress.opened.end());
        return std::any_of(stairs_.begin(), stairs_.end(), [&](Point cell) {
            return reached[cell] != 0 && (terrain(cell).is.has(Ground::stairs) || progress.opened.contains(cell));
        });
    }

    std::vector<Progress> moves_from(const Progress& progress, const Reached& reached) {
        std::vector<Progress> moves;
        for (const Point lock : locks_) {
            if (progress.opened.contains(lock) || !is_beside(reached, lock)) continue;
            if (keys_in_hand(terrain(lock).needs.value(), reached, progress) < 1) {
                faults_.insert("an order of play leaves a lock with no key");
                continue;
            }
            moves.push_back(progress);
            moves.back().opened.insert(lock);
        }
        for (const PlacedSpot& mark : place_.spots) {
            Progress after = progress;
            if (is_beside(reached, mark.at))
                fire(content_[mark.spot].triggers, {TriggerEvent::use, TriggerEvent::enter}, after);
            if (after != progress) moves.push_back(std::move(after));
        }
        return moves;
    }

    void explore(const Progress& progress) {
        if (!seen_.insert(progress).second) return;
        auto known = floods_.find(progress.opened);
        if (known == floods_.end()) known = floods_.emplace(progress.opened, flood(progress)).first;
        const Reached& reached = known->second;
        ever_opened_.insert(progress.opened.begin(), progress.opened.end());
        // Vaults are optional: the way out is open from the start, and stays so.
        if (can_leave(reached, progress)) finished_ = true;
        else faults_.insert("an order of play has no way out");
        for (const Progress& move : moves_from(progress, reached)) explore(move);
    }

    template <class Test>
    std::vector<Point> cells_where(Test test) const {
        std::vector<Point> cells;
        for (int y = 0; y < place_.size().height; ++y)
            for (int x = 0; x < place_.size().width; ++x)
                if (test(terrain({x, y}))) cells.push_back({x, y});
        return cells;
    }

    const Content& content_;
    const Place& place_;
    Grid<char> fixed_;
    std::vector<Point> locks_ = cells_where([](const TerrainDef& def) { return def.needs.has_value(); });
    std::vector<Point> stairs_ = cells_where([&](const TerrainDef& def) {
        return def.is.has(Ground::stairs) || (def.opens_to && content_[*def.opens_to].is.has(Ground::stairs));
    });
    std::set<Progress> seen_;
    std::map<std::set<Point>, Reached> floods_;
    std::set<Point> ever_opened_;
    std::set<std::string> faults_;
    bool finished_ = false;
};

}  // namespace

std::vector<std::string> faults_of(const Content& content, const Place& place) {
    return Solver{content, place}.solve();
}

}  // namespace ark::test
