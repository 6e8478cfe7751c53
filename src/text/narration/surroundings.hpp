#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// The hero's situation in words: what `status`, `adjacent` and the numbered lists say.
namespace ark::text {

struct Listed {
    std::string label;  // With its bearing: "goblin, 3 east 1 north, asleep".
    Point at;
    std::optional<ActorId> actor{};
    ARK_FIELDS(Listed, label, at, actor);
};

using Listing = std::vector<Listed>;

// For sorting: by steps, then by the straight line, then in reading order.
bool is_nearer(Point from, Point one, Point other);

// The nearest first.
std::vector<Point> cells_in_sight(const View& view);

// Those in sight: foes first, and the nearest first.
std::vector<SeenActor> creatures_by_distance(const View& view);

// Those that are remembered, and not to be seen now.
std::vector<Resident> residents_out_of_sight(const View& view);

// By kind, with what is worn first.
std::vector<SeenPackItem> pack_by_kind(const View& view);

// "goblin, 3 east 1 north, asleep"
std::string sighting(const Language& language, const View& view, const SeenActor& actor);
// "torch, 2 west"
std::string located(const Language& language, const View& view, std::string_view name, Point at);

// Each is sorted nearest first.
Listing list_creatures(const Language& language, const View& view);
Listing list_items(const Language& language, const View& view);
// "goblin, 3 east, 2 turns ago"
Listing list_last_seen(const Language& language, const View& view);
// Ways out first; then people, spots, and doors that are still shut.
Listing list_exits(const Language& language, const View& view);

// "bleeding (3 turns)"
std::string label(const Language& language, const Affliction& affliction);
// "tempo 3/5"
std::string label(const Language& language, const Stock& stock);
// "Health 17 of 20, mana 4 of 6."
std::string vitals(const Language& language, const SeenHero& hero);

Messages tell_status(const Language& language, const View& view);
// What exploring has passed over: finds, and in an adventure the people and fixtures.
Messages tell_leftovers(const Language& language, const View& view);
Messages tell_adjacent(const Language& language, const View& view);
// The steps that lead out of every announced blow, safe or not.
std::vector<Direction> escape_steps(const View& view);
// The name of the fumes or flames that the hero stands in and is not proof against.
std::optional<std::string> harm_underfoot(const Language& language, const View& view);
// Whether an announced blow will land on the hero's cell, and which steps lead out of its way.
std::optional<Message> warn_of_threats(const Language& language, const View& view);

}  // namespace ark::text
