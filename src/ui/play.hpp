#pragma once

#include <utility>

#include "autoplay/auto_action.hpp"
#include "ui/draw/animation.hpp"
#include "ui/session.hpp"

namespace ark::ui {

// Whether the action would be accepted, or lacks nothing but a good target.
bool can_begin(const View& view, const Action& action);
// Aimed elsewhere, it would reach the hero too.
bool backfires(const View& view, const Action& action);
bool takes_a_step(autoplay::AutoAction auto_action, const View& view);

// Carries out requests in the session's run, whichever screen they came from: it asks before hazards,
// runs auto actions, picks things up, and tells what happened.
class Play {
public:
    explicit Play(Session& session) : session_(&session) {}

    // What the start of a run has to say.
    void tell_opening();
    // Unknown if it is no request to the game. If it is one, menus over the map close.
    Reply take(const text::Request& request);
    std::vector<std::string> legal() const;
    void close_menus();

    bool in_auto_action() const { return active_.has_value(); }
    std::string_view auto_action_line() const { return active_->line; }
    void interrupt();

    std::optional<Duration> deadline() const;
    void tick(Duration elapsed);
    const Animation& animation() const { return animation_; }
    void skip_animation() { animation_.stop(); }

    // Its line without a target; empty before the first.
    const std::string& last_spell() const { return last_spell_; }

    // For the screens that mirror the game; each is given once.
    std::optional<event::BattleEnded> take_battle_result() { return std::exchange(battle_result_, std::nullopt); }
    bool take_talent_offer() { return std::exchange(talent_offered_, false); }

private:
    struct ActiveAutoAction {
        autoplay::AutoAction auto_action;
        std::string line;
        std::optional<Action> then;  // On arrival.
        std::vector<Action> steps{};
    };

    View view() const { return *session_->view(); }
    Reply take_order(const text::Request& request);
    Reply act(const text::request::Act& act);
    Reply aim(const Action& action);
    Reply fight();
    Reply look(const text::request::Examine& look);
    Reply start_auto_action(autoplay::AutoAction auto_action, std::optional<Action> then = {});
    // False once it is over.
    bool advance_auto_action();
    void end_auto_action(std::string why);

    Reply refuse(const Action& action, Refusal refusal);
    Reply step_or_act(const Action& action, bool automatic);
    void look_underfoot(bool automatic);
    std::optional<Refusal> play(const Action& action);
    void absorb(const View& view);

    Session* session_;
    std::optional<ActiveAutoAction> active_;
    Animation animation_;
    std::optional<event::BattleEnded> battle_result_;

    std::string last_spell_;
    bool talent_offered_ = false;
    bool warned_of_health_ = false;
};

}  // namespace ark::ui
