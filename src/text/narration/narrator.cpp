#include "text/narration/narrator.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/names.hpp"
#include "text/narration/surroundings.hpp"
#include "text/narration/warnings.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

template <class EventKind>
bool among(std::span<const Event> events) {
    return std::any_of(events.begin(), events.end(),
                       [](const Event& one) { return std::holds_alternative<EventKind>(one.what); });
}

bool is_menacing(IntentKind intent) { return intent >= IntentKind::attack; }

// A light on the floor that will not last, and so calls the hero to it.
bool is_beacon(const TerrainDef& terrain) {
    return terrain.decays && terrain.is.has(Ground::glows) && !terrain.is.has_any({Ground::hazard, Ground::solid});
}

// Such as a cask that bursts. Those that glow are lamps and machines, and too many or told as spots.
bool can_be_set_off(const TerrainDef& terrain) {
    return terrain.is.has(Ground::solid) && !terrain.is.has(Ground::glows) &&
           std::ranges::any_of(terrain.reactions, [](const Reaction& one) { return !one.effects.empty(); });
}

bool is_landmark(const TerrainDef& terrain) {
    return terrain.is.has(Ground::trap) || terrain.opens_to || is_beacon(terrain) || can_be_set_off(terrain);
}

// Nearest first. Sorting all in sight would outweigh the turn.
std::vector<Point> landmarks_in_sight(const View& view) {
    const Point hero = view.at();
    const Content& content = view.content();
    const Grid<TerrainId>& terrain = view.remembered();
    std::vector<Point> cells;
    view.sight().for_each([&](Point cell) {
        if (terrain[cell].is_set() && is_landmark(content[terrain[cell]])) cells.push_back(cell);
    });
    std::sort(cells.begin(), cells.end(), [&](Point one, Point other) { return is_nearer(hero, one, other); });
    return cells;
}

struct Danger {
    std::string name;
    std::vector<std::string> ways;
};

std::vector<Danger> dangers_beside(const Language& language, const View& view) {
    const Content& content = view.content();
    std::vector<Danger> dangers;
    const auto note = [&](Point cell, const std::string& way) {
        if (!view.sees(cell)) return;
        const auto cloud = view.cloud(cell);
        const bool fumes = cloud && content[*cloud].hazard;
        const TerrainId terrain = view.remembered()[cell];
        if (!fumes && !content[terrain].is.has(Ground::hazard)) return;
        const std::string& name = fumes ? language.name(*cloud) : language.name(terrain);
        Danger* kind = find_by(dangers, &Danger::name, name);
        (kind != nullptr ? *kind : dangers.emplace_back(Danger{name, {}})).ways.push_back(way);
    };
    note(view.at(), language.say("label.here"));
    for (const Direction direction : values_of<Direction>) note(view.at() + direction, label(language, direction));
    return dangers;
}

std::string changed_stocks(const Language& language, const std::vector<Stock>& before, std::span<const Stock> now) {
    std::vector<std::string> changed;
    for (const Stock& stock : now)
        if (!contains(before, stock)) changed.push_back(label(language, stock));
    return join(changed, ", ");
}

// The hero knows where it went.
bool was_just_thrown(const View& view, std::span<const Event> events, const SeenItem& item) {
    return std::any_of(events.begin(), events.end(), [&](const Event& event) {
        const auto* shot = std::get_if<event::PowerUsed>(&event.what);
        const auto* missile = shot != nullptr && shot->thrown ? std::get_if<SeenItem>(&shot->what) : nullptr;
        return missile != nullptr && shot->who.id == view.hero_id() && missile->appearance == item.appearance;
    });
}

}  // namespace

void Narrator::tell_actors(const Language& language, const View& view, Told& now, Messages& out) const {
    for (const SeenActor& actor : creatures_by_distance(view)) {
        const Intent intent = actor.kind && actor.is_foe() ? view.intent(actor.id) : Intent{};
        const Point offset = actor.at - now.at;
        now.actors.push_back(
            {actor.id, offset, actor.health, intent.kind, {actor.resources.begin(), actor.resources.end()}});
        const Watched* before = find_by(last_.actors, &Watched::id, actor.id);
        const bool menace = is_menacing(intent.kind);
        // Those who are after the hero are followed step by step, and the rest only after a journey.
        const bool stays_put =
            before != nullptr && before->offset + last_.at == actor.at && actor.traits.has(Trait::rooted) && !menace;
        const bool followed =
            (actor.is_foe() && actor.mood >= Mood::chase && !stays_put) || distance(now.at, last_.at) > 1;
        const bool moved = before != nullptr && before->offset != offset && followed;
        const bool wounded = before != nullptr && before->health != actor.health;
        const bool new_plan = menace && (before == nullptr || before->intent != intent.kind ||
                                         (intent.kind == IntentKind::strike && now.turn != last_.turn));
        const std::string stocks = before == nullptr ? "" : changed_stocks(language, before->stocks, actor.resources);
        if (before != nullptr && !moved && !wounded && !new_plan && stocks.empty()) continue;

        std::vector<std::string> parts{before == nullptr
                                           ? sighting(language, view, actor)
                                           : located(language, view, label(language, view, actor), actor.at)};
        if (wounded)
            parts.push_back(language.say("label.health", {{"n", actor.health}, {"full", actor.stats.health.value}}));
        parts.push_back(stocks);
        if (new_plan) parts.push_back(label(language, intent));
        const std::string text = join(parts, ", ");
        out.push_back({before == nullptr ? language.say("narrate.sighted", {{"text", text}}) : sentence(text),
                       actor.is_foe() ? Tone::danger : Tone::plain});
    }
}

void Narrator::tell_departures(const Language& language, const View& view, const Told& now, Messages& out) const {
    const bool had_foes = std::any_of(last_.actors.begin(), last_.actors.end(),
                                      [](const Watched& one) { return one.intent != IntentKind::hold; });
    if (had_foes && now.actors.empty()) out.push_back({language.say("narrate.none.foes")});
    std::vector<std::string> lost;
    for (const LastSeen& mark : view.last_seen())
        if (!mark.asleep && find_by(last_.actors, &Watched::id, mark.id) != nullptr)
            lost.push_back(located(language, view, language.name(mark.kind), mark.at));
    if (!lost.empty()) out.push_back({language.say("look.last_seen", {{"things", join(lost, "; ")}})});
}

void Narrator::tell_ground(const Language& language, const View& view, std::span<const Event> events, Told& now,
                           Messages& out) {
    now.things = std::move(last_.things);
    std::vector<std::string> found;
    const auto note = [&](Point cell, const std::string& name) {
        if (now.things.emplace(cell, name).second && cell != view.at())
            found.push_back(located(language, view, name, cell));
    };
    const auto spots = view.spots();
    for (const SeenSpot& spot : spots) note(spot.at, language.name(spot.spot));
    // Unless the hero has come far or read a map, whatever is new is in sight.
    const bool is_near = last_.place == now.place && now.turn - last_.turn <= 1 && !among<event::Noted>(events);
    for (const SeenFloorItem& item : is_near ? view.items_in_sight() : view.items()) {
        if (was_just_thrown(view, events, item.item)) now.things.emplace(item.at, label(language, item));
        else note(item.at, label(language, item));
    }
    for (const Point exit : view.exits())
        if (find_by(spots, &SeenSpot::at, exit) == nullptr) note(exit, language.name(*view.terrain(exit)));

    for (const Point cell : landmarks_in_sight(view)) {
        const TerrainId terrain = *view.terrain(cell);
        if (is_beacon(view.content()[terrain])) {
            // It may light up in the same place again.
            now.beacons.push_back(cell);
            if (!contains(last_.beacons, cell)) found.push_back(located(language, view, language.name(terrain), cell));
        } else if (find_by(spots, &SeenSpot::at, cell) == nullptr) {
            note(cell, language.name(terrain));
        }
    }

    // Each kind is told once, however far one walks beside it.
    std::vector<std::string> dangers;
    for (Danger& danger : dangers_beside(language, view)) {
        if (!contains(last_.dangers, danger.name)) dangers.push_back(danger.name + ", " + language.all_of(danger.ways));
        now.dangers.push_back(std::move(danger.name));
    }
    if (!found.empty()) out.push_back({language.say("narrate.found", {{"text", join(found, "; ")}}), Tone::loot});
    if (!dangers.empty())
        out.push_back({language.say("narrate.danger", {{"text", join(dangers, "; ")}}), Tone::danger});
}

void Narrator::tell_threats(const Language& language, const View& view, Told& now, Messages& out) const {
    const auto threats = view.threats();
    now.threatened = find_by(threats, &Threat::at, view.at()) != nullptr;
    now.threats = count_of(threats);
    if (now.threatened && (!last_.threatened || now.turn != last_.turn || now.at != last_.at)) {
        if (auto warning = warn_of_threats(language, view)) out.push_back(std::move(*warning));
    } else if (!now.threatened && now.threats > 0 && (last_.threatened || last_.threats == 0)) {
        out.push_back({language.say("narrate.threat.clear")});
    }
}

// Last, where it is heard best. A deadly risk is repeated every turn, and its end is told.
void Narrator::tell_change_of_risk(const Language& language, const View& view, const Told& now, Messages& out) const {
    const bool is_deadly = now.risk >= now.health;
    const bool was_deadly = last_.risk > 0 && last_.risk >= last_.health;
    if (is_deadly != was_deadly || (now.risk > 0 && now.risk != last_.risk) || (is_deadly && now.turn != last_.turn))
        out.push_back(tell_risk(language, view, now.risk));
}

void Narrator::tell_body(const Language& language, const View& view, const Told& now, bool afresh,
                         Messages& out) const {
    const SeenHero hero = view.hero();
    const int full = hero.body.stats.health;
    // A point regained now and then is not news, but being whole again is.
    const bool mended = now.health > last_.health && (now.health == full || now.health > last_.health + 1);
    if (afresh) out.push_back({vitals(language, hero)});
    else if (now.health < last_.health || mended)
        out.push_back(
            {language.say("narrate.health", {{"n", now.health}, {"full", full}}), mended ? Tone::good : Tone::bad});
    if (now.mana < last_.mana)
        out.push_back({language.say("narrate.mana", {{"n", now.mana}, {"full", hero.body.stats.mana.value}})});
    // Between battles they rise and fall by themselves.
    if (const std::string stocks = changed_stocks(language, last_.stocks, now.stocks); view.battle() && !stocks.empty())
        out.push_back({sentence(stocks)});
}

Messages Narrator::news(const Language& language, const View& view, std::span<const Event> events, bool looks_on) {
    if (view.ending()) return {};
    const SeenHero hero = view.hero();
    Told now{.seed = view.seed(),
             .hero = view.hero_id(),
             .place = view.place(),
             .turn = view.turn(),
             .at = view.at(),
             .health = hero.body.health,
             .mana = hero.mana,
             .risk = view.risk(),
             .stocks = {hero.body.resources.begin(), hero.body.resources.end()}};
    // Time that ran backwards is a load.
    const bool afresh =
        now.seed != last_.seed || now.hero != last_.hero || now.place != last_.place || now.turn < last_.turn;
    if (afresh) last_ = {};

    Messages out;
    if (afresh && !among<event::Arrived>(events))
        out.push_back(
            {language.say("event.arrived.depth", {{"place", language.name(now.place)}, {"depth", view.depth()}})});
    if (among<event::BattleBegan>(events) && view.battle())
        out.push_back({language.say("narrate.battle"), Tone::danger});
    const std::size_t first_of_body = out.size();
    tell_body(language, view, now, afresh, out);
    if (looks_on && first_of_body < out.size()) out[first_of_body].text.insert(0, printable(hero.name) + ": ");
    tell_actors(language, view, now, out);
    tell_departures(language, view, now, out);
    tell_ground(language, view, events, now, out);
    if (!looks_on) {
        tell_threats(language, view, now, out);
        tell_change_of_risk(language, view, now, out);
    }
    last_ = std::move(now);
    return out;
}

}  // namespace ark::text
