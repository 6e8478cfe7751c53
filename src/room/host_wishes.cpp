#include "base/strings.hpp"
#include "room/host.hpp"
#include "run/afresh.hpp"

// What members ask of the room: chat, pauses, the lobby's choices, and the powers of the host's player.
namespace ark::room {
namespace {

using to_host::WishKind;

// Ten at once, and then two a second.
constexpr Milliseconds cost_of_talk{500};

}  // namespace

void Host::hear(MemberId id, const to_host::Wish& wish) {
    if (wish.kind == WishKind::sync) {
        members_.at(id).sync = Sync{wish.id, now()};
        return;
    }
    const std::optional<Denial> denial = grant(id, wish);
    // The answer comes after all that the wish has led to.
    tick();
    if (members_.contains(id)) send(id, to_guest::Answer{.id = wish.id, .denial = denial});
}

std::optional<Denial> Host::grant(MemberId id, const to_host::Wish& wish) {
    const std::optional<std::size_t> seat = seat_held_by(id);
    if (!seat && wish.kind != WishKind::chat) return Denial::only_watching;
    if (wish.kind >= WishKind::start && id != leader()) return Denial::not_host;
    if (wish.kind < WishKind::start) {
        RateLimit& talk = members_.at(id).talk;
        if (!talk.allows(now())) return Denial::too_fast;
        talk.charge(now(), cost_of_talk);
    }
    const auto other = static_cast<MemberId>(wish.number);
    switch (wish.kind) {
        case WishKind::sync: break;
        case WishKind::chat:
        case WishKind::mark: return say(id, wish);
        case WishKind::follow: return follow(*seat, wish.number);
        case WishKind::pause: return pause(id);
        case WishKind::resume: return pause(std::nullopt);
        case WishKind::class_:
        case WishKind::name: return choose_hero(*seat, wish);
        case WishKind::restart: return restart(wish.text);
        case WishKind::start: return start();
        case WishKind::add_bot: return add_bot(wish.text);
        case WishKind::mute: return mute(other, true);
        case WishKind::unmute: return mute(other, false);
        case WishKind::kick: return kick(other);
        case WishKind::absence:
        case WishKind::turn_timer: return set_rule(wish);
    }
    return std::nullopt;
}

bool& Host::muted(MemberId id) {
    std::optional<WatcherCard>& watcher = members_.at(id).watcher;
    return watcher ? watcher->is_muted : find_by(charter_.seats, &SeatCard::id, id)->is_muted;
}

// What a muted member says goes back to that member alone.
std::optional<Denial> Host::say(MemberId id, const to_host::Wish& wish) {
    to_guest::Said said{id, {}};
    if (wish.kind == WishKind::chat) {
        if (!is_fit_text(wish.text, longest_chat)) return Denial::bad_text;
        said.text = wish.text;
    } else {
        if (!game_) return Denial::not_started;
        if (!wish.cell || !game_->run().view().size().contains(*wish.cell)) return Denial::bad_text;
        said.cell = wish.cell;
    }
    if (muted(id)) send(id, said);
    else broadcast(said);
    return std::nullopt;
}

std::optional<Denial> Host::follow(std::size_t seat, int hero) {
    if (!game_) return Denial::not_started;
    const auto leader = static_cast<ActorId>(hero);
    const std::vector<SeenMember> friends = game_->run().view(hero_actor(seat)).friends();
    const SeenMember* followed = find_by(friends, &SeenMember::id, leader);
    if (followed == nullptr || !followed->stands() || game_->is_busy(seat)) return Denial::no_such_member;
    game_->set_bot(seat, bots::Role::follower, now(), leader);
    return std::nullopt;
}

std::optional<Denial> Host::pause(std::optional<MemberId> by) {
    if (!game_) return Denial::not_started;
    if (phase() == Phase::ended) return Denial::is_over;
    if (paused_by_.has_value() == by.has_value()) return Denial::already_so;
    paused_by_ = by;
    has_roster_changed_ = true;
    return std::nullopt;
}

std::optional<Denial> Host::choose_hero(std::size_t seat, const to_host::Wish& wish) {
    if (game_) return Denial::has_started;
    SeatCard& card = charter_.seats[seat];
    if (wish.kind == WishKind::name) {
        if (!is_fit_text(wish.text, longest_name)) return Denial::bad_text;
        card.name = unused_name(wish.text, card.id);
    } else {
        const std::optional<ClassId> class_ = class_named(wish.text);
        if (!class_) return Denial::no_such_class;
        card.class_ = library_->content[*class_].key;
    }
    has_roster_changed_ = true;
    return std::nullopt;
}

std::optional<Denial> Host::start() {
    if (game_) return Denial::has_started;
    for (const SeatCard& seat : charter_.seats) setup_.heroes.push_back({seat.name, *class_named(seat.class_)});
    run::Run run(library_->content, setup_);
    for (const run::Label label : values_of<run::Label>)
        if (labels_.has(label)) run.add_label(label);
    game_.emplace(std::move(run), timing_);
    for (const auto& [id, member] : members_) send_snapshot(id);
    apply_rules();
    return std::nullopt;
}

// Only where the run is one player's alone, and is kept in no player's saves.
std::optional<Denial> Host::restart(std::string_view seed) {
    if (!is_on_server_ || charter_.capacity != 1) return Denial::has_started;
    if (!game_) return Denial::not_started;
    if (game_->is_busy(0)) return Denial::too_fast;
    const std::optional<std::uint32_t> number = number_in<std::uint32_t>(seed);
    if (!number) return Denial::bad_text;
    run::Result<run::Run> fresh = run::afresh(game_->run(), *number);
    if (!fresh) return Denial::bad_text;
    game_.emplace(std::move(*fresh), timing_);
    paused_by_.reset();
    ++restarts_;
    to_guest::Snapshot start = snapshot();
    start.is_restart = true;
    broadcast(start);
    apply_rules();
    return std::nullopt;
}

std::optional<Denial> Host::add_bot(std::string_view class_key) {
    const std::variant<MemberId, Parting> seated =
        give_seat(library_->content.tuning.party.bot_name, class_key, Occupant::bot, new_id());
    if (const auto* id = std::get_if<MemberId>(&seated)) {
        note_presence(*seat_held_by(*id));
        return std::nullopt;
    }
    if (std::get<Parting>(seated) == Parting::over) return Denial::is_over;
    return std::get<Parting>(seated) == Parting::full ? Denial::full : Denial::no_such_class;
}

// It holds for whoever comes from the same address later, or leaving and returning would end it.
std::optional<Denial> Host::mute(MemberId id, bool is_muted) {
    if (!members_.contains(id) || id == leader()) return Denial::no_such_member;
    if (std::exchange(muted(id), is_muted) == is_muted) return Denial::already_so;
    const std::string& peer = members_.at(id).peer;
    std::erase(charter_.muted_peers, peer);
    if (is_muted && !peer.empty()) charter_.muted_peers.push_back(peer);
    if (charter_.muted_peers.size() > most_muted_peers) charter_.muted_peers.erase(charter_.muted_peers.begin());
    has_roster_changed_ = true;
    return std::nullopt;
}

void Host::change_secrets(bool both) {
    if (both) charter_.secret = links_->random_code(secret_length);
    charter_.watch_secret = links_->random_code(secret_length);
    has_roster_changed_ = true;
}

// The links that the member knew stop working, also if it has just left. Those who stay are known by their tokens.
std::optional<Denial> Host::kick(MemberId id) {
    if (const Leaver* leaver = find_by(leavers_, &Leaver::id, id)) {
        change_secrets(leaver->knows_secret);
        return std::nullopt;
    }
    if (!members_.contains(id) || id == leader()) return Denial::no_such_member;
    const SeatCard* seat = find_by(charter_.seats, &SeatCard::id, id);
    if (seat != nullptr && seat->occupant == Occupant::free) return Denial::already_so;
    if (seat == nullptr || seat->occupant == Occupant::person) change_secrets(members_.at(id).knows_secret);
    if (const std::optional<LinkId> link = members_.at(id).link) part(*link, Parting::kicked);
    remove(id);
    return std::nullopt;
}

std::optional<Denial> Host::set_rule(const to_host::Wish& wish) {
    if (wish.kind == WishKind::absence) {
        const std::optional<Absence> absence = enum_named<Absence>(wish.text);
        if (!absence) return Denial::bad_text;
        charter_.absence = *absence;
    } else {
        if (wish.number < 0 || wish.number > longest_turn_timer) return Denial::bad_text;
        charter_.turn_timer = wish.number;
    }
    apply_rules();
    return std::nullopt;
}

void Host::apply_rules() {
    has_roster_changed_ = true;
    if (!game_) return;
    const std::chrono::seconds limit{charter_.turn_timer};
    game_->set_turn_timer(limit.count() > 0 ? std::optional<Time>{limit} : std::nullopt, now());
    for (std::size_t seat = 0; seat < charter_.seats.size(); ++seat)
        if (charter_.seats[seat].is_away || charter_.seats[seat].occupant != Occupant::person) note_presence(seat);
}

}  // namespace ark::room
