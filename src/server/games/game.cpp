#include "server/games/game.hpp"

#include "net/secrets.hpp"
#include "server/limits.hpp"

namespace ark::server {
namespace {

// This bounds what has to be replayed after a kill.
constexpr int commands_between_snapshots = 5000;
// A lone player has nobody to be fair to, and should not wait for the steps of an order.
constexpr room::Milliseconds bucket_of_one_seat{1};
// A hash takes longer than a command. A copy that has gone wrong stays so, and the next hash shows it.
constexpr std::chrono::seconds time_between_hashes{1};

// Neither outlasts the host.
room::Charter without_ids_and_absences(room::Charter charter) {
    for (room::SeatCard& seat : charter.seats) {
        seat.id = {};
        seat.is_away = false;
    }
    return charter;
}

}  // namespace

Game::Game(GameContext& context, GameRecord record, Campaigns::Offer offer, std::optional<GameStore::StoredRun> run)
    : context_(&context),
      record_(std::move(record)),
      shelf_(std::move(offer.shelf)),
      library_(offer.library),
      saved_sequence_(record_.sequence),
      put_away_at_(record_.sequence),
      last_used_(net::steady_time()),
      host_(*this, host_setup(std::move(run))) {
    shelf_->keep(*library_);
    std::vector<SeatRecord*> present;
    for (SeatRecord& seat : record_.seats) {
        const room::SeatCard* card = card_of(seat);
        if (card == nullptr) continue;
        const ActorId hero = hero_actor(static_cast<std::size_t>(card - host_.charter().seats.data()));
        if (host_.run() == nullptr || host_.run()->view().member(hero).presence == Presence::here)
            present.push_back(&seat);
    }
    bring_back(present);
}

Game::~Game() = default;

room::HostSetup Game::host_setup(std::optional<GameStore::StoredRun> stored) {
    const GamePlan& plan = record_.plan;
    const Content& content = library_->content;
    room::HostSetup setup{.library = library_,
                          .charter = record_.room.charter,
                          .labels = plan.labels,
                          .is_on_server = true,
                          .paused_by = record_.room.paused_by};
    setup.timing.between_hashes = time_between_hashes;
    if (setup.charter.capacity == 1) setup.timing.bucket = bucket_of_one_seat;
    if (stored) {
        saved_size_ = stored->saved_size;
        replaces_recording_ = saved_size_ == 0;
        saved_commands_ = snapshot_commands_ = stored->run.commands();
        // Other rules may have ended the recording before a hero joined.
        const auto heroes = static_cast<std::size_t>(stored->run.view().seats());
        if (setup.charter.seats.size() > heroes) setup.charter.seats.resize(heroes);
        setup.game = std::move(stored->run);
    } else {
        const CampaignId campaign = content.find<CampaignDef>(plan.campaign).value();
        setup.game = Setup{campaign,
                           plan.seed,
                           {},
                           std::min(plan.rank, count_of(content[campaign].ranks)),
                           plan.twist ? content.find<ComplicationDef>(*plan.twist) : std::nullopt};
        for (room::SeatCard& seat : setup.charter.seats)
            if (const auto known = content.find<ClassDef>(seat.class_);
                !known || !contains(content[campaign].classes, *known))
                seat.class_ = content[content[campaign].classes.front()].key;
    }
    return setup;
}

std::string Game::link_with(const std::string& secret) const {
    return room::invite_text({context_->door, record_.id, secret});
}

bool Game::is_at_limit() const { return host_.run() != nullptr && host_.run()->commands() >= most_commands_of_game; }

// A host never dials.
room::LinkId Game::connect(const room::Door& /*door*/, std::string_view /*room*/) { return {}; }
std::string Game::random_code(std::size_t length) { return net::random_code(length); }
std::string Game::digest(std::string_view secret) const { return net::digest(secret); }

Wire* Game::wire_of(room::LinkId link) {
    for (HttpSeat& seat : seats_)
        if (seat.session().wire().link == link) return &seat.session().wire();
    return nullptr;
}

void Game::send(room::LinkId link, std::string text) {
    if (Wire* wire = wire_of(link)) wire->to_guest.push_back({link, room::link_event::Received{std::move(text)}});
    else outbox_.push_back({link, std::move(text)});
}

void Game::close(room::LinkId link) {
    if (Wire* wire = wire_of(link)) wire->to_guest.push_back({link, room::link_event::Closed{}});
    else outbox_.push_back({link});
}

void Game::respond(net::Respond respond, net::Response response) {
    outbox_.push_back({.respond = std::move(respond), .response = std::move(response)});
}

void Game::take(const room::LinkEvent& event) {
    if (std::holds_alternative<room::link_event::Accepted>(event.what)) sockets_.push_back(event.link);
    if (std::holds_alternative<room::link_event::Closed>(event.what)) std::erase(sockets_, event.link);
    last_used_ = now();
    host_.take(event);
}

// Until all is quiet. What takes longer, such as the steps of an order, waits for a deadline and so for other games.
void Game::exchange() {
    // The room's time stands still. On a slow machine each bucket would otherwise be due before the last was played.
    time_of_exchange_ = net::steady_time();
    for (bool is_busy = true; is_busy;) {
        for (HttpSeat& seat : seats_)
            for (const room::LinkEvent& event : std::exchange(seat.session().wire().to_host, {})) host_.take(event);
        host_.tick();
        is_busy = false;
        const room::Time time = net::steady_time();
        for (HttpSeat& seat : seats_) is_busy = seat.step(time) || is_busy;
    }
    time_of_exchange_.reset();
}

void Game::pump() {
    exchange();
    drop_seats_that_are_gone();
    save();
    let_out();
}

std::optional<room::Time> Game::deadline() {
    std::optional<room::Time> next = host_.deadline();
    for (HttpSeat& seat : seats_) next = room::sooner(next, seat.deadline());
    return next;
}

void Game::save() {
    save_room();
    for (HttpSeat& seat : seats_) {
        seat.note_unfinished_line();
        if (seat.session().take_desk_change()) note_write(context_->store.write_seat(record_.id, seat.record()));
    }
    if (std::exchange(saved_restarts_, host_.restarts()) != host_.restarts()) forget_earlier_run();
    save_recording();
    if (saved_commands_ - snapshot_commands_ >= commands_between_snapshots) save_snapshot();
}

void Game::save_room() {
    const std::pair revision{host_.revision(), host_.phase()};
    if (std::exchange(compared_room_, revision) == revision) return;
    RoomRecord& saved = record_.room;
    const auto is_same_seat = [](const room::SeatCard& a, const room::SeatCard& b) {
        return std::tie(a.name, a.class_, a.occupant, a.is_muted, a.token_digest) ==
               std::tie(b.name, b.class_, b.occupant, b.is_muted, b.token_digest);
    };
    const auto rules_of = [](const room::Charter& one) {
        return std::tie(one.secret, one.watch_secret, one.absence, one.turn_timer, one.muted_peers);
    };
    const room::Charter& charter = host_.charter();
    if (saved.phase == host_.phase() && rules_of(saved.charter) == rules_of(charter) &&
        std::ranges::equal(saved.charter.seats, charter.seats, is_same_seat))
        return;
    saved = {without_ids_and_absences(charter), host_.phase(), host_.paused_by()};
    note_write(context_->store.write_room(record_));
    if (saved_sequence_ == record_.sequence) next_sequence();
}

void Game::forget_earlier_run() {
    context_->store.remove_snapshots(record_.id);
    replaces_recording_ = true;
    saved_size_ = 0;
    saved_commands_ = snapshot_commands_ = 0;
}

void Game::save_recording() {
    const run::Run* run = host_.run();
    const std::size_t size = run != nullptr ? run->log().size() : 0;
    const int commands = run != nullptr ? run->commands() : 0;
    if (size == saved_size_ && saved_sequence_ == record_.sequence) return;
    if (commands != saved_commands_ && saved_sequence_ == record_.sequence) next_sequence();
    context_->metrics.commands += static_cast<std::uint64_t>(commands - std::exchange(saved_commands_, commands));
    Journal& journal = context_->store.journal();
    if (std::exchange(replaces_recording_, false)) journal.remove(record_.id);
    // Members on sockets play by buckets, which are far longer than a batch takes to gather.
    const Haste haste = seats_.empty() ? Haste::none : Haste::at_once;
    note_write(journal.append(record_, saved_size_, run != nullptr ? run->log().text_from(saved_size_) : "", haste));
    saved_size_ = size;
    saved_sequence_ = record_.sequence;
}

void Game::save_snapshot() {
    if (host_.run() == nullptr) return;
    host_.note_checkpoint();
    save_recording();
    snapshot_commands_ = saved_commands_;
    if (const auto batch = context_->store.write_snapshot(record_.id, *host_.run())) note_write(*batch);
}

void Game::let_out() {
    if (outbox_.empty()) return;
    context_->database.after(
        last_write_, [&loop = context_->loop, outputs = std::exchange(outbox_, {})](bool is_saved) mutable {
            for (Output& output : outputs) {
                if (output.respond) output.respond(is_saved ? std::move(output.response) : response_for(not_saved()));
                else if (output.text && is_saved) loop.send(output.link, *output.text);
                else loop.close(output.link);
            }
        });
}

std::optional<room::Time> Game::idle_since() const {
    if (!sockets_.empty() || std::ranges::any_of(seats_, &HttpSeat::is_waited_on)) return std::nullopt;
    room::Time since = last_used_;
    for (const HttpSeat& seat : seats_) since = std::max(since, seat.last_used());
    return since;
}

void Game::put_away() {
    save_snapshot();
    for (HttpSeat& seat : seats_) {
        seat.note_last_frame();
        note_write(context_->store.write_last_frame(seat.record()));
    }
    put_away_at_ = record_.sequence;
}

void Game::end_requests(const Problem& problem) {
    for (HttpSeat& seat : seats_) seat.fail_requests(problem);
    for (const room::LinkId link : sockets_) outbox_.push_back({link});
    let_out();
}

}  // namespace ark::server
