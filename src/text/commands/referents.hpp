#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "text/commands/naming.hpp"

// What "it", "him", "her" and "them" stand for: the things that the player named or was told of last.
namespace ark::text {

namespace referent {

struct Creature {
    static constexpr std::string_view tag = "creature";
    std::optional<ActorId> id;  // None for someone who is only remembered.
    std::optional<MonsterId> kind;
    ARK_FIELDS(Creature, id, kind);
};
// It stays the same thing on the floor and in the pack.
struct Item {
    static constexpr std::string_view tag = "item";
    Appearance appearance;
    std::optional<Letter> letter{};  // Tells it from another of its kind.
    ARK_FIELDS(Item, appearance, letter);
};

}  // namespace referent

// A Point is a door, a spot or other ground.
using Referent = std::variant<referent::Creature, referent::Item, Point, Spell, AbilityId>;

// What a command has a use for in some place. A pronoun there passes over things of other sorts.
enum class Wanted : std::uint8_t { anything, carried, lying, creature, fixture, cell, power };

// For a cell, whatever is topmost there. None for the hero, and for what no pronoun stands for.
std::optional<Referent> referent_of(const View& view, const Meaning& meaning);
// Where it is now; none if it has gone, or is not of the sort wanted.
std::optional<Meaning> whereabouts(const View& view, const Referent& referent, Wanted wanted);
// Words that mean it alone: a letter, a cell or keys.
std::string reference_to(const Content& content, const Meaning& meaning);

class Referents {
public:
    // The items named from here on are no longer one "them" with those before.
    void begin_line() { is_group_closed_ = true; }
    // By one command, in the order typed. What that command brings about does not displace them.
    void note_named(std::span<const Referent> named);
    void note_told(const View& view, std::span<const Event> events);
    // Who has come into sight since the last call, and what the hero has come to stand on.
    void note_sights(const View& view);

    // The latest that the word agrees with, or failing that the latest of all.
    std::optional<Meaning> recall(const Language& language, const View& view, const Vocabulary& vocabulary,
                                  const Token& pronoun, Wanted wanted) const;
    // The items of the last line that named or brought any. None if the word could be the last of them alone,
    // as the German "sie" can.
    std::span<const Referent> group(const Language& language, const View& view, const Vocabulary& vocabulary,
                                    const Token& pronoun) const;

private:
    void note(const Referent& referent, std::size_t position);

    std::vector<Referent> latest_;  // The latest first.
    std::size_t just_named_ = 0;
    std::vector<Referent> group_;
    bool is_group_closed_ = false;

    std::optional<PlaceId> place_;
    Point hero_at_{};
    std::vector<ActorId> in_sight_;

public:
    ARK_FIELDS(Referents, latest_, just_named_, group_, is_group_closed_, place_, hero_at_, in_sight_);
};

}  // namespace ark::text
