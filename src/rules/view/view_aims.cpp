#include "rules/actions/actions.hpp"
#include "rules/actions/dashes.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/view/senses.hpp"
#include "rules/view/view.hpp"

// The cells that each aimed action accepts, found without trying every one.
namespace ark {
namespace {

class AimFinder {
public:
    AimFinder(rules::ReadContext context, const Actor& hero, const Window& in_sight)
        : context_(context), hero_(hero), in_sight_(in_sight) {}

    std::vector<SeenAim> found;

    // For an action that takes any cell in reach, or else none.
    void add(auto action, int min_range = 0) {
        std::optional<SeenAim> seen = aimed(action, min_range);
        const std::optional<Point> cell = seen ? first_of(reach_of(*seen)) : std::nullopt;
        if (cell && accepts(action, *cell)) found.push_back(std::move(*seen));
    }

    void add_attack(const std::vector<SeenActor>& others) {
        std::vector<Point> cells;
        for (const SeenActor& other : others)
            if (accepts(action::Attack{}, other.at)) cells.push_back(other.at);
        std::optional<SeenAim> seen = cells.empty() ? std::nullopt : aimed(action::Attack{}, 0);
        if (!seen) return;
        seen->only = std::move(cells);
        found.push_back(std::move(*seen));
    }

    void add_skill(AbilityId ability) {
        const AbilityDef& def = context_.content[ability];
        const action::Skill skill{ability};
        if (rules::turns_until_ready(context_, hero_, ability) > 0) return;
        if (!def.when && !rules::needs_room(def)) return add(skill, def.min_range);
        std::optional<SeenAim> seen = aimed(skill, def.min_range);
        if (!seen) return;
        seen->only = cells_that_suit(def, reach_of(*seen));
        if (!seen->only->empty() && accepts(skill, seen->only->front())) found.push_back(std::move(*seen));
    }

private:
    static std::optional<Point> first_of(const Window& cells) {
        for (int y = 0; y < Window::side; ++y)
            if (const std::uint32_t row = cells.row(y); row != 0)
                return cells.centre + Point{std::countr_zero(row) - sight_radius, y - sight_radius};
        return std::nullopt;
    }

    std::optional<SeenAim> aimed(const Action& action, int min_range) const {
        const std::optional<Aim> aim = rules::aim_of(context_, hero_, action);
        if (!aim || !aim->needs_target()) return std::nullopt;
        return SeenAim{action, *aim, std::max(min_range, rules::needs_direction(aim->shape) ? 1 : 0)};
    }

    Window within(int steps_away) const {
        return Window::around(hero_.at, std::min(steps_away, sight_radius)) | Window::disc(hero_.at, 0);
    }

    Window reach_of(const SeenAim& seen) const {
        const Window cells = in_sight_ & within(seen.aim.range);
        return seen.min_range > 0 ? cells - within(seen.min_range - 1) : cells;
    }

    bool accepts(auto action, Point cell) const {
        action.target = cell;
        return rules::check_action(context_, hero_, action).accepted();
    }

    std::vector<Point> cells_that_suit(const AbilityDef& skill, const Window& reach) const {
        const auto suits = [&](const Actor* target) {
            return rules::holds(context_, skill.when, {&hero_, target, &hero_});
        };
        const bool suits_empty_cells = suits(nullptr);
        std::optional<rules::DashRoom> room;
        if (rules::needs_room(skill)) room.emplace(context_, hero_, *rules::opening_dash(skill));
        std::vector<Point> cells;
        constexpr std::size_t usual_cells = 64;
        cells.reserve(usual_cells);
        reach.for_each([&](Point cell) {
            const Actor* other = skill.when ? rules::other_seen_at(context_, hero_, cell) : nullptr;
            if ((other != nullptr ? suits(other) : suits_empty_cells) && (!room || room->leads_towards(cell)))
                cells.push_back(cell);
        });
        return cells;
    }

    rules::ReadContext context_;
    const Actor& hero_;
    Window in_sight_;
};

}  // namespace

std::vector<SeenAim> View::aims() const {
    if (ending() || !body().is_alive()) return {};
    AimFinder finder{context(), body(), sight() & Window::of(known(), at())};
    finder.found.reserve(self().pack.size() + self().forms.size() * self().elements.size());
    finder.add_attack(actors());
    for (const PackItem& held : self().pack) {
        const ItemDef& def = content()[held.item.kind];
        if (def.use) finder.add(action::Use{held.letter});
        if (def.thrown || def.category == Category::potion) finder.add(action::Throw{held.letter, {}});
    }
    for (const FormId form : self().forms)
        for (const ElementId element : self().elements) finder.add(action::Cast{form, element});
    for (const AbilityId ability : rules::abilities_of(context(), body())) finder.add_skill(ability);
    return std::move(finder.found);
}

}  // namespace ark
