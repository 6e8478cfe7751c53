#pragma once

#include <utility>

#include "text/message.hpp"
#include "ui/draw/animation.hpp"

// What the player is told and shown of the commands that were played, whoever gave them.
namespace ark::ui {

class Feedback {
public:
    explicit Feedback(Session& session) : session_(&session) {}

    // `in_passing` is for the steps of an auto action.
    void tell(const View& view, std::span<const Event> events, bool in_passing);

    Animation& animation() { return animation_; }
    const Animation& animation() const { return animation_; }

    // For the screens that open or close on them; each is given once.
    std::optional<event::BattleEnded> take_battle_result() { return std::exchange(battle_result_, std::nullopt); }
    bool take_talent_offer() { return std::exchange(talent_offered_, false); }

private:
    text::Messages sentences(const View& eyes, std::span<const Event> events, bool in_passing) const;

    Session* session_;
    Animation animation_;
    std::optional<event::BattleEnded> battle_result_;
    bool talent_offered_ = false;
    bool was_down_ = false;
    bool warned_of_health_ = false;
};

}  // namespace ark::ui
