#include "text/narration/surroundings.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/grid/distance_field.hpp"
#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/describe/describe.hpp"
#include "text/language/message_key.hpp"
#include "text/names.hpp"
#include "text/narration/sentences.hpp"
#include "text/narration/warnings.hpp"

namespace ark::text {
namespace {

void sort_nearest_first(Listing::iterator first, Listing::iterator last, Point from) {
    std::sort(first, last, [&](const Listed& one, const Listed& other) {
        return one.at == other.at ? one.label < other.label : is_nearer(from, one.at, other.at);
    });
}

std::string with_afflictions(const Language& language, std::string text, const SeenActor& actor) {
    for (const Affliction& affliction : actor.statuses) text.append(", ").append(language.name(affliction.status));
    return text;
}

// The nearest unmarked cell, if the hero can walk there in so many steps.
std::optional<Point> refuge_within(const View& view, int most_steps) {
    BitGrid passable = view.passable(most_steps);
    for (const SeenActor& other : view.actors()) passable.set(other.at, false);
    BitGrid clear = passable;
    clear.set(view.at(), false);
    for (const Threat& threat : view.threats()) clear.set(threat.at, false);
    return DistanceField{passable, view.at()}.spread_to(clear, most_steps);
}

std::string readiness(const Language& language, const View& view, const SeenSkill& skill) {
    constexpr EnumSet<Refusal> lacks{Refusal::no_mana, Refusal::no_resource};
    const std::optional<Refusal> refusal = view.check(action::Skill{skill.ability}).refusal;
    if (skill.ready_in == 0 && refusal && lacks.has(*refusal))
        return language.say("narrate.status.unpaid_skill", {{"skill", language.name(skill.ability)}});
    return language.say("narrate.status.skill", {{"skill", language.name(skill.ability)}, {"n", skill.ready_in}});
}

}  // namespace

bool is_nearer(Point from, Point one, Point other) {
    const auto rank = [&](Point cell) { return std::tuple{distance(from, cell), distance_squared(from, cell), cell}; };
    return rank(one) < rank(other);
}

std::vector<Point> cells_in_sight(const View& view) {
    std::vector<Point> cells;
    view.sight().for_each([&](Point cell) {
        if (view.size().contains(cell)) cells.push_back(cell);
    });
    std::sort(cells.begin(), cells.end(),
              [from = view.at()](Point one, Point other) { return is_nearer(from, one, other); });
    return cells;
}

std::vector<SeenActor> creatures_by_distance(const View& view) {
    std::vector<SeenActor> actors = view.actors();
    std::sort(actors.begin(), actors.end(), [from = view.at()](const SeenActor& one, const SeenActor& other) {
        return one.is_foe() != other.is_foe() ? one.is_foe() : is_nearer(from, one.at, other.at);
    });
    return actors;
}

std::string located(const Language& language, const View& view, std::string_view name, Point at) {
    return std::string{name}.append(", ").append(bearing(language, view.at(), at));
}

std::vector<Resident> residents_out_of_sight(const View& view) {
    std::vector<Resident> residents;
    std::ranges::copy_if(view.residents(), std::back_inserter(residents),
                         [&](const Resident& one) { return !view.actor_at(one.at); });
    return residents;
}

std::vector<SeenPackItem> pack_by_kind(const View& view) {
    std::vector<SeenPackItem> pack = view.pack();
    std::sort(pack.begin(), pack.end(), [](const SeenPackItem& a, const SeenPackItem& b) {
        return std::tuple{a.item.category, !a.worn, a.letter} < std::tuple{b.item.category, !b.worn, b.letter};
    });
    return pack;
}

std::string sighting(const Language& language, const View& view, const SeenActor& actor) {
    return located(language, view, label(language, view, actor), actor.at) + ", " +
           (actor.is_foe() ? label(language, actor.mood) : language.say(key_of("label.side", actor.side)));
}

Listing list_creatures(const Language& language, const View& view) {
    Listing list;
    for (const SeenActor& actor : creatures_by_distance(view)) {
        std::string text = sighting(language, view, actor) + ", " +
                           language.say("label.health", {{"n", actor.health}, {"full", actor.stats.health.value}});
        if (actor.is_foe() && actor.mood == Mood::chase) text += ", " + label(language, view.intent(actor.id));
        list.push_back({with_afflictions(language, std::move(text), actor), actor.at, actor.id});
    }
    return list;
}

Listing list_items(const Language& language, const View& view) {
    Listing list;
    for (const SeenFloorItem& item : view.items())
        list.push_back({located(language, view, label(language, item), item.at), item.at});
    sort_nearest_first(list.begin(), list.end(), view.at());
    return list;
}

Listing list_last_seen(const Language& language, const View& view) {
    Listing list;
    for (const LastSeen& mark : view.last_seen()) {
        const std::string when =
            mark.asleep ? label(language, Mood::asleep) : language.say("label.ago", {{"n", view.turn() - mark.turn}});
        list.push_back({located(language, view, language.name(mark.kind), mark.at) + ", " + when, mark.at});
    }
    sort_nearest_first(list.begin(), list.end(), view.at());
    return list;
}

Listing list_exits(const Language& language, const View& view) {
    Listing list;
    const auto add = [&](std::string_view name, Point at) {
        if (find_by(list, &Listed::at, at) == nullptr) list.push_back({located(language, view, name, at), at});
    };
    const auto spots = view.spots();
    for (const Way& way : view.ways()) add(label(language, way), way.at);
    for (const Point exit : view.exits()) {
        if (const auto* spot = find_by(spots, &SeenSpot::at, exit)) add(language.name(spot->spot), exit);
        else if (const auto terrain = view.terrain(exit)) add(language.name(*terrain), exit);
    }
    const auto exits = std::ssize(list);
    for (const Resident& person : view.people()) add(language.name(person.kind), person.at);
    for (const SeenSpot& spot : spots) add(language.name(spot.spot), spot.at);
    for (int y = 0; y < view.size().height; ++y) {
        for (int x = 0; x < view.size().width; ++x) {
            const auto terrain = view.terrain({x, y});
            if (terrain && language.content()[*terrain].opens_to) add(language.name(*terrain), {x, y});
        }
    }
    sort_nearest_first(list.begin(), list.begin() + exits, view.at());
    sort_nearest_first(list.begin() + exits, list.end(), view.at());
    return list;
}

std::string label(const Language& language, const Affliction& affliction) {
    return language.name(affliction.status) + " (" + language.say("label.turns", {{"n", affliction.turns.value}}) + ")";
}

std::string label(const Language& language, const Stock& stock) {
    return language.name(stock.resource) + " " + std::to_string(stock.count) + "/" +
           std::to_string(language.content()[stock.resource].most);
}

std::string vitals(const Language& language, const SeenHero& hero) {
    return language.say("narrate.vitals", {{"health", hero.body.health},
                                           {"full", hero.body.stats.health.value},
                                           {"mana", hero.mana},
                                           {"pool", hero.body.stats.mana.value}});
}

Messages tell_status(const Language& language, const View& view) {
    const SeenHero hero = view.hero();
    Messages lines{{vitals(language, hero)}};
    if (const int risk = view.risk(); risk > 0) lines.push_back(tell_risk(language, view, risk));
    const auto add = [&](std::string_view key, const std::vector<std::string>& parts) {
        if (!parts.empty()) lines.push_back({language.say(key, {{"text", join(parts, ", ")}})});
    };
    std::vector<std::string> parts;
    for (const Stock& stock : hero.body.resources) parts.push_back(label(language, stock));
    for (const Affliction& affliction : hero.body.statuses) parts.push_back(label(language, affliction));
    add("narrate.status.effects", std::exchange(parts, {}));
    for (const SeenPackItem& item : view.pack())
        if (item.worn) parts.push_back(label(language, item.item));
    add("narrate.status.worn", std::exchange(parts, {}));
    for (const SeenSkill& skill : view.skills()) parts.push_back(readiness(language, view, skill));
    add("narrate.status.skills", parts);
    lines.push_back({language.say("narrate.status.run", {{"place", language.name(view.place())},
                                                         {"depth", view.depth()},
                                                         {"turn", view.turn()},
                                                         {"gold", hero.gold}})});
    if (const auto left = view.turns_left())
        lines.push_back({language.say("narrate.status.time", {{"n", std::max(0, *left)}})});
    if (const auto wear = view.wear(); wear && wear->now > 0)
        lines.push_back({language.say("narrate.status.wear", {{"n", std::max(1, wear->limit - wear->now)}})});
    if (!view.talent_choices().empty()) lines.push_back({language.say("event.notice.talent_offered"), Tone::good});
    if (hero.enchantments > 0) lines.push_back({language.say("event.notice.enchantment_gained"), Tone::good});
    if (auto warning = warn_of_threats(language, view)) lines.push_back(std::move(*warning));
    return lines;
}

Messages tell_leftovers(const Language& language, const View& view) {
    constexpr std::size_t most_named = 4;
    const Content& content = view.content();
    Messages lines;
    const auto tell = [&](std::string_view key, std::vector<std::string> names) {
        if (names.empty()) return;
        if (const std::size_t count = names.size(); count > most_named) {
            names.resize(most_named - 1);
            names.back() += ' ' + language.say("screen.side.more", {{"count", count - names.size()}});
        }
        lines.push_back({language.say(key, {{"things", join(names, ", ")}}), Tone::loot});
    };
    const bool is_full = count_of(view.pack()) >= content.tuning.pack_slots;
    std::vector<std::string> finds;
    for (const SeenFloorItem& lying : view.items()) {
        const bool is_free =
            lying.price == 0 && !lying.discarded && !lying.is_decision() && lying.item.category != Category::rune;
        if (view.is_worth_taking(lying) || (is_full && is_free)) finds.push_back(label(language, lying));
    }
    tell(is_full ? "stop.left.no_room" : "stop.left.finds", std::move(finds));
    std::vector<std::string> offers;
    for (const SeenFloorItem& lying : view.offers()) offers.push_back(label(language, lying));
    tell("stop.left.offers", std::move(offers));

    if (!content[view.campaign()].keeps_places) return lines;
    std::vector<std::string> sights;
    for (const Resident& person : view.people()) add_once(sights, language.name(person.kind));
    for (const SeenSpot& spot : view.spots())
        if (!content[spot.spot].exit) add_once(sights, language.name(spot.spot));
    tell("stop.left.sights", std::move(sights));
    return lines;
}

Messages tell_adjacent(const Language& language, const View& view) {
    struct Group {
        std::string things;
        std::vector<std::string> directions;
    };
    std::vector<Group> groups;
    for (const Direction direction : values_of<Direction>) {
        const std::string things = glance(language, view, view.at() + direction);
        Group* group = find_by(groups, &Group::things, things);
        if (group == nullptr) group = &groups.emplace_back(Group{things, {}});
        group->directions.push_back(label(language, direction));
    }
    Messages lines;
    for (const Group& group : groups) lines.push_back({sentence(join(group.directions, ", ") + ": " + group.things)});
    tell_underfoot(language, view, lines);
    return lines;
}

std::vector<Direction> escape_steps(const View& view) {
    const auto threats = view.threats();
    std::vector<Direction> ways;
    for (const Direction direction : values_of<Direction>) {
        const Point cell = view.at() + direction;
        const auto terrain = view.size().contains(cell) ? view.terrain(cell) : std::nullopt;
        if (terrain && !view.content()[*terrain].is.has(Ground::solid) && !view.actor_at(cell) &&
            find_by(threats, &Threat::at, cell) == nullptr && view.check(action::Step{direction}).accepted())
            ways.push_back(direction);
    }
    return ways;
}

std::optional<std::string> harm_underfoot(const Language& language, const View& view) {
    const auto hazard = view.hazard_underfoot();
    if (!hazard) return std::nullopt;
    return std::visit([&](auto id) { return language.name(id); }, *hazard);
}

std::optional<Message> warn_of_threats(const Language& language, const View& view) {
    const auto threats = view.threats();
    if (find_by(threats, &Threat::at, view.at()) == nullptr) return std::nullopt;
    int damage = 0;
    int turns = std::numeric_limits<int>::max();
    for (const Threat& threat : threats) {
        if (threat.at != view.at()) continue;
        damage += threat.most_damage;
        turns = std::min(turns, threat.turns);
    }
    std::vector<std::string> ways;
    std::vector<std::string> risky_ways;
    const BitGrid passable = view.passable(1);
    for (const Direction direction : escape_steps(view)) {
        const Point cell = view.at() + direction;
        if (passable[cell]) ways.push_back(label(language, direction));
        else risky_ways.push_back(label(language, direction) + " (" + glance(language, view, cell) + ')');
    }
    std::string advice = language.say("narrate.threat.no_way");
    if (!ways.empty()) advice = language.say("narrate.threat.ways", {{"ways", join(ways, ", ")}});
    else if (const auto refuge = turns > 1 ? refuge_within(view, turns) : std::nullopt)
        advice = language.say("narrate.threat.refuge", {{"n", turns}, {"way", bearing(language, view.at(), *refuge)}});
    else if (!risky_ways.empty())
        advice = language.say("narrate.threat.risky_ways", {{"ways", join(risky_ways, ", ")}});
    return Message{language.say("narrate.threat.in_the_way", {{"n", damage}}) + " " + advice, Tone::danger};
}

}  // namespace ark::text
