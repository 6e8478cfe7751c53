#pragma once

#include <list>
#include <ranges>

#include "bots/companion.hpp"
#include "room/node.hpp"
#include "rules/rules.hpp"
#include "run/playing.hpp"
#include "support/memory_network.hpp"

// A room and the programs in it, for tests and fuzzers.
namespace ark::test {

using namespace std::chrono_literals;
using room::to_host::Manner;
using room::to_host::WishKind;

inline const room::Door room_door{.address = {"host", room::usual_port}};
inline const room::Charter usual_charter{"k3f9", "7hq2m4xw9c1d", "b8n5t6vz0e2g"};

inline std::string token_of(std::string_view name) { return std::string{name} + std::string(room::token_length, '0'); }

// What a program has been told.
struct Heard {
    std::vector<room::to_guest::Answer> answers;
    std::vector<std::string> chat;
    std::vector<std::pair<room::Time, Command>> commands;
    std::array<room::OwnCommands, max_heroes> own;
    int snapshots = 0;
    int desyncs = 0;
    int entries = 0;
};

// One player's or spectator's game, without its screens.
class Program final : private room::GuestListener {
public:
    Program(Internet& internet, const std::string& address, const Library& library = builtin_library())
        : network_(internet, address), libraries_(library) {}
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() override { node_.reset(); }

    void begin(room::GuestSetup guest, std::optional<room::HostSetup> host = {}) {
        if (host) network_.listen(room_door.address, "");
        if (const auto* run = host ? std::get_if<run::Run>(&host->game) : nullptr) guest.copy = &keep(run->copy());
        node_.emplace(network_, libraries_, static_cast<GuestListener&>(*this), std::move(guest), std::move(host),
                      [this] { saved_ = {has_copy() ? copy().commands() : 0, network_.traffic().sent}; });
        go_on();
    }
    void hold_up() { network_.on_waking({}); }
    void go_on() {
        network_.on_waking([this] { node_->pump(); });
        node_->pump();
    }

    MemoryNetwork& network() { return network_; }
    room::Guest& guest() { return node_->guest(); }
    const room::Host* host() const { return node_->host(); }
    bool has_copy() const { return copy_.has_value(); }
    run::Run& copy() { return copy_.value(); }
    // At the last save: the commands in its copy, and the bytes that it had sent.
    std::pair<int, std::size_t> saved() const { return saved_; }
    const Heard& heard() const { return heard_; }
    const room::to_guest::Roster& roster() { return guest().roster().value(); }
    int id() { return static_cast<int>(roster().you); }
    bool is_inside() { return guest().standing() == room::Standing::inside; }
    View view() { return copy().view(hero_actor(guest().seat().value_or(0))); }
    std::optional<room::Parting> parting() {
        const auto& why = guest().exclusion();
        const auto* farewell = why ? std::get_if<room::to_guest::Farewell>(&*why) : nullptr;
        return farewell != nullptr ? std::optional{farewell->why} : std::nullopt;
    }

    void act(const Action& action, EnumSet<Manner> how = {Manner::warned, Manner::waits}) {
        guest().act(action, how);
        node_->pump();
    }
    void order(const autoplay::AutoAction::Task& task, EnumSet<Manner> how = {}) {
        guest().order(task, how);
        node_->pump();
    }
    void wish(WishKind kind, std::string text = {}, int number = 0) {
        guest().wish({.kind = kind, .text = std::move(text), .number = number});
        node_->pump();
    }
    // What a bot would do in this seat.
    std::optional<Action> advice() {
        if (!bot_) bot_.emplace(view().seed(), view().hero_id(), bots::Role::equal);
        return bot_->choose(view());
    }

private:
    run::Run& keep(run::Run run) override {
        ++heard_.snapshots;
        heard_.own = room::own_commands_in(run.log().text_from(0));
        bot_.reset();
        return copy_.emplace(std::move(run));
    }
    void on_applied(const Command& command, std::span<const Event> events) override {
        heard_.commands.emplace_back(network_.now(), command);
        if (bot_) bot_->notice(events);
        if (changes_seat(command.action)) return;
        room::OwnCommands& own = heard_.own.at(seat_of(command.actor));
        own = {own.count + 1, canonical_line(copy().content(), command.action)};
    }
    void on_answer(const room::to_guest::Answer& answer) override { heard_.answers.push_back(answer); }
    void on_roster(const std::optional<room::to_guest::Roster>& /*before*/) override {}
    void on_said(const room::to_guest::Said& said) override { heard_.chat.push_back(said.text); }
    void on_unfollowed() override {}
    void on_standing(room::Standing /*before*/) override { heard_.entries += is_inside() ? 1 : 0; }
    void on_desync() override { ++heard_.desyncs; }

    MemoryNetwork network_;
    Libraries libraries_;
    std::optional<run::Run> copy_;
    std::optional<bots::Companion> bot_;
    Heard heard_;
    std::pair<int, std::size_t> saved_;
    std::optional<room::Node> node_;
};

// One end of a connection that says only what it is told to, and answers no ping.
class Puppet {
public:
    Puppet(Internet& internet, const std::string& address) : internet_(&internet), network_(internet, address) {
        network_.on_waking([this] {
            for (room::LinkEvent& event : network_.take_events()) {
                if (std::holds_alternative<room::link_event::Accepted>(event.what)) link_ = event.link;
                if (event.link != link_) continue;
                is_closed_ = std::holds_alternative<room::link_event::Closed>(event.what);
                if (auto* received = std::get_if<room::link_event::Received>(&event.what))
                    texts_.push_back(std::move(received->text));
            }
        });
    }

    MemoryNetwork& network() { return network_; }
    void connect() {
        texts_.clear();
        link_ = network_.connect(room_door, "");
        internet_->pass({});
    }
    void send(std::string text) {
        network_.send(link_, std::move(text));
        internet_->pass({});
    }
    void tell_host(const room::ToHost& message) { send(room::encode(message)); }
    void tell_guest(const room::ToGuest& message) { send(room::encode(message)); }

    bool is_closed() const { return is_closed_; }
    const std::vector<std::string>& texts() const { return texts_; }
    template <class Message>
    std::optional<Message> last() const {
        for (const std::string& text : texts_ | std::views::reverse)
            if (const auto message = room::decode_for_guest(text); message && std::holds_alternative<Message>(*message))
                return std::get<Message>(*message);
        return std::nullopt;
    }
    std::optional<room::Parting> parting() const {
        const auto farewell = last<room::to_guest::Farewell>();
        return farewell ? std::optional{farewell->why} : std::nullopt;
    }

private:
    Internet* internet_;
    MemoryNetwork network_;
    room::LinkId link_{};
    std::vector<std::string> texts_;
    bool is_closed_ = false;
};

inline room::to_host::Hello hello_of(const std::string& name, bool watches = false) {
    return {room::protocol_version,
            rules::version,
            usual_charter.room,
            watches ? usual_charter.watch_secret : usual_charter.secret,
            token_of(name),
            name,
            "",
            watches,
            false,
            {core().fingerprint}};
}

// Ada hosts. Each program has the library built in, and its player's name for an address.
class Table {
public:
    explicit Table(std::uint32_t seed = 1, const Library& library = builtin_library(), room::Timing timing = {})
        : internet_(seed), library_(&library) {
        host_ = &programs_.emplace_back(internet_, "Ada", library);
        host_->begin(
            entry_of("Ada", usual_charter, false),
            room::HostSetup{&library, usual_charter, Setup{library.content.tuning.campaign, seed}, {}, timing});
    }

    static room::GuestSetup entry_of(const std::string& name, const room::Charter& charter, bool watches) {
        return {{room_door, charter.room, watches ? charter.watch_secret : charter.secret},
                token_of(name),
                name,
                "",
                watches};
    }

    Internet& internet() { return internet_; }
    room::Time now() const { return internet_.now(); }
    void pass(room::Time time) { internet_.pass(time); }
    Program& host() { return *host_; }
    const room::Charter& charter() const { return host_->host()->charter(); }
    const run::Run& run() const { return *host_->host()->run(); }

    // It is on its way in.
    Program& add(room::GuestSetup entry, MemoryNetwork::Line line = {}, const std::string& address = "") {
        Program& program = programs_.emplace_back(internet_, address.empty() ? entry.name : address, *library_);
        program.network().line() = line;
        program.begin(std::move(entry));
        return program;
    }
    Program& join(const std::string& name, room::Time delay = {}) {
        return enter(entry_of(name, charter(), false), delay);
    }
    Program& watch(const std::string& name) { return enter(entry_of(name, charter(), true)); }
    Program& enter(room::GuestSetup entry, room::Time delay = {}, const std::string& address = "") {
        Program& program = add(std::move(entry), {delay}, address);
        pass(10 * delay);
        return program;
    }
    Puppet& puppet(const room::to_host::Hello& hello, const std::string& address = "") {
        Puppet& puppet = puppets_.emplace_back(internet_, address.empty() ? hello.name : address);
        puppet.connect();
        puppet.tell_host(hello);
        return puppet;
    }

    // Says goodbye.
    void quit(Program& program) {
        programs_.remove_if([&](const Program& one) { return &one == &program; });
        pass({});
    }
    void kill(Program& program) {
        program.network().drop();
        quit(program);
    }
    // The host is killed, and the heir opens the room again from its own copy.
    Program& hand_over(Program& heir) {
        const room::Charter charter = heir.roster().charter;
        const std::string name = charter.seats.at(heir.guest().seat().value()).name;
        run::Run copy = heir.copy().copy();
        const bool is_host = &heir == host_;
        kill(*host_);
        if (!is_host) kill(heir);
        host_ = &programs_.emplace_back(internet_, name, *library_);
        host_->begin(entry_of(name, charter, false), room::HostSetup{library_, charter, std::move(copy)});
        return *host_;
    }

    // Lets time pass until the program has its answer, or half a minute has gone by.
    room::to_guest::Answer answer_to(Program& program) {
        pass({});
        for (const room::Time until = now() + 30s; program.guest().is_waiting() && now() < until;) pass(1ms);
        if (program.guest().is_waiting()) throw std::logic_error("no answer");
        return program.heard().answers.back();
    }
    std::optional<room::Denial> ask(Program& program, WishKind kind, std::string text = {}, int number = 0) {
        program.wish(kind, std::move(text), number);
        return answer_to(program).denial;
    }
    std::optional<Refusal> play(Program& program, const Action& action = action::Wait{}) {
        program.act(action);
        return answer_to(program).refusal;
    }
    void start() {
        host_->wish(WishKind::start);
        pass(500ms);
    }

private:
    Internet internet_;
    const Library* library_;
    std::list<Program> programs_;
    std::list<Puppet> puppets_;
    Program* host_ = nullptr;
};

}  // namespace ark::test
