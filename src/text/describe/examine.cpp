#include "base/lists.hpp"
#include "text/describe/clauses.hpp"
#include "text/describe/describe.hpp"
#include "text/names.hpp"
#include "text/narration/sentences.hpp"
#include "text/narration/surroundings.hpp"
#include "text/unicode.hpp"

namespace ark::text {
namespace {

std::optional<Way> way_at(const View& view, Point cell) {
    const std::vector<Way> ways = view.ways();
    const Way* way = find_by(ways, &Way::at, cell);
    return way != nullptr ? std::optional{*way} : std::nullopt;
}

constexpr std::size_t most_listed = 8;

std::optional<TerrainId> known_terrain(const View& view, Point cell) {
    return view.size().contains(cell) ? view.terrain(cell) : std::nullopt;
}

std::optional<SpotId> spot_at(const View& view, Point cell) {
    const auto spots = view.spots();
    const auto* found = find_by(spots, &SeenSpot::at, cell);
    return found != nullptr ? std::optional{found->spot} : std::nullopt;
}

struct Looker {
    const Language& language;
    const View& view;
    Messages& out;

    void place() const {
        std::string scene = description_now(language, view, view.place());
        if (const auto region = language.content()[view.place()].region; region && scene.empty())
            scene = language.description(*region);
        append(out, {capitalised(language.name(view.place())), std::move(scene), {}});
        if (view.is_dark(view.at())) out.push_back({language.say("look.dark")});
    }

    bool list(std::string_view key, const Listing& listing) const {
        std::vector<std::string> labels;
        for (const Listed& one : listing)
            if (view.sees(one.at) && one.at != view.at() && labels.size() < most_listed) labels.push_back(one.label);
        if (!labels.empty()) out.push_back({language.say(key, {{"things", join(labels, "; ")}})});
        return !labels.empty();
    }

    void operator()(Here /*here*/) const {
        place();
        tell_underfoot(language, view, out);
        Listing creatures;
        for (const SeenActor& actor : creatures_by_distance(view))
            creatures.push_back({sighting(language, view, actor), actor.at});
        list("look.creatures", creatures);
        last_seen(list_last_seen(language, view));
    }

    void last_seen(const Listing& marks) const {
        std::vector<std::string> labels;
        for (const Listed& mark : marks)
            if (labels.size() < most_listed) labels.push_back(mark.label);
        if (!labels.empty()) out.push_back({language.say("look.last_seen", {{"things", join(labels, "; ")}})});
    }

    void operator()(Around /*around*/) const {
        (*this)(Here{});
        const bool items = list("look.items", list_items(language, view));
        const bool exits = list("look.exits", list_exits(language, view));
        const bool ground = list("look.ground", ground_in_sight());
        if (!items && !exits && !ground && view.actors().empty())
            out.push_back({language.say("look.nothing"), Tone::quiet});
    }

    // The nearest cell of each kind of cloud and of terrain that is more than floor, wall or door.
    Listing ground_in_sight() const {
        const Content& content = language.content();
        Listing nearest;
        const auto note = [&](const std::string& name, Point cell) {
            if (find_by(nearest, &Listed::label, name) == nullptr) nearest.push_back({name, cell});
        };
        for (const Point cell : cells_in_sight(view)) {
            if (const auto cloud = view.cloud(cell)) note(language.name(*cloud), cell);
            const TerrainId terrain = view.terrain(cell).value_or(content.tuning.floor);
            const TerrainDef& def = content[terrain];
            if (terrain != content.tuning.floor && terrain != content.tuning.wall && !def.opens_to &&
                !def.is.has(Ground::stairs) && !spot_at(view, cell))
                note(language.name(terrain), cell);
        }
        for (Listed& one : nearest) one.label = located(language, view, one.label, one.at);
        return nearest;
    }

    // The first thing that way that is more than floor.
    void operator()(Direction direction) const {
        Point cell = view.at() + direction;
        while (known_terrain(view, cell) == language.content().tuning.floor && view.sees(cell) &&
               !view.actor_at(cell) && !view.cloud(cell) && view.items_at(cell).empty() && !spot_at(view, cell))
            cell = cell + direction;
        if (known_terrain(view, cell) && view.sees(cell)) return (*this)(cell);
        out.push_back({language.say(
            "look.open_way", {{"direction", label(language, direction)}, {"n", distance(view.at(), cell) - 1}})});
    }

    void operator()(Point cell) const {
        const auto terrain = known_terrain(view, cell);
        if (!terrain) return out.push_back({language.say("look.unseen")});
        const std::size_t start = out.size();
        const auto add = [&](Sheet sheet) {
            if (out.size() == start && cell != view.at()) sheet.title = located(language, view, sheet.title, cell);
            append(out, std::move(sheet));
        };
        const auto items = view.items_at(cell);
        const auto spot = spot_at(view, cell);
        const auto actor = view.actor_at(cell);
        if (actor && (cell != view.at() || (items.empty() && !spot))) add(describe(language, view, *actor));
        for (const SeenFloorItem& item : items) {
            Sheet sheet = describe(language, view, item.item);
            sheet.title = capitalised(label(language, item));
            if (item.offer > 0) sheet.facts.push_back({language.say("look.offer"), Tone::loot});
            add(std::move(sheet));
        }
        if (const auto way = way_at(view, cell)) add(describe(language, *way));
        if (spot) add({capitalised(language.name(*spot)), description_now(language, view, *spot), {}});
        // A machine's ground tells whether it is ready.
        if (const TerrainDef& def = language.content()[*terrain];
            spot && def.is.has(Ground::solid) && !def.reactions.empty())
            add({capitalised(language.name(*terrain)), std::string{language.description(*terrain)}, {}});
        if (const auto cloud = view.cloud(cell)) add(describe(language, *cloud));
        if (out.size() == start || language.content()[*terrain].is.has_any({Ground::hazard, Ground::trap}))
            add(describe(language, *terrain));
        Listing marks = list_last_seen(language, view);
        std::erase_if(marks, [&](const Listed& mark) { return mark.at != cell; });
        last_seen(marks);
    }

    void operator()(Letter letter) const {
        if (const auto item = view.pack_item(letter)) append(out, describe(language, view, *item));
        else out.push_back({language.say("refusal.no_such_item")});
    }

    void operator()(Spell spell) const { append(out, describe(language, view, spell)); }

    template <class Def>
    void operator()(Id<Def> id) const {
        append(out, describe(language, id));
    }
};

}  // namespace

Messages look(const Language& language, const View& view, const Sight& what) {
    Messages out;
    std::visit(Looker{language, view, out}, what);
    return out;
}

void tell_underfoot(const Language& language, const View& view, Messages& out) {
    std::vector<std::string> names;
    for (const SeenFloorItem& item : view.items_at(view.at())) names.push_back(label(language, item));
    for (const SeenSpot& spot : view.spots())
        if (spot.at == view.at()) names.push_back(language.name(spot.spot));
    if (const auto way = way_at(view, view.at())) names.push_back(label(language, *way));
    const auto ground = view.terrain(view.at());
    if (names.empty() && ground && language.content()[*ground].is.has(Ground::stairs))
        names.push_back(language.name(*ground));
    if (!names.empty())
        out.push_back({language.say("look.underfoot", {{"things", language.all_of(names)}}), Tone::plain});
    if (view.offer_cells()[view.at()]) out.push_back({language.say("look.offer"), Tone::loot});
}

std::string glance(const Language& language, const View& view, Point cell) {
    const auto terrain = known_terrain(view, cell);
    if (!terrain) return language.say("look.unknown");
    std::vector<std::string> names;
    if (const auto actor = view.actor_at(cell)) names.push_back(label(language, view, *actor));
    else if (const auto residents = view.residents(); const Resident* one = find_by(residents, &Resident::at, cell))
        names.push_back(language.name(one->kind));
    for (const LastSeen& mark : view.last_seen())
        if (mark.at == cell) names.push_back(language.say("look.last_seen_here", {{"name", language.name(mark.kind)}}));
    for (const SeenFloorItem& item : view.items_at(cell)) names.push_back(label(language, item));
    if (const auto spot = spot_at(view, cell)) names.push_back(language.name(*spot));
    if (const auto way = way_at(view, cell)) names.push_back(language.name(way->to));
    if (const auto cloud = view.cloud(cell)) names.push_back(language.name(*cloud));
    if (names.empty() || *terrain != language.content().tuning.floor) add_once(names, language.name(*terrain));
    const auto threats = view.threats();
    if (find_by(threats, &Threat::at, cell) != nullptr) names.push_back(language.say("look.threatened"));
    if (!view.sees(cell)) names.push_back(language.say("look.remembered"));
    return join(names, ", ");
}

}  // namespace ark::text
