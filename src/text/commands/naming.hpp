#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rules/event.hpp"
#include "rules/view/view.hpp"
#include "text/commands/vocabulary.hpp"

// Finding what a player means by some words.
namespace ark::text {

using Meaning = std::variant<Point, Letter, Spell, AbilityId, StatusId, TalentId, ClassId, CampaignId>;

struct Nameable {
    Meaning meaning;
    std::string name;
    std::string label;                 // Tells it from others of that name.
    std::string reference;             // Words that mean it alone: a letter, a cell or a key.
    std::vector<std::string> words{};  // Folded, in every form.
    std::vector<std::string> hints{};  // Its key, and its kind: they count for less.
    bool is_creature = false;
    std::optional<Appearance> item{};
};

using Nameables = std::vector<Nameable>;

// The positions of those that the words fit best. A whole name beats whole words, which beat their
// starts, which beat any part of them.
std::vector<std::size_t> best_fits(const Nameables& things, Tokens tokens, const Vocabulary& vocabulary);

// Whether some thing has all these words, and not only words that start so.
bool is_named_in_full(const Nameables& things, Tokens tokens, const Vocabulary& vocabulary);
// The positions of all that the words name in full, or with none the best fits.
std::vector<std::size_t> all_fits(const Nameables& things, Tokens tokens, const Vocabulary& vocabulary);

// Gathers the things that could be meant. On the map it lists the nearest first, and of things that
// are all alike only the nearest.
class Namer {
public:
    Namer(const Language& language, const View* view) : language_(&language), view_(view) {}

    Namer& pack();
    Namer& creatures();
    Namer& floor_items();
    Namer& features();  // Spots, clouds and terrain.
    Namer& place();     // The one that the hero is in.
    Namer& spells();
    Namer& skills();
    Namer& talents_offered();
    Namer& afflictions_and_talents();
    Namer& classes();
    Namer& campaigns();

    Nameables done() { return std::move(things_); }

private:
    template <class Def>
    Nameable& add(Id<Def> id, const Meaning& meaning, const std::string& reference);
    template <class Def>
    void add_nearest(Id<Def> id, Point at);
    Nameable& add_item(const SeenItem& item, const Meaning& meaning, const std::string& reference);

    const Language* language_;
    const View* view_;
    Nameables things_;
};

}  // namespace ark::text
