#include "room/node.hpp"

namespace ark::room {
namespace {

// The two ends of a local link have neighbouring numbers, above any that a network gives.
constexpr std::uint64_t first_local_link = std::uint64_t{1} << 62U;

bool is_local(LinkId link) { return static_cast<std::uint64_t>(link) >= first_local_link; }
LinkId other_end(LinkId link) { return static_cast<LinkId>(static_cast<std::uint64_t>(link) ^ 1U); }

}  // namespace

Node::Node(Network& network, Libraries& libraries, GuestListener& listener, GuestSetup guest,
           std::optional<HostSetup> host, std::function<void()> save)
    : network_(&network), save_(std::move(save)), guest_(*this, libraries, listener, std::move(guest)) {
    if (host) host_.emplace(static_cast<Links&>(*this), std::move(*host));
}

Node::~Node() {
    guest_.leave();
    if (host_) host_->close();
    flush();
}

LinkId Node::connect(const Door& door, std::string_view room) {
    if (!host_) return network_->connect(door, room);
    const auto link = static_cast<LinkId>(first_local_link + 2 * local_links_++);
    local_events_.push_back({other_end(link), link_event::Accepted{}});
    local_events_.push_back({link, link_event::Connected{}});
    return link;
}

void Node::send(LinkId link, std::string text) {
    if (is_local(link)) local_events_.push_back({other_end(link), link_event::Received{std::move(text)}});
    else outbox_.emplace_back(link, std::move(text));
}

void Node::close(LinkId link) {
    if (is_local(link)) local_events_.push_back({other_end(link), link_event::Closed{}});
    else outbox_.emplace_back(link, std::nullopt);
}

void Node::deliver(const LinkEvent& event) {
    if (guest_.owns(event.link)) guest_.take(event);
    else if (host_) host_->take(event);
}

void Node::deliver_local_events() {
    while (!local_events_.empty()) {
        const LinkEvent event = std::move(local_events_.front());
        local_events_.pop_front();
        deliver(event);
    }
}

void Node::flush() {
    for (auto& [link, text] : std::exchange(outbox_, {})) {
        if (text) network_->send(link, std::move(*text));
        else network_->close(link);
    }
}

// Events come before the clock, so that a program which was held up does not take its links for dead.
void Node::pump() {
    if (host_ && guest_.standing() == Standing::entering) guest_.tick();
    deliver_local_events();
    for (const LinkEvent& event : network_->take_events()) deliver(event);
    do {
        deliver_local_events();
        if (host_) host_->tick();
        deliver_local_events();
        guest_.tick();
    } while (!local_events_.empty() || (host_ && host_->has_news()));
    if (host_ && !outbox_.empty()) save_();
    flush();
    network_->wake_at(sooner(guest_.deadline(), host_ ? host_->deadline() : std::nullopt));
}

}  // namespace ark::room
