#include "ui/restart.hpp"

#include "content/library.hpp"
#include "run/opening.hpp"
#include "ui/menu.hpp"
#include "ui/records/records.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

run::Run usual_run(const Content& content, std::uint32_t seed) {
    const CampaignId campaign = content.tuning.campaign;
    return {content, {campaign, seed, {{content.tuning.hero_name, content[campaign].classes.front()}}}};
}

run::Result<run::Run> run_like(const run::Run& old, std::uint32_t seed) {
    const View view = old.view();
    // The day's twist belongs to the day's seed.
    Setup setup{
        view.campaign(), seed, {}, view.rank(), old.labels().has(run::Label::daily) ? std::nullopt : view.twist()};
    for (std::size_t seat = 0; std::cmp_less(seat, view.seats()); ++seat) {
        const SeenMember hero = view.member(hero_actor(seat));
        setup.heroes.push_back({std::string{hero.name}, hero.class_});
    }
    const run::Result<run::Opening> opening = run::read_opening(old.content(), old.recording());
    if (opening) setup.head_start = opening->setup.head_start;
    if (!old.labels().has(run::Label::scenario)) return run::Run{old.content(), setup};
    if (!opening) return opening.error();
    if (!opening->scenario) return run::Error{run::ErrorCode::not_a_recording};
    return run::Run{old.content(), setup, *opening->scenario, opening->scenario_source};
}

Reply begin_afresh(Session& session, std::uint32_t seed) {
    const run::Run* old = session.saves.run();
    run::Result<run::Run> fresh = old != nullptr
                                      ? run_like(*old, seed)
                                      : run::Result<run::Run>{usual_run(session.words.first_library().content, seed)};
    if (!fresh) return session.refuse(records::error_message(session, fresh.error()));
    if (!fresh->labels().has(run::Label::scenario)) fresh->add_label(run::Label::chosen_seed);
    if (session.author.is_tracing()) fresh->add_label(run::Label::practice);
    session.saves.begin(std::move(*fresh));
    return Reply::done;
}

}  // namespace

Reply restart(Session& session, std::uint32_t seed) {
    if (session.room) return session.refuse(session.word("room.leave_first"));
    std::optional<std::string> warning = session.saves.warning_before_leaving();
    if (!warning) return begin_afresh(session, seed);
    return session.open(confirmation(session, std::move(*warning), [&session, seed](bool yes) {
        if (yes) begin_afresh(session, seed);
    }));
}

}  // namespace ark::ui
