#include "ui/play/chain.hpp"

#include <utility>

#include "autoplay/auto_action.hpp"
#include "autoplay/wounds.hpp"
#include "base/lists.hpp"

namespace ark::ui {

std::string Chain::take_next() {
    has_begun_ = true;
    std::string line = std::move(waiting_.front());
    waiting_.pop_front();
    return line;
}

std::string Chain::drop_rest() {
    std::string rest;
    for (const std::string& line : std::exchange(waiting_, {})) rest.append(rest.empty() ? "" : "; ").append(line);
    return rest;
}

Chain::Stock Chain::stock_of(const View& view) {
    const std::vector<Threat> threats = view.threats();
    Stock stock{{},
                {},
                view.place(),
                view.health(),
                find_by(threats, &Threat::at, view.at()) != nullptr,
                view.hazard_underfoot().has_value(),
                view.dialogue() || view.prompt() != nullptr,
                view.risk() >= view.health()};
    for (const Affliction& affliction : view.hero().body.statuses)
        stock.least_health -= view.content()[affliction.status].damage;
    for (const SeenActor& actor : view.actors()) {
        if (!actor.is_foe()) continue;
        stock.foes.push_back(actor.id);
        if (actor.mood != Mood::asleep) stock.awake.push_back(actor.id);
    }
    return stock;
}

void Chain::take_stock(const std::optional<View>& view) { before_ = view ? stock_of(*view) : Stock{}; }

std::string_view Chain::new_danger(const View& view) const {
    using autoplay::Stop;
    const Stock now = stock_of(view);
    const auto has_grown = [&](const std::vector<ActorId>& ids, const std::vector<ActorId>& earlier) {
        return std::ranges::any_of(ids,
                                   [&](ActorId id) { return now.place != before_.place || !contains(earlier, id); });
    };
    if (view.health() < before_.least_health) return name_of(Stop::hurt);
    if (now.is_threatened && !before_.is_threatened) return name_of(Stop::threatened);
    if (has_grown(now.foes, before_.foes) || has_grown(now.awake, before_.awake)) return name_of(Stop::foe_in_sight);
    if (now.could_die && !before_.could_die) return name_of(Stop::threatened);
    if (now.is_exposed && !before_.is_exposed) return name_of(Stop::exposed);
    if (now.least_health < before_.least_health && autoplay::is_wasting_away(view)) return name_of(Stop::ailing);
    if (!now.is_talking || before_.is_talking) return {};
    return name_of(view.prompt() != nullptr ? Stop::asked : Stop::spoken_to);
}

}  // namespace ark::ui
