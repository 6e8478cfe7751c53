#pragma once

#include <deque>

#include "room/node.hpp"
#include "room/tickets.hpp"
#include "ui/play/seat.hpp"
#include "ui/room/tidings.hpp"
#include "ui/screen.hpp"
#include "ui/session/log.hpp"

// A session's time in a room: it keeps the copy of the run and the ticket, opens the map when the game begins, and
// tells the player what happens in the room.
namespace ark::ui {

class RoomPlay final : private room::GuestListener {
public:
    struct Arrangement {
        std::unique_ptr<room::Network> network;
        room::GuestSetup guest;
        room::TicketFile ticket;
        std::optional<room::HostSetup> host{};
    };
    struct Mark {
        room::MemberId by{};
        std::string name;
        Point at;
    };

    RoomPlay(Session& session, Arrangement arrangement);
    RoomPlay(const RoomPlay&) = delete;
    RoomPlay& operator=(const RoomPlay&) = delete;
    ~RoomPlay() override;

    // For the loop. With `is_unasked`, what it brings starts a new row of the log.
    bool wants_pump() const { return wants_pump_; }
    void pump(bool is_unasked = false);
    bool awaits_answer() const { return wish_.has_value(); }
    // Each is given once.
    bool take_news();
    bool take_talk() { return std::exchange(has_talk_, false); }
    bool take_denial() { return std::exchange(was_denied_, false); }
    bool take_bell() { return std::exchange(rings_, false); }
    // Talk is news that a player is told even while a line of theirs is held.
    void note_talk() { has_talk_ = true; }

    const room::Guest& guest() const { return node_.guest(); }
    // Null until it has been let in.
    const room::to_guest::Roster* roster() const { return guest().roster() ? &*guest().roster() : nullptr; }
    room::Phase phase() const;
    bool hosts() const { return node_.host() != nullptr; }
    // Whether the player may start the game, and mute and remove others.
    bool leads() const { return roster() != nullptr && roster()->you == roster()->host; }
    bool watches() const { return watches_; }
    // Whether the map shows what another hero sees.
    bool looks_on() const { return watches_ || view().health() == 0; }
    // The first is empty for a spectator.
    std::string invite() const;
    // What was taken for an invite, if the host has said that it is only for watching.
    std::optional<room::Invite> mistaken_watch_link() const;
    std::string watch_link() const;
    bool is_local_only() const { return hosts() && entered_by_.door.address.is_loopback(); }
    std::string name_of(room::MemberId member) const;
    bool is_awaited(std::size_t seat) const;
    const std::deque<std::string>& chat() const { return chat_; }
    const std::vector<Mark>& marks() const { return marks_; }
    // Whom the hero is walking after.
    std::optional<ActorId> leader() const { return leader_; }
    // The key of what to ask before leaving.
    std::string_view parting_question() const;
    // What the map shows.
    View scene() const;
    // None for a spectator.
    std::optional<ActorId> own_hero() const;
    // The roster comes after the commands that seat a bot, but no person is away the moment they have joined.
    bool is_bot(ActorId hero) const;
    // What is told while the replay viewer has the log, to be added once it closes.
    Log& missed() { return missed_; }

    Reply wish(room::to_host::Wish wish);
    // For a spectator, or a hero who is down.
    void look_through(ActorId hero) { looked_through_ = hero; }
    // Gives the cause of a failure.
    std::optional<std::string> open_to_network();

private:
    std::optional<room::Parting> parting() const;
    class RoomSeat;

    run::Run& keep(run::Run run) override;
    void on_applied(const Command& command, std::span<const Event> events) override;
    void on_answer(const room::to_guest::Answer& answer) override;
    void on_roster(const std::optional<room::to_guest::Roster>& before) override;
    void on_said(const room::to_guest::Said& said) override;
    void on_unfollowed() override;
    void on_standing(room::Standing before) override;
    void on_desync() override;
    void on_restart() override;

    void begin_news();
    void say(std::string text, text::Tone tone);
    void say_apart(const std::string& text, text::Tone tone);
    void enter_game(bool is_start);
    void close_stale_menus();
    void call_player(const Command& command);
    void tell(const text::Messages& messages);
    void store_ticket();
    View view() const;

    Session* session_;
    std::unique_ptr<room::Network> network_;
    room::TicketFile ticket_;
    room::Invite entered_by_;
    bool watches_;
    SeatListener* seat_listener_ = nullptr;
    std::optional<room::to_host::Wish> wish_;
    std::deque<std::string> chat_;
    std::vector<Mark> marks_;
    std::optional<ActorId> leader_;
    ActorId looked_through_ = hero_actor(0);
    std::optional<ActorId> just_joined_;
    Log missed_;
    bool knows_of_danger_ = false;
    Tidings tidings_;
    std::optional<room::Time> reminder_at_;
    std::string last_waiting_told_;
    bool wants_pump_ = true;
    bool has_news_ = false;
    bool has_talk_ = false;
    bool turns_page_ = false;
    bool was_denied_ = false;
    bool rings_ = false;
    bool has_told_of_ticket_ = false;
    room::Node node_;  // Last, so that it says goodbye while the network is there.
};

}  // namespace ark::ui
