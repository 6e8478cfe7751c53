#pragma once

#include "content/libraries.hpp"
#include "room/network.hpp"
#include "room/protocol.hpp"
#include "run/run.hpp"

// One member's side of a room: it plays what the host has ordered on its own copy, and gets back in after a drop.
// The host's own player is a guest too.
namespace ark::room {

// `lost`: it was in the room, and is trying again.
ARK_ENUM(Standing, entering, inside, lost, outside)

// Why a guest is outside: the host has said so, cannot be reached, or has sent what cannot be right.
struct Unreachable {
    std::string cause;
};
using Exclusion = std::variant<to_guest::Farewell, Unreachable, run::Error>;

class GuestListener {
public:
    virtual ~GuestListener() = default;

    // The run begins, or a snapshot replaces the copy. Gives where it is kept, until this is called again.
    virtual run::Run& keep(run::Run run) = 0;
    // The copy has been changed by it.
    virtual void on_applied(const Command& command, std::span<const Event> events) = 0;
    virtual void on_answer(const to_guest::Answer& answer) = 0;
    virtual void on_roster(const std::optional<to_guest::Roster>& before) = 0;
    virtual void on_said(const to_guest::Said& said) = 0;
    virtual void on_unfollowed() = 0;
    virtual void on_standing(Standing before) = 0;
    // The copy differs from the host's, and is about to be replaced.
    virtual void on_desync() = 0;
    // What has just been kept is another run, at its start.
    virtual void on_restart() {}
};

struct GuestSetup {
    Invite invite;
    std::string token;
    std::string name{};  // The host chooses what is left empty.
    std::string class_{};
    bool watches = false;
    run::Run* copy = nullptr;          // One that it has already.
    const Library* library = nullptr;  // The room's, if that is known.
};

class Guest {
public:
    Guest(Links& links, Libraries& libraries, GuestListener& listener, GuestSetup setup);

    bool owns(LinkId link) const { return link == link_; }
    void take(const LinkEvent& event);
    void tick();
    std::optional<Time> deadline() const;
    void leave();

    Standing standing() const { return standing_; }
    const std::optional<Exclusion>& exclusion() const { return exclusion_; }
    bool has_host_left() const { return has_host_left_; }
    // These two are there once it has been inside.
    const std::optional<to_guest::Roster>& roster() const { return roster_; }
    const Library* library() const { return library_; }
    std::optional<std::size_t> seat() const { return seat_; }
    // Null before the start.
    const run::Run* run() const { return copy_; }

    // Each request is answered once, and no other may be made until then. Never from within the listener.
    // Only a wish may be made while a command or an order waits. Either answer may then come first.
    bool is_waiting() const { return pending_.has_value(); }
    bool has_open_wish() const { return wish_beside_ || (pending_ && pending_->is_wish); }
    void act(const Action& action, EnumSet<to_host::Manner> how);
    void order(const autoplay::AutoAction::Task& task, EnumSet<to_host::Manner> how);
    void wish(to_host::Wish wish);
    void halt();

private:
    struct Pending {
        RequestId id{};
        std::optional<to_host::Act> act{};  // Only commands are sent again.
        int own_commands = 0;               // Before it.
        bool is_wish = false;
        bool is_restart = false;
        std::optional<to_guest::Answer> answer{};  // One that has to wait for a snapshot.
    };

    void send(const ToHost& message);
    void request(Pending pending, const ToHost& message);
    void answer(const to_guest::Answer& answer);
    void give_up_request();
    void answer_wish_beside(std::optional<Denial> denial);
    void set_standing(Standing standing);
    void say_hello();
    void lose_link(std::string cause);
    void exclude(Exclusion why);

    void hear(const to_guest::Farewell& farewell);
    void hear(const to_guest::Packs& packs);
    void hear(const to_guest::Roster& roster);
    void hear(const to_guest::Snapshot& snapshot);
    void hear(const to_guest::Played& played);
    void hear(const to_guest::Answer& answer);
    void hear(const to_guest::Said& said);
    void hear(const to_guest::Unfollowed& unfollowed);
    void hear(const to_guest::Ping& ping);
    void count_own_commands();

    Links* links_;
    Libraries* libraries_;
    GuestListener* listener_;
    GuestSetup setup_;
    Standing standing_ = Standing::entering;
    std::optional<Exclusion> exclusion_;
    std::optional<LinkId> link_;
    Time last_heard_{};
    std::optional<Time> retry_at_;
    Time lost_at_{};
    int refused_tries_ = 0;
    bool has_host_left_ = false;
    std::string program_;
    int attempts_ = 0;
    int packs_got_ = 0;
    Time room_clock_{};  // The room's time, less this machine's.

    std::optional<to_guest::Roster> roster_;
    std::optional<std::size_t> seat_;
    const Library* library_ = nullptr;
    run::Run* copy_;
    bool is_copy_wrong_ = false;
    std::array<int, max_heroes> own_commands_{};
    std::optional<Pending> pending_;
    std::optional<RequestId> wish_beside_;
    std::uint32_t last_request_ = 0;
};

}  // namespace ark::room
