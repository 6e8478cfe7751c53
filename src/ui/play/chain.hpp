#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/view/view.hpp"

// The commands of one line that are still to be carried out, and the dangers that stop them.
namespace ark::ui {

class Chain {
public:
    Chain() = default;
    // Only in a typed line may a number or a letter stand for a menu's entry.
    Chain(std::string line, bool is_typed) : waiting_{std::move(line)}, is_typed_(is_typed) {}

    bool empty() const { return waiting_.empty(); }
    bool is_typed() const { return is_typed_; }
    bool has_begun() const { return has_begun_; }
    // Whether the game has changed since the line was given.
    bool has_played() const { return has_played_; }
    bool is_halted() const { return is_halted_; }

    std::string take_next();
    // They come before those that are waiting.
    void put_back(std::span<const std::string> lines) { waiting_.insert(waiting_.begin(), lines.begin(), lines.end()); }
    // Empties it, and gives what was waiting.
    std::string drop_rest();

    void note_played() { has_played_ = true; }
    // A command was refused, or asked something.
    void halt() { is_halted_ = true; }

    // Before each command that has another after it.
    void take_stock(const std::optional<View>& view);
    // Why it would be rash to go on after that command, by the name of an auto action's stop. Empty if it would not.
    std::string_view new_danger(const View& view) const;

private:
    struct Stock {
        std::vector<ActorId> foes;
        std::vector<ActorId> awake;
        std::optional<PlaceId> place;
        int least_health = 0;  // What lingering wounds alone would leave after a turn.
        bool is_threatened = false;
        bool is_exposed = false;
        bool is_talking = false;
        bool could_die = false;
    };
    static Stock stock_of(const View& view);

    std::deque<std::string> waiting_;
    bool is_typed_ = false;
    bool has_begun_ = false;
    bool has_played_ = false;
    bool is_halted_ = false;
    Stock before_;
};

}  // namespace ark::ui
