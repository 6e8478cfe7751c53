#pragma once

#include <string>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "text/language/language.hpp"

// Short labels, without a capital or a full stop.
namespace ark::text {

Thing thing_of(const Language& language, const SeenItem& item);
Thing thing_of(const Language& language, const View& view, const SeenActor& actor);
// "Something", to a hero who did not see it.
Thing thing_of(const Language& language, const View& view, const Who& who);

// "3 darts", "sword +2", "wand of frost (4 charges)".
std::string label(const Language& language, const SeenItem& item);
// The same with its price, if it is for sale.
std::string label(const Language& language, const SeenFloorItem& item);
std::string label(const Language& language, const View& view, const SeenActor& actor);
std::string label(const Language& language, Spell spell);
// "attacks", "about to smash".
std::string label(const Language& language, const Intent& intent);
const std::string& label(const Language& language, Direction direction);
const std::string& label(const Language& language, Mood mood);
const std::string& label(const Language& language, Category category);
// "stairs to The Refectory (danger: …; reward: …)"
std::string label(const Language& language, const Way& way);
// "killed by a goblin", "a fatal fall"; "victory" for a won run.
std::string label(const Language& language, const Cause& cause);
std::string label(const Language& language, const Ending& ending);

// One of the messages `danger` and `reward` of a place that a way leads to.
const std::string& prospect(const Language& language, PlaceId place, std::string_view which);

// "3 east 1 north", or "here".
std::string bearing(const Language& language, Point from, Point to);
// "2–5", or "3".
std::string span_of(int least, int most);
// "+2", or "-1".
std::string signed_number(int number);

// A text that content names: dialogue, a quest's stage, an ending.
std::string story(const Language& language, const View& view, const TextKey& text);
// Of a pack's picture or sound; its name if it has none.
std::string caption_of(const Language& language, std::string_view asset);

// The alternative description that holds now, or else the usual one; may be empty.
template <class Def>
std::string description_now(const Language& language, const View& view, Id<Def> id) {
    const auto alternative = view.describe(language.content()[id].descriptions);
    return alternative ? story(language, view, *alternative) : std::string{language.description(id)};
}

// The hero with that number, from 1, or whose name is or alone begins with that.
std::optional<ActorId> hero_named(const View& view, std::string_view typed);

}  // namespace ark::text
