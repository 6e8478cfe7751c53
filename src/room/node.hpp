#pragma once

#include "room/guest.hpp"
#include "room/host.hpp"

// One program's part in a room: a guest, and on the host's machine the host too, with a link between the two that
// needs no socket.
namespace ark::room {

class Node final : private Links {
public:
    // `save` is called before anything that was played is sent on, so that no member sees a turn which the host's
    // own copy could lose.
    Node(Network& network, Libraries& libraries, GuestListener& listener, GuestSetup guest,
         std::optional<HostSetup> host, std::function<void()> save);
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    // Leaves the room, or closes it.
    ~Node() override;

    Guest& guest() { return guest_; }
    const Guest& guest() const { return guest_; }
    const Host* host() const { return host_ ? &*host_ : nullptr; }
    // Does all that is due. Call it when the network wakes its owner, and after each request of the guest.
    void pump();

private:
    Time now() const override { return network_->now(); }
    LinkId connect(const Door& door, std::string_view room) override;
    void send(LinkId link, std::string text) override;
    void close(LinkId link) override;
    std::string random_code(std::size_t length) override { return network_->random_code(length); }
    std::string digest(std::string_view secret) const override { return network_->digest(secret); }

    void deliver(const LinkEvent& event);
    void deliver_local_events();
    void flush();

    Network* network_;
    std::function<void()> save_;
    std::deque<LinkEvent> local_events_;
    std::vector<std::pair<LinkId, std::optional<std::string>>> outbox_;  // With no text, the link is closed.
    std::uint64_t local_links_ = 0;
    std::optional<Host> host_;
    Guest guest_;
};

}  // namespace ark::room
