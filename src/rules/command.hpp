#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/grid/geometry.hpp"
#include "world/values.hpp"

// What a hero can be told to do, why it may be refused, and the line that stands for it in logs and on pipes.
namespace ark {

struct Content;

// Each comment gives the canonical line. L is a pack letter; X Y is a cell.
namespace action {

// `north`: step, attack or talk to what is there, trade places with an ally, or open or use the cell.
struct Step {
    static constexpr std::string_view tag = "step";
    Direction direction;
    ARK_FIELDS(Step, direction);
};
// `wait`
struct Wait {
    static constexpr std::string_view tag = "wait";
    ARK_NO_FIELDS(Wait);
};
// `pickup`: all that lies here and is nobody's.
struct Pickup {
    static constexpr std::string_view tag = "pickup";
    ARK_NO_FIELDS(Pickup);
};
// `buy`: the ware that lies here.
struct Buy {
    static constexpr std::string_view tag = "buy";
    ARK_NO_FIELDS(Buy);
};
// `descend`: take the stairs or exit here.
struct Descend {
    static constexpr std::string_view tag = "descend";
    ARK_NO_FIELDS(Descend);
};
// `attack X Y`, `attack X Y with L`
struct Attack {
    static constexpr std::string_view tag = "attack";
    Point target;
    std::optional<Letter> with{};
    ARK_FIELDS(Attack, target, with);
};
// `close X Y`
struct Close {
    static constexpr std::string_view tag = "close";
    Point target;
    ARK_FIELDS(Close, target);
};
// `equip L`
struct Equip {
    static constexpr std::string_view tag = "equip";
    Letter item;
    ARK_FIELDS(Equip, item);
};
// `remove L`
struct Remove {
    static constexpr std::string_view tag = "remove";
    Letter item;
    ARK_FIELDS(Remove, item);
};
// `drop L`: the whole stack.
struct Drop {
    static constexpr std::string_view tag = "drop";
    Letter item;
    ARK_FIELDS(Drop, item);
};
// `use L`, `use L X Y`: drink, read or aim it; or use it on a door, spot or creature within a step.
struct Use {
    static constexpr std::string_view tag = "use";
    Letter item;
    std::optional<Point> target{};
    ARK_FIELDS(Use, item, target);
};
// `throw L X Y`
struct Throw {
    static constexpr std::string_view tag = "throw";
    Letter item;
    Point target;
    ARK_FIELDS(Throw, item, target);
};
// `cast FORM ELEMENT`, `cast FORM ELEMENT X Y`
struct Cast {
    static constexpr std::string_view tag = "cast";
    FormId form;
    ElementId element;
    std::optional<Point> target{};
    ARK_FIELDS(Cast, form, element, target);
};
// `skill KEY`, `skill KEY X Y`
struct Skill {
    static constexpr std::string_view tag = "skill";
    AbilityId ability;
    std::optional<Point> target{};
    ARK_FIELDS(Skill, ability, target);
};
// `operate X Y`: use the spot on or beside the hero's cell.
struct Operate {
    static constexpr std::string_view tag = "operate";
    Point target;
    ARK_FIELDS(Operate, target);
};
// `talk X Y`
struct Talk {
    static constexpr std::string_view tag = "talk";
    Point target;
    ARK_FIELDS(Talk, target);
};

// `pass L X Y`: hand the whole stack to the hero beside.
struct Pass {
    static constexpr std::string_view tag = "pass";
    Letter item;
    Point target;
    ARK_FIELDS(Pass, item, target);
};
// `revive X Y`: give half of one's health to the fallen hero on or beside one's cell.
struct Revive {
    static constexpr std::string_view tag = "revive";
    Point target;
    ARK_FIELDS(Revive, target);
};

// `do VERB`, `do VERB WORDS`: a verb that a script has added.
struct Verb {
    static constexpr std::string_view tag = "do";
    std::string verb;
    std::string words{};
    ARK_FIELDS(Verb, verb, words);
};
// `say WORDS`: for a script to hear.
struct Say {
    static constexpr std::string_view tag = "say";
    std::string words;
    ARK_FIELDS(Say, words);
};

// The rest take no time.

// `reply WORDS`: to a script that asks for a text or a number.
struct Reply {
    static constexpr std::string_view tag = "reply";
    std::string words;
    ARK_FIELDS(Reply, words);
};
// `press NAME`: a button of a script's screen.
struct Press {
    static constexpr std::string_view tag = "press";
    std::string name;
    ARK_FIELDS(Press, name);
};
// `click X Y`: a cell of a script's screen.
struct Click {
    static constexpr std::string_view tag = "click";
    Point cell;
    ARK_FIELDS(Click, cell);
};
// `answer N`: from 1, among the answers on offer.
struct Answer {
    static constexpr std::string_view tag = "answer";
    int number;
    ARK_FIELDS(Answer, number);
};
// `farewell`: end the talk, or leave a script's prompt. Any action that takes time ends it too.
struct Farewell {
    static constexpr std::string_view tag = "farewell";
    ARK_NO_FIELDS(Farewell);
};
// `study`, `study X Y`, `study L`: set off the look triggers of the place, a cell or an item. Refused if none would
// fire.
struct Inspect {
    static constexpr std::string_view tag = "study";
    std::variant<std::monostate, Point, Letter> what{};
    ARK_FIELDS(Inspect, what);
};
// `talent KEY`
struct Choose {
    static constexpr std::string_view tag = "talent";
    TalentId talent;
    ARK_FIELDS(Choose, talent);
};
// `enchant L`
struct Enchant {
    static constexpr std::string_view tag = "enchant";
    Letter item;
    ARK_FIELDS(Enchant, item);
};
// `agree`, `agree N`: vote for the exit that leads the vote, or as the Nth hero has.
struct Agree {
    static constexpr std::string_view tag = "agree";
    std::optional<int> hero{};
    ARK_FIELDS(Agree, hero);
};
// `stay`: take a vote back.
struct Stay {
    static constexpr std::string_view tag = "stay";
    ARK_NO_FIELDS(Stay);
};

// These two come from a room, and never from a player.

// `join CLASS`: a new hero comes in the next seat, or a new player takes one over that is away or gone.
struct Join {
    static constexpr std::string_view tag = "join";
    ClassId class_;
    ARK_FIELDS(Join, class_);
};
// `presence away`
struct Attend {
    static constexpr std::string_view tag = "presence";
    Presence presence;
    ARK_FIELDS(Attend, presence);
};

}  // namespace action

using Action =
    std::variant<action::Wait, action::Step, action::Pickup, action::Buy, action::Descend, action::Attack,
                 action::Close, action::Equip, action::Remove, action::Drop, action::Use, action::Throw, action::Cast,
                 action::Skill, action::Operate, action::Talk, action::Answer, action::Farewell, action::Inspect,
                 action::Choose, action::Enchant, action::Pass, action::Revive, action::Agree, action::Stay,
                 action::Join, action::Attend, action::Verb, action::Say, action::Reply, action::Press, action::Click>;

inline bool changes_seat(const Action& action) {
    return std::holds_alternative<action::Join>(action) || std::holds_alternative<action::Attend>(action);
}

struct Command {
    ActorId actor{};
    Action action;
    std::string name{};  // Of a hero who joins.
    ARK_FIELDS(Command, actor, action, name);
};

// The last four are given by a room. `overtaken`: the game moved on before the command came.
ARK_ENUM(Refusal, run_over, not_your_turn, blocked, locked, sealed, rooted, afraid, silenced, nothing_here, for_sale,
         cannot_afford, pack_full, no_stairs, way_barred, no_such_item, not_wearable, already_worn, not_worn,
         not_usable, not_throwable, no_charges, already_known, needs_target, takes_no_target, no_target, out_of_sight,
         out_of_range, nothing_to_close, doorway_blocked, nothing_happens, unknown_rune, no_mana, unknown_skill,
         not_ready, wrong_moment, no_reply, not_talking, no_such_answer, not_offered, no_enchantment, not_enchantable,
         relics_full, bound, no_resource, fallen, no_friend, nobody_fallen, too_weak, friend_full, no_vote, in_danger,
         no_seat, not_asked, no_such_number, unfit_words, overtaken, paused, only_watching, disconnected)

// The time that a command would take, or why it is refused.
struct Verdict {
    std::optional<Refusal> refusal;
    Tick cost = 0;

    bool accepted() const { return !refusal; }
};

// In a party, whether it waits for the hero's turn. Talk, talents, enchanting and votes never do.
inline bool takes_a_turn(const Action& action, const Verdict& verdict) {
    return verdict.cost > 0 || std::holds_alternative<action::Skill>(action);
}

inline constexpr std::size_t longest_words = 200;  // In bytes.
// Typed text as an action may hold it: with single spaces, no controls, and cut to that length.
std::string tidy_words(std::string_view typed);

// The same in every language, without the final `!` of recordings.
std::string canonical_line(const Content& content, const Action& action);
// The exact inverse: single spaces, and lower case but for a player's own words.
std::optional<Action> parse_canonical(const Content& content, std::string_view line);

constexpr char letter_char(Letter letter) { return static_cast<char>('a' + static_cast<int>(letter)); }

}  // namespace ark
