#include <fmt/format.h>

#include "content/load/packs/archive.hpp"
#include "room/host.hpp"
#include "rules/rules.hpp"
#include "text/unicode.hpp"

// Who is let in, to which seat, and what happens when they go.
namespace ark::room {
namespace {

// A peer may make ten wrong guesses at once, and then one a second. A new member counts for a quarter of one.
constexpr std::chrono::seconds most_owed_for_tries{10};
constexpr Milliseconds cost_of_guess{1000};
constexpr Milliseconds cost_of_entry{250};
constexpr std::size_t most_peers_remembered = 4096;
constexpr std::size_t most_leavers_remembered = 64;

to_guest::Packs packs_of(const Library& library) {
    to_guest::Packs message;
    for (const auto& source : sources_of(library)) {
        to_guest::PackFiles& pack = message.packs.emplace_back(to_guest::PackFiles{source->id, {}});
        for (const PackSource::File& file : source->files)
            pack.files.push_back({text::printable(file.name), file.text});
    }
    return message;
}

}  // namespace

void Host::greet(LinkId id, const to_host::Hello& hello) {
    if (hello.protocol != protocol_version || hello.rules != rules::version) return part(id, Parting::other_version);
    if (hello.token.size() < token_length || (!hello.name.empty() && !is_fit_text(hello.name, longest_name)))
        return part(id, Parting::bad_message);
    const std::string peer = open_links_.at(id).peer;
    const std::variant<MemberId, Parting> verdict = admit(peer, hello);
    if (const auto* refusal = std::get_if<Parting>(&verdict)) return part(id, *refusal);

    const MemberId member_id = std::get<MemberId>(verdict);
    Member& member = members_.at(member_id);
    if (member.link) {
        const bool is_stale = hello.resumes && (hello.program != member.program || hello.attempt < member.attempt);
        if (is_stale) return part(id, Parting::replaced);
        open_links_.at(*member.link).member.reset();
        part(*member.link, Parting::replaced);
    }
    const bool is_same_program = std::exchange(member.program, hello.program) == hello.program && hello.resumes;
    member.attempt = hello.attempt;
    member.catching_up.charge(now(), cost_of_entry);
    member.sync.reset();
    if (!has_players())
        for (auto& [other_id, other] : members_)
            if (other.bot_at) other.bot_at = now() + grace_after_drop;
    member.link.reset();
    member.bot_at.reset();
    member.peer = peer;
    if (!own_player_ && !is_on_server_) own_player_ = member_id;
    if (const std::optional<std::size_t> seat = seat_held_by(member_id)) {
        charter_.seats[*seat].is_away = false;
        if (game_) game_->drop_request(*seat);
        note_presence(*seat);
    }
    // What has been played goes out first, so that the newcomer gets none of it twice.
    if (game_) send_bucket();
    if (!is_same_program) member.last_answer.reset();
    member.link = id;
    open_links_.at(id).member = member_id;
    bring_up_to_date(member_id, hello);
    has_roster_changed_ = true;
    ping(id);
}

std::optional<MemberId> Host::member_with(const std::string& token_digest) const {
    if (const SeatCard* seat = find_by(charter_.seats, &SeatCard::token_digest, token_digest)) return seat->id;
    for (const auto& [id, member] : members_)
        if (member.token_digest == token_digest) return id;
    return std::nullopt;
}

// Secrets are compared by their digests, so the time that it takes tells nothing of them.
std::variant<MemberId, Parting> Host::admit(const std::string& peer, const to_host::Hello& hello) {
    const std::string token_digest = links_->digest(hello.token);
    if (const std::optional<MemberId> known = member_with(token_digest)) {
        if (!members_.at(*known).catching_up.allows(now())) return Parting::too_many_tries;
        return *known;
    }
    // A spectator who has dropped is not kept out by the guesses of others at the same address.
    Leaver* const leaver = find_by(leavers_, &Leaver::token_digest, token_digest);
    if (leaver == nullptr && !tries_.contains(peer) && tries_.size() >= most_peers_remembered)
        return Parting::too_many_tries;
    RateLimit& tries =
        leaver != nullptr ? leaver->catching_up : tries_.try_emplace(peer, most_owed_for_tries).first->second;
    if (!tries.allows(now())) return Parting::too_many_tries;
    const auto is_key = [&](const std::string& secret) {
        return links_->digest(hello.room + '/' + hello.secret) == links_->digest(charter_.room + '/' + secret);
    };
    const bool may_play = is_key(charter_.secret);
    const bool may_watch = may_play || is_key(charter_.watch_secret);
    tries.charge(now(), may_watch ? cost_of_entry : cost_of_guess);
    if (!may_watch) return Parting::wrong_invite;
    if (!may_play && !hello.watches) return Parting::only_watches;

    const std::variant<MemberId, Parting> placed = give_place(hello, leaver != nullptr ? leaver->id : new_id());
    if (const auto* id = std::get_if<MemberId>(&placed)) {
        SeatCard* const seat = find_by(charter_.seats, &SeatCard::id, *id);
        (seat != nullptr ? seat->token_digest : members_.at(*id).token_digest) = token_digest;
        members_.at(*id).knows_secret = may_play;
        recall(*id, peer);
    }
    return placed;
}

std::variant<MemberId, Parting> Host::give_place(const to_host::Hello& hello, MemberId id) {
    if (!hello.watches) return give_seat(hello.name, hello.class_, Occupant::person, id);
    const auto watches = [](const auto& entry) { return entry.second.watcher.has_value(); };
    if (static_cast<std::size_t>(std::ranges::count_if(members_, watches)) >= most_watchers) return Parting::full;
    WatcherCard card{id, unused_name(hello.name)};
    members_[id] = {.watcher = std::move(card)};
    return id;
}

// A new token is easily made up, so the talk of those who have left from the same address counts too.
void Host::recall(MemberId id, const std::string& peer) {
    Member& member = members_.at(id);
    muted(id) = contains(charter_.muted_peers, peer);
    for (const Leaver& leaver : leavers_) {
        if ((leaver.id == id || leaver.peer == peer) && leaver.talk.allowed_at() > member.talk.allowed_at())
            member.talk = leaver.talk;
        if (leaver.id != id) continue;
        muted(id) = muted(id) || leaver.is_muted;
        member.knows_secret = member.knows_secret || leaver.knows_secret;
        member.catching_up = leaver.catching_up;
    }
    std::erase_if(leavers_, [id](const Leaver& leaver) { return leaver.id == id; });
}

void Host::remember(MemberId id) {
    const Member& member = members_.at(id);
    const SeatCard* seat = find_by(charter_.seats, &SeatCard::id, id);
    leavers_.push_back({id, seat != nullptr ? seat->token_digest : member.token_digest, muted(id), member.knows_secret,
                        member.peer, member.talk, member.catching_up});
    if (leavers_.size() > most_leavers_remembered) leavers_.pop_front();
}

// With no key, the first that nobody has yet.
std::optional<ClassId> Host::class_named(std::string_view key) const {
    const Content& content = library_->content;
    const std::vector<ClassId>& classes = content[setup_.campaign].classes;
    for (const ClassId one : classes)
        if (key.empty() ? find_by(charter_.seats, &SeatCard::class_, content[one].key) == nullptr
                        : content[one].key == key)
            return one;
    return key.empty() ? std::optional{classes.front()} : std::nullopt;
}

// Nobody can pass for another.
std::string Host::unused_name(std::string_view wished, std::optional<MemberId> except) const {
    std::vector<std::string> taken;
    for (const SeatCard& seat : charter_.seats)
        if (seat.id != except) taken.push_back(text::fold(seat.name));
    for (const auto& [id, member] : members_)
        if (member.watcher) taken.push_back(text::fold(member.watcher->name));
    std::string stem{trimmed(wished.empty() ? library_->content.tuning.hero_name : wished)};
    std::string name = stem;
    for (int number = 2; contains(taken, text::fold(name)); ++number) {
        while (stem.size() + 4 > longest_name || !text::is_utf8(stem)) stem.pop_back();
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

// A new seat if there is one. Or else a person takes over from a bot, or from one who was removed.
std::variant<MemberId, Parting> Host::give_seat(std::string_view name, std::string_view class_key, Occupant occupant,
                                                MemberId id) {
    const std::optional<ClassId> class_ = class_named(class_key);
    if (!class_) return Parting::no_such_class;
    if (phase() == Phase::ended) return Parting::over;
    std::vector<SeatCard>& seats = charter_.seats;
    SeatCard card{id, unused_name(name), library_->content[*class_].key, occupant};
    if (count_of(seats) < charter_.capacity) seats.emplace_back();
    auto seat = std::ranges::find(seats, MemberId{}, &SeatCard::id);
    if (seat == seats.end()) seat = std::ranges::find(seats, Occupant::free, &SeatCard::occupant);
    if (seat == seats.end() && occupant == Occupant::person)
        seat = std::ranges::find(seats, Occupant::bot, &SeatCard::occupant);
    if (seat == seats.end()) return Parting::full;

    const auto index = static_cast<std::size_t>(seat - seats.begin());
    if (game_) {
        game_->change_seat({hero_actor(index), action::Join{*class_}, card.name}, now());
        card.class_ = library_->content[game_->run().view().member(hero_actor(index)).class_].key;
    }
    members_.erase(seat->id);
    members_[card.id] = {};
    *seat = std::move(card);
    has_roster_changed_ = true;
    return seat->id;
}

void Host::bring_up_to_date(MemberId id, const to_host::Hello& hello) {
    const bool has_content = contains(hello.contents, library_->content.fingerprint);
    if (!has_content) {
        send(id, packs_of(*library_));
        members_.at(id).catching_up.charge(now(), cost_of_guess);
    }
    if (!game_) return;
    std::optional<std::string> tail = hello.at && has_content ? game_->tail_after(*hello.at) : std::nullopt;
    if (!tail) return send_snapshot(id);
    if (!tail->empty()) send(id, to_guest::Played{std::move(*tail), static_cast<std::uint32_t>(game_->run().hash())});
}

void Host::part(LinkId id, Parting why) {
    links_->send(id, encode(to_guest::Farewell{why, protocol_version, rules::version}));
    links_->close(id);
    lose(id, false);
}

void Host::lose(LinkId id, bool is_for_good) {
    const std::optional<MemberId> member_id = open_links_.extract(id).mapped().member;
    if (!member_id) return;
    Member& member = members_.at(*member_id);
    member.link.reset();
    member.sync.reset();
    member.wants_snapshot = false;
    has_roster_changed_ = true;
    const std::optional<std::size_t> seat = seat_held_by(*member_id);
    if (!seat || (is_for_good && !game_)) {
        remember(*member_id);
        return remove(*member_id);
    }
    charter_.seats[*seat].is_away = true;
    member.bot_at = is_for_good ? now() : now() + grace_after_drop;
    if (!game_) return;
    game_->drop_request(*seat);
    game_->set_bot(*seat, std::nullopt, now());
}

// Tells the rules who has the seat, and sets the bot that plays it, if any.
void Host::note_presence(std::size_t seat) {
    if (!game_) return;
    const SeatCard& card = charter_.seats[seat];
    // While a player has time to return, all stays as it was.
    if (card.is_away && members_.at(card.id).bot_at) return;
    Presence presence = card.is_away || card.occupant == Occupant::bot ? Presence::away : Presence::here;
    if (card.occupant == Occupant::free) presence = Presence::gone;
    if (game_->run().view().member(hero_actor(seat)).presence != presence)
        game_->change_seat({hero_actor(seat), action::Attend{presence}}, now());

    std::optional<bots::Role> role;
    if (card.occupant == Occupant::bot) role = bots::Role::partner;
    else if (card.is_away && charter_.absence == Absence::bot) role = bots::Role::stand_in;
    if (role != game_->bot_role(seat)) game_->set_bot(seat, role, now());
}

// In mid-run the hero leaves the map. The last one standing cannot, and is left to a bot.
void Host::remove(MemberId id) {
    has_roster_changed_ = true;
    const std::optional<std::size_t> seat = seat_held_by(id);
    if (!seat || !game_) {
        members_.erase(id);
        std::erase_if(charter_.seats, [&](const SeatCard& card) { return card.id == id; });
        return;
    }
    SeatCard& card = charter_.seats[*seat];
    const bool has_left = game_->change_seat({hero_actor(*seat), action::Attend{Presence::gone}}, now());
    card = {id, card.name, card.class_, has_left ? Occupant::free : Occupant::bot};
    members_[id] = {};
    note_presence(*seat);
}

}  // namespace ark::room
