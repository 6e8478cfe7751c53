#include "net/secrets.hpp"
#include "server/games/game.hpp"

// How the seats that are played over HTTP come and go.
namespace ark::server {
namespace {

bool is_inside(HttpSeat& seat) {
    const room::Guest* guest = seat.session().guest();
    return guest != nullptr && guest->standing() == room::Standing::inside;
}

}  // namespace

const room::SeatCard* Game::card_of(const SeatRecord& seat) const {
    return find_by(host_.charter().seats, &room::SeatCard::token_digest, net::digest(seat.token));
}

HttpSeat& Game::attach(SeatRecord& seat, room::GuestSetup guest) {
    guest.invite.door = context_->door;
    guest.invite.room = record_.id;
    guest.token = seat.token;
    guest.library = library_;
    // One who joins gets a snapshot, as the run changes by it.
    const bool copies = host_.run() != nullptr && card_of(seat) != nullptr;
    return seats_.emplace_back(*context_, *shelf_, static_cast<Table&>(*this), seat, std::move(guest),
                               copies ? std::optional{host_.run()->copy()} : std::nullopt);
}

OrProblem<HttpSeat*> Game::add_seat(std::string token, const SeatWish& wish) {
    SeatRecord& record = record_.seats.emplace_back(SeatRecord{std::move(token), wish.key, {{wish.language}}});
    HttpSeat& seat = attach(record, {.invite = {.secret = wish.secret}, .name = wish.name, .class_ = wish.class_});
    exchange();
    if (!is_inside(seat)) {
        Problem problem{409, host_.phase() == room::Phase::ended ? "The game is over." : "Every seat is taken."};
        detach(seat, problem);
        record_.seats.pop_back();
        return problem;
    }
    seat.begin_anew();
    note_write(context_->store.write_seat(record_.id, record));
    return &seat;
}

// All at once, so that none is told of the others' return.
void Game::bring_back(const std::vector<SeatRecord*>& seats) {
    if (seats.empty()) return;
    std::vector<HttpSeat*> back;
    back.reserve(seats.size());
    for (SeatRecord* seat : seats) back.push_back(&attach(*seat, {.invite = {.secret = host_.charter().secret}}));
    exchange();
    for (HttpSeat* seat : back) {
        if (is_inside(*seat)) seat->go_on();
        else detach(*seat, {503, "The seat could not be taken back."});
    }
}

HttpSeat* Game::seat(const std::string& token) {
    const auto find = [&]() -> HttpSeat* {
        const auto found =
            std::ranges::find_if(seats_, [&](const HttpSeat& one) { return one.record().token == token; });
        return found != seats_.end() ? &*found : nullptr;
    };
    if (HttpSeat* present = find()) return present;
    SeatRecord* record = find_by(record_.seats, &SeatRecord::token, token);
    if (record != nullptr && card_of(*record) != nullptr) bring_back({record});
    return find();
}

// As a dropped connection, which keeps the seat also in the lobby.
void Game::detach(HttpSeat& seat, const Problem& problem) {
    seat.fail_requests(problem);
    last_used_ = std::max(last_used_, seat.last_used());
    const std::optional<room::LinkId> link = seat.session().wire().link;
    seats_.remove_if([&seat](const HttpSeat& one) { return &one == &seat; });
    if (link) host_.take({*link, room::link_event::Closed{}});
}

void Game::drop_seats_that_are_gone() {
    if (seats_.empty()) return;
    const room::Time time = now();
    // In a game that is idle as a whole nobody is held up, and it is about to be put away as it is.
    const std::optional<room::Time> idle = idle_since();
    const bool is_idle = idle && time - *idle >= context_->settings.idle;
    const room::Time away_since = time - 2 * context_->settings.idle;
    for (auto next = seats_.begin(); next != seats_.end();) {
        HttpSeat& seat = *next++;
        const room::Guest* guest = seat.session().guest();
        const bool is_out = guest == nullptr || guest->standing() == room::Standing::outside;
        const bool is_there = is_idle || seat.last_used() > away_since || seat.is_polled();
        if (!is_out && is_there && !seat.has_waited_too_long(time)) continue;
        const SeatRecord* record = &seat.record();
        if (card_of(*record) != nullptr) {
            seat.note_last_frame();
            note_write(context_->store.write_last_frame(*record));
            detach(seat, {503, "The line has waited too long for the other players, and was given up."});
        } else {
            detach(seat, {403, "This seat has been removed from the game."});
            note_write(context_->store.remove_seat(record->token));
            record_.seats.remove_if([record](const SeatRecord& one) { return &one == record; });
        }
        exchange();
    }
}

}  // namespace ark::server
