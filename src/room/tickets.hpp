#pragma once

#include "room/invite.hpp"
#include "room/protocol.hpp"
#include "run/summary.hpp"
#include "storage/storage.hpp"

// What a member keeps beside the saves: enough to take the seat back, or to open the room again.
namespace ark::room {

struct Ticket {
    std::string token;
    std::vector<std::string> secrets;  // That the room has had. The token is only sent with one of these.
    Charter charter;
    int seat = 0;
    std::string invite{};  // As this member last came by.
    std::optional<run::RunId> run{};
    std::optional<Address> listened_on{};  // If this member was the host.
    ARK_FIELDS(Ticket, token, secrets, charter, seat, invite, run, listened_on);
};

// A ticket's folder. It is locked, so that two programs with one save folder get two seats.
class TicketFile {
public:
    // One that is not in use, for that room, and with that name if one is given.
    static std::optional<TicketFile> find(storage::Storage& storage, const Invite& invite, std::string_view name);
    static std::optional<TicketFile> find(storage::Storage& storage, run::RunId run);
    // The runs that have one.
    static std::vector<run::RunId> runs(const storage::Storage& storage);

    // A new one, which is not written before `store`.
    TicketFile(storage::Storage& storage, Ticket ticket) : storage_(&storage), ticket_(std::move(ticket)) {}

    Ticket& ticket() { return ticket_; }
    // Unless it is as it was.
    run::MaybeError store();
    void remove();

private:
    static std::optional<TicketFile> find_if(storage::Storage& storage, const std::function<bool(const Ticket&)>& fits);

    storage::Storage* storage_;
    Ticket ticket_;
    std::optional<Ticket> stored_;
    std::string folder_;
    std::unique_ptr<storage::Lock> lock_;
};

}  // namespace ark::room
