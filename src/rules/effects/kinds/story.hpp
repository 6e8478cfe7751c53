#pragma once

#include "rules/effects/effects.hpp"
#include "rules/effects/kinds/kind.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/party/votes.hpp"
#include "rules/scripts/harm.hpp"
#include "rules/scripts/hooks.hpp"
#include "rules/terrain/living_terrain.hpp"
#include "rules/view/senses.hpp"

// The kinds of effect that move the story on. Most read as nothing, so as not to give it away.
namespace ark::rules {

template <>
struct Kind<effect::Set> : Once {
    static void apply(const effect::Set& set, const Application& on) { set_flag(on.game, on.creature, set.flag, true); }
    static void forecast(const effect::Set& /*set*/, const Prediction& on) { on.forecaster.unsettle_conditions(); }
    static Wording describe(const effect::Set& /*set*/, const WordingContext& /*context*/) { return {}; }
};

template <>
struct Kind<effect::Clear> : Once {
    static void apply(const effect::Clear& clear, const Application& on) {
        set_flag(on.game, on.creature, clear.flag, false);
    }
    static void forecast(const effect::Clear& /*clear*/, const Prediction& on) { on.forecaster.unsettle_conditions(); }
    static Wording describe(const effect::Clear& /*clear*/, const WordingContext& /*context*/) { return {}; }
};

// What one hero sets off is not told to friends who are elsewhere.
inline Witnesses audience_of(const Application& on) {
    const bool is_for_all = on.source.hero == nullptr || on.source.place_trigger != PlaceTrigger::no;
    return is_for_all ? Witnesses::all() : Witnesses::only(on.creature->id) | witnesses_of(on.game, on.cell);
}

template <>
struct Kind<effect::Say> : Once {
    static void apply(const effect::Say& say, const Application& on) {
        on.game.tell(audience_of(on), event::Said{say.text});
    }
    static void forecast(const effect::Say& /*say*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Say& /*say*/, const WordingContext& /*context*/) { return {}; }
};

template <>
struct Kind<effect::Sound> : Once {
    static void apply(const effect::Sound& sound, const Application& on) {
        on.game.tell(audience_of(on), event::Sounded{sound.asset.name});
    }
    static void forecast(const effect::Sound& /*sound*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Sound& /*sound*/, const WordingContext& /*context*/) { return {}; }
};

template <>
struct Kind<effect::Music> : Once {
    static void apply(const effect::Music& music, const Application& on) {
        const auto name = music.asset ? std::optional{music.asset->name} : std::nullopt;
        on.game.tell(Witnesses::all(), event::Sounded{name, true});
    }
    static void forecast(const effect::Music& /*music*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Music& /*music*/, const WordingContext& /*context*/) { return {}; }
};

template <>
struct Kind<effect::Talk> : Once {
    static void apply(const effect::Talk& talk, const Application& on) {
        const bool has_speaker = on.source.actor != nullptr && !on.source.actor->is_hero();
        begin_dialogue(on.game, *on.creature, talk.dialogue,
                       has_speaker ? std::optional{on.source.actor->id} : std::nullopt);
    }
    static void forecast(const effect::Talk& talk, const Prediction& on) {
        const Actor* hero = on.creature->actor;
        const bool has_speaker = on.source.actor != nullptr && !on.source.actor->is_hero();
        const ForecastSource speaker{
            .actor = has_speaker ? on.source.actor : hero, .hero = hero, .centre = on.creature->at()};
        on.forecaster.run_at(on.forecaster.context().content[talk.dialogue].effects, speaker, speaker.centre);
    }
    static Wording describe(const effect::Talk& /*talk*/, const WordingContext& /*context*/) { return {}; }
};

template <>
struct Kind<effect::RunScript> : OnCell {
    static void apply(const effect::RunScript& run, const Application& on) {
        TurnContext& game = on.game;
        if (run.after == 0) {
            EffectSource here = on.source;
            here.centre = on.cell;
            return run_script(game, run.script, here);
        }
        const auto actor = on.source.actor != nullptr ? std::optional{on.source.actor->id} : std::nullopt;
        if (add_timer(game, game.state.turn + run.after, timer::Fuse{on.cell, run.script, actor, on.source.cause}))
            return;
        if (!std::exchange(game.schedule_full, true))
            game.tell(Witnesses::all(), event::LoopCut{std::string{ScriptDef::table}, game.content[run.script].key});
    }
    static void forecast(const effect::RunScript& run, const Prediction& on) {
        if (run.after > 0) return on.forecaster.light_fuse({on.cell, run.script, run.after});
        ForecastSource here = on.source;
        here.centre = on.cell;
        on.forecaster.run_script(run.script, here);
    }
    static Wording describe(const effect::RunScript& run, const WordingContext& /*context*/) {
        const wording::Argument effects{"effects", run.script};
        if (run.after == 0) return {.clauses = {wording::Phrase{"", {effects}}}};
        return reads("later", {{"n", run.after.value}, effects});
    }
};

template <>
struct Kind<effect::Call> : OnCell {
    static void apply(const effect::Call& call, const Application& on) { call_from_effect(call, on); }
    static void forecast(const effect::Call& call, const Prediction& on) { forecast_call(call, on); }
    static Wording describe(const effect::Call& /*call*/, const WordingContext& /*context*/) { return {}; }
};

template <>
struct Kind<effect::Travel> : Once {
    static void apply(const effect::Travel& travel, const Application& on) {
        // What no hero has chosen is not put to the vote.
        if (on.source.hero == nullptr || on.source.place_trigger != PlaceTrigger::no)
            on.game.departure = Departure{travel.to, travel.arrive};
        else make_for(on.game, *on.creature, {travel.to, travel.arrive});
    }
    static void forecast(const effect::Travel& /*travel*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Travel& travel, const WordingContext& context) {
        return reads("travel", {{"place", context.name(travel.to)}});
    }
};

template <>
struct Kind<effect::Win> : Once {
    static void apply(const effect::Win& win, const Application& on) { win_run(on.game, win.ending); }
    static void forecast(const effect::Win& /*win*/, const Prediction& /*on*/) {}
    static Wording describe(const effect::Win& /*win*/, const WordingContext& /*context*/) { return {}; }
};

}  // namespace ark::rules
