#include "ui/menu.hpp"
#include "ui/online/lists.hpp"
#include "ui/online/online.hpp"
#include "ui/records/records.hpp"

// Sending a finished run to a server's board. `--record` gets none of it, so that playing a record sends nothing.
namespace ark::ui::online {
namespace {

constexpr int widest_sent_name = 40;

Reply tell_placing(Session& session, const Server& server, std::string_view body) {
    const std::optional<Placing> placing = read_placing(body);
    if (!placing) return refuse_answer(session, server);
    session.say(session.language().say("online.placed", {{"board", board_title(session.language(), placing->board)},
                                                         {"place", placing->place},
                                                         {"score", placing->score}}),
                text::Tone::good);
    return Reply::done;
}

}  // namespace

bool can_be_sent(const Session& session, const run::Summary& summary) {
    const Content& content = session.words.first_library().content;
    return summary.end && run::list_of(summary.labels) == run::HallList::fair &&
           summary.campaign == content[content.tuning.campaign].key;
}

Choice send_entry(const Session& session) {
    const bool is_named = parse_server(session.preferences.server()).has_value();
    return {.label = session.word(is_named ? "online.entry.send" : "online.entry.send_where"),
            .line = "send",
            .key = session.can.keys ? 'S' : '\0',
            .opens_prompt = !is_named};
}

Reply offer_to_send(Session& session, const text::request::Screen& word, const run::Summary& summary,
                    run::Result<std::string> recording) {
    if (!can_be_sent(session, summary)) return session.refuse(session.word("online.rejected.not_fair"));
    if (!recording) return session.refuse(records::error_message(session, recording.error()));
    if (recording->size() > most_recording_bytes)
        return session.refuse(records::error_message(session, run::too_large(most_recording_bytes)));
    const auto* typed = std::get_if<std::string>(&word.argument);
    if (typed != nullptr && name_server(session, *typed) == Reply::refused) return Reply::refused;
    const std::optional<Server> server = named_server(session);
    if (!server) return Reply::refused;

    std::string question = session.language().say(
        "online.send_question", {{"server", server->url()}, {"name", tamed(summary.name, widest_sent_name)}});
    if (server->is_exposed()) question += ' ' + session.word("online.exposed");
    const auto on_answer = [&session, server = *server, recording = std::move(*recording)](bool yes) {
        if (!yes) return;
        ask(session, server, {"/api/runs", recording, [&session, server](const std::string& body) {
                                  return tell_placing(session, server, body);
                              }});
    };
    session.open(confirmation(session, std::move(question), on_answer, Reply::unrecorded));
    return Reply::unrecorded;
}

}  // namespace ark::ui::online
