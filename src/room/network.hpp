#pragma once

#include <variant>
#include <vector>

#include "room/invite.hpp"
#include "room/limits.hpp"

// All that a room needs from the world: connections that carry whole messages, a clock, and secrets.
namespace ark::room {

// A connection. Numbers begin at 1 and are never used again.
enum class LinkId : std::uint64_t {};

namespace link_event {

// Someone has connected to the address that is listened on.
struct Accepted {
    std::string peer;  // Without its port.
};
// Of `connect`.
struct Connected {};
struct Received {
    std::string text;
};
// By the other end or by a failure, also of a try to connect.
struct Closed {
    std::string cause{};  // In English, as the system gives it.
};

}  // namespace link_event

struct LinkEvent {
    LinkId link{};
    std::variant<link_event::Accepted, link_event::Connected, link_event::Received, link_event::Closed> what;
};

// The part that hosts and guests use.
class Links {
public:
    virtual ~Links() = default;

    virtual Time now() const = 0;
    virtual LinkId connect(const Door& door, std::string_view room) = 0;
    // It never waits. A link whose other end has stopped reading is closed.
    virtual void send(LinkId link, std::string text) = 0;
    // After what has been sent. No event tells of it.
    virtual void close(LinkId link) = 0;

    // Of the code alphabet, and beyond guessing.
    virtual std::string random_code(std::size_t length) = 0;
    // A cryptographic hash, as text.
    virtual std::string digest(std::string_view secret) const = 0;
};

struct Listening {
    Address bound;      // With the port that was picked.
    Address reachable;  // The same, unless that stands for every address of this machine.
};

class Network : public Links {
public:
    // In place of any address before. `page` is the text that a browser gets. Gives the cause of a failure.
    virtual std::variant<Listening, std::string> listen(const Address& address, std::string page) = 0;
    virtual std::vector<LinkEvent> take_events() = 0;
    // The owner is woken then, as it is when there are events. It replaces the time given before.
    virtual void wake_at(std::optional<Time> time) = 0;
};

}  // namespace ark::room
