#include "bots/leisure/errands.hpp"

#include "base/grid/distance_field.hpp"
#include "bots/leisure/bargains.hpp"
#include "bots/leisure/gear.hpp"
#include "bots/leisure/item_appeal.hpp"
#include "bots/walking.hpp"

namespace ark::bots {
namespace {

constexpr int turns_between_plans = 8;
constexpr int most_effort = 240;  // A step is 1.
constexpr int effort_of_attempt = 50;
constexpr int most_answers_in_a_place = 24;
constexpr int gold_kept_for_essentials = 100;
constexpr Appeal essential = 25;
constexpr int most_gold_per_appeal = 20;
constexpr Appeal daring = 8;

bool calls_for_new_plan(const Event& event) {
    return std::holds_alternative<event::ItemHandled>(event.what) ||
           std::holds_alternative<event::Learned>(event.what) ||
           std::holds_alternative<event::BattleEnded>(event.what) || std::holds_alternative<event::Said>(event.what);
}

bool is_near_the_end(const View& view) {
    const auto& places = view.content().places.rows;
    return std::ranges::none_of(places, [&](const PlaceDef& place) { return place.depth > view.depth() + 2; });
}

Appeal appeal_of_ware(const View& view, const Judge& judge, const SeenFloorItem& ware, bool is_explored) {
    const int left = view.hero().gold - ware.price;
    if (left < 0) return 0;
    const Appeal appeal = appeal_of(view, judge, ware.item);
    if (!is_explored && appeal < essential) return 0;
    const bool is_thrifty = !is_near_the_end(view) && left < gold_kept_for_essentials * 3;
    if (appeal <= 0 || (is_thrifty && (ware.price > appeal * most_gold_per_appeal ||
                                       (appeal < essential && left < gold_kept_for_essentials))))
        return 0;
    return std::max(1, appeal * 200 / (100 + ware.price));
}

// An arena's machinery is for the fight.
bool is_in_arena(const Content& content, SpotId spot) {
    return std::ranges::any_of(content.vaults.rows, [&](const VaultDef& vault) {
        return vault.goal && find_by(vault.sketch.legend.elements(), &Legend::spot, spot) != nullptr;
    });
}

void add_items(const View& view, const Judge& judge, bool is_explored, std::vector<Errand>& errands) {
    for (const SeenFloorItem& lying : view.knows_wares() ? view.items() : view.offers()) {
        if (lying.price > 0) errands.push_back({Chore::buy, lying.at, appeal_of_ware(view, judge, lying, is_explored)});
        else if (lying.is_decision()) errands.push_back({Chore::take, lying.at, appeal_of(view, judge, lying.item)});
    }
}

void add_locks(const View& view, std::vector<Errand>& errands) {
    for (const SeenPackItem& held : view.pack()) {
        if (held.item.category != Category::key) continue;
        (view.known() - view.walkable()).for_each([&](Point cell) {
            if (view.content()[view.remembered()[cell]].needs == held.item.kind())
                errands.push_back({Chore::unlock, cell, essential});
        });
    }
}

void add_bargains(const View& view, const Judge& judge, bool is_explored, std::vector<Errand>& errands) {
    const Content& content = view.content();
    for (const SeenSpot& seen : judge.uses_powers() ? view.spots() : std::vector<SeenSpot>{}) {
        const SpotDef& spot = content[seen.spot];
        const Appeal appeal = appeal_of(view, judge, spot.triggers, TriggerEvent::use);
        if (appeal <= 0 || is_in_arena(content, seen.spot)) continue;
        errands.push_back({Chore::operate, seen.at, appeal + (daring + judge.taste(spot.key, daring)) * appeal / 32});
    }
    for (const Resident& person : is_explored ? view.people() : std::vector<Resident>{})
        if (const auto dialogue = content[person.kind].dialogue)
            errands.push_back({Chore::talk, person.at, std::min(appeal_of(view, judge, *dialogue), essential)});
}

// A relic that is in the way has to go first.
Action taking(const View& view, const Judge& judge, const Action& take) {
    if (view.check(take).refusal != Refusal::relics_full) return take;
    for (const SeenFloorItem& lying : view.items_at(view.at()))
        if (const auto kind = lying.item.kind(); kind && lying.item.category == Category::relic)
            if (const auto letter = letter_of(view, judge.displaced_by({*kind, lying.item.enchant})))
                return action::Drop{*letter};
    return take;
}

Action deed_of(const View& view, const Judge& judge, const Errand& errand) {
    switch (errand.chore) {
        case Chore::take: return taking(view, judge, action::Pickup{});
        case Chore::buy: return taking(view, judge, action::Buy{});
        case Chore::unlock: return autoplay::step_to(view, errand.at);
        case Chore::operate: return action::Operate{errand.at};
        default: return action::Talk{errand.at};
    }
}

int reach_of(Chore chore) { return chore == Chore::take || chore == Chore::buy ? 0 : chore == Chore::talk ? 2 : 1; }

}  // namespace

void Errands::observe(const View& view, std::span<const Event> events) {
    if (place_ != view.place()) {
        *this = {};
        place_ = view.place();
    }
    if (std::ranges::any_of(events, calls_for_new_plan)) plan_again_at_ = 0;
}

std::optional<Errand> Errands::plan(const View& view, const Judge& judge, Scope scope) const {
    std::vector<Errand> errands;
    add_items(view, judge, is_explored_, errands);
    add_locks(view, errands);
    // In an adventure, spots and people are the story, which the explorer follows.
    if (!view.content()[view.campaign()].keeps_places) add_bargains(view, judge, is_explored_, errands);
    std::erase_if(errands, [&](const Errand& errand) {
        const auto spent = effort_.find(errand.at);
        return (scope == Scope::offers && errand.chore != Chore::take) || errand.appeal <= 0 ||
               (spent != effort_.end() && spent->second >= most_effort);
    });
    if (errands.empty()) return std::nullopt;

    const BitGrid ground = view.passable();
    DistanceField field{ground, view.at()};
    field.spread_fully();
    const std::array<BitGrid, 3> within{field.reached(), field.reached().grown(), field.reached().grown().grown()};
    std::erase_if(errands, [&](const Errand& errand) {
        return !within[static_cast<std::size_t>(reach_of(errand.chore))][errand.at];
    });
    if (errands.empty()) return std::nullopt;
    return std::ranges::max(errands, {}, &Errand::appeal);
}

std::optional<Action> Errands::pursue(const View& view, const Judge& judge, const Errand& errand) {
    int& effort = effort_[errand.at];
    if (++effort >= most_effort) return std::nullopt;
    if (distance(view.at(), errand.at) <= reach_of(errand.chore))
        if (Action deed = deed_of(view, judge, errand); view.check(deed).accepted()) {
            plan_again_at_ = 0;
            effort += std::holds_alternative<action::Drop>(deed) ? 0 : effort_of_attempt;
            return deed;
        }
    const auto step = step_towards_cell(view, errand.at);
    if (!step) effort += effort_of_attempt;
    return step;
}

std::optional<Action> Errands::next(const View& view, const Judge& judge, bool is_explored, Scope scope) {
    if (std::exchange(is_explored_, is_explored) != is_explored) plan_again_at_ = 0;
    // The last step to an offer may show the rest of it.
    if (errand_ && errand_->at == view.at()) plan_again_at_ = 0;
    while (true) {
        if (view.turn() >= plan_again_at_) {
            errand_ = plan(view, judge, scope);
            plan_again_at_ = view.turn() + turns_between_plans;
        }
        if (!errand_) return std::nullopt;
        if (const auto action = pursue(view, judge, *errand_)) return action;
        plan_again_at_ = 0;
    }
}

Action Errands::answer(const View& view, const Judge& judge, const SeenDialogue& talk) {
    plan_again_at_ = 0;
    return ++answers_ > most_answers_in_a_place ? action::Farewell{} : best_answer(view, judge, talk);
}

}  // namespace ark::bots
