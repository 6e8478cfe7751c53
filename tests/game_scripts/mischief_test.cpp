#include "game_scripts/stage.hpp"
#include "support/sample_size.hpp"

// Scripts that do whatever they can, at every moment of real games.
namespace ark::test {
namespace {

constexpr std::string_view mischief = R"(calls = 0
fun somebody(me, other)
  return pick([me, other, pick(heroes()), creature_at(nearby())])
endfun
fun nearby()
  return pick(around(pick(heroes()), 3))
endfun
fun meddle(me, other)
  global calls
  if len(heroes()) = 0 or not chance(35) then return
  calls = calls + 1
  who = somebody(me, other)
  deed = roll(0, 15)
  if deed = 0 then hurt(who, roll(1, 40), pick(["", "fire", "spark"]))
  if deed = 1 then teleport(who, nearby())
  if deed = 2 then walk(who, nearby())
  if deed = 3 and not is_hero(who) then dismiss(who)
  if deed = 4 and len(creatures()) < 40 then spawn("goblin", nearby())
  if deed = 5 then set_terrain(nearby(), pick(["wall", "floor", "door", "fire", "deep_water", "blink_trap"]))
  if deed = 6 then set_side(who, pick(["foe", "ally", "neutral"]))
  if deed = 7 then announce(around(nearby(), 1), 2, "", roll(1, 3))
  if deed = 8 then afflict(who, pick(["bleed", "confused", "hasted", "frozen"]), 2)
  if deed = 9 then effect({"do": pick(["push", "swap", "dash", "blink", "split", "strike", "perish"])}, nearby(), who)
  if deed = 10 then take(pick(["dart", "dagger"]), 99)
  if deed = 11 then give(pick(["dart", "dagger"]))
  if deed = 12 and chance(20) then choose("?", [1, 2])
  if deed = 13 and chance(20) then sleep(roll(1, 3))
  if deed = 14 and chance(3) then travel(place())
  if deed = 15 then heal(pick(heroes()), 20)
endfun
on damage
  return amount + (turn() + me) mod 3 - 1
endon
on mind goblin
  if other = 0 then return go_to(hero)
  if health(me) mod 2 = 0 then return attack(other)
  return flee_from(other)
endon
)";

Library mischievous_library() {
    using enum TriggerEvent;
    std::string script{mischief};
    const auto add = [&](const std::string& heading) { script += "on " + heading + "\nmeddle(me, other)\nendon\n"; };
    for (const TriggerEvent event : values_of<TriggerEvent>) {
        const std::string name{name_of(event)};
        if (!EnumSet{pickup, drop, use, talk, kill, wake}.has(event)) add(name);
        if (EnumSet{pickup, drop, use, look}.has(event)) add(name + " dart, dagger");
        if (!EnumSet{pickup, drop, enter}.has(event) && event < cast) add(name + " goblin");
    }
    return with_script(script);
}

}  // namespace

TEST_CASE("whatever scripts do in a game, it saves, loads and replays, and no hero loses more than is fair") {
    const Library library = mischievous_library();
    const Content& content = library.content;
    int commands = 0;
    for (std::uint32_t seed = 1; seed <= number_from_environment("ARKANUM_SCRIPT_GAMES", 6); ++seed) {
        INFO("seed " << seed);
        Setup setup = setup_of(seed, content);
        if (seed % 3 == 0) setup.heroes.push_back(setup.heroes.front());
        run::Run run{content, setup};
        Rambler rambler{seed, 30};
        for (; run.commands() < 150 && !run.has_ended(); ++commands) {
            const ActorId hero = next_to_act(run.state()).value_or(hero_actor(0));
            const View view = run.view(hero);
            const Action action = rambler.choose(view);
            const int taken = view.statistics().damage_taken;
            const int fair = std::max({view.risk(), view.risk(action), view.hero().body.stats.health / 3});
            if (!run.play({hero, action}).accepted()) continue;
            if (!view.is_party()) REQUIRE(view.statistics().damage_taken - taken <= fair);
            for (const Event& event : run.events())
                if (const auto* failed = std::get_if<event::ScriptFailed>(&event.what))
                    FAIL(failed->line << ": " << failed->cause);
            if (run.commands() % 5 == 0)
                REQUIRE(*must(snapshot_in(content, save_of(run, run::SaveParts::state))).moment.state == run.state());
        }
        CHECK(code_of(verify_with(content, run.recording())) == "none");
        CHECK(find_by(run.state().scripts.programs, &ProgramState::file, "trial/main.ark") != nullptr);
    }
    CHECK(commands > 300);
}

}  // namespace ark::test
