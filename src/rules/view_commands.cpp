#include "rules/engine/actions.hpp"
#include "rules/engine/belongings.hpp"
#include "rules/engine/combat.hpp"
#include "rules/engine/creatures.hpp"
#include "rules/engine/effects.hpp"
#include "rules/engine/senses.hpp"
#include "rules/rules.hpp"
#include "rules/view.hpp"

namespace ark {

Verdict View::check(const Action& action) const { return rules::check(content(), *state_, {hero_, action}); }

std::vector<Action> View::legal() const {
    std::vector<Action> accepted;
    if (rules::awaited(*state_) != hero_) return accepted;
    const auto offer = [&](const Action& action) {
        if (rules::judge(scene(), body(), action).accepted()) accepted.push_back(action);
    };
    std::vector<Point> foes;
    for (const SeenActor& other : actors()) {
        if (other.is_foe()) foes.push_back(other.at);
        offer(action::Talk{other.at});
    }
    const auto offer_aimed = [&](auto action) {
        offer(action);
        for (const Point foe : foes) {
            action.target = foe;
            offer(action);
        }
    };

    for (const Direction direction : values_of<Direction>) offer(action::Step{direction});
    for (const Action& action :
         {Action{action::Wait{}}, Action{action::Pickup{}}, Action{action::Buy{}}, Action{action::Descend{}}})
        offer(action);
    for (const Point foe : foes) offer(action::Attack{foe});
    for (const Point step : steps) offer(action::Close{at() + step});
    for (const Mark& mark : state_->here.marks)
        if (distance(mark.at, at()) <= 1) offer(action::Operate{mark.at});
    for (const PackItem& held : self().pack) {
        offer(held.worn ? Action{action::Remove{held.letter}} : Action{action::Equip{held.letter}});
        offer_aimed(action::Use{held.letter});
        for (const Mark& mark : state_->here.marks)
            if (distance(mark.at, at()) <= 1 && !aim_of(action::Use{held.letter}))
                offer(action::Use{held.letter, mark.at});
        for (const Point foe : foes) offer(action::Throw{held.letter, foe});
        offer(action::Drop{held.letter});
        offer(action::Enchant{held.letter});
    }
    for (const FormId form : self().forms)
        for (const ElementId element : self().elements) offer_aimed(action::Cast{form, element});
    for (const AbilityId ability : rules::abilities_of(scene(), body())) offer_aimed(action::Skill{ability});
    for (const TalentId talent : talent_choices()) offer(action::Choose{talent});
    for (int number = 1; number <= count_of(rules::answers_on_offer(scene(), body())); ++number)
        offer(action::Answer{number});
    offer(action::Farewell{});
    return accepted;
}

std::optional<Aim> View::aim_of(const Action& action) const {
    const auto aim = rules::aim_of(scene(), body(), action);
    return aim && aim->needs_target() ? aim : std::nullopt;
}

const Effects* View::effects_of(const Action& action) const { return rules::effects_of(scene(), body(), action); }

std::vector<Point> View::preview(const Action& action) const {
    const auto aim = rules::aim_of(scene(), body(), action);
    const Point target = rules::target_of(action).value_or(at());
    if (!aim || !size().contains(target) || !sees(target)) return {};
    // Worked out as if nothing hidden stood in the way, so that it gives no ambush away.
    const auto is_seen = [&](Point cell) { return actor_at(cell).has_value(); };
    const rules::Area area = rules::area_of(scene(), *aim, at(), target, is_seen);
    std::vector<Point> cells = area.cells;
    if (const auto* attack = std::get_if<action::Attack>(&action))
        cells = rules::pattern_cells(rules::weapon_for(scene(), body(), attack->with).pattern, at(), area.centre);
    if (const Effects* effects = effects_of(action)) {
        for (const Point cell : rules::harmed_cells(scene(), *effects, area, at())) add_once(cells, cell);
    }
    std::erase_if(cells, [&](Point cell) { return !sees(cell); });
    return cells;
}

std::optional<std::variant<TerrainId, CloudId>> View::hazard_of(const Action& action) const {
    const auto* step = std::get_if<action::Step>(&action);
    if (step == nullptr) return std::nullopt;
    const Point cell = at() + step->direction;
    if (is_safe(cell) || !state_->here.index.open[cell] || !check(action).accepted()) return std::nullopt;
    if (const auto other = actor_at(cell); other && other->is_foe()) return std::nullopt;
    const TerrainId ground = remembered()[cell];
    const TerrainDef& def = content()[ground];
    const bool is_new = ground != remembered()[at()] || def.is.has(Ground::trap);
    if (memory().index.hazards[cell] && is_new && !body().has(Trait::flies) &&
        !rules::is_immune(scene(), body(), def.element))
        return ground;
    const auto fumes = cloud(cell);
    if (fumes && fumes != cloud(at()) && content()[*fumes].hazard &&
        !rules::is_immune(scene(), body(), content()[*fumes].element))
        return *fumes;
    return std::nullopt;
}

bool View::is_worth_taking(const SeenFloorItem& lying) const {
    if (lying.price > 0 || lying.discarded) return false;
    const auto& items = memory().items;
    return std::ranges::any_of(items, [&](const FloorItem& real) {
        return real.at == lying.at && rules::seen_item(scene(), real.item) == lying.item &&
               rules::has_room_for(scene(), self(), real.item) &&
               !rules::teaches_nothing(scene(), self(), real.item.kind);
    });
}

}  // namespace ark
