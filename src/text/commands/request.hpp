#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rules/command.hpp"
#include "text/describe/describe.hpp"

// What a typed line can ask for: the parser's output.
namespace ark::text {

// What follows a screen's word. `item` is a pack letter or the name of something in the pack, and
// `cell` is X Y; anything else in its place is looked at, and gives an Examine.
enum class Takes : std::uint8_t { nothing, number, text, direction, item, cell, hero_class, campaign };

// A command that a screen adds. Its spellings are the message `command.<id>` in each language, with
// commas between and the usual one first: `history = "history, messages, show log"`.
struct Word {
    std::string_view id;
    Takes takes = Takes::nothing;
    bool optional = false;   // Whether the argument may be left out.
    std::int64_t least = 0;  // Of a number.
    std::int64_t most = 4294967295;
};

namespace request {

// An empty line or a comment.
struct Skip {};
// Not understood, or impossible here. The message names the cause, or the nearest known command.
struct Unclear {
    std::string message;
    bool is_done_already = false;  // So the rest of its line can go on.
};
// One of the screen's words. Text keeps its case, and is safe to show.
struct Screen {
    std::string_view id;
    std::variant<std::monostate, std::int64_t, std::string, Direction, Letter, Point, ClassId, CampaignId> argument;
};
// A number alone, for menus. In a dialogue it is an answer instead.
struct Number {
    int number = 0;
};

struct Act {
    Action action;
    int times = 1;
    bool exact = false;  // It ended in `!`: no confirmation and no automation.
};
// An aimed action that still needs a target; see `aimed_at`.
struct Aim {
    Action action;
};
// `use`, `drop`, `cast` and the like with nothing after them. `verb` is the command's id: `use`,
// `equip`, `remove`, `drop`, `throw`, `enchant`, `cast`, `skill`, `talent` or `travel`.
struct Pick {
    std::string_view verb;
    std::string question;
};
// A name fits several things. Each candidate's line says the same for just that one. The parser also
// takes the candidate's number, from 1, as the next line.
struct Which {
    struct Candidate {
        std::string label;
        std::string line;
        ARK_FIELDS(Candidate, label, line);
    };
    std::string question;
    std::vector<Candidate> candidates;
};

struct Explore {};
struct Rest {};
struct Fight {
    bool exact = false;
};
struct RunToward {
    Direction direction;
};
struct Travel {
    std::optional<Point> goal;  // Or the stairs.
    // What the walk is for. What has a target is done from beside the goal, and a step opens the goal.
    std::optional<Action> then{};
    std::optional<Action> otherwise{};  // If that would be refused on arrival.
};

// Play `study` if there is one, then show `look(language, view, what)`.
struct Examine {
    Sight what;
    std::optional<Action> study;
};
// The answer to `status`, `score`, `adjacent`, `foes`, `items` or `exits`: show it.
struct Tell {
    Messages lines;
};

}  // namespace request

using Request = std::variant<request::Skip, request::Unclear, request::Screen, request::Number, request::Act,
                             request::Aim, request::Pick, request::Which, request::Explore, request::Rest,
                             request::Fight, request::RunToward, request::Travel, request::Examine, request::Tell>;

// The same action with that target.
Action aimed_at(Action action, Point target);

}  // namespace ark::text
