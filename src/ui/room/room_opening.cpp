#include "ui/room/room_opening.hpp"

#include "ui/records/records.hpp"
#include "ui/room/room_play.hpp"
#include "ui/room/room_screens.hpp"
#include "ui/session/session.hpp"

namespace ark::ui {
namespace {

room::Charter new_charter(room::Network& network) {
    return {network.random_code(room::room_id_length), network.random_code(room::secret_length),
            network.random_code(room::secret_length)};
}

room::TicketFile new_ticket(const Session& session, room::Network& network) {
    return {session.saves.store().storage(), {network.random_code(room::token_length)}};
}

// Notes it in the ticket, and gives the way to the room or the cause of a failure.
std::variant<room::Door, std::string> listen(const Session& session, room::Network& network, room::Ticket& ticket,
                                             const HostOptions& options) {
    const room::Address wanted =
        options.listen.value_or(ticket.listened_on.value_or(room::Address{"127.0.0.1", room::usual_port}));
    const std::string& page = session.word("room.page");
    auto result = network.listen(wanted, page);
    if (std::holds_alternative<std::string>(result) && !options.listen) result = network.listen({wanted.host, 0}, page);
    if (const auto* cause = std::get_if<std::string>(&result))
        return session.language().say("room.cannot_listen",
                                      {{"address", room::address_text(wanted)}, {"cause", *cause}});
    ticket.listened_on = std::get<room::Listening>(result).bound;
    return room::Door{.address = std::get<room::Listening>(result).reachable};
}

void begin(Session& session, RoomPlay::Arrangement arrangement) {
    session.room = std::make_unique<RoomPlay>(session, std::move(arrangement));
    session.open(lobby_screen(session));
}

// The run may be a turn or a hero ahead of the ticket, or have none. A hero that nobody is known to play gets a bot.
void fit_seats_to_run(room::Ticket& ticket, const View& view, const std::string& own_digest) {
    std::vector<room::SeatCard>& seats = ticket.charter.seats;
    seats.resize(static_cast<std::size_t>(view.seats()), {.occupant = room::Occupant::bot});
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
        const SeenMember hero = view.member(hero_actor(seat));
        if (room::is_fit_text(hero.name, room::longest_name)) seats[seat].name = hero.name;
        else seats[seat].name = view.content().tuning.hero_name;
        seats[seat].class_ = view.content()[hero.class_].key;
    }
    ticket.seat = std::min(ticket.seat, view.seats() - 1);
    room::SeatCard& own = seats[static_cast<std::size_t>(ticket.seat)];
    own = {own.id, own.name, own.class_, room::Occupant::person, false, false, own_digest};
}

}  // namespace

std::optional<std::string> host_room(Session& session, Setup setup, bool is_seed_random, const HostOptions& options) {
    std::unique_ptr<room::Network> network = session.platform.open_network();
    room::TicketFile ticket = new_ticket(session, *network);
    const std::variant<room::Door, std::string> door = listen(session, *network, ticket.ticket(), options);
    if (const auto* failure = std::get_if<std::string>(&door)) return *failure;

    room::Charter charter = new_charter(*network);
    charter.capacity = options.seats.value_or(max_heroes);
    room::GuestSetup guest{{std::get<room::Door>(door), charter.room, charter.secret},
                           ticket.ticket().token,
                           options.name,
                           options.class_};
    room::HostSetup host{&session.words.library(), std::move(charter), std::move(setup),
                         is_seed_random ? run::Labels{} : run::Labels{run::Label::chosen_seed}, options.timing};
    session.leave_game();
    begin(session, {std::move(network), std::move(guest), std::move(ticket), std::move(host)});
    return std::nullopt;
}

std::optional<std::string> reopen_room(Session& session, run::RunId id, const HostOptions& options) {
    run::Result<saves::Opened> opened = session.saves.store().open(id);
    if (!opened) return records::error_message(session, opened.error());
    std::unique_ptr<room::Network> network = session.platform.open_network();
    std::optional<room::TicketFile> file = room::TicketFile::find(session.saves.store().storage(), id);
    if (!file) file.emplace(new_ticket(session, *network)).ticket().charter = new_charter(*network);
    room::Ticket& ticket = file->ticket();
    const std::variant<room::Door, std::string> door = listen(session, *network, ticket, options);
    if (const auto* failure = std::get_if<std::string>(&door)) return *failure;

    session.leave_game();
    run::Run& copy = session.saves.hold(std::move(*opened));
    fit_seats_to_run(ticket, copy.view(), network->digest(ticket.token));
    ticket.charter.capacity = std::max(copy.view().seats(), options.seats.value_or(ticket.charter.capacity));
    room::GuestSetup guest{.invite = {std::get<room::Door>(door), ticket.charter.room, ticket.charter.secret},
                           .token = ticket.token,
                           .copy = &copy};
    room::HostSetup host{
        &session.platform.libraries().library_of(copy.content()), ticket.charter, copy.copy(), {}, options.timing};
    begin(session, {std::move(network), std::move(guest), std::move(*file), std::move(host)});
    return std::nullopt;
}

std::vector<run::RunId> party_runs(const Session& session) {
    saves::Store& store = session.saves.store();
    const std::vector<run::RunId> ticketed = room::TicketFile::runs(store.storage());
    std::vector<run::RunId> ids;
    for (const saves::RunEntry& entry : store.runs())
        if (!entry.in_use && (contains(ticketed, entry.id) || (entry.summary && !entry.summary->friends.empty())))
            ids.push_back(entry.id);
    return ids;
}

void enter_room(Session& session, const room::Invite& invite, const JoinOptions& options) {
    if (session.platform.visit(invite)) return;
    session.leave_game();
    std::unique_ptr<room::Network> network = session.platform.open_network();
    std::optional<room::TicketFile> file =
        options.watches ? std::nullopt : room::TicketFile::find(session.saves.store().storage(), invite, options.name);
    if (!file) file.emplace(new_ticket(session, *network));
    add_once(file->ticket().secrets, invite.secret);
    file->ticket().listened_on.reset();
    // The host would lend it a hero's name.
    const std::string& name =
        options.watches && options.name.empty() ? session.word("room.watcher_name") : options.name;
    room::GuestSetup guest{invite, file->ticket().token, name, options.class_, options.watches};
    begin(session, {std::move(network), std::move(guest), std::move(*file)});
}

}  // namespace ark::ui
