#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/geometry.hpp"
#include "world/values.hpp"

namespace ark {

struct Content;

// Each comment gives the canonical line. L is a pack letter; X Y is a cell.
namespace action {

// `north`: step, attack or talk to what is there, trade places with an ally, or open or use the cell.
struct Step {
    Direction direction;
    bool operator==(const Step&) const = default;
};
// `wait`
struct Wait {
    bool operator==(const Wait&) const = default;
};
// `pickup`: all that lies here and is nobody's.
struct Pickup {
    bool operator==(const Pickup&) const = default;
};
// `buy`: the ware that lies here.
struct Buy {
    bool operator==(const Buy&) const = default;
};
// `descend`: take the stairs or exit here.
struct Descend {
    bool operator==(const Descend&) const = default;
};
// `attack X Y`, `attack X Y with L`
struct Attack {
    Point target;
    std::optional<Letter> with{};
    bool operator==(const Attack&) const = default;
};
// `close X Y`
struct Close {
    Point target;
    bool operator==(const Close&) const = default;
};
// `equip L`
struct Equip {
    Letter item;
    bool operator==(const Equip&) const = default;
};
// `remove L`
struct Remove {
    Letter item;
    bool operator==(const Remove&) const = default;
};
// `drop L`: the whole stack.
struct Drop {
    Letter item;
    bool operator==(const Drop&) const = default;
};
// `use L`, `use L X Y`: drink, read or aim it; or use it on a door, spot or creature within a step.
struct Use {
    Letter item;
    std::optional<Point> target{};
    bool operator==(const Use&) const = default;
};
// `throw L X Y`
struct Throw {
    Letter item;
    Point target;
    bool operator==(const Throw&) const = default;
};
// `cast FORM ELEMENT`, `cast FORM ELEMENT X Y`
struct Cast {
    FormId form;
    ElementId element;
    std::optional<Point> target{};
    bool operator==(const Cast&) const = default;
};
// `skill KEY`, `skill KEY X Y`
struct Skill {
    AbilityId ability;
    std::optional<Point> target{};
    bool operator==(const Skill&) const = default;
};
// `operate X Y`: use the spot on or beside the hero's cell.
struct Operate {
    Point target;
    bool operator==(const Operate&) const = default;
};
// `talk X Y`
struct Talk {
    Point target;
    bool operator==(const Talk&) const = default;
};

// The rest take no time.

// `answer N`: from 1, among the answers on offer.
struct Answer {
    int number;
    bool operator==(const Answer&) const = default;
};
// `farewell`: end the talk. Any action that takes time ends it too.
struct Farewell {
    bool operator==(const Farewell&) const = default;
};
// `study`, `study X Y`, `study L`: set off the look triggers of the place, a cell or an item. Refused if none would
// fire.
struct Inspect {
    std::variant<std::monostate, Point, Letter> what{};
    bool operator==(const Inspect&) const = default;
};
// `talent KEY`
struct Choose {
    TalentId talent;
    bool operator==(const Choose&) const = default;
};
// `enchant L`
struct Enchant {
    Letter item;
    bool operator==(const Enchant&) const = default;
};

}  // namespace action

using Action = std::variant<action::Wait, action::Step, action::Pickup, action::Buy, action::Descend, action::Attack,
                            action::Close, action::Equip, action::Remove, action::Drop, action::Use, action::Throw,
                            action::Cast, action::Skill, action::Operate, action::Talk, action::Answer,
                            action::Farewell, action::Inspect, action::Choose, action::Enchant>;

struct Command {
    ActorId actor{};
    Action action;
    bool operator==(const Command&) const = default;
};

ARK_ENUM(Refusal, run_over, not_your_turn, blocked, locked, sealed, rooted, afraid, silenced, nothing_here, for_sale,
         cannot_afford, pack_full, no_stairs, way_barred, no_such_item, not_wearable, already_worn, not_worn,
         not_usable, not_throwable, no_charges, already_known, needs_target, takes_no_target, no_target, out_of_sight,
         out_of_range, nothing_to_close, doorway_blocked, nothing_happens, unknown_rune, no_mana, unknown_skill,
         not_ready, wrong_moment, no_reply, not_talking, no_such_answer, not_offered, no_enchantment, not_enchantable)

// The time that a command would take, or why it is refused.
struct Verdict {
    std::optional<Refusal> refusal;
    Tick cost = 0;

    bool accepted() const { return !refusal; }
};

// The same in every language, without the final `!` of recordings.
std::string canonical_line(const Content& content, const Action& action);
// The exact inverse: lower case, single spaces.
std::optional<Action> parse_canonical(const Content& content, std::string_view line);

constexpr char letter_char(Letter letter) { return static_cast<char>('a' + static_cast<int>(letter)); }

}  // namespace ark
