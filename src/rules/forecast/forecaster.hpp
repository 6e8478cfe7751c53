#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <span>
#include "base/small_list.hpp"
#include "rules/creatures/odds.hpp"
#include "rules/effects/aiming.hpp"
#include "rules/forecast/forecasts.hpp"
#include "rules/turn_context.hpp"
#include "rules/view/forecast.hpp"

// Follows effects as the rules would run them, but with no dice and no change to the game. Where the dice would
// decide it keeps every outcome: a creature may be on several cells, and a cell may be several terrains.
// It does not follow a creature to where it blinks, nor foresee what happens to the newborn.
namespace ark::rules {

// The chance given to what may or may not happen, where nothing says how likely it is.
inline constexpr int even_chance = 50;
constexpr int sure_if(bool is_sure) { return is_sure ? 100 : even_chance; }

// A creature, as it may be by now.
struct Figure {
    const Actor* actor = nullptr;
    std::vector<Point> cells;          // The likeliest last.
    std::vector<Actor> later_forms{};  // With statuses, or a kind, that it may have gained or lost.
    int most_lost = 0;
    bool is_affected = false;
    bool may_be_gone = false;
    // Its death is followed once on each cell. Its killer's triggers are also followed once for each depth of a chain
    // of kills, since those that are running sit a kill out.
    std::vector<Point> died_on{};
    std::vector<std::pair<Point, int>> slain_on{};

    Point at() const { return cells.back(); }
    const Actor& latest() const { return later_forms.empty() ? *actor : later_forms.back(); }
    bool may_die() const { return most_lost >= actor->health; }
    bool surely_blocks() const { return cells.size() == 1 && !may_be_gone && !may_die(); }

    template <class Measure>
    int greatest(const Measure& measure) const {
        int most = measure(*actor);
        for (const Actor& form : later_forms) most = std::max<int>(most, measure(form));
        return most;
    }
    bool may_have(Trait trait) const {
        return greatest([&](const Actor& form) { return static_cast<int>(form.has(trait)); }) > 0;
    }
    bool may_lack(Trait trait) const {
        return greatest([&](const Actor& form) { return static_cast<int>(!form.has(trait)); }) > 0;
    }
};

using Figures = SmallList<Figure*, 2>;
using Grounds = SmallList<TerrainId, 4>;
using Clouds = SmallList<CloudId, 4>;

struct Assumptions {
    const Actor* viewer = nullptr;  // Only what this hero knows of exists. With none, everything does.
    bool monsters_move = false;     // It happens later, when any monster may be elsewhere.
    ForecastCells cells = ForecastCells::listed;
};

class Forecaster {
public:
    Forecaster(ReadContext context, Assumptions assumptions) : context_(context), assumptions_(assumptions) {}

    ReadContext context() const { return context_; }
    Forecast finish();
    const std::deque<Figure>& figures() const { return figures_; }

    // Running effects.
    void use_power(const Effects& effects, Shape shape, const Area& area, ForecastSource source);
    void run_at(const Effects& effects, const ForecastSource& source, Point cell);
    void run_script(ScriptId script, const ForecastSource& source);
    // Of `about`, only the item and the element are read.
    void run_triggers(Figure& bearer, TriggerEvent on, Figure* other, const ForecastSource& about = {});
    void run_triggers_at(Figure& bearer, TriggerEvent on, Point cell, const ForecastSource& about);
    void run_item_triggers(Figure& hero, ItemId item, TriggerEvent on);
    void run_handled_triggers(Figure& hero, const std::vector<Trigger>& triggers, TriggerEvent on);
    // What `work` forecasts has only that chance of happening.
    template <class Work>
    void perhaps(int chance, const Work& work) {
        if (chance <= 0) return;
        const int before = std::exchange(chance_, std::max(1, chance_ * chance / 100));
        work();
        chance_ = before;
    }
    // Flags, gold, items or light may have changed, so conditions on them may go either way.
    void unsettle_conditions() { are_conditions_unsettled_ = true; }
    // Any free cell may be taken from now on.
    void expect_births() { has_births_ = true; }

    // Recording.
    void cover(Point cell) {
        if (assumptions_.cells == ForecastCells::listed) forecast_.cells.push_back(cell);
    }
    void endanger(Point cell);
    void note(Figure& figure, const ImpactKind& what);
    void light_fuse(const LitFuse& fuse) { forecast_.fuses.push_back(fuse); }

    // Creatures.
    Figure& figure_of(const Actor& actor);
    Figures figures_at(Point cell);
    bool stops_bolt(Point cell);
    void harm(Figure& figure, impact::Harm wound, const ForecastSource& source);
    void strike(const Actor& attacker, Figure& target, const Swing& swing, std::optional<ItemId> with = {});
    void destroy(Figure& figure, const Actor* killer);
    void afflict(Figure& figure, StatusId status, int turns);
    void change_resource(Figure& figure, ResourceId resource, int amount);
    void end_statuses_if(Figure& figure, const std::function<bool(StatusId, const StatusDef&)>& ends);
    void end_statuses_by(Figure& figure, ElementId element);
    void alter(Figure& figure, const std::function<void(Actor&)>& change);

    // Movement. `ends` are all the cells where it may come to rest, the likeliest last.
    void move(Figure& figure, const std::vector<Point>& ends, std::optional<Motion> motion);
    void push(Figure& figure, Point from, int cells, const ForecastSource& source);
    void dash(Figure& figure, Point goal, bool leap);
    void trade_places(Figure& first, Figure& second);

    // The ground. A cell that the viewer has never seen has no terrain.
    Grounds grounds_at(Point cell) const;
    void set_terrain(Point cell, TerrainId terrain);
    void add_cloud(Point cell, CloudId cloud);
    void touch(Point cell, ElementId element, const ForecastSource& source);
    // One world turn in that terrain or cloud.
    void stay_in(Figure& figure, Hazard ground);

private:
    struct FigureTarget {
        Point cell;
        Figure* figure = nullptr;
        Point from;
        bool is_sure = true;  // That the figure is on the cell.
    };
    using FigureTargets = SmallList<FigureTarget, 2>;
    struct QueuedReaction {
        const Effects* effects = nullptr;
        ForecastSource source;
        int chance = 100;
    };
    struct QueuedDeath {
        Figure* figure = nullptr;
        Figure* killer = nullptr;
        int chance = 100;
    };
    struct Shove {
        std::vector<Point> ends;
        std::vector<Figure*> struck;
        bool may_slam = false;
        bool surely_slams = false;
    };

    void run(const Effects& effects, const ForecastSource& source, std::span<const FigureTarget> aimed,
             HarmOrigin origin);
    static void sort_for_landing(FigureTargets& targets, const Effect& effect, const ForecastSource& source);
    void run_effect(const Effect& effect, const ForecastSource& source, std::span<const FigureTarget> aimed);
    void run_trigger(const Trigger& trigger, const ForecastSource& source, const FigureTarget& target);
    void run_own_triggers(Figure& bearer, TriggerEvent on, const FigureTarget& target, const ForecastSource& about);
    void add_targets(FigureTargets& targets, Point cell, Point from);
    FigureTargets centres_of(const Effect& effect, const ForecastSource& source, std::span<const FigureTarget> aimed);
    FigureTargets widened_by(const FigureTargets& centres, int radius);
    void add_conducted(FigureTargets& targets, ElementId element);
    // None if that is all of it.
    std::optional<Condition> settled_part(const Condition& when, const Figure* actor, const Figure* target) const;
    int chance_of(const Boxed<Condition>& when, const ForecastSource& source, const Figure* target);

    void note_harmed(Point cell);
    void suffer(Figure& figure, impact::Harm wound, const ForecastSource& source);
    void die(Figure& figure, Figure* killer);
    void follow_queued_deaths();
    void trace_shove(Figure& figure, Point start, Point from, int cells, Shove& shove);
    void relocate(Figure& figure, const std::vector<Point>& ends, std::optional<Motion> motion);
    void arrive(Figure& figure, const std::vector<Point>& ends, const std::vector<Point>& left);
    void expose(Figure& figure, Hazard hazard);
    void enter_ground(Figure& figure, Point cell, TerrainId terrain);
    TerrainId first_ground_at(Point cell) const;
    Clouds clouds_at(Point cell) const;
    void see_through(Point cell);
    void set_off(const Effects& effects, const ForecastSource& source);

    ReadContext context_;
    Assumptions assumptions_;
    Forecast forecast_;
    int chance_ = 100;
    HarmOrigin origin_ = HarmOrigin::direct;
    int nesting_ = 0;
    int nested_runs_ = 0;
    bool are_conditions_unsettled_ = false;
    bool has_births_ = false;
    bool is_landing_ = false;  // As in the rules, deaths wait until an effect has landed on all its targets.
    std::vector<QueuedDeath> deaths_;
    std::deque<Figure> figures_;
    SmallList<std::pair<const Trigger*, const Actor*>, 2> running_triggers_;
    std::vector<QueuedReaction> reactions_;
    // Only the cells that may have changed.
    std::map<Point, Grounds> grounds_;
    std::map<Point, Clouds> clouds_;
    std::set<std::pair<Point, const Reaction*>> used_up_;  // Terrain that has reacted by becoming another.
    std::optional<BitGrid> transparent_;
};

}  // namespace ark::rules
