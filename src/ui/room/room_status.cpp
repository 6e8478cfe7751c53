#include "ui/room/room_status.hpp"

#include "text/narration/sentences.hpp"
#include "ui/draw/key_hints.hpp"
#include "ui/play/controller.hpp"
#include "ui/records/records.hpp"
#include "ui/room/room_play.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

using room::to_guest::Roster;

constexpr int widest_name_in_status = 14;

std::string short_name(const View& view, ActorId hero) {
    return text::shorten(text::printable(view.name_of_hero(hero)), widest_name_in_status);
}

std::string version_text(const text::Language& language, int rules, int protocol) {
    return language.say("room.version", {{"rules", rules}, {"protocol", protocol}});
}

std::string_view outage_status(const room::Guest& guest) {
    if (guest.standing() != room::Standing::lost) return "room.status.outside";
    return guest.has_host_left() ? "room.status.host_left" : "room.status.reconnecting";
}

std::optional<std::string> vote_status(const Session& session, const View& view) {
    if (view.votes().empty()) return std::nullopt;
    const text::Language& language = session.language();
    if (!can_join_vote(view)) return language.say("room.status.voted", {{"n", view.votes_missing()}});
    return language.say("room.status.vote", {{"name", short_name(view, view.votes().front().hero)},
                                             {"key", key_or_command(session, session.can.keys ? "descend" : "agree")}});
}

template <class Card>
void add_comings_and_goings(const text::Language& language, const std::vector<Card>& before,
                            const std::vector<Card>& now, std::string_view stem, std::vector<std::string>& lines) {
    for (const Card& card : now)
        if (find_by(before, &Card::id, card.id) == nullptr)
            lines.push_back(language.say(text::key_of(stem, "came"), {{"name", card.name}}));
    for (const Card& card : before)
        if (find_by(now, &Card::id, card.id) == nullptr)
            lines.push_back(language.say(text::key_of(stem, "went"), {{"name", card.name}}));
}

}  // namespace

bool can_join_vote(const View& view) { return !view.votes().empty() && !view.member(view.hero_id()).has_voted; }

std::optional<ActorId> friend_kept_waiting(const View& view) {
    if (!view.member(view.hero_id()).is_awaited) return std::nullopt;
    for (const SeenMember& other : view.friends())
        if (other.stands() && other.presence == Presence::here && !view.through(other.id).may_act()) return other.id;
    return std::nullopt;
}

std::optional<std::string> room_status(const Session& session) {
    const RoomPlay& room = *session.room;
    const text::Language& language = session.language();
    const View view = *session.view();
    if (view.ending()) return std::nullopt;
    if (room.guest().standing() != room::Standing::inside) return session.word(outage_status(room.guest()));
    if (const std::optional<room::MemberId> by = room.roster()->paused_by)
        return language.say("room.status.paused", {{"name", text::shorten(room.name_of(*by), widest_name_in_status)}});
    if (room.watches() || view.health() == 0)
        return language.say(room.watches() ? "room.status.watching" : "room.status.down",
                            {{"name", short_name(view, room.scene().hero_id())}});
    // Bleeding after a battle holds the others up too, which is easily missed.
    if (const std::optional<ActorId> waiting = view.battle() ? std::nullopt : friend_kept_waiting(view))
        return language.say("room.status.waits_for_you", {{"name", short_name(view, *waiting)}});
    if (view.member(view.hero_id()).is_awaited) return session.word("party.your_turn");
    if (const std::optional<ActorId> leader = room.leader(); leader && view.member(*leader).is_awaited)
        return language.say("room.status.following_awaited", {{"name", short_name(view, *leader)}});
    if (auto waiting = text::tell_whom_the_world_awaits(language, view)) return waiting;
    if (auto vote = vote_status(session, view)) return vote;
    if (const std::optional<ActorId> leader = room.leader())
        return language.say("room.following", {{"name", short_name(view, *leader)}});
    for (const SeenMember& other : view.friends())
        if (!other.stands() && distance(view.at(), other.at) > 1 && !session.controller->in_auto_action())
            return language.say("room.status.friend_down",
                                {{"name", short_name(view, other.id)}, {"key", key_or_command(session, "follow")}});
    return std::nullopt;
}

std::optional<std::string> connection_trouble(const Session& session) {
    const room::Guest& guest = session.room->guest();
    const text::Language& language = session.language();
    if (guest.standing() == room::Standing::lost)
        return session.word(!guest.has_host_left()                              ? "room.lost"
                            : session.room->watches() || guest.run() == nullptr ? "room.parting.room_closed"
                                                                                : "room.host_left");
    if (!guest.exclusion()) return std::nullopt;
    return std::visit(
        Overloaded{[&](const room::to_guest::Farewell& farewell) {
                       return language.say(
                           text::key_of("room.parting", farewell.why),
                           {{"theirs", version_text(language, farewell.rules, farewell.protocol)},
                            {"ours", version_text(language, run::version_of({}).rules, room::protocol_version)}});
                   },
                   [&](const room::Unreachable& failure) {
                       return language.say("room.unreachable",
                                           {{"cause", failure.cause.empty() ? session.word("room.no_answer")
                                                                            : text::printable(failure.cause)}});
                   },
                   [&](const run::Error& error) { return language.say("room.nonsense", {{"detail", error.detail}}); }},
        *guest.exclusion());
}

std::vector<std::string> roster_news(const Session& session, const Roster& before, const Roster& now) {
    const text::Language& language = session.language();
    std::vector<std::string> lines;
    if (now.phase == room::Phase::lobby)
        add_comings_and_goings(language, before.charter.seats, now.charter.seats, "room.player", lines);
    for (const room::SeatCard& seat : now.charter.seats)
        if (now.phase != room::Phase::lobby && seat.occupant == room::Occupant::bot &&
            find_by(before.charter.seats, &room::SeatCard::id, seat.id) == nullptr)
            lines.push_back(language.say("room.bot_plays", {{"name", seat.name}}));
    add_comings_and_goings(language, before.watchers, now.watchers, "room.watcher", lines);
    if (now.paused_by && !before.paused_by)
        lines.push_back(language.say("room.paused", {{"name", session.room->name_of(*now.paused_by)}}));
    if (before.paused_by && !now.paused_by) lines.push_back(session.word("room.resumed"));
    if (now.charter.absence != before.charter.absence)
        lines.push_back(session.word(text::key_of("room.absence.told", now.charter.absence)));
    if (now.charter.turn_timer != before.charter.turn_timer)
        lines.push_back(language.say("room.timer.told", {{"n", now.charter.turn_timer}}));
    if (now.charter.watch_secret != before.charter.watch_secret) lines.push_back(session.word("room.new_links"));
    return lines;
}

void draw_marks(Buffer& buffer, const Session& session) {
    const View scene = session.room->scene();
    for (const RoomPlay::Mark& mark : session.room->marks())
        session.display.mark(buffer, mark.at, session.preferences.theme()[Role::aim],
                             scene.actor_at(mark.at) ? 0 : U'!');
}

}  // namespace ark::ui
