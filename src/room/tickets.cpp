#include "room/tickets.hpp"

#include "room/json_codec.hpp"
#include "text/unicode.hpp"

namespace ark::room {
namespace {

constexpr std::size_t most_ticket_bytes = 1 << 16;
constexpr int most_tickets = 100'000;

std::string ticket_path(const std::string& folder) { return folder + "/ticket.json"; }

std::vector<std::pair<std::string, Ticket>> read_tickets(const storage::Storage& storage) {
    std::vector<std::string> names = storage.list("rooms");
    std::ranges::sort(names);
    std::vector<std::pair<std::string, Ticket>> tickets;
    for (const std::string& name : names) {
        const std::string folder = "rooms/" + name;
        const run::Result<std::string> text = storage.read(ticket_path(folder), most_ticket_bytes);
        run::Result<Ticket> ticket = text ? value_in<Ticket>(parse_wrapped(without_bom(*text))) : text.error();
        if (ticket && is_sound(ticket->charter) && ticket->seat >= 0 && ticket->seat < count_of(ticket->charter.seats))
            tickets.emplace_back(folder, std::move(*ticket));
    }
    return tickets;
}

}  // namespace

std::optional<TicketFile> TicketFile::find_if(storage::Storage& storage,
                                              const std::function<bool(const Ticket&)>& fits) {
    for (auto& [folder, ticket] : read_tickets(storage)) {
        if (!fits(ticket)) continue;
        run::Result<std::unique_ptr<storage::Lock>> lock = storage.lock(folder);
        if (!lock) continue;
        TicketFile file(storage, ticket);
        file.stored_ = std::move(ticket);
        file.folder_ = folder;
        file.lock_ = std::move(*lock);
        return file;
    }
    return std::nullopt;
}

// A name picks among several seats in one room. With only one, that is taken back whatever the name.
std::optional<TicketFile> TicketFile::find(storage::Storage& storage, const Invite& invite, std::string_view name) {
    const auto is_for_room = [&](const Ticket& ticket) {
        return ticket.charter.room == invite.room && contains(ticket.secrets, invite.secret);
    };
    std::optional<TicketFile> named = find_if(storage, [&](const Ticket& ticket) {
        return is_for_room(ticket) && text::fold(ticket.charter.seats[ticket.seat].name) == text::fold(name);
    });
    return named ? std::move(named) : find_if(storage, is_for_room);
}

std::optional<TicketFile> TicketFile::find(storage::Storage& storage, run::RunId run) {
    return find_if(storage, [&](const Ticket& ticket) { return ticket.run == run; });
}

std::vector<run::RunId> TicketFile::runs(const storage::Storage& storage) {
    std::vector<run::RunId> ids;
    for (const auto& [folder, ticket] : read_tickets(storage))
        if (ticket.run) ids.push_back(*ticket.run);
    return ids;
}

run::MaybeError TicketFile::store() {
    if (stored_ == ticket_) return std::nullopt;
    for (int number = 1; folder_.empty(); ++number) {
        const std::string folder = "rooms/" + std::to_string(number);
        run::MaybeError failure = storage_->create_folder(folder);
        if (failure && (failure->code != run::ErrorCode::in_use || number == most_tickets)) return failure;
        if (failure) continue;
        run::Result<std::unique_ptr<storage::Lock>> lock = storage_->lock(folder);
        if (!lock) return lock.error();
        folder_ = folder;
        lock_ = std::move(*lock);
    }
    run::MaybeError failure =
        storage_->write(ticket_path(folder_), json_of(ticket_) + '\n', storage::Durability::durable);
    if (!failure) stored_ = ticket_;
    return failure;
}

void TicketFile::remove() {
    if (!folder_.empty()) storage_->remove(std::exchange(folder_, {}));
    lock_.reset();
    stored_.reset();
}

}  // namespace ark::room
