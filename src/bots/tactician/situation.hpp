#pragma once

#include "bots/tactician/weak_points.hpp"
#include "rules/view/view.hpp"

// A fight as the tactician sees it.
namespace ark::bots {

// Hundredths of a point of the hero's health.
using Worth = int;
inline constexpr Worth one_health = 100;

// `plain` is blows, dodging, resting and healing: no skill, spell, wand, missile, machinery or answer to a boss.
enum class Repertoire : std::uint8_t { full, plain };

struct Foe {
    SeenActor actor;
    Duel duel;
    IntentKind intent = IntentKind::hold;
    int gap = 0;
    Worth blow = 0;          // What one turn of its weapon is expected to cost.
    Worth menace = 0;        // The same, with its abilities and its help to others.
    int gets_through = 100;  // The percentage of the hero's usual damage that it neither stops nor mends.
    bool is_ranged = false;
    bool blunders = false;               // The blow that it has announced will take its own guard away.
    std::optional<Letter> other_weapon;  // What in the pack hurts it, if the weapon in hand does not.

    bool is_awake() const { return actor.mood == Mood::chase; }
};

struct Situation {
    const View& view;
    SeenHero hero;
    std::vector<Foe> foes;
    std::vector<SeenActor> friends;
    std::vector<Threat> threats;
    int adjacent = 0;    // Foes.
    Worth menace = 0;    // Of all that are awake, each turn.
    Worth pace = 0;      // The damage that the hero deals in a usual turn.
    Worth toll = 0;      // What winning is expected to cost.
    int worst_turn = 0;  // The most health that the next turn could take, announced blows aside.
    bool is_desperate = false;
    Repertoire repertoire = Repertoire::full;
    WeakPoints weak_points{};  // Of the guarded boss.

    bool is_plain() const { return repertoire == Repertoire::plain; }
    const Foe* foe_at(Point cell) const;
    // What standing on the cell will cost, in announced blows and hazards.
    Worth peril(Point cell) const;
    // The same, but for what is more than a turn away.
    Worth imminent_peril(Point cell) const;
    const Foe* guarded_boss() const;
};

// Where the answer to a boss takes the hero.
struct Post {
    Point stand;
    std::optional<Action> deed{};  // What to do there, if not to wait.
};

struct ScoredAction {
    std::optional<Action> action;
    Worth worth = 0;
    bool gives_ground = false;
    std::optional<Post> heads_for{};

    void consider(const ScoredAction& other) {
        if (other.action && (!action || other.worth > worth)) *this = other;
    }
};

Situation assess(const View& view, const std::vector<SeenActor>& actors, std::vector<Threat> threats,
                 Repertoire repertoire);

constexpr Worth mean_of(Range range) { return (range.low + range.high) * one_health / 2; }

}  // namespace ark::bots
