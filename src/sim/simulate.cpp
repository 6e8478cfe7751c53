#include "sim/simulate.hpp"

#include <deque>

#include "base/hash.hpp"
#include "bots/companion.hpp"
#include "run/run.hpp"
#include "sim/boss_watch.hpp"
#include "sim/understudy.hpp"

namespace ark::sim {
namespace {

template <class Ids>
std::vector<std::string> keys_of(const Content& content, const Ids& ids) {
    std::vector<std::string> keys;
    keys.reserve(ids.size());
    for (const auto id : ids) keys.push_back(content[id].key);
    return keys;
}

void note_build(RunResult& result, const View& view) {
    const Content& content = view.content();
    const SeenHero hero = view.hero();
    result.gold_found = view.statistics().gold_found;
    result.gold_left = hero.gold;
    result.scars = view.statistics().scars;
    for (const SeenPackItem& held : view.pack()) {
        const auto kind = held.item.kind();
        if (!kind || !held.worn) continue;
        if (held.item.category == Category::weapon) result.weapon = content[*kind].key;
        if (held.item.category == Category::relic) result.relics.push_back(content[*kind].key);
    }
    result.talents = keys_of(content, view.chosen_talents());
    for (const TalentId talent : hero.talents)
        if (!contains(result.talents, content[talent].key)) add_once(result.granted, content[talent].key);
    result.runes = keys_of(content, hero.forms);
    for (const ElementId element : hero.elements) result.runes.push_back(content[element].key);
}

RunResult result_of(const run::Run& run, bots::Bot bot, const BossWatch& bosses) {
    const View view = run.view();
    const Content& content = run.content();
    const PlaceDef& place = content[view.place()];
    RunResult result{
        view.seed(),         content[view.hero().class_].key, std::string{name_of(bot)},
        RunOutcome::stalled, view.statistics().deepest,       view.turn(),
        run.commands(),      hash_text(run.hash()),           place.region ? content[*place.region].key : place.key};
    result.rank = view.rank();
    if (const auto& ending = view.ending()) {
        result.outcome = ending->outcome == Outcome::won ? RunOutcome::won : RunOutcome::died;
        const Overloaded key_of{[](Mishap mishap) { return std::string{name_of(mishap)}; },
                                [&](MonsterId kind) { return content[bosses.first_phase_of(kind)].key; },
                                [&](auto id) { return content[id].key; }};
        if (result.outcome == RunOutcome::died) result.killer = std::visit(key_of, ending->cause);
    }
    for (const auto& [kind, count] : view.statistics().items_used)
        result.items_used.emplace_back(content[kind].key, count);
    std::ranges::sort(result.items_used);
    note_build(result, view);
    result.route = keys_of(content, view.route());
    result.bosses = keys_of(content, bosses.met(run));
    if (result.outcome == RunOutcome::died) result.lost_to = keys_of(content, bosses.standing(run));
    return result;
}

void play_alone(run::Run& run, bots::Bot bot, BossWatch& bosses, std::optional<Understudy>& understudy) {
    const View view = run.view();
    const auto player = bots::make_player(bot, view.seed());
    for (int asked = 0; asked < most_commands && !view.ending(); ++asked) {
        run.play({view.hero_id(), player->choose(view, run.events())});
        bosses.observe(run);
        if (understudy) understudy->observe(run, bosses);
    }
}

void play_as_party(run::Run& run, BossWatch& bosses) {
    const auto seats = static_cast<std::size_t>(run.view().seats());
    std::deque<bots::Companion> party;
    for (std::size_t seat = 0; seat < seats; ++seat)
        party.emplace_back(run.view().seed(), hero_actor(seat), bots::Role::equal);
    const auto play = [&](std::size_t seat, const Action& action) {
        if (!run.play({hero_actor(seat), action}).accepted()) return false;
        for (bots::Companion& bot : party) bot.notice(run.events());
        bosses.observe(run);
        return true;
    };
    for (int round = 0; round < most_commands && !run.has_ended(); ++round) {
        bool has_played = false;
        for (std::size_t seat = 0; seat < seats; ++seat)
            if (const auto action = party[seat].choose(run.view(hero_actor(seat))))
                has_played = play(seat, *action) || has_played;
        for (std::size_t seat = 0; seat < seats && !has_played; ++seat) has_played = play(seat, action::Wait{});
    }
}

}  // namespace

Played play_one(const Study& study, std::uint32_t seed) {
    const Content& content = *study.content;
    const CampaignId campaign = study.scenario != nullptr ? content.tuning.scenario_campaign : content.tuning.campaign;
    const auto& classes = content[campaign].classes;
    Setup setup{campaign, seed, {}, study.rank};
    for (int seat = 0; seat < study.party; ++seat)
        setup.heroes.push_back(
            {content.tuning.hero_name,
             study.class_.value_or(classes[(seed + static_cast<std::size_t>(seat)) % classes.size()])});
    const run::History history = study.keeps_recordings ? run::History::kept : run::History::dropped;
    run::Run run = study.scenario != nullptr ? run::Run{content, setup, *study.scenario, study.scenario_source, history}
                                             : run::Run{content, setup, history};
    BossWatch bosses;
    bosses.observe(run);
    std::optional<Understudy> understudy;
    if (study.has_understudy) understudy.emplace();
    if (study.party > 1) play_as_party(run, bosses);
    else play_alone(run, study.bot, bosses, understudy);
    RunResult result = result_of(run, study.bot, bosses);
    if (understudy) result.understudy_lost_to = keys_of(content, understudy->lost_to());
    return {std::move(result), study.keeps_recordings ? run.recording() : std::string{}};
}

}  // namespace ark::sim
