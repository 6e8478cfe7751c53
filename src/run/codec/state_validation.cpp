#include "run/codec/state_validation.hpp"

#include <functional>
#include <set>

#include "base/lists.hpp"
#include "rules/rules.hpp"
#include "rules/scripts/restoring.hpp"
#include "run/codec/json_shapes.hpp"
#include "run/limits.hpp"
#include "run/opening.hpp"

namespace ark::run {

namespace {

// All are well beyond what play reaches, and well short of overflowing the rules' arithmetic.
constexpr Tick longest_action = 100 * ticks_per_turn;
constexpr int most_saved_count = 99'999;
constexpr int most_saved_enchant = 99;
constexpr std::size_t most_saved_talents = 1000;
constexpr std::size_t most_windup_cells = 1024;
constexpr std::size_t most_things_in_a_place = std::size_t{2} * max_map_side * max_map_side;
constexpr std::size_t most_saved_items = 1 << 20;

template <class Values, class Key = std::identity>
bool has_no_repeats(const Values& list, Key key = {}) {
    std::set<std::remove_cvref_t<std::invoke_result_t<Key, typename Values::const_reference>>> seen;
    return std::all_of(list.begin(), list.end(),
                       [&](const auto& one) { return seen.insert(std::invoke(key, one)).second; });
}

template <class Values, class Key>
bool ascends(const Values& list, Key key) {
    return std::adjacent_find(list.begin(), list.end(),
                              [&](const auto& a, const auto& b) { return a.*key >= b.*key; }) == list.end();
}

constexpr bool is_between(std::int64_t number, std::int64_t low, std::int64_t high) {
    return low <= number && number <= high;
}

class StateValidator {
public:
    StateValidator(const Content& content, State& state, bool content_changed)
        : content_(&content), state_(&state), content_changed_(content_changed) {}

    MaybeError run() {
        inspect_run();
        for (const Hero& hero : state_->heroes) inspect(hero);
        inspect(state_->here, state_->heroes.size());
        for (Place& place : state_->elsewhere) inspect(place, 0);
        if (!failure_) inspect_party();
        if (!failure_) require(rules::restore_scripts(*content_, *state_), "scripts");
        if (failure_) return failure_;

        rules::restore(*content_, *state_);
        inspect_against_totals();
        return failure_;
    }

private:
    bool require(bool holds, std::string_view what) {
        if (!holds && !failure_) failure_ = Error{ErrorCode::impossible, std::string(what)};
        return holds;
    }

    ActorId first_monster() const { return hero_actor(state_->is_party() ? max_heroes : 1); }

    void inspect_run() {
        const State& state = *state_;
        require(is_between(count_of(state.heroes), 1, max_heroes), "heroes");
        // The scheduler plays every turn between the two.
        require(state.turn >= 0 && state.now >= 0 &&
                    is_between(state.now, (state.turn - 1) * ticks_per_turn, state.turn * ticks_per_turn),
                "turn");
        require(state.next_actor >= first_monster() && static_cast<std::uint32_t>(state.next_actor) <= max_saved_number,
                "next_actor");
        require(has_no_repeats(state.elsewhere, &Place::id) &&
                    find_by(state.elsewhere, &Place::id, state.here.id) == nullptr,
                "elsewhere");
        require(has_no_repeats(state.disguises, &Disguise::item) && has_no_repeats(state.disguises, &Disguise::as),
                "disguises");
        require(is_between(state.rank, 0, most_ranks) && has_no_repeats(state.complications), "rank");
        require(has_no_repeats(state.conducts), "conducts");
        require(has_no_repeats(state.found) && has_no_repeats(state.route) && has_no_repeats(state.flags), "flags");
        require(state.gold >= 0, "gold");
        require(has_no_repeats(state.votes, &Vote::hero) && (state.is_party() || state.votes.empty()), "votes");
        for (const Vote& vote : state.votes)
            require(seat_of(vote.hero) < state.heroes.size() && is_between(vote.destination.turns, 0, most_saved_count),
                    "votes");
        for_each_part_of_type<TextKey>(state, [this](const TextKey& text) { require(is_fit_name(text.key), "text"); });
        for_each_part_of_type<Item>(state, [this](const Item& item) {
            require(is_between(item.count, 1, most_saved_count) && is_between(item.enchant, 0, most_saved_enchant) &&
                        is_between(item.charges, 0, most_saved_count),
                    "item");
        });
    }

    void inspect(const Hero& hero) {
        require(is_fit_name(hero.name), "heroes.name");
        require(hero.mana >= 0 && hero.enchantments >= 0 && hero.wear >= 0, "heroes");
        require(state_->is_party() || (hero.presence == Presence::here && !hero.is_in_danger), "heroes");
        if (const auto& battle = hero.battle)
            require(is_between(battle->began, 0, battle->last_seen) && battle->last_seen <= state_->turn &&
                        battle->kills >= 0 && battle->gold >= 0 && has_no_repeats(battle->foes),
                    "battle");
        require(is_between(hero.last_action, 0, state_->now), "heroes.last_action");
        require(is_between(hero.loss_left.value_or(0), 0, max_saved_number), "heroes.loss_left");
        require(ascends(hero.pack, &PackItem::letter) &&
                    (hero.pack.empty() || static_cast<std::size_t>(hero.pack.back().letter) < pack_letters),
                "heroes.pack");
        require(has_no_repeats(hero.former_letters, &FormerLetter::letter), "heroes.former_letters");
        for (const FormerLetter& former : hero.former_letters)
            require(static_cast<std::size_t>(former.letter) < pack_letters &&
                        find_by(hero.pack, &PackItem::letter, former.letter) == nullptr,
                    "heroes.former_letters");
        require(hero.talents.size() <= most_saved_talents && is_between(hero.talents_chosen, 0, hero.talents_offered),
                "heroes.talents");
        require(has_no_repeats(hero.forms) && has_no_repeats(hero.elements) && has_no_repeats(hero.flags) &&
                    has_no_repeats(hero.met),
                "heroes");
        require(hero.statistics.deepest <= decltype(PlaceDef::depth)::high, "heroes.statistics");
        for_each_part_of_type<int>(hero.statistics, [this](int count) { require(count >= 0, "heroes.statistics"); });
    }

    void inspect(Place& place, std::size_t heroes) {
        const Size size = place.size();
        require(place.dark.size() == size && place.memories.size() == state_->heroes.size(), "place");
        for (const Memory& memory : place.memories)
            require(memory.terrain.size() == size && memory.items.size() <= most_saved_items &&
                        std::ranges::is_sorted(memory.items, {}, &FloorItem::at) &&
                        has_no_repeats(memory.last_seen, &LastSeen::id) &&
                        has_no_repeats(memory.residents, &Resident::at) && has_no_repeats(memory.haunts, &Haunt::foe) &&
                        memory.haunts.size() <= most_things_in_a_place,
                    "memories");
        require(!contains(place.terrain, TerrainId{}), "terrain");
        for_each_part_of_type<Point>(place, [&](Point cell) { require(size.contains(cell), "cell"); });
        for_each_part_of_type<FloorItem>(place, [this](const FloorItem& lying) {
            require(lying.price >= 0 && lying.offer >= 0, "items.price");
            require(!lying.owner || seat_of(*lying.owner) < state_->heroes.size(), "items.owner");
        });
        require(place.items.size() <= most_saved_items && place.spots.size() <= most_things_in_a_place, "items");
        for_each_part_of_type<LastSeen>(
            place, [this](const LastSeen& mark) { require(is_between(mark.turn, 0, state_->turn), "last_seen"); });
        require(is_between(place.turns_spent, 0, state_->turn), "turns_spent");
        require(count_of(place.ways) <= most_ways, "place");
        require(is_between(place.left_at.value_or(0), 0, state_->turn), "left_at");

        require(has_no_repeats(place.clouds, &CloudCell::at), "clouds");
        for (const CloudCell& cloud_cell : place.clouds)
            require(is_between(cloud_cell.volume, 1, most_saved_count), "clouds.volume");
        inspect_schedule(place.schedule);
        inspect_actors(place, heroes);
    }

    void inspect_schedule(std::vector<TurnTimers>& schedule) {
        require(ascends(schedule, &TurnTimers::turn), "schedule");
        // It would come due again and again within one turn.
        const auto never_ends = [this](const Timer& due) {
            const auto* burn = std::get_if<timer::Burn>(&due);
            return burn != nullptr && burn->ends && !(*content_)[burn->terrain].decays;
        };
        for (TurnTimers& turn_timers : schedule)
            require(std::erase_if(turn_timers.timers, never_ends) == 0 || content_changed_, "schedule");
    }

    void inspect_actors(const Place& place, std::size_t heroes) {
        require(place.actors.size() >= heroes && ascends(place.actors, &Actor::id), "actors");
        std::set<Point> taken;
        std::int64_t gold = 0;
        std::size_t position = 0;
        for (const Actor& actor : place.actors) {
            const bool is_seated = position < heroes;
            require(actor.is_hero() == is_seated && actor.id < state_->next_actor && ids_.insert(actor.id).second &&
                        (is_seated ? actor.id == hero_actor(position) : actor.id >= first_monster()),
                    "actors.id");
            require(actor.health >= (is_seated ? 0 : 1), "actors.health");
            require(!actor.is_alive() || taken.insert(actor.at).second, "actors.at");
            require(is_between(actor.due, 0, state_->now + longest_action), "actors.due");
            require(has_no_repeats(actor.statuses, &Affliction::status) &&
                        has_no_repeats(actor.cooldowns, &Cooldown::ability) &&
                        has_no_repeats(actor.resources, &Stock::resource),
                    "actors.statuses");
            require(!actor.windup ||
                        (actor.windup->since <= state_->now && actor.windup->cells.size() <= most_windup_cells),
                    "actors.windup");
            gold += actor.gold;
            require(is_between(actor.extra_heroes, 0, max_heroes - 1) && actor.actions >= 0 && actor.gold >= 0 &&
                        gold <= max_saved_number,
                    "actors");
            ++position;
        }
    }

    void inspect_party() {
        const State& state = *state_;
        std::optional<Tick> soonest;
        for (std::size_t seat = 0; seat < state.heroes.size(); ++seat) {
            const Actor& body = state.here.actors[seat];
            require(body.side == Side::ally && body.mood != Mood::asleep && !body.windup && !body.fades, "heroes");
            if (!body.is_alive()) continue;
            require(state.heroes[seat].presence != Presence::gone, "heroes.presence");
            soonest = std::min(body.due, soonest.value_or(body.due));
            require(content_changed_ || !(*content_)[state.here.terrain[body.at]].is.has(Ground::solid), "actors.at");
        }
        if (!state.ending)
            require(state.is_party() ? soonest && *soonest <= state.now : soonest == state.now, "actors.due");
        else if (state.ending->outcome == Outcome::died) require(!soonest, "ending");
    }

    void inspect_against_totals() {
        const auto cap = [this](int& number, int most, std::string_view what) {
            require(number <= most || content_changed_, what);
            number = std::min(number, most);
        };
        const auto cap_health = [&](Place& place) {
            for (Actor& actor : place.actors) cap(actor.health, actor.stats().health, "actors.health");
        };
        cap_health(state_->here);
        for (Place& place : state_->elsewhere) cap_health(place);
        for (std::size_t seat = 0; seat < state_->heroes.size(); ++seat)
            cap(state_->heroes[seat].mana, state_->here.actors[seat].stats().mana, "heroes.mana");
    }

    const Content* content_;
    State* state_;
    bool content_changed_;
    std::set<ActorId> ids_;
    MaybeError failure_;
};

}  // namespace

MaybeError check_and_restore(const Content& content, State& state, bool content_changed) {
    return StateValidator(content, state, content_changed).run();
}

}  // namespace ark::run
