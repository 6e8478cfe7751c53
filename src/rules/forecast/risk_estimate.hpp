#pragma once

#include <limits>

#include "rules/command.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/forecast/forecaster.hpp"

// Adds up the worst that each known source can do to a hero until a given tick.
//
// Sources are forecast one at a time. One may make another worse: a bite that corrodes armour, a stun that costs a
// turn, a boss that changes form. Such findings are kept, and the sum is taken again until there are no new ones.
namespace ark::rules {

class RiskEstimate {
public:
    // What one forecast came to.
    struct Aftermath {
        int damage = 0;
        int helpless_turns = 0;
        bool moves_someone = false;
        std::vector<Point> cells{};  // Where the hero may be.
    };

    RiskEstimate(ReadContext context, const Actor& hero, Tick end);

    // The enemies that the hero sees.
    const std::vector<const Actor*>& foes() const { return foes_; }
    // What the hero does first. Its damage is not in the total, but its consequences are.
    Aftermath follow_action(const Action& action);
    int total_at(Point cell);

private:
    // Something that acts on the hero at each world turn after a tick.
    template <class What>
    struct Since {
        What what;
        Tick tick = 0;
    };
    // A foe's weapon, or one of its abilities.
    struct Attack {
        const AbilityDef* ability = nullptr;
        Point target{};
        int range = 1;
        Turn ready = 0;
        std::optional<Aftermath> aftermath{};
    };
    using Work = std::function<void(Forecaster&, Figure& hero)>;

    // Nothing is learnt from a forecast that takes more than `limit`.
    Aftermath follow(Tick when, const Work& work, int limit = std::numeric_limits<int>::max());
    Aftermath learn_from(const Forecast& forecast, Tick when);
    void learn_form(const Actor& real, const Actor& form);
    void learn_helplessness(int turns, Tick when);
    template <class What>
    void learn_lasting(std::vector<Since<What>>& known, What what, Tick when);

    Tick first_world_turn() const { return context_.state.turn * ticks_per_turn; }
    int world_turns_after(Tick tick) const;

    bool is_calm() const;

    int from_statuses() const;
    int from_ground();
    int from_spreading_fire();
    int from_turn_triggers();
    int from_announcements();

    // These are in risk_from_foes.cpp.
    int from_foes();
    int from_foe(const Actor& foe);
    int from_foes_triggers(const Actor& foe);
    Tick first_attack(const Actor& foe) const;
    std::vector<Attack> attacks_of(const Actor& foe) const;
    Aftermath follow_attack(const Actor& foe, const Attack& attack, Tick when);

    ReadContext context_;
    const Actor& hero_;
    Point at_;
    Tick end_;
    std::vector<const Actor*> foes_;
    std::vector<Actor> hero_forms_;  // What the hero may turn into, by gaining and losing statuses.
    std::vector<Actor> foe_forms_;
    std::vector<Since<StatusId>> wounds_;
    std::vector<Since<Hazard>> hazards_;
    bool has_news_ = false;
    bool has_followed_ = false;
};

}  // namespace ark::rules
