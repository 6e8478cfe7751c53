#include "server/boards/verification.hpp"

#include <fmt/format.h>

#include "net/secrets.hpp"
#include "room/protocol.hpp"
#include "run/opening.hpp"
#include "run/playback.hpp"
#include "server/log.hpp"

namespace ark::server {
namespace {

Problem refused(std::string_view reason, std::string detail) { return {422, std::move(detail), {}, reason}; }

std::string cause_in(const run::Error& error) { return run::diagnostic(error.in("recording")); }

// Yesterday's too, for a run that was begun before midnight.
OrProblem<std::string> board_of_daily(const Content& content, const Setup& setup, std::int64_t now) {
    constexpr std::int64_t a_day = 86'400;
    for (const std::int64_t time : {now, now - a_day}) {
        if (setup.seed != run::daily_seed({time})) continue;
        if (setup.rank == 0 && setup.twist == run::daily_twist(content[setup.campaign], {time}))
            return daily_board(time);
        return refused("not_fair", "It does not have that day's rank and twist.");
    }
    return refused("too_late", "It is neither today's daily run nor yesterday's.");
}

OrProblem<std::string> board_for(const Content& content, const run::Opening& opening, run::Labels labels,
                                 std::int64_t now) {
    const Setup& setup = opening.setup;
    if (opening.scenario || setup.campaign != content.tuning.campaign || labels.has(run::Label::party))
        return refused("not_fair", "Only solo runs of the main campaign have boards.");
    if (const run::HallList list = run::list_of(labels); list != run::HallList::fair)
        return refused("not_fair", fmt::format("Its recording marks it as {}.", name_of(list)));
    if (labels.has(run::Label::daily)) return board_of_daily(content, setup, now);
    if (setup.twist) return refused("not_fair", "Only the daily run may have a twist.");
    return rank_board(setup.rank);
}

}  // namespace

std::string daily_board(std::int64_t time) { return "daily-" + time_text(time).substr(0, std::size("2027-01-04") - 1); }

std::string rank_board(int rank) { return fmt::format("rank-{}", rank); }

OrProblem<VerifiedRun> verify_run(const Content& content, std::string recording, std::int64_t now) {
    const run::MadeWith made = run::made_with(recording);
    if (made.version && *made.version != run::version_of(content))
        return refused("other_version", "It was played with other rules or packs than this server has.");
    const run::Result<run::Opening> opening = run::read_opening(content, recording);
    if (!opening) return refused("not_a_recording", cause_in(opening.error()));

    run::Playback playback(std::move(recording), run::always(content));
    if (const run::MaybeError failure = playback.start()) return refused("not_a_recording", cause_in(*failure));
    if (opening->scenario) return refused("not_fair", "A scenario has no board.");
    if (!opening->setup.head_start.is_empty()) return refused("not_fair", "A run with a head start has no board.");
    run::Run run(content, opening->setup);
    std::string commands = std::to_string(opening->setup.seed);
    while (playback.step()) {
        if (!run.play(*playback.command()).accepted()) return refused("does_not_replay", "A command is refused.");
        commands += run::command_line(content, *playback.command());
    }
    if (!playback.was_exact()) return refused("other_version", "A part was played with other rules or packs.");
    if (playback.failure()) return refused("does_not_replay", cause_in(*playback.failure()));
    if (!run.has_ended()) return refused("unfinished", "The run has not ended.");

    run::Labels labels = playback.to_run().labels();
    if (run.view().is_party()) labels.add(run::Label::party);
    OrProblem<std::string> board = board_for(content, *opening, labels, now);
    if (const auto* problem = std::get_if<Problem>(&board)) return *problem;
    const run::Summary summary = summary_of(run, {}, std::nullopt);
    if (!room::is_fit_text(summary.name, room::longest_name))
        return refused("not_a_recording", "The hero's name cannot be shown.");
    if (labels.has(run::Label::daily)) run.add_label(run::Label::daily);
    return VerifiedRun{std::get<std::string>(std::move(board)),
                       labels.has(run::Label::daily),
                       {summary.name, summary.class_, summary.score, summary.depth, summary.turn, summary.end->outcome,
                        summary.seed, now},
                       run.recording(),
                       net::digest(commands)};
}

}  // namespace ark::server
