#pragma once

#include <string>
#include <variant>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "text/language/language.hpp"
#include "text/message.hpp"

// What things do, written from their definitions.
namespace ark::text {

struct Sheet {
    std::string title;    // Capitalised.
    std::string flavour;  // The author's description; may be empty.
    Messages facts;       // Whole sentences, not wrapped.
};

Sheet describe(const Language& language, ItemId item);
Sheet describe(const Language& language, MonsterId monster);
Sheet describe(const Language& language, ClassId hero_class);
Sheet describe(const Language& language, AbilityId ability);
Sheet describe(const Language& language, TalentId talent);
Sheet describe(const Language& language, const Way& way);
Sheet describe(const Language& language, ResourceId resource);
Sheet describe(const Language& language, StatusId status);
Sheet describe(const Language& language, TerrainId terrain);
Sheet describe(const Language& language, CloudId cloud);
Sheet describe(const Language& language, FormId form);
Sheet describe(const Language& language, ElementId element);
// With this hero's cost and power.
Sheet describe(const Language& language, const View& view, Spell spell);
// As far as it is known, with its enchantment and charges, compared with what is worn.
Sheet describe(const Language& language, const View& view, const SeenItem& item);
Sheet describe(const Language& language, const View& view, const SeenPackItem& item);
// A creature in sight: health, statuses, intent, odds and damage both ways, then its kind. For the
// view's own hero, the character sheet.
Sheet describe(const Language& language, const View& view, const SeenActor& actor);

// What a spell, skill or item would do in this hero's hands; empty if that is not known.
std::string describe_action(const Language& language, const View& view, const Action& action);

// The sheet as lines for a log.
void append(Messages& out, Sheet sheet);

struct Here {};    // `look`: the place, and what is underfoot.
struct Around {};  // `look around`: the place, and all in sight.
using Sight = std::variant<Here, Around, Direction, Point, Letter, Spell, AbilityId, StatusId, TalentId>;

Messages look(const Language& language, const View& view, const Sight& what);

// All that is known of a cell, on one line, for a look cursor.
std::string glance(const Language& language, const View& view, Point cell);

}  // namespace ark::text
