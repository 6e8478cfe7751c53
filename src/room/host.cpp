#include "room/host.hpp"

#include "run/codec/snapshot.hpp"

namespace ark::room {
namespace {

// Below this, a connection counts as local, and asks for no delay.
constexpr Milliseconds local_round_trip{10};
constexpr std::chrono::seconds cost_of_snapshot{1};
// Pings may go out so much before their time, to travel with a bucket.
constexpr Milliseconds most_early_beat{250};

}  // namespace

Host::Host(Links& links, HostSetup setup)
    : links_(&links),
      library_(setup.library),
      charter_(std::move(setup.charter)),
      labels_(setup.labels),
      timing_(setup.timing),
      is_on_server_(setup.is_on_server),
      opened_at_(links.now()),
      next_beat_(heartbeat) {
    if (auto* run = std::get_if<run::Run>(&setup.game)) {
        setup_.campaign = run->view().campaign();
        game_.emplace(std::move(*run), timing_);
    } else {
        setup_ = std::get<Setup>(std::move(setup.game));
    }
    // Nobody is connected yet, but their heroes count as away only once they have had time to return.
    for (SeatCard& seat : charter_.seats) {
        seat.id = new_id();
        seat.is_away = seat.occupant == Occupant::person;
        members_[seat.id].bot_at = grace_after_drop;
    }
    if (setup.paused_by && *setup.paused_by < count_of(charter_.seats))
        paused_by_ = charter_.seats[static_cast<std::size_t>(*setup.paused_by)].id;
    apply_rules();
}

std::optional<int> Host::paused_by() const {
    if (!paused_by_) return std::nullopt;
    return static_cast<int>(seat_held_by(*paused_by_).value_or(0));
}

bool Host::has_players() const {
    return std::ranges::any_of(members_, [](const auto& entry) { return entry.second.link && !entry.second.watcher; });
}

std::optional<MemberId> Host::leader() const {
    if (!is_on_server_) return own_player_;
    const SeatCard* first = find_by(charter_.seats, &SeatCard::occupant, Occupant::person);
    return first != nullptr ? std::optional{first->id} : std::nullopt;
}

Phase Host::phase() const {
    if (!game_) return Phase::lobby;
    if (game_->run().has_ended()) return Phase::ended;
    return paused_by_ ? Phase::paused : Phase::playing;
}

std::optional<std::size_t> Host::seat_held_by(MemberId id) const {
    const SeatCard* card = find_by(charter_.seats, &SeatCard::id, id);
    return card != nullptr ? std::optional{static_cast<std::size_t>(card - charter_.seats.data())} : std::nullopt;
}

Time Host::delay() const {
    if (timing_.delay) return *timing_.delay;
    Time longest{};
    for (const auto& [id, link] : open_links_)
        if (link.member && seat_held_by(*link.member)) longest = std::max(longest, link.round_trip.value_or(Time{}));
    return longest < local_round_trip ? Time{} : std::min<Time>(longest / 2, longest_measured_delay);
}

void Host::take(const LinkEvent& event) {
    has_news_ = true;
    if (const auto* accepted = std::get_if<link_event::Accepted>(&event.what)) {
        // The oldest stranger makes room, so that silent connections cannot keep a member out.
        const auto is_stranger = [](const auto& entry) { return !entry.second.member; };
        if (static_cast<std::size_t>(std::ranges::count_if(open_links_, is_stranger)) >= most_strangers)
            part(std::ranges::find_if(open_links_, is_stranger)->first, Parting::too_many_tries);
        open_links_[event.link] = {accepted->peer, now()};
    } else if (open_links_.contains(event.link)) {
        if (const auto* received = std::get_if<link_event::Received>(&event.what)) receive(event.link, received->text);
        else lose(event.link, false);
    }
}

void Host::receive(LinkId id, std::string_view text) {
    Link& link = open_links_.at(id);
    link.last_heard = now();
    const run::Result<ToHost> message = decode_for_host(text);
    const bool floods = ++link.messages > most_messages_in_a_heartbeat && link.member != own_player_;
    if (!message || floods || link.member.has_value() == std::holds_alternative<to_host::Hello>(*message))
        return part(id, Parting::bad_message);
    const MemberId member = link.member.value_or(MemberId{});
    const auto halt = [&](to_host::Halt /*halt*/) {
        if (const auto seat = game_ ? seat_held_by(member) : std::nullopt) game_->halt(*seat, now());
    };
    std::visit(Overloaded{[&](const to_host::Hello& hello) { greet(id, hello); }, halt,
                          [&](to_host::Pong /*pong*/) { hear_pong(id); },
                          [&](to_host::Resync /*resync*/) { members_.at(member).wants_snapshot = game_.has_value(); },
                          [&](to_host::Bye /*bye*/) {
                              links_->close(id);
                              lose(id, true);
                          },
                          [&](const auto& request) { this->hear(member, request); }},
               *message);
}

// None if the request has been refused.
std::optional<std::size_t> Host::seat_to_command(MemberId id, RequestId request) {
    const std::optional<std::size_t> seat = seat_held_by(id);
    if (seat && game_ && !game_->is_busy(*seat)) return seat;
    send(id, to_guest::Answer{request, seat ? Refusal::not_your_turn : Refusal::only_watching});
    return std::nullopt;
}

// A command that is sent again is played only if nothing has been played for its hero since.
void Host::hear(MemberId id, const to_host::Act& act) {
    if (const auto& last = members_.at(id).last_answer; last && last->id == act.id) return send(id, *last);
    const std::optional<std::size_t> seat = seat_to_command(id, act.id);
    if (!seat) return;
    if (const OwnCommands& own = game_->own_commands(*seat); act.after && *act.after != own.count) {
        const bool was_played = own.count - 1 == *act.after && own.last == act.line;
        return send(id, to_guest::Answer{act.id, was_played ? std::nullopt : std::optional{Refusal::overtaken}});
    }
    const std::optional<Action> action = parse_canonical(library_->content, act.line);
    if (!action || changes_seat(*action)) return send(id, to_guest::Answer{act.id, Refusal::nothing_happens});
    // No claim of having been early gains more than the longest delay.
    const std::int64_t latest = std::chrono::floor<Milliseconds>(now()).count();
    const Milliseconds made{std::clamp<std::int64_t>(act.made, latest - longest_measured_delay.count(), latest)};
    game_->submit(*seat, act.id, *action, act.how, made + delay(), now());
}

void Host::hear(MemberId id, const to_host::Order& order) {
    const std::optional<std::size_t> seat = seat_to_command(id, order.id);
    if (!seat) return;
    if (const auto task = task_of(game_->run().view(hero_actor(*seat)), order))
        game_->submit(*seat, order.id, *task, order.how, now());
    else send(id, to_guest::Answer{order.id, Refusal::nothing_happens});
}

void Host::ping(LinkId id) {
    Link& link = open_links_.at(id);
    link.pinged_at = now();
    const auto milliseconds = [](Time time) { return std::chrono::round<Milliseconds>(time).count(); };
    const Time trip = std::min<Time>(link.round_trip.value_or(Time{}), longest_silence);
    links_->send(id, encode(to_guest::Ping{milliseconds(now()), static_cast<int>(milliseconds(trip))}));
}

// One slow answer counts for little, but a quick one proves that the line is quick.
void Host::hear_pong(LinkId id) {
    Link& link = open_links_.at(id);
    if (!link.pinged_at) return;
    const Time trip = now() - *std::exchange(link.pinged_at, std::nullopt);
    const std::optional<Time> before = link.round_trip;
    link.round_trip = before ? std::min(trip, (3 * *before + trip) / 4) : trip;
    // The first ping waited behind the snapshot, and the member has yet to learn its round trip.
    if (!before) ping(id);
}

void Host::send(MemberId id, const ToGuest& message) {
    if (const std::optional<LinkId> link = members_.at(id).link) links_->send(*link, encode(message));
}

void Host::broadcast(const ToGuest& message) {
    const std::string text = encode(message);
    for (const auto& [id, member] : members_)
        if (member.link) links_->send(*member.link, text);
}

void Host::send_bucket() {
    const bool had_ended = phase() == Phase::ended;
    Bucket bucket = game_->close(now());
    if (!bucket.lines.empty()) {
        to_guest::Played played{std::move(bucket.lines)};
        if (bucket.hash) played.hash = static_cast<std::uint32_t>(*bucket.hash);
        broadcast(played);
    }
    if (!had_ended && phase() == Phase::ended)
        for (const auto& [id, member] : members_) send_roster(id);
    for (const std::size_t seat : bucket.unfollowed) send(charter_.seats[seat].id, to_guest::Unfollowed{});
    for (const auto& [seat, answer] : bucket.answers) {
        members_.at(charter_.seats[seat].id).last_answer = answer;
        send(charter_.seats[seat].id, answer);
    }
}

to_guest::Snapshot Host::snapshot() const {
    const run::Run& run = game_->run();
    return {write_save(run, heading_of(run, {}, {}, std::nullopt), run::SaveParts::state_and_recording)};
}

void Host::send_snapshot(MemberId id) {
    send(id, snapshot());
    Member& member = members_.at(id);
    member.wants_snapshot = false;
    member.catching_up.charge(now(), cost_of_snapshot);
}

void Host::send_roster(MemberId id) {
    to_guest::Roster roster{.phase = phase(),
                            .charter = charter_,
                            .you = id,
                            .host = leader().value_or(MemberId{}),
                            .paused_by = paused_by_,
                            .content = library_->content.fingerprint,
                            .campaign = library_->content[setup_.campaign].key};
    for (const auto& [other, member] : members_)
        if (member.watcher) roster.watchers.push_back(*member.watcher);
    if (id != own_player_) roster.charter.muted_peers.clear();
    if (members_.at(id).watcher) {
        roster.charter.secret.clear();
        for (SeatCard& seat : roster.charter.seats) seat.token_digest.clear();
    }
    send(id, roster);
}

// A member is silent only with a ping to answer, since a host that was held up has asked nothing.
void Host::beat() {
    next_beat_ = (std::max(now(), next_beat_) / heartbeat + 1) * heartbeat;
    std::vector<LinkId> silent;
    for (auto& [id, link] : open_links_) {
        link.messages = 0;
        if (link.member && !link.pinged_at) ping(id);
        const Time asked_at = std::max(link.last_heard, link.pinged_at.value_or(Time{}));
        if (now() - asked_at >= (link.member ? longest_silence - heartbeat : time_to_say_hello)) silent.push_back(id);
    }
    for (const LinkId id : silent) {
        links_->close(id);
        lose(id, false);
    }
    std::erase_if(tries_, [this](const auto& entry) { return entry.second.owes_nothing(now()); });
}

void Host::tend_members() {
    for (auto& [id, member] : members_) {
        if (member.wants_snapshot && member.catching_up.allows(now())) send_snapshot(id);
        if (member.sync && !(game_ && game_->has_open_bucket(member.sync->asked_at)))
            send(id, to_guest::Answer{std::exchange(member.sync, std::nullopt)->id});
    }
}

void Host::tick() {
    has_news_ = false;
    const auto is_bucket_due = [this] { return game_ && game_->deadline().value_or(Time::max()) <= now(); };
    if (const Time left = next_beat_ - now(); left <= Time{} || (left <= most_early_beat && is_bucket_due())) beat();
    // With no player there, no bot may play on, and the time to return begins only when one comes.
    const bool stands_still = !has_players();
    if (game_) game_->hold(stands_still || paused_by_, now());
    for (std::size_t seat = 0; seat < charter_.seats.size() && !stands_still; ++seat) {
        std::optional<Time>& bot_at = members_.at(charter_.seats[seat].id).bot_at;
        if (!bot_at || now() < *bot_at) continue;
        bot_at.reset();
        note_presence(seat);
    }
    if (is_bucket_due()) send_bucket();
    if (std::exchange(has_roster_changed_, false)) {
        ++revision_;
        for (const auto& [id, member] : members_) send_roster(id);
    }
    tend_members();
}

std::optional<Time> Host::deadline() const {
    std::optional<Time> next = sooner(next_beat_, game_ ? game_->deadline() : std::nullopt);
    const bool stands_still = !has_players();
    for (const auto& [id, member] : members_) {
        if (!stands_still) next = sooner(next, member.bot_at);
        if (member.wants_snapshot) next = sooner(next, member.catching_up.allowed_at());
    }
    return *next + opened_at_;
}

void Host::close() {
    while (!open_links_.empty()) part(open_links_.begin()->first, Parting::room_closed);
}

}  // namespace ark::room
