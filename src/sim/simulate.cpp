#include "sim/simulate.hpp"

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "base/hash.hpp"
#include "run/run.hpp"

namespace ark::sim {
namespace {

// How far a thread may run ahead of the oldest unfinished seed, which bounds memory.
constexpr std::uint64_t most_waiting = 256;

// A boss is one killer, whichever of its phases struck the blow.
MonsterId first_phase_of(const Content& content, MonsterId kind) {
    for (std::size_t hops = 0;
         hops < content.monsters.rows.size() && content[kind].body.passive.traits.has(Trait::boss); ++hops) {
        const auto leads_here = [&](MonsterId other) {
            for (const Trigger& trigger : content[other].body.passive.triggers)
                for (const Effect& effect : trigger.effects)
                    if (const auto* morph = std::get_if<effect::Morph>(&effect.do_);
                        morph != nullptr && morph->monster == kind)
                        return true;
            return false;
        };
        const auto earlier = std::ranges::find_if(content.monsters.by_key, leads_here);
        if (earlier == content.monsters.by_key.end()) break;
        kind = *earlier;
    }
    return kind;
}

RunResult result_of(const run::Run& run, bots::Bot bot) {
    const View view = run.view();
    const Content& content = run.content();
    const PlaceDef& place = content[view.place()];
    RunResult result{
        view.seed(),         content[view.hero().class_].key, std::string{name_of(bot)},
        RunOutcome::stalled, view.statistics().deepest,       view.turn(),
        run.commands(),      hash_text(run.hash()),           place.region ? content[*place.region].key : place.key};
    if (const auto& ending = view.ending()) {
        result.outcome = ending->outcome == Outcome::won ? RunOutcome::won : RunOutcome::died;
        const Overloaded key_of{[](Mishap mishap) { return std::string{name_of(mishap)}; },
                                [&](MonsterId kind) { return content[first_phase_of(content, kind)].key; },
                                [&](auto id) { return content[id].key; }};
        if (result.outcome == RunOutcome::died) result.killer = std::visit(key_of, ending->cause);
    }
    for (const auto& [kind, count] : view.statistics().items_used)
        result.items_used.emplace_back(content[kind].key, count);
    std::ranges::sort(result.items_used);
    return result;
}

}  // namespace

Played play_one(const Study& study, std::uint32_t seed) {
    const Content& content = *study.content;
    const CampaignId campaign = study.scenario != nullptr ? content.tuning.scenario_campaign : content.tuning.campaign;
    const auto& classes = content[campaign].classes;
    const Setup setup{
        campaign, seed, {{content.tuning.hero_name, study.class_.value_or(classes[seed % classes.size()])}}};
    const run::History history = study.keeps_recordings ? run::History::kept : run::History::dropped;
    run::Run run = study.scenario != nullptr ? run::Run{content, setup, *study.scenario, study.scenario_source, history}
                                             : run::Run{content, setup, history};
    const auto player = bots::make_player(study.bot, seed);
    const View view = run.view();
    for (int asked = 0; asked < most_commands && !view.ending(); ++asked)
        run.play({view.hero_id(), player->choose(view, run.events())});
    return {result_of(run, study.bot), study.keeps_recordings ? run.recording() : std::string{}};
}

void simulate(const Study& study, const std::function<bool(const Played&)>& take) {
    std::mutex mutex;
    std::condition_variable progress;
    std::map<std::uint64_t, Played> waiting;
    std::uint64_t started = 0;
    std::uint64_t handed_over = 0;
    bool stopped = false;

    const auto work = [&] {
        std::unique_lock lock{mutex};
        while (true) {
            progress.wait(lock, [&] { return stopped || started < handed_over + most_waiting; });
            if (stopped || started == study.runs) return;
            const std::uint64_t index = started++;
            lock.unlock();
            Played played = play_one(study, static_cast<std::uint32_t>(study.first_seed + index));
            lock.lock();
            waiting.emplace(index, std::move(played));
            while (!stopped && waiting.contains(handed_over)) stopped = !take(waiting.extract(handed_over++).mapped());
            progress.notify_all();
        }
    };
    std::vector<std::thread> others;
    for (std::uint64_t job = 1; job < std::min<std::uint64_t>(study.jobs, study.runs); ++job) others.emplace_back(work);
    work();
    for (std::thread& thread : others) thread.join();
}

}  // namespace ark::sim
