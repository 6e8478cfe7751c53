#pragma once

#include "base/strings.hpp"
#include "run/results.hpp"
#include "support/scripted.hpp"
#include "world/state.hpp"

namespace ark::test {

using Said = std::vector<std::string>;

// The room that the reference page describes.
inline constexpr std::string_view stage_toml = R"(
[campaign.trial]
start = "yard"
classes = ["fighter"]
keeps_places = true

[place.yard]
map = '''
#########
#@...g.L#
#.......#
####G####
'''
legend.g = { monster = "goblin" }
legend.L = { spot = "lever" }
legend.G = { terrain = "gate", spot = "gate" }

[place.cellar]
map = '''
#####
#@.>#
#####
'''
legend.">" = { terrain = "stairs" }
legend.w = { monster = "watchman", state = "wander" }
legend.d = { item = "dagger", for_sale = true }
legend.p = { spot = "post" }
legend.b = { monster = "brute", state = "chase" }

[monster.watchman]
glyph = "w"
health = 30
side = "neutral"

[monster.brute]
glyph = "b"
health = 200
damage = 2
abilities = ["glare"]

[ability.glare]
shape = "beam"
range = 6
cooldown = 3
when = { has = ["bell_rung"] }
effects = [{ do = "damage", amount = 2, element = "force" }]

[extend.monster.goblin]
abilities = ["bellow"]

[spot.lever]
[spot.gate]
[spot.post]
[flag.bell_rung]

[script.ring_bell]
effects = [{ do = "set", flag = "bell_rung" }]

[dialogue.greeting]
text = "trial.greeting"
)";

inline std::vector<PackSource::File> stage_files(std::string script, std::string toml = {}) {
    return {{"pack.toml", "id = 'trial'\nversion = '1'\ncampaign = 'trial'\n"},
            {"locales/en.toml", "trial.greeting = 'Good day.'\n"},
            {"main.ark", std::move(script)},
            {"main.toml", std::string{stage_toml}},
            {"more.toml", std::move(toml)}};
}

// A hook that makes this the first place.
inline std::string starting_in(std::string_view rows) {
    return "on generate cellar\nreturn " + std::string{rows} + "\nendon\non start\ntravel(\"cellar\")\nendon\n";
}

// A run of a script. Before each command it is also saved, and loaded into a new run on content that was loaded
// apart. That one must give the same events and the same state.
class Stage {
public:
    explicit Stage(const std::string& script, const std::string& toml = {}, int heroes = 1)
        : Stage(stage_files(script, toml), heroes) {}
    explicit Stage(const std::vector<PackSource::File>& files, int heroes = 1, std::uint32_t seed = 7)
        : library(with_files(files)), twin_(with_files(files)), run(library.content, setup(heroes, seed)) {
        hear();
    }

    const Content& content() const { return library.content; }
    const State& state() const { return run.state(); }
    View view(std::size_t seat = 0) const { return run.view(hero_actor(seat)); }
    const Actor& hero(std::size_t seat = 0) const { return state().here.actors.at(seat); }
    const Actor& monster(std::size_t index = 0) const { return hero(state().heroes.size() + index); }
    const Prompt& prompt(std::size_t seat = 0) const {
        REQUIRE(view(seat).prompt() != nullptr);
        return *view(seat).prompt();
    }
    std::string variable(std::string_view name) const {
        const std::vector<SeenVariable> all = view().script_variables();
        const SeenVariable* found = find_by(all, &SeenVariable::name, name);
        return found != nullptr ? found->value : "?";
    }

    std::optional<Refusal> attempt(std::string_view line, std::size_t seat = 0) {
        INFO(line);
        const std::optional<Action> action = parse_canonical(content(), line);
        REQUIRE(action.has_value());
        const Command command{hero_actor(seat), action.value_or(Action{})};
        run::Run loaded = run::run_of(must(snapshot_in(twin_.content, save_of(run, run::SaveParts::state))));
        REQUIRE(loaded.state() == state());
        const Verdict verdict = run.play(command);
        REQUIRE(loaded.play(command).refusal == verdict.refusal);
        REQUIRE(loaded.hash() == run.hash());
        if (!verdict.accepted()) return verdict.refusal;
        REQUIRE(std::ranges::equal(loaded.events(), run.events()));
        hear();
        return std::nullopt;
    }

    // Gives what the last of them said.
    const Said& play(std::string_view line, int times = 1, std::size_t seat = 0) {
        for (int i = 0; i < times; ++i) {
            const std::optional<Refusal> refusal = attempt(line, seat);
            INFO(line << ": " << (refusal ? name_of(*refusal) : ""));
            REQUIRE_FALSE(refusal.has_value());
        }
        return said;
    }

    Library library;
    Said said;  // By the last command. A failure reads "LINE: cause".

private:
    Setup setup(int heroes, std::uint32_t seed) const {
        const CampaignId campaign = content().tuning.campaign;
        const HeroSetup mira{"Mira", content()[campaign].classes.front()};
        return {campaign, seed, std::vector(static_cast<std::size_t>(heroes), mira)};
    }

    void hear() {
        said.clear();
        for (const Event& event : run.events()) {
            if (const auto* failed = std::get_if<event::ScriptFailed>(&event.what))
                said.push_back(std::to_string(failed->line) + ": " + failed->cause);
            if (const auto* sound = std::get_if<event::Sounded>(&event.what); sound != nullptr && sound->asset)
                said.push_back((sound->music ? "[Music: " : "[Sound: ") + *sound->asset + ']');
            const auto* spoken = std::get_if<event::ScriptSaid>(&event.what);
            if (spoken == nullptr) continue;
            std::string& line = said.emplace_back(spoken->text.text);
            for (const ScriptArgument& argument : spoken->text.arguments)
                line = replaced(line, '{' + argument.name + '}',
                                argument.number ? std::to_string(*argument.number) : argument.text);
        }
    }

    Library twin_;

public:
    run::Run run;
};

}  // namespace ark::test
