#pragma once

#include "autoplay/auto_action.hpp"
#include "base/dice.hpp"
#include "content/builtin.hpp"
#include "run/run.hpp"
#include "support/next_to_act.hpp"

// Runs to save and replay, for tests, fuzzers and benchmarks.
namespace ark::test {

inline const Content& core() { return builtin_library().content; }

// Classes take turns by seed.
inline Setup setup_of(std::uint32_t seed, const Content& content = core(), std::string name = "Мира") {
    const std::vector<ClassId>& classes = content[content.tuning.campaign].classes;
    return {content.tuning.campaign, seed, {{std::move(name), classes[seed % classes.size()]}}};
}

inline run::Run new_run(std::uint32_t seed, const Content& content = core()) {
    return {content, setup_of(seed, content)};
}

// Explores, fights and descends, and now and then does anything at all.
class Rambler {
public:
    explicit Rambler(std::uint32_t seed, int whim_percent = 15) : dice_{seed}, whim_percent_(whim_percent) {}

    Action choose(const View& view) {
        if (!dice_.chance(whim_percent_)) {
            if (const autoplay::Next next = autoplay::fight(view); std::holds_alternative<Action>(next))
                return std::get<Action>(next);
            if (view.check(action::Descend{}).accepted()) return action::Descend{};
            const autoplay::Next next = autoplay::AutoAction::explore(view).next(view, {});
            if (std::holds_alternative<Action>(next)) return std::get<Action>(next);
        }
        const std::vector<Action> legal = view.legal();
        return dice_.pick(legal);
    }

    // So many accepted commands, or fewer if the run ends.
    void play(run::Run& run, int commands) {
        const int goal = run.commands() + commands;
        while (run.commands() < goal) {
            const std::optional<ActorId> hero = next_to_act(run.state());
            if (!hero) return;
            run.play({*hero, choose(run.view(*hero))});
        }
    }

private:
    Dice dice_;
    int whim_percent_;
};

inline void ramble(run::Run& run, int commands) {
    Rambler(static_cast<std::uint32_t>(run.commands())).play(run, commands);
}

// The same game with heroes who live long enough to see all of it.
inline Content hardened(Content content) {
    for (ClassDef& hero_class : content.classes.rows) {
        hero_class.body.health = 9000;
        hero_class.body.passive.stats.damage = 8;
        hero_class.body.passive.stats.regeneration = 20;
    }
    for (CampaignDef& campaign : content.campaigns.rows) campaign.allowance.reset();
    ++content.fingerprint;
    return content;
}

inline const Library& hardy_library() {
    static const Library library = [] {
        Library hardy = builtin_library();
        hardy.content = hardened(hardy.content);
        return hardy;
    }();
    return library;
}

inline const Content& hardy_core() { return hardy_library().content; }

}  // namespace ark::test
