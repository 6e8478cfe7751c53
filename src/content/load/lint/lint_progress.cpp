#include <fmt/format.h>

#include "base/field_walk.hpp"
#include "base/lists.hpp"
#include "content/load/checks/validate.hpp"
#include "content/load/lint/lint.hpp"
#include "content/load/lint/playthrough.hpp"

namespace ark {
namespace {

// One slip holds up all that comes after it. So only the likeliest cause is reported, then taken out of the way, and
// play goes on to the next. The likeliest come first here.
enum class Blame : std::uint8_t { nowhere, walled_off, lock, shut_in_lever, condition, shut_in, wording };

struct Obstacle {
    Blame blame = Blame::condition;
    std::string cause;
    std::optional<UnmetNeed> need;  // Without one, the way is cleared by forcing the cell.
    std::optional<std::pair<PlaceId, Point>> cell;
};

class ProgressLinter {
public:
    explicit ProgressLinter(Draft& draft)
        : draft_(&draft),
          content_(&draft.library.content),
          campaign_(&(*content_)[content_->tuning.campaign]),
          game_(*content_, content_->tuning.campaign, campaign_->classes) {
        for_each_own_definition(draft, [this](const std::string& /*name*/, const auto& def) { this->survey(def); });
    }

    void run() {
        constexpr int most_obstacles = 20;
        const std::size_t earlier_problems = draft_->findings.problems.size();
        for (int i = 0; i < most_obstacles; ++i) {
            if (!game_.play()) return;
            if (i == 0) report_stray_effects();
            const std::vector<Obstacle> found = obstacles();
            if (found.empty() || (i == 0 && draft_->findings.problems.size() != earlier_problems)) break;
            const Obstacle cause = likeliest_cause(found);
            report(cause);
            clear(cause);
        }
        if (draft_->findings.problems.size() != earlier_problems || !game_.has_won()) return;
        report_dead_ends();
        report_hopeless_classes();
    }

private:
    // Notes which items the pack hands out at all, and which spots its effects could clear.
    template <class Def>
    void survey(const Def& def) {
        for_each_part_of_type<Effect>(def, [&](const Effect& effect) {
            if (const auto* gift = std::get_if<effect::Give>(&effect.do_)) offered_.insert(gift->item);
            if (effect.at) changeable_.insert(*effect.at);
        });
        if constexpr (std::same_as<Def, MonsterDef>)
            for (const Drop& drop : def.drops)
                if (drop.item) offered_.insert(*drop.item);
        if constexpr (std::same_as<Def, SpotDef>)
            if (!def.triggers.empty()) changeable_.insert(*content_->find<SpotDef>(def.key));
        if constexpr (requires { def.sketch; }) survey_map(def.sketch);
    }

    void survey_map(const Sketch& sketch) {
        for (const std::string& row : sketch.map.rows)
            for (const char glyph : row)
                if (const Legend* entry = legend_entry(*content_, sketch, glyph); entry != nullptr && entry->item)
                    offered_.insert(*entry->item);
    }

    template <class Def>
    std::string called(Id<Def> id) const {
        return fmt::format("{} \"{}\"", Def::table, (*content_)[id].key);
    }

    template <class Def>
    std::string name(Id<Def> id) const {
        return full_name(Def::table, (*content_)[id].key);
    }

    bool is_nowhere(ItemId item) const { return game_.count(item) == 0 && !offered_.contains(item); }

    std::string shortage(ItemId item) const {
        if (is_nowhere(item)) return "no map, creature or effect of this campaign gives it";
        const int count = game_.count(item);
        return count == 0 ? "the hero cannot get it first" : fmt::format("the hero can get only {}", count);
    }

    Obstacle obstacle_of(const UnmetNeed& need) const {
        Obstacle obstacle{need.only_for_words ? Blame::wording : Blame::condition, "", need};
        const auto of_item = [&](const Carried& carried) {
            if (is_nowhere(carried.item) && !need.only_for_words) obstacle.blame = Blame::nowhere;
            const std::string many = carried.count > 1 ? fmt::format("{} of ", carried.count.value) : "";
            return fmt::format("this needs {}{}, but {}", many, called(carried.item), shortage(carried.item));
        };
        const auto of_flag = [&](FlagId flag) {
            return fmt::format("this needs {}, but nothing that sets it can happen first", called(flag));
        };
        const auto of_gold = [&](UnmetNeed::Gold gold) {
            return fmt::format("a condition needs {} gold, but the hero can get only {}", gold.amount, game_.gold());
        };
        const auto of_element = [&](ElementId element) {
            obstacle.blame = Blame::lock;
            return fmt::format("only {} hurts it, and the hero cannot get anything that has it", called(element));
        };
        obstacle.cause = std::visit(Overloaded{of_item, of_flag, of_gold, of_element}, need.wanted);
        return obstacle;
    }

    std::vector<Obstacle> obstacles() const {
        std::vector<Obstacle> found;
        std::set<ItemId> needed;
        for (const UnmetNeed& need : game_.unmet_needs()) {
            if (!is_own(*draft_, need.owner)) continue;
            found.push_back(obstacle_of(need));
            if (const auto* carried = std::get_if<Carried>(&need.wanted)) needed.insert(carried->item);
        }
        std::map<SpotId, Contact> contacts;
        for (const auto& [place, map] : game_.maps()) {
            for (const MapWalk::Cell& cell : map.cells()) {
                if (cell.spot()) contacts[*cell.spot()] = std::max(contacts[*cell.spot()], contact_with_spot(cell));
                const auto key = map.missing_key(cell);
                if (!key || !is_own(*draft_, name(place))) continue;
                needed.insert(*key);
                found.push_back({is_nowhere(*key) ? Blame::nowhere : Blame::lock,
                                 fmt::format("this lock needs {}, but {}{}", called(*key), shortage(*key),
                                             game_.count(*key) > 0 ? ", and each lock on the way uses one up" : ""),
                                 UnmetNeed{"", Carried{*key}}, std::pair{place, cell.at}});
            }
        }
        for (const auto& [place, map] : game_.maps())
            if (is_own(*draft_, name(place))) add_unreached(place, map, needed, contacts, found);
        return found;
    }

    // Standing on an exit that stays sealed is of no use.
    Contact contact_with_spot(const MapWalk::Cell& cell) const {
        const bool is_sealed = (*content_)[cell.terrains.front()].sealed && cell.terrains.size() == 1;
        return is_sealed && (*content_)[*cell.spot()].exit ? std::min(cell.contact, Contact::touched) : cell.contact;
    }

    static Contact contact_needed(const SpotDef& spot) {
        Contact needed = spot.exit ? Contact::stood_on : Contact::none;
        for (const Trigger& trigger : spot.triggers) needed = std::max(needed, contact_for(trigger.on));
        return needed;
    }

    bool is_plain_stairs(const MapWalk::Cell& cell) const {
        const TerrainDef& drawn = (*content_)[cell.terrains.front()];
        return (drawn.is.has(Ground::stairs) ||
                (drawn.opens_to && (*content_)[*drawn.opens_to].is.has(Ground::stairs))) &&
               !(cell.spot() && (*content_)[*cell.spot()].exit);
    }

    // What on this cell the story needs and the hero does not get to; empty if there is nothing.
    std::string unreached_on(const MapWalk::Cell& cell, const std::set<ItemId>& needed,
                             const std::map<SpotId, Contact>& contacts) const {
        if (cell.legend == nullptr) return "";
        const Legend& legend = *cell.legend;
        if (legend.spot && contacts.at(*legend.spot) < contact_needed((*content_)[*legend.spot]))
            return called(*legend.spot);
        if (legend.item && needed.contains(*legend.item) && cell.contact != Contact::stood_on)
            return called(*legend.item);
        if (!legend.monster || game_.has_met(*legend.monster)) return "";
        const MonsterDef& monster = (*content_)[*legend.monster];
        const auto drops_need = [&](const Drop& drop) { return drop.item && needed.contains(*drop.item); };
        const bool matters = monster.dialogue || std::ranges::any_of(monster.drops, drops_need) ||
                             find_by(monster.body.passive.triggers, &Trigger::on, TriggerEvent::kill) != nullptr;
        return matters ? called(*legend.monster) : "";
    }

    void add_unreached(PlaceId place, const MapWalk& map, const std::set<ItemId>& needed,
                       const std::map<SpotId, Contact>& contacts, std::vector<Obstacle>& found) const {
        const bool takes_stairs = std::ranges::any_of(map.cells(), [&](const MapWalk::Cell& cell) {
            return is_plain_stairs(cell) && cell.contact == Contact::stood_on && map.can_be(cell, Ground::stairs);
        });
        const std::vector<bool> connected = map.connected(changeable_);
        for (std::size_t i = 0; i < map.cells().size(); ++i) {
            const MapWalk::Cell& cell = map.cells()[i];
            std::string what = unreached_on(cell, needed, contacts);
            if (what.empty() && !takes_stairs && is_plain_stairs(cell)) what = called(cell.terrains.front());
            if (what.empty()) continue;
            const TerrainDef& drawn = (*content_)[cell.terrains.front()];
            const bool is_buried =
                drawn.is.has_any({Ground::solid, Ground::chasm}) && !drawn.opens_to && cell.contact == Contact::touched;
            const bool is_lever = cell.spot() && !(*content_)[*cell.spot()].triggers.empty();
            Obstacle obstacle{Blame::walled_off, what + " is walled off: no walk, key, lever or spell leads there",
                              std::nullopt, std::pair{place, cell.at}};
            if (is_buried) {
                obstacle.cause =
                    fmt::format("{} is on {}, where the hero cannot stand", what, called(cell.terrains[0]));
            } else if (connected[i]) {
                obstacle.blame = is_lever ? Blame::shut_in_lever : Blame::shut_in;
                obstacle.cause = what + " cannot be reached: nothing that would open the way can happen first";
            }
            found.push_back(std::move(obstacle));
        }
    }

    Location location_of(const UnmetNeed& need) const {
        const auto of_id = [&]<class Def>(Id<Def> id) {
            return where_named(*draft_, need.owner, Def::table, (*content_)[id].key,
                               {"has", "carries", "using", "only_hurt_by"});
        };
        return std::visit(Overloaded{of_id, [&](const Carried& carried) { return of_id(carried.item); },
                                     [&](UnmetNeed::Gold) { return where_named(*draft_, need.owner, "", "", {}); }},
                          need.wanted);
    }

    // Where the blame is not plain, it is the one that takes most of the others with it when it is cleared.
    Obstacle likeliest_cause(const std::vector<Obstacle>& found) {
        constexpr std::size_t most_tried = 12;
        std::multimap<Blame, Obstacle> by_blame;
        for (const Obstacle& one : found) by_blame.emplace(one.blame, one);
        Obstacle likeliest = by_blame.begin()->second;
        if (likeliest.blame <= Blame::walled_off) return likeliest;
        const Playthrough before = game_;
        std::set<std::string> tried;
        auto fewest_left = std::ssize(found);
        for (const auto& [blame, candidate] : by_blame) {
            if (tried.size() == most_tried || !tried.insert(candidate.cause).second) continue;
            clear(candidate);
            game_.play();
            const std::vector<Obstacle> after = obstacles();
            game_ = before;
            const auto left = std::ranges::count_if(
                found, [&](const Obstacle& one) { return find_by(after, &Obstacle::cause, one.cause) != nullptr; });
            if (left >= fewest_left) continue;
            fewest_left = left;
            likeliest = candidate;
        }
        return likeliest;
    }

    void report(const Obstacle& obstacle) {
        if (obstacle.cell)
            subject_named(*draft_, name(obstacle.cell->first)).complain_of_cell(obstacle.cell->second, obstacle.cause);
        else draft_->complain(location_of(*obstacle.need), obstacle.need->owner + ": " + obstacle.cause);
    }

    void clear(const Obstacle& obstacle) {
        if (obstacle.need) game_.grant(*obstacle.need);
        else game_.force(obstacle.cell->first, obstacle.cell->second);
    }

    // A monster may have such an effect from the one that it is `like`.
    void report_stray_effects() {
        for (const auto& [owner, spot] : game_.stray_effects())
            if (is_own(*draft_, owner) && !owner.starts_with(MonsterDef::table))
                draft_->complain(where_named(*draft_, owner, SpotDef::table, (*content_)[spot].key, {"at"}),
                                 fmt::format("{}: {} is not in the place where this happens; set a flag here, and act "
                                             "on it in a trigger there",
                                             owner, called(spot)));
    }

    void report_dead_ends() {
        for (const auto& [place, map] : game_.maps())
            if (!game_.can_leave(place) && is_own(*draft_, name(place)))
                subject_named(*draft_, name(place))
                    .complain("", "a dead end: there is no way out, and no way to win here");
    }

    void report_hopeless_classes() {
        const std::string campaign = name(content_->tuning.campaign);
        if (campaign_->classes.size() < 2 || !is_own(*draft_, campaign)) return;
        for (const ClassId id : campaign_->classes)
            if (Playthrough alone{*content_, content_->tuning.campaign, {id}}; alone.play() && !alone.has_won())
                draft_->complain(where_named(*draft_, campaign, ClassDef::table, (*content_)[id].key, {"classes"}),
                                 fmt::format("{}: a hero of {} can never win it", campaign, called(id)));
    }

    Draft* draft_;
    const Content* content_;
    const CampaignDef* campaign_;
    Playthrough game_;
    std::set<ItemId> offered_;
    std::set<SpotId> changeable_;
};

}  // namespace

void lint_progress(Draft& draft) { ProgressLinter{draft}.run(); }

}  // namespace ark
