#include "bots/leisure/leisure.hpp"

#include "bots/leisure/gear.hpp"
#include "bots/leisure/ways.hpp"
#include "bots/tactician/boss_answers.hpp"

namespace ark::bots {
namespace {

constexpr int reserve_turns = 150;

bool changes_build(const Event& event) {
    return std::holds_alternative<event::ItemHandled>(event.what) ||
           std::holds_alternative<event::Identified>(event.what) ||
           std::holds_alternative<event::Learned>(event.what) || std::holds_alternative<event::Stole>(event.what) ||
           std::holds_alternative<event::Arrived>(event.what) || std::holds_alternative<event::BattleEnded>(event.what);
}

bool is_attacked(const View& view, std::span<const Event> events) {
    return std::ranges::any_of(events, [&](const Event& event) {
        const auto* blow = std::get_if<event::Attacked>(&event.what);
        return blow != nullptr && blow->target.id == view.hero_id();
    });
}

bool has_time(const View& view) { return view.turns_left().value_or(reserve_turns + 1) > reserve_turns; }

bool can_bear_a_surprise(const View& view) {
    const SeenActor body = view.hero().body;
    const auto ails = [&](const Affliction& affliction) {
        return view.content()[affliction.status].harmful && affliction.turns < 50;
    };
    return !view.battle() && body.health * 4 >= body.stats.health * 3 && std::ranges::none_of(body.statuses, ails);
}

}  // namespace

std::optional<Action> Leisure::settle(const View& view, std::span<const Event> events) {
    errands_.observe(view, events);
    if (std::ranges::any_of(events, changes_build)) pack_changed_ = may_hold_unknown_ = true;
    if (pack_changed_) judge_.observe(view);
    if (const auto choices = view.talent_choices(); !choices.empty()) return action::Choose{judge_.pick(choices)};
    // An enchantment waits until the best gear is on.
    if (const auto enchant = pack_changed_ ? std::nullopt : choose_enchantment(view, judge_)) return enchant;
    const auto talk = view.dialogue();
    if (!talk) return std::nullopt;
    return view.content()[view.campaign()].keeps_places ? explorer_.next(view, events)
                                                        : errands_.answer(view, judge_, *talk);
}

std::optional<Action> Leisure::undisturbed(const View& view, std::span<const Event> events, bool is_alone) {
    if (pack_changed_)
        if (const auto upkeep = tend_pack(view, judge_)) return upkeep;
    pack_changed_ = false;
    if (autoplay::wants_pickup(view)) return action::Pickup{};
    if (!has_time(view)) return std::nullopt;
    if (may_hold_unknown_ && is_alone && can_bear_a_surprise(view)) {
        if (const auto trial = try_unknown_item(view)) return trial;
        may_hold_unknown_ = false;
    }
    if (!is_attacked(view, events) && resting_.goes_on(view)) return action::Wait{};
    return errands_.next(view, judge_, explored_ == view.place());
}

std::optional<Action> Leisure::look_after_itself(const View& view) {
    if (pack_changed_)
        if (const auto upkeep = tend_pack(view, judge_)) return upkeep;
    pack_changed_ = false;
    return errands_.next(view, judge_, false, Errands::Scope::offers);
}

Action Leisure::next(const View& view, std::span<const Event> events, const std::vector<SeenActor>& actors) {
    const bool is_alone = std::ranges::none_of(actors, &SeenActor::is_foe);
    const bool is_watched =
        std::ranges::any_of(actors, [](const SeenActor& other) { return other.is_foe() && other.mood == Mood::chase; });
    std::optional<Action> action = is_watched ? std::nullopt : undisturbed(view, events, is_alone);
    if (!action) {
        if (const auto step = explorer_.explore(view, events)) return *step;
        if (std::exchange(explored_, view.place()) != view.place() && !is_watched)
            action = undisturbed(view, events, is_alone);
    }
    if (!action && view.exits().empty()) action = seek_boss(view, true);
    // A whole party does not fit on the stairs.
    if (!action && view.check(action::Agree{}).accepted()) action = action::Agree{};
    if (!action) return explorer_.leave(view, choose_way(view, judge_));
    explorer_.interrupt();
    return *action;
}

}  // namespace ark::bots
