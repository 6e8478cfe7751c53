#include "rules/actions/actions.hpp"
#include "rules/actions/inventory.hpp"
#include "rules/creatures/creature_stats.hpp"
#include "rules/forecast/forecasts.hpp"
#include "rules/indexes.hpp"
#include "rules/rules.hpp"
#include "rules/view/belief.hpp"
#include "rules/view/senses.hpp"
#include "rules/view/view.hpp"

namespace ark {
namespace {

// Keeps those of the actions put to it that the rules accept.
struct Offers {
    rules::ReadContext context;
    const Actor& hero;
    std::vector<Point> foes;
    std::vector<Action> accepted;

    void add(const Action& action) {
        if (rules::check_action(context, hero, action).accepted()) accepted.push_back(action);
    }

    // A hidden spot in a wall is found by trying the wall, not by reading the list.
    void add_step(Direction direction) {
        const auto bump = rules::bump_of(context, hero, direction);
        const auto shows = [&](const PlacedSpot& placed) {
            return placed.at == hero.at + direction && !context.content[placed.spot].hidden;
        };
        if (bump != decltype(bump){rules::Bump::operate} || std::ranges::any_of(context.here().spots, shows))
            add(action::Step{direction});
    }

    void add_at_foes(auto action) {
        for (const Point foe : foes) {
            action.target = foe;
            add(action);
        }
    }

    void add_at_spots(auto action) {
        for (const PlacedSpot& placed : context.here().spots) {
            action.target = placed.at;
            if (distance(placed.at, hero.at) <= 1 && !context.content[placed.spot].hidden) add(action);
        }
    }

    void add_power(const auto& action) {
        add(action);
        add_at_foes(action);
    }

    void add_uses_of(const PackItem& held) {
        add(held.worn ? Action{action::Remove{held.letter}} : Action{action::Equip{held.letter}});
        add_power(action::Use{held.letter});
        if (!context.content[held.item.kind].use) add_at_spots(action::Use{held.letter});
        add_at_foes(action::Throw{held.letter, {}});
        add(action::Drop{held.letter});
        add(action::Enchant{held.letter});
    }
};

// A second of what only one can be worn of, and no better than the first.
bool is_spare(rules::ReadContext context, const Hero& hero, const Item& item) {
    return slots_for(context.content[item.kind].category) == 1 &&
           std::ranges::any_of(hero.pack, [&](const PackItem& held) {
               return held.item.kind == item.kind && held.item.enchant >= item.enchant;
           });
}

}  // namespace

Verdict View::check(const Action& action) const {
    return rules::check_regardless_of_turn(content(), *state_, {hero_, action});
}

std::vector<Action> View::legal() const {
    if (ending() || !body().is_alive()) return {};
    Offers offers{context(), body()};
    const std::vector<SeenActor> others = actors();
    for (const SeenActor& other : others)
        if (other.is_foe()) offers.foes.push_back(other.at);

    for (const Direction direction : values_of<Direction>) offers.add_step(direction);
    offers.add(action::Wait{});
    offers.add(action::Pickup{});
    offers.add(action::Buy{});
    offers.add(action::Descend{});
    offers.add_at_foes(action::Attack{});
    for (const SeenActor& other : others) offers.add(action::Talk{other.at});
    for (const Point step : steps) offers.add(action::Close{at() + step});
    offers.add_at_spots(action::Operate{});
    for (const PackItem& held : self().pack) offers.add_uses_of(held);
    for (const FormId form : self().forms)
        for (const ElementId element : self().elements) offers.add_power(action::Cast{form, element});
    for (const AbilityId ability : rules::abilities_of(context(), body())) offers.add_power(action::Skill{ability});
    for (const TalentId talent : talent_choices()) offers.add(action::Choose{talent});
    const Prompt* asked = prompt();
    const int answers =
        asked != nullptr ? std::max(1, count_of(asked->choices)) : count_of(rules::answers_on_offer(context(), body()));
    for (int i = 1; i <= answers; ++i) offers.add(action::Answer{i});
    if (asked != nullptr && asked->kind == PromptKind::number) offers.add(action::Reply{std::to_string(asked->low)});
    for (const std::span<const std::string> words : verbs()) offers.add(action::Verb{words.front()});
    offers.add(action::Farewell{});
    for (const SeenMember& other : friends()) {
        offers.add(action::Revive{other.at});
        for (const PackItem& held : self().pack) offers.add(action::Pass{held.letter, other.at});
    }
    offers.add(action::Agree{});
    offers.add(action::Stay{});
    return std::move(offers.accepted);
}

std::optional<Aim> View::aim_of(const Action& action) const {
    const auto aim = rules::aim_of(context(), body(), action);
    return aim && aim->needs_target() ? aim : std::nullopt;
}

const Effects* View::effects_of(const Action& action) const { return rules::effects_of(context(), body(), action); }

Forecast View::forecast(const Action& action) const {
    const Point target = rules::target_of(action).value_or(at());
    if (!size().contains(target) || !sees(target)) return {};
    const auto belief = rules::belief_for(context(), body(), action);
    Forecast forecast = rules::forecast_action(belief ? belief->context() : context(), body(), action);
    const auto is_unseen = [&](Point cell) { return !sees(cell); };
    std::erase_if(forecast.cells, is_unseen);
    std::erase_if(forecast.harmed, is_unseen);
    return forecast;
}

std::vector<Point> View::preview(const Action& action) const {
    return rules::aim_of(context(), body(), action) ? forecast(action).cells : std::vector<Point>{};
}

bool View::is_worth_taking(const SeenFloorItem& lying) const {
    if (lying.price > 0 || lying.discarded || lying.is_decision()) return false;
    return std::ranges::any_of(rules::remembered_items(memory(), lying.at, lying.at), [&](const FloorItem& real) {
        return rules::seen_item(context(), real.item) == lying.item &&
               rules::has_room_for(context(), self(), real.item) &&
               !rules::teaches_nothing(context(), self(), real.item.kind) && !is_spare(context(), self(), real.item);
    });
}

}  // namespace ark
