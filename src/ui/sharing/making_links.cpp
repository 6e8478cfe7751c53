// Links to a seed, a run or a battle, and the site that they begin with.

#include "base/strings.hpp"
#include "content/library.hpp"
#include "run/links/challenge.hpp"
#include "ui/online/server.hpp"
#include "ui/records/records.hpp"
#include "ui/sharing/shareable.hpp"

namespace ark::ui {
namespace {

std::optional<std::string> site_at(std::string_view address) {
    const std::optional<online::Server> server = address.empty() ? std::nullopt : online::parse_server(address);
    if (!server) return std::nullopt;
    return server->url().ends_with(".html") ? server->url() : server->url() + '/';
}

// Whoever opens the link has none of the content that was kept here.
bool plays_with_installed_content(Libraries& libraries, const std::string& recording) {
    return static_cast<bool>(
        run::verify(recording, [&](const run::GameVersion&, std::span<const PackName> packs) -> const Content& {
            Problems ignored;
            const Library* library = libraries.with(packs, ignored);
            return (library != nullptr ? *library : libraries.first()).content;
        }));
}

// Brings the replay to the end of the battle that is meant. False if there is none.
bool seek_end_of_battle(run::Replay& replay, std::optional<int> position) {
    std::optional<int> end;
    for (const run::Replay::BattleSpan& battle : replay.battles())
        if (battle.first <= position.value_or(replay.last())) end = battle.last;
    if (end) replay.seek(*end);
    return end.has_value();
}

Reply hand_over_link(Session& session, run::LinkKind kind, const std::string& link, std::span<const PackName> packs) {
    const text::Language& language = session.language();
    session.say(language.say("sharing.made", {{"kind", name_of(kind)}}), text::Tone::good);
    for (const PackName& pack : packs)
        if (pack.id != core_pack)
            session.say(language.say("sharing.takes_pack", {{"pack", run::as_detail(pack.id)}}), text::Tone::quiet);
    if (!session.platform.share(link)) {
        session.log.end_row();
        session.say(link);
    }
    return Reply::unrecorded;
}

}  // namespace

EnumSet<run::LinkKind> kinds_of_link(const Shareable& run) {
    EnumSet<run::LinkKind> kinds;
    run::Result<run::Replay> replay = run.replay();
    if (!replay) return kinds;
    if (!replay->run_so_far().labels().has(run::Label::scenario)) kinds.add(run::LinkKind::seed);
    if (!replay->cut_short()) kinds.add(run::LinkKind::run);
    if (seek_end_of_battle(*replay, run.position)) kinds.add(run::LinkKind::battle);
    return kinds;
}

Reply share_link(Session& session, run::LinkKind kind, const Shareable& run) {
    run::Result<run::Replay> replay = run.replay();
    if (!replay) return session.refuse(records::error_message(session, replay.error()));
    if (kind == run::LinkKind::battle && !seek_end_of_battle(*replay, run.position))
        return session.refuse(session.word("records.replay.no_battle_yet"));

    const run::Run played = replay->run_so_far();
    const std::string site = site_for_links(session);
    if (kind == run::LinkKind::seed) {
        if (played.labels().has(run::Label::scenario)) return session.refuse(session.word("sharing.no_seed"));
        const ActorId hero = std::cmp_less(seat_of(run.hero), played.view().seats()) ? run.hero : hero_actor(0);
        return hand_over_link(session, kind, run::write_link(site, run::challenge_of(played, hero)), played.packs());
    }
    const std::string recording = played.recording();
    if ((kind == run::LinkKind::run && replay->cut_short()) ||
        !plays_with_installed_content(session.platform.libraries(), recording))
        return session.refuse(session.word("sharing.not_replayable"));
    const std::optional<std::string> link = run::write_link(site, run::LinkedRecording{kind, recording});
    return link ? hand_over_link(session, kind, *link, played.packs())
                : session.refuse(session.word("sharing.too_long"));
}

std::string site_for_links(const Session& session) {
    if (std::string own = session.platform.site(); !own.empty()) return own;
    for (const std::string* named : {&session.preferences.settings().site, &session.preferences.server()})
        if (std::optional<std::string> site = site_at(*named)) return std::move(*site);
    return room::door_text({.address = {"127.0.0.1", online::usual_server_port}}) + '/';
}

Reply change_site(Session& session, std::string_view typed) {
    const std::optional<std::string> site = site_at(trimmed(typed));
    if (!site && !trimmed(typed).empty()) return session.refuse(session.word("sharing.no_site"));
    Settings changed = session.preferences.settings();
    changed.site = site.value_or("");
    session.preferences.change(std::move(changed));
    session.say(session.language().say("sharing.site", {{"site", site_for_links(session)}}));
    return Reply::done;
}

}  // namespace ark::ui
