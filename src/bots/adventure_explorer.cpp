#include "bots/adventure_explorer.hpp"

#include "base/grid/distance_field.hpp"
#include "base/lists.hpp"
#include "bots/walking.hpp"

namespace ark::bots {
namespace {

constexpr int most_answers_in_a_talk = 20;

// Where someone stands between the hero and an exit or the unknown.
std::optional<Point> barring_person(const View& view) {
    BitGrid goals = autoplay::frontier(view);
    for (const Point exit : view.exits()) goals.set(exit);
    BitGrid ground = view.passable();
    for (const Resident& resident : view.residents()) ground.set(resident.at, false);
    DistanceField around{ground, view.at()};
    around.spread_fully();
    goals -= around.reached();
    for (const Resident& resident : view.residents()) {
        BitGrid through = ground;
        through.set(resident.at);
        if (DistanceField{through, view.at()}.spread_to(goals)) return resident.at;
    }
    return std::nullopt;
}

std::optional<Action> clear_the_way(const View& view) {
    const auto cell = barring_person(view);
    if (!cell) return std::nullopt;
    if (distance(view.at(), *cell) > 1) return step_towards_cell(view, *cell);
    const auto person = view.actor_at(*cell);
    if (!person) return std::nullopt;
    const action::Attack blow{*cell, autoplay::weapon_against(view, person->id)};
    const bool can_hurt = blow.with || view.susceptibility(person->id, view.hero().weapon.element) > 0;
    return can_hurt && view.check(blow).accepted() ? std::optional<Action>{blow} : std::nullopt;
}

}  // namespace

void AdventureExplorer::begin_chapter() {
    ++chapter_;
    tried_.clear();
}

void AdventureExplorer::observe(const View& view) {
    atlas_.observe(view);
    const std::size_t milestones = milestones_.size();
    for (const SeenQuest& entry : view.journal()) add_once(milestones_, entry.stage.key);
    for (const SeenPackItem& held : view.pack())
        if (const auto kind = held.item.kind(); kind && view.content()[*kind].price == 0)
            add_once(milestones_, view.content()[*kind].key);
    if (milestones_.size() > milestones) begin_chapter();

    std::vector<Lead>& leads = leads_[view.place()];
    for (const SeenSpot& spot : view.spots())
        if (!view.content()[spot.spot].triggers.empty() && find_by(leads, &Lead::at, spot.at) == nullptr)
            leads.push_back({spot.at});
    for (const SeenActor& other : view.actors()) {
        if (other.side != Side::neutral) continue;
        if (Lead* known = find_by(leads, &Lead::person, other.id)) known->at = other.at;
        else leads.push_back({other.at, other.id});
    }
}

std::optional<Action> AdventureExplorer::answer(const View& view) {
    const auto dialogue = view.dialogue();
    if (!dialogue) {
        answers_in_talk_ = 0;
        return std::nullopt;
    }
    if (dialogue->answers.empty() || ++answers_in_talk_ > most_answers_in_a_talk) return action::Farewell{};
    const auto times_given = [&](const TextKey& text) -> int& {
        return answers_given_[{dialogue->text.key, text.key}];
    };
    const auto rarest = std::ranges::min_element(dialogue->answers, {}, times_given);
    // Where one answer was untried there may be more, so it will speak to this person again.
    if (times_given(*rarest)++ == 0)
        std::erase_if(tried_, [](const Action& tried) { return std::holds_alternative<action::Talk>(tried); });
    return action::Answer{static_cast<int>(rarest - dialogue->answers.begin()) + 1};
}

std::optional<Action> AdventureExplorer::try_something(const View& view, Point cell) {
    std::vector<Action> ideas{action::Inspect{}, action::Inspect{cell}, action::Talk{cell}, action::Operate{cell}};
    for (const SeenPackItem& held : view.pack()) {
        ideas.emplace_back(action::Inspect{held.letter});
        if (!view.aim_of(action::Use{held.letter})) ideas.emplace_back(action::Use{held.letter, cell});
    }
    for (const Action& idea : ideas)
        if (view.check(idea).accepted() && add_once(tried_, idea)) return idea;
    return std::nullopt;
}

std::optional<Action> AdventureExplorer::leave(const View& view) {
    while (const auto exit = atlas_.way_on(view, chapter_)) {
        if (const auto step = step_towards_cell(view, *exit)) return step;
        if (*exit == view.at() && view.check(action::Descend{}).accepted()) return action::Descend{};
        atlas_.note_barred(*exit, chapter_);
    }
    is_stumped_ = true;
    begin_chapter();
    return action::Wait{};
}

std::optional<Action> AdventureExplorer::next(const View& view) {
    for (Lead& lead : leads_[view.place()]) {
        if (lead.followed_in == chapter_) continue;
        if (const auto action =
                distance(view.at(), lead.at) > 1 ? step_towards_cell(view, lead.at) : try_something(view, lead.at))
            return action;
        lead.followed_in = chapter_;
        tried_.clear();
    }
    if (const auto blow = is_stumped_ ? clear_the_way(view) : std::nullopt) return blow;
    return leave(view);
}

}  // namespace ark::bots
