#include "content/programs/game_library.hpp"
#include "script/vm/operations.hpp"
#include "script/vm/texts.hpp"

// The functions by which a script changes the world, and those that make a mind's orders.
namespace ark::programs {
namespace {

// The rules read it in scripts/minds.cpp.
script::Value make_order(const script::Call& call) {
    const script::Value name = script::new_text(call.work, call.builtin.name);
    return map_of(call.work, {{"order", name}, {"with", script::new_list_of(call.work, call.arguments)}});
}

constexpr auto hero_declarations = std::to_array<script::Declaration>({
    {R"x('' The gold in the purse, which a party shares.
        '' @code
        '' say(gold())                                ' 0
        fun gold(): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' Adds up to 9,999 gold, or takes as much of a negative amount as there is.
        '' @code
        '' add_gold(25)
        '' say(gold())                                ' 25
        fun add_gold(amount: number))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Takes the gold and gives true; or, if there is too little, takes none and gives false.
        '' @code
        '' if not pay(5) then say("No coin, no ride.")   ' No coin, no ride.
        fun pay(amount: number): boolean)x",
     script::Effect::acts, ask_the_game},
    {R"x('' How many of the item the hero has.
        '' @code
        '' say(carried("crossbow"))                   ' 0
        fun carried(item: text): number)x",
     script::Effect::none, ask_the_game},
    {R"x('' Puts an item into the hero's pack, or at the hero's feet if that is full.
        '' @code
        '' give("crossbow")
        '' say(carried("crossbow"))                   ' 1
        fun give(item: text, [count: number]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Takes an item out of the hero's pack, if it is there.
        '' @code
        '' give("crossbow")
        '' take("crossbow")
        '' say(carried("crossbow"))                   ' 0
        fun take(item: text, [count: number]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Whether a flag is set. Flags are declared in TOML, and are what files, conditions and quests share.
        '' @code
        '' say(flag("bell_rung"))                     ' false
        fun flag(flag: text): boolean)x",
     script::Effect::none, ask_the_game},
    {R"x('' Sets a flag.
        '' @code
        '' set_flag("bell_rung")
        '' say(flag("bell_rung"))                     ' true
        fun set_flag(flag: text))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Clears a flag.
        '' @code
        '' set_flag("bell_rung")
        '' clear_flag("bell_rung")
        '' say(flag("bell_rung"))                     ' false
        fun clear_flag(flag: text))x",
     script::Effect::acts, ask_the_game},
});

constexpr auto deed_declarations = std::to_array<script::Declaration>({
    {R"x('' Does damage at once. Armour softens it unless it has an element. It takes at most a third of a hero's health, and never the last of it: see `announce`.
        '' @code
        '' hurt("goblin", 99, "fire")
        '' say(is_alive("goblin"))                    ' false
        fun hurt(who: number or text, amount: number, [element: text]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Marks cells. When the heroes have had time to step aside, whoever is on one takes the damage. It can kill.
        '' @param cells a list of up to 512, or one; those that are solid or outside the map are left out
        '' @param element "" for none
        '' @param turns that the heroes get; else 1
        '' @code
        '' announce(ray("goblin", "west"), 6, "fire")
        fun announce(cells, amount: number, [element: text], [turns: number]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Gives health back.
        '' @code
        '' hurt("goblin", 2)
        '' heal("goblin", 2)
        '' say(health("goblin") = full_health("goblin"))   ' true
        fun heal(who: number or text, amount: number))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Gives a status for so many turns.
        '' @code
        '' afflict("goblin", "bleed", 5)
        '' say(is_under("goblin", "bleed"))           ' true
        fun afflict(who: number or text, status: text, turns: number))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Ends a status, or every harmful one.
        '' @code
        '' afflict(hero, "bleed", 5)
        '' cure(hero)
        '' say(is_under(hero, "bleed"))               ' false
        fun cure(who: number or text, [status: text]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Brings a monster onto or near a cell, and gives it; 0 if there is no room, or there are 99 of its kind.
        '' @code
        '' newcomer = spawn("goblin", "lever")
        '' say(position(newcomer).x)                  ' 7
        fun spawn(monster: text, where): number)x",
     script::Effect::acts, ask_the_game},
    {R"x('' Takes a monster off the map, without a death.
        '' @code
        '' dismiss("goblin")
        '' say(len(creatures()))                      ' 0
        fun dismiss(who: number or text))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Makes a monster a "foe", an "ally" or "neutral".
        '' @code
        '' set_side("goblin", "ally")
        '' say(side("goblin"))                        ' ally
        fun set_side(who: number or text, side: text))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Has a creature take one step on its way there, at once, or open the door in its way. False if it cannot.
        '' @code
        '' walk("goblin", "lever")
        '' say(position("goblin").x)                  ' 6
        fun walk(who: number or text, where): boolean)x",
     script::Effect::acts, ask_the_game},
    {R"x('' Puts a creature on a cell, or on the nearest free one. False if there is none within four steps.
        '' @code
        '' teleport(hero, xy(2, 2))
        '' say(position(hero).y)                      ' 2
        fun teleport(who: number or text, where): boolean)x",
     script::Effect::acts, ask_the_game},
    {R"x('' Changes the terrain. A cell that somebody is on never becomes solid.
        '' @param cells one, a list of them, or a spot with all its cells
        '' @code
        '' set_terrain(xy(2, 2), "wall")
        '' say(is_solid(xy(2, 2)))                    ' true
        fun set_terrain(cells, terrain: text))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Opens doors and gates, locked or not.
        '' @code
        '' open("gate")
        '' say(is_solid("gate"))                      ' false
        fun open(cells))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Lays a new item on the floor.
        '' @code
        '' drop("dart", hero, 3)
        fun drop(item: text, where, [count: number]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Runs a `[script.ID]` of TOML on a cell, or else on the hero's.
        '' @code
        '' run("ring_bell")
        '' say(flag("bell_rung"))                     ' true
        fun run(script: text, [where]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Calls a function of any file, as TOML does, once this call has ended or begun to wait.
        '' @param function as in "ring", or "bell.ring" for the one in bell.ark
        '' @code
        '' on start
        ''   call("ring")
        '' endon
        '' fun ring(hero)
        ''   say("For " & name(hero) & ".")           ' For Mira.
        '' endfun
        fun call(function: text))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Applies any [general effect](modding-reference.md#effects), with the keys that it has in TOML.
        '' @param cells its targets; else the hero's cell
        '' @param by who does it, and whom a push is away from; else `me`
        '' @code
        '' effect({"do": "push", "distance": 2}, "goblin", hero)
        '' say(position("goblin").x)                  ' 7
        fun effect(fields: map, [cells], [by: number or text]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Leaves for another place, once this call has ended or begun to wait. In a party it is the hero's vote.
        '' @param spot to arrive at; else that place's start
        '' @code
        '' travel("cellar")
        '' sleep(1)
        '' say(place())                               ' cellar
        fun travel(place: text, [spot: text]))x",
     script::Effect::acts, ask_the_game},
    {R"x('' Wins the run.
        '' @param ending the key of a message; else the campaign's
        '' @code
        '' win()
        fun win([ending: text]))x",
     script::Effect::acts, ask_the_game},
});

constexpr auto mind_declarations = std::to_array<script::Declaration>({
    {R"x('' Take a step on the way there.
        '' @code
        '' on mind goblin
        ''   return go_to("lever")
        '' endon
        fun go_to(where): map)x",
     script::Effect::makes, make_order},
    {R"x('' Take a step away from there.
        '' @code
        '' on mind goblin
        ''   return flee_from(hero)
        '' endon
        fun flee_from(where): map)x",
     script::Effect::makes, make_order},
    {R"x('' Strike an enemy that it has noticed, or else go towards it. A big blow is announced, as ever.
        '' @code
        '' on mind goblin
        ''   if other <> 0 then return attack(other)
        '' endon
        fun attack(who: number or text): map)x",
     script::Effect::makes, make_order},
    {R"x('' Announce one of its own abilities, aimed there. While it cannot, as during a cooldown, its usual mind decides.
        '' @code
        '' on mind goblin
        ''   return use_ability("bellow", me)
        '' endon
        fun use_ability(ability: text, where): map)x",
     script::Effect::makes, make_order},
    {R"x('' Do nothing this turn.
        '' @code
        '' on mind goblin
        ''   if not flag("bell_rung") then return stay()
        '' endon
        fun stay(): map)x",
     script::Effect::makes, make_order},
});

}  // namespace

std::span<const script::Declaration> hero_functions() { return hero_declarations; }
std::span<const script::Declaration> deed_functions() { return deed_declarations; }
std::span<const script::Declaration> mind_functions() { return mind_declarations; }

}  // namespace ark::programs
