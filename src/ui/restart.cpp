#include "ui/restart.hpp"

#include "content/library.hpp"
#include "run/afresh.hpp"
#include "ui/menu.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

run::Run usual_run(const Content& content, std::uint32_t seed) {
    const CampaignId campaign = content.tuning.campaign;
    run::Run run{content, {campaign, seed, {{content.tuning.hero_name, content[campaign].classes.front()}}}};
    run.add_label(run::Label::chosen_seed);
    return run;
}

Reply begin_afresh(Session& session, std::uint32_t seed) {
    const run::Run* old = session.saves.run();
    run::Result<run::Run> fresh = old != nullptr
                                      ? run::afresh(*old, seed)
                                      : run::Result<run::Run>{usual_run(session.words.first_library().content, seed)};
    if (!fresh) return session.refuse(records::error_message(session, fresh.error()));
    if (session.author.is_tracing()) fresh->add_label(run::Label::practice);
    session.saves.begin(std::move(*fresh));
    return Reply::done;
}

}  // namespace

bool restarts_in_room(const Session& session) {
    const room::to_guest::Roster* roster = session.room ? session.room->roster() : nullptr;
    return !session.can.leaving && roster != nullptr && roster->charter.capacity == 1;
}

Reply restart(Session& session, std::uint32_t seed) {
    if (restarts_in_room(session))
        return session.room->wish({.kind = room::to_host::WishKind::restart, .text = std::to_string(seed)});
    if (session.room)
        return session.refuse(session.word(session.can.leaving ? "room.leave_first" : "room.not_on_server"));
    std::optional<std::string> warning = session.saves.warning_before_leaving();
    if (!warning) return begin_afresh(session, seed);
    return session.open(confirmation(session, std::move(*warning), [&session, seed](bool yes) {
        if (yes) begin_afresh(session, seed);
    }));
}

}  // namespace ark::ui
