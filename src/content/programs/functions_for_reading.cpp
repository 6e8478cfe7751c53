#include "content/programs/game_library.hpp"
#include "script/vm/operations.hpp"

// The functions by which a script reads the world and the dice.
namespace ark::programs {
namespace {

script::Value make_cell(const script::Call& call) { return map_of(call.work, {{"x", call[0]}, {"y", call[1]}}); }

script::Value make_grid(const script::Call& call) {
    const std::int64_t width = call[0].number();
    const std::int64_t height = call[1].number();
    if (std::min(width, height) < 1 || std::max(width, height) > max_map_side)
        return call.work.fail("the sides of a grid go from 1 to " + std::to_string(max_map_side));
    const std::vector<script::Value> row(static_cast<std::size_t>(width), call[2]);
    std::vector<script::Value> rows;
    while (std::ssize(rows) < height && call.work.pay(row.size())) rows.push_back(script::new_list_of(call.work, row));
    return script::new_list_of(call.work, rows);
}

constexpr auto dice_declarations = std::to_array<script::Declaration>({
    {R"x('' A number from `low` to `high`, by the run's seeded dice.
        '' @code
        '' pips = roll(1, 6)
        fun roll(low: number, high: number): number)x",
     script::Effect::acts, ask_the_game},
    {R"x('' True that many times in a hundred.
        '' @code
        '' if chance(100) then say("Always.")         ' Always.
        fun chance(percent: number): boolean)x",
     script::Effect::acts, ask_the_game},
    {R"x('' One of the items, by the dice.
        '' @code
        '' prize = pick(["dart", "dagger"])
        fun pick(items: list): any)x",
     script::Effect::acts, ask_the_game},
    {R"x('' Puts the items in an order that the dice choose.
        '' @code
        '' cards = [1, 2, 3]
        '' shuffle(cards)
        fun shuffle(items: list))x",
     script::Effect::acts, ask_the_game},
});

constexpr auto map_declarations = std::to_array<script::Declaration>({
    {R"x('' A cell, counted from 0 at the top left.
        '' @code
        '' corner = xy(3, 4)
        '' say(corner.x)                              ' 3
        fun xy(x: number, y: number): map)x",
     script::Effect::makes, make_cell},
    {R"x('' A list of rows, each a list of that value. A `generate` hook can return one that holds characters.
        '' @code
        '' rows = grid(3, 2, "#")
        '' rows[1][2] = "."
        '' say(join(rows[1]))                         ' ##.
        fun grid(width: number, height: number, value): list)x",
     script::Effect::makes, make_grid},
    {R"x('' The cell of a creature or a spot.
        '' @code
        '' say(position("lever") = xy(7, 1))          ' true
        fun position(where): map)x",
     script::Effect::makes, ask_the_game},
    {R"x('' In steps, as the crow flies. A diagonal counts as one.
        '' @code
        '' say(distance(hero, "goblin"))              ' 4
        fun distance(where, to): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' The cell so many steps away. It may be outside the map.
        '' @param direction "north", "southwest" and so on
        '' @code
        '' say(beside(hero, "east", 2).x)             ' 3
        fun beside(where, direction: text, [steps: number]): map)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The direction that points most nearly from one place at another; "" if they are the same.
        '' @code
        '' say(direction(hero, "lever"))              ' east
        fun direction(where, to): text)x",
     script::Effect::none, ask_the_game},
    {R"x('' The cells of a straight line, without its start. It ends early at what blocks sight.
        '' @code
        '' say(len(line(hero, "goblin")))             ' 4
        fun line(where, to): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The cells in one direction, without the start, up to the first solid one.
        '' @code
        '' say(len(ray(hero, "south")))               ' 1
        fun ray(where, direction: text, [length: number]): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The cells that can be seen from there within a radius of up to 8, the middle included.
        '' @code
        '' say(has(around(hero, 1), xy(2, 2)))        ' true
        fun around(where, radius: number): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The cells of a shortest walk, without its start; none if there is no way. It goes through doors that need no key and through creatures, and round chasms and hazards.
        '' @code
        '' say(len(path(hero, "lever")))              ' 6
        fun path(where, to): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' All cells of this place that have the spot.
        '' @code
        '' say(len(spot_cells("gate")))               ' 1
        fun spot_cells(spot: text): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The id of the terrain there; "" outside the map.
        '' @code
        '' say(terrain_at(xy(0, 0)))                  ' wall
        fun terrain_at(where): text)x",
     script::Effect::none, ask_the_game},
    {R"x('' Whether the cell is neither solid nor a chasm, and nobody is on it.
        '' @code
        '' say(is_free(xy(2, 1)))                     ' true
        fun is_free(where): boolean)x",
     script::Effect::none, ask_the_game},
    {R"x('' Whether the cell stops steps, as walls and shut doors do. All outside the map does.
        '' @code
        '' say(is_solid("gate"))                      ' true
        fun is_solid(where): boolean)x",
     script::Effect::none, ask_the_game},
    {R"x('' Who is on the cell; 0 if nobody is.
        '' @code
        '' say(creature_at(xy(1, 1)) = hero)          ' true
        fun creature_at(where): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' The ids of the items that lie on the cell.
        '' @code
        '' drop("dart", "lever")
        '' say(join(items_at("lever")))               ' dart
        fun items_at(where): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The columns of this place.
        '' @code
        '' say(map_width())                           ' 9
        fun map_width(): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' The rows of this place.
        '' @code
        '' say(map_height())                          ' 4
        fun map_height(): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' The id of the place that the heroes are in.
        '' @code
        '' if place() = "cellar" then say("It drips.")
        fun place(): text)x",
     script::Effect::none, ask_the_game},
    {R"x('' The depth of that place.
        '' @code
        '' say(depth())                               ' 1
        fun depth(): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' The turns that the run has lasted. A mind cannot ask, since it is shown a turn before it acts.
        '' @code
        '' say(turn())                                ' 0
        fun turn(): number)x",
     script::Effect::none, ask_the_game},
});

constexpr auto creature_declarations = std::to_array<script::Declaration>({
    {R"x('' The heroes who are alive.
        '' @code
        '' say(len(heroes()))                         ' 1
        fun heroes(): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The living monsters of this place, or only those of one kind.
        '' @code
        '' say(len(creatures("goblin")))              ' 1
        fun creatures([monster: text]): list)x",
     script::Effect::makes, ask_the_game},
    {R"x('' The id of a monster's kind or a hero's class; "" for nobody.
        '' @code
        '' say(kind(creature_at(xy(5, 1))))           ' goblin
        fun kind(who: number or text): text)x",
     script::Effect::none, ask_the_game},
    {R"x('' Whether it is a hero.
        '' @code
        '' say(is_hero("goblin"))                     ' false
        fun is_hero(who: number or text): boolean)x",
     script::Effect::none, ask_the_game},
    {R"x('' Whether it is alive, and in this place.
        '' @code
        '' say(is_alive("goblin"))                    ' true
        fun is_alive(who: number or text): boolean)x",
     script::Effect::none, ask_the_game},
    {R"x('' Its health now; 0 if it is dead or gone.
        '' @code
        '' say(health(hero) > 0)                      ' true
        fun health(who: number or text): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' Its health when unhurt.
        '' @code
        '' say(full_health(hero) - health(hero))      ' 0
        fun full_health(who: number or text): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' "foe", "ally" or "neutral".
        '' @code
        '' say(side("goblin"))                        ' foe
        fun side(who: number or text): text)x",
     script::Effect::none, ask_the_game},
    {R"x('' "asleep", "wander", "chase" or "flee".
        '' @code
        '' say(mood("goblin"))                        ' asleep
        fun mood(who: number or text): text)x",
     script::Effect::none, ask_the_game},
    {R"x('' Whether it has the status.
        '' @code
        '' say(is_under(hero, "bleed"))               ' false
        fun is_under(who: number or text, status: text): boolean)x",
     script::Effect::none, ask_the_game},
    {R"x('' How much it has of a resource.
        '' @code
        '' say(points(hero, "scars"))                 ' 0
        fun points(who: number or text, resource: text): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' Whether the first has the second in sight.
        '' @code
        '' say(can_see(hero, "goblin"))               ' true
        fun can_see(who: number or text, whom: number or text): boolean)x",
     script::Effect::none, ask_the_game},
});

}  // namespace

std::span<const script::Declaration> dice_functions() { return dice_declarations; }
std::span<const script::Declaration> map_functions() { return map_declarations; }
std::span<const script::Declaration> creature_functions() { return creature_declarations; }

}  // namespace ark::programs
