#pragma once

#include <functional>
#include <map>
#include <stdexcept>

#include "base/dice.hpp"
#include "room/network.hpp"

// Machines that talk in memory, on a clock that jumps from one event to the next.
namespace ark::test {

class MemoryNetwork;

// What lies between the machines. It must outlive them.
class Internet {
public:
    explicit Internet(std::uint32_t seed = 1) : dice_{seed} {}

    room::Time now() const { return now_; }
    // Wakes each machine for all that comes to it in that time. Throws if one never lets time pass.
    void pass(room::Time time);

private:
    friend class MemoryNetwork;

    // Of a connection, whose two ends have neighbouring numbers.
    struct End {
        MemoryNetwork* machine = nullptr;  // Null once it is closed.
        room::Time free_at{};              // Nothing arrives here before.
        bool is_cut = false;
    };

    void post(std::size_t end, room::Time at, decltype(room::LinkEvent::what) what) {
        ends_[end].free_at = std::max(ends_[end].free_at, at);
        on_the_way_.emplace(ends_[end].free_at, room::LinkEvent{static_cast<room::LinkId>(end), std::move(what)});
    }
    void deliver();
    std::optional<room::Time> next_time() const;

    Dice dice_;
    room::Time now_ = std::chrono::hours{1};
    std::vector<End> ends_{2};
    std::vector<MemoryNetwork*> machines_;
    std::multimap<room::Time, room::LinkEvent> on_the_way_;
};

// One machine. Its connections keep their order and lose nothing, until they are cut. Only ports are told apart.
class MemoryNetwork final : public room::Network {
public:
    struct Line {
        room::Time delay{};     // Each way.
        room::Time jitter{};    // The most that is added to it.
        room::Time lateness{};  // Of its timer.
    };
    struct Traffic {
        std::size_t sent = 0;  // In bytes, as is the next.
        std::size_t received = 0;
        int wakings = 0;
    };

    MemoryNetwork(Internet& internet, std::string address) : internet_(&internet), address_(std::move(address)) {
        internet.machines_.push_back(this);
    }
    MemoryNetwork(const MemoryNetwork&) = delete;
    MemoryNetwork& operator=(const MemoryNetwork&) = delete;
    ~MemoryNetwork() override {
        for (const std::size_t end : open_ends()) hang_up(end);
        std::erase(internet_->machines_, this);
    }

    // With none, its events pile up, as they do for a program that is held up.
    void on_waking(std::function<void()> wake) { wake_ = std::move(wake); }
    Line& line() { return line_; }
    const Traffic& traffic() const { return traffic_; }

    // What is sent on its present connections from now on, either way, is held up for so long.
    void stall(room::Time time) {
        for (const std::size_t end : open_ends())
            for (const std::size_t side : {end, end ^ 1U})
                internet_->ends_[side].free_at = std::max(internet_->ends_[side].free_at, now() + time);
    }
    // Its present connections carry nothing more, not even what is on the way. Nobody is told.
    void vanish() {
        for (const std::size_t end : open_ends())
            internet_->ends_[end].is_cut = internet_->ends_[end ^ 1U].is_cut = true;
    }
    // The same, but both ends learn of it.
    void drop() {
        vanish();
        for (const std::size_t end : open_ends())
            for (const std::size_t side : {end, end ^ 1U})
                if (MemoryNetwork* machine = std::exchange(internet_->ends_[side].machine, nullptr))
                    machine->events_.push_back({static_cast<room::LinkId>(side), room::link_event::Closed{"reset"}});
    }

    room::Time now() const override { return internet_->now(); }
    room::LinkId connect(const room::Door& door, std::string_view /*room*/) override {
        const std::size_t own = internet_->ends_.size();
        const auto found = std::ranges::find(internet_->machines_, door.address.port, &MemoryNetwork::port_);
        MemoryNetwork* const other = found != internet_->machines_.end() ? *found : nullptr;
        internet_->ends_.insert(internet_->ends_.end(), {{this}, {other}});
        const room::Time way = way_to(other);
        if (other == nullptr) {
            internet_->post(own, now() + 2 * way, room::link_event::Closed{"refused"});
        } else {
            internet_->post(own + 1, now() + way, room::link_event::Accepted{address_});
            internet_->post(own, now() + 2 * way, room::link_event::Connected{});
        }
        return static_cast<room::LinkId>(own);
    }
    void send(room::LinkId link, std::string text) override {
        const auto end = static_cast<std::size_t>(link);
        if (internet_->ends_.at(end).machine != this) return;
        traffic_.sent += text.size();
        const room::Time way = way_to(internet_->ends_[end ^ 1U].machine);
        internet_->post(end ^ 1U, now() + way, room::link_event::Received{std::move(text)});
    }
    void close(room::LinkId link) override { hang_up(static_cast<std::size_t>(link)); }

    std::string random_code(std::size_t length) override {
        std::string code;
        while (code.size() < length) code += internet_->dice_.pick(room::code_alphabet);
        return code;
    }
    std::string digest(std::string_view secret) const override {
        return std::to_string(std::hash<std::string_view>{}(secret));
    }
    std::variant<room::Listening, std::string> listen(const room::Address& address, std::string /*page*/) override {
        port_ = address.port != 0 ? address.port : room::usual_port;
        return room::Listening{{address.host, *port_}, {address.host, *port_}};
    }
    std::vector<room::LinkEvent> take_events() override { return std::exchange(events_, {}); }
    void wake_at(std::optional<room::Time> time) override {
        alarm_ = time ? std::optional{*time + line_.lateness} : std::nullopt;
    }

private:
    friend class Internet;

    std::vector<std::size_t> open_ends() const {
        std::vector<std::size_t> ends;
        for (std::size_t end = 0; end < internet_->ends_.size(); ++end)
            if (internet_->ends_[end].machine == this) ends.push_back(end);
        return ends;
    }
    room::Time way_to(const MemoryNetwork* other) {
        const Line far = other != nullptr ? other->line_ : Line{};
        const auto jitter = static_cast<int>((line_.jitter + far.jitter).count());
        return line_.delay + far.delay + room::Time{internet_->dice_.between(0, jitter)};
    }
    void hang_up(std::size_t end) {
        if (internet_->ends_.at(end).machine != this) return;
        internet_->ends_[end].machine = nullptr;
        internet_->post(end ^ 1U, now() + way_to(internet_->ends_[end ^ 1U].machine), room::link_event::Closed{});
    }
    std::optional<room::Time> next_waking() const {
        if (!wake_) return std::nullopt;
        return events_.empty() ? alarm_ : now();
    }

    Internet* internet_;
    std::string address_;
    std::optional<std::uint16_t> port_;
    Line line_;
    Traffic traffic_;
    std::function<void()> wake_;
    std::optional<room::Time> alarm_;
    std::vector<room::LinkEvent> events_;
};

inline std::optional<room::Time> Internet::next_time() const {
    std::optional<room::Time> next = on_the_way_.empty() ? std::nullopt : std::optional{on_the_way_.begin()->first};
    for (const MemoryNetwork* machine : machines_) next = room::sooner(next, machine->next_waking());
    return next;
}

inline void Internet::deliver() {
    while (!on_the_way_.empty() && on_the_way_.begin()->first <= now_) {
        room::LinkEvent event = std::move(on_the_way_.extract(on_the_way_.begin()).mapped());
        End& end = ends_[static_cast<std::size_t>(event.link)];
        MemoryNetwork* const machine = end.machine;
        if (machine == nullptr || end.is_cut) continue;
        if (const auto* received = std::get_if<room::link_event::Received>(&event.what))
            machine->traffic_.received += received->text.size();
        if (std::holds_alternative<room::link_event::Closed>(event.what)) end.machine = nullptr;
        machine->events_.push_back(std::move(event));
    }
}

inline void Internet::pass(room::Time time) {
    constexpr int most_rounds_in_a_moment = 10'000;
    const room::Time until = now_ + time;
    int rounds = 0;
    for (std::optional<room::Time> next = next_time(); next && *next <= until; next = next_time()) {
        rounds = *next > now_ ? 0 : rounds + 1;
        if (rounds > most_rounds_in_a_moment) throw std::logic_error("a machine never rests");
        now_ = std::max(now_, *next);
        deliver();
        for (MemoryNetwork* machine : machines_) {
            if (const auto due = machine->next_waking(); !due || *due > now_) continue;
            if (machine->alarm_ <= now_) machine->alarm_.reset();
            ++machine->traffic_.wakings;
            machine->wake_();
        }
    }
    now_ = until;
}

}  // namespace ark::test
