// A link into a new run, or into the replay viewer.

#include "base/lists.hpp"
#include "base/strings.hpp"
#include "run/links/challenge.hpp"
#include "run/opening.hpp"
#include "text/language/message_key.hpp"
#include "text/unicode.hpp"
#include "ui/records/replay_screen.hpp"
#include "ui/room/room_commands.hpp"
#include "ui/sharing/importing.hpp"

namespace ark::ui {
namespace {

// `is_from_elsewhere`: it was made with other rules or content.
Reply refuse_link(Session& session, const run::Error& error, bool is_from_elsewhere) {
    if (error.code == run::ErrorCode::missing_pack)
        return refuse_loudly(session, session.language().say("sharing.link.missing_pack", {{"pack", error.detail}}));
    return refuse_loudly(session, session.word(is_from_elsewhere ? "sharing.link.other_game" : "sharing.link.damaged"));
}

void tell_challenge(Session& session, const run::Challenge& challenge, bool is_same_game) {
    const text::Language& language = session.language();
    session.say(language.say("sharing.challenge", {{"seed", challenge.seed}}), text::Tone::loot);
    if (challenge.score) session.say(language.say("sharing.to_beat", {{"score", *challenge.score}}), text::Tone::loot);
    if (!is_same_game) session.say(session.word("sharing.link.other_levels"), text::Tone::danger);
}

Reply take_challenge(Session& session, const run::Challenge& challenge) {
    std::vector<PackName> packs;
    packs.reserve(challenge.packs.size());
    for (const std::string& id : challenge.packs) packs.push_back({id, {}});
    Problems problems;
    const Library* library = session.platform.libraries().with(packs, problems);
    if (library == nullptr)
        return refuse_loudly(
            session, session.language().say("screen.title.pack_failed", {{"cause", describe(problems.front())}}));
    run::Result<run::Run> begun = run::begin_challenge(library->content, challenge);
    if (!begun) return refuse_link(session, begun.error(), true);

    const bool is_same_game = run::challenge_of(*begun, hero_actor(0)).game == challenge.game;
    return in_place_of_game(session,
                            [&session, challenge, is_same_game, run = std::make_shared<run::Run>(std::move(*begun))] {
                                session.saves.begin(std::move(*run));
                                tell_challenge(session, challenge, is_same_game);
                                return Reply::done;
                            });
}

Reply watch_link(Session& session, const run::LinkedRecording& linked) {
    saves::Store& store = session.saves.store();
    run::Result<run::Replay> replay = store.replay(linked.text, "");
    // Only the last checkpoint is there, so nothing tells how much of it can be trusted.
    if (!replay || replay->cut_short()) {
        const run::MadeWith made = run::made_with(linked.text);
        return refuse_link(
            session, replay ? *replay->cut_short() : replay.error(),
            made.version && made.version != run::version_of(store.content_finder()(*made.version, made.packs)));
    }
    const bool has_battle = linked.kind == run::LinkKind::battle && !replay->battles().empty();
    const int last = replay->last();
    replay->seek(has_battle ? replay->battles().back().first : replay->first());
    auto viewer = std::make_unique<records::ReplayScreen>(session, std::move(*replay));
    viewer->play_until(last);
    return session.open(std::move(viewer));
}

}  // namespace

bool is_run_link(std::string_view url) { return run::is_link(url); }

std::optional<std::string> line_for_paste(std::string_view pasted) {
    // Alone, a fragment would be a comment.
    if (run::is_link(pasted)) return "import " + std::string{trimmed(pasted)};
    if (room::parse_invite(pasted)) return "join " + std::string{trimmed(pasted)};
    return std::nullopt;
}

std::optional<std::string_view> link_in_line(const Session& session, std::string_view line) {
    if (!contains(line, '#')) return std::nullopt;
    line = text::clean_line(line);
    if (run::is_link(line)) return line;
    const std::string word = text::fold(text::printable(run::take_word(line)));
    const bool imports = word == "import" || word == text::fold(text::spelling(session.language(), "import"));
    return imports && run::is_link(line) ? std::optional{line} : std::nullopt;
}

Reply open_link(Session& session, std::string_view url) {
    if (is_barred(session, "import")) return session.refuse(session.word("room.not_on_server"));
    return std::visit(Overloaded{[&](const run::Challenge& challenge) { return take_challenge(session, challenge); },
                                 [&](const run::LinkedRecording& linked) { return watch_link(session, linked); },
                                 [&](run::LinkFault fault) {
                                     return refuse_loudly(session,
                                                          session.language().say(text::key_of("sharing.link", fault),
                                                                                 {{"most", run::longest_link}}));
                                 }},
                      run::read_link(url));
}

}  // namespace ark::ui
