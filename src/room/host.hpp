#pragma once

#include <map>

#include "content/library.hpp"
#include "room/network.hpp"
#include "room/sequencer.hpp"

// A room, as its host keeps it: who is in it, what they may do, and what they are sent.
// host.cpp has the game and the clock, host_admission.cpp who comes and goes, and host_wishes.cpp what they ask for.
namespace ark::room {

struct HostSetup {
    const Library* library = nullptr;
    Charter charter;
    // What to begin once the lobby is ready, without its heroes; or the run to go on with.
    std::variant<Setup, run::Run> game;
    run::Labels labels{};
    Timing timing{};
    // On a server the host has no player of its own, and the first person seated has that player's powers.
    bool is_on_server = false;
    std::optional<int> paused_by{};  // A seat.
};

class Host {
public:
    // Unless it is on a server, the first member to be let in is the host's own player.
    Host(Links& links, HostSetup setup);

    void take(const LinkEvent& event);
    // After events, and when the deadline has come.
    void tick();
    std::optional<Time> deadline() const;
    // Whether a message has been taken since the last tick.
    bool has_news() const { return has_news_; }
    // Says farewell to everyone.
    void close();

    const Charter& charter() const { return charter_; }
    // Null in the lobby.
    const run::Run* run() const { return game_ ? &game_->run() : nullptr; }
    Time delay() const;
    Phase phase() const;
    std::optional<int> paused_by() const;
    // It grows whenever the charter changes, by the end of the next tick.
    std::uint32_t revision() const { return revision_; }
    // How often another run has taken the place of the room's.
    int restarts() const { return restarts_; }
    // A snapshot needs one, to find its place in the recording.
    void note_checkpoint() { game_->note_checkpoint(); }

private:
    struct Sync {
        RequestId id{};
        Time asked_at{};
    };
    // A seat's player or a spectator, as far as the charter does not tell.
    struct Member {
        std::optional<LinkId> link;
        std::optional<WatcherCard> watcher;
        std::string token_digest;  // A spectator's.
        bool knows_secret = true;  // And not just the one for watching.
        std::string peer;
        std::string program;  // These two are of the last hello.
        int attempt = 0;
        std::optional<to_guest::Answer> last_answer;  // To a command, in case that is sent again.
        std::optional<Sync> sync;
        std::optional<Time> bot_at;  // When a bot takes over.
        bool wants_snapshot = false;
        RateLimit talk{std::chrono::seconds{5}};
        RateLimit catching_up{std::chrono::seconds{10}};  // Returns, snapshots and packs.
    };
    // One who has left and has no seat to return to. Coming back sheds neither the id, nor a mute, nor a rate limit.
    struct Leaver {
        MemberId id{};
        std::string token_digest;
        bool is_muted = false;
        bool knows_secret = false;
        std::string peer;
        RateLimit talk;
        RateLimit catching_up;
    };
    struct Link {
        std::string peer;
        Time last_heard{};
        std::optional<MemberId> member{};
        std::optional<Time> pinged_at{};
        std::optional<Time> round_trip{};
        int messages = 0;  // Since the last heartbeat.
    };

    // host.cpp
    Time now() const { return links_->now() - opened_at_; }
    bool has_players() const;
    std::optional<MemberId> leader() const;
    std::optional<std::size_t> seat_held_by(MemberId id) const;
    void receive(LinkId id, std::string_view text);
    void hear(MemberId id, const to_host::Act& act);
    void hear(MemberId id, const to_host::Order& order);
    std::optional<std::size_t> seat_to_command(MemberId id, RequestId request);
    void hear_pong(LinkId id);
    void send(MemberId id, const ToGuest& message);
    void broadcast(const ToGuest& message);
    void send_bucket();
    to_guest::Snapshot snapshot() const;
    void send_snapshot(MemberId id);
    void send_roster(MemberId id);
    void ping(LinkId id);
    void beat();
    void tend_members();

    // host_admission.cpp
    void greet(LinkId id, const to_host::Hello& hello);
    std::variant<MemberId, Parting> admit(const std::string& peer, const to_host::Hello& hello);
    std::variant<MemberId, Parting> give_place(const to_host::Hello& hello, MemberId id);
    void recall(MemberId id, const std::string& peer);
    std::optional<MemberId> member_with(const std::string& token_digest) const;
    std::variant<MemberId, Parting> give_seat(std::string_view name, std::string_view class_key, Occupant occupant,
                                              MemberId id);
    MemberId new_id() { return static_cast<MemberId>(++last_member_); }
    std::string unused_name(std::string_view wished, std::optional<MemberId> except = {}) const;
    std::optional<ClassId> class_named(std::string_view key) const;
    void bring_up_to_date(MemberId id, const to_host::Hello& hello);
    void part(LinkId id, Parting why);
    void lose(LinkId id, bool is_for_good);
    void note_presence(std::size_t seat);
    void remember(MemberId id);
    void remove(MemberId id);

    // host_wishes.cpp
    void hear(MemberId id, const to_host::Wish& wish);
    std::optional<Denial> grant(MemberId id, const to_host::Wish& wish);
    std::optional<Denial> say(MemberId id, const to_host::Wish& wish);
    std::optional<Denial> follow(std::size_t seat, int hero);
    std::optional<Denial> pause(std::optional<MemberId> by);
    std::optional<Denial> choose_hero(std::size_t seat, const to_host::Wish& wish);
    std::optional<Denial> start();
    std::optional<Denial> restart(std::string_view seed);
    std::optional<Denial> add_bot(std::string_view class_key);
    std::optional<Denial> mute(MemberId id, bool is_muted);
    std::optional<Denial> kick(MemberId id);
    void change_secrets(bool both);
    std::optional<Denial> set_rule(const to_host::Wish& wish);
    bool& muted(MemberId id);
    void apply_rules();

    Links* links_;
    const Library* library_;
    Charter charter_;
    Setup setup_;
    run::Labels labels_;
    Timing timing_;
    bool is_on_server_;
    Time opened_at_;
    std::optional<Sequencer> game_;
    std::map<MemberId, Member> members_;
    std::deque<Leaver> leavers_;  // The latest last.
    std::map<LinkId, Link> open_links_;
    std::map<std::string, RateLimit> tries_;  // By peer.
    std::optional<MemberId> own_player_;      // None on a server.
    std::optional<MemberId> paused_by_;
    std::uint32_t last_member_ = 0;
    std::uint32_t revision_ = 0;
    int restarts_ = 0;
    Time next_beat_;
    bool has_roster_changed_ = false;
    bool has_news_ = false;
};

}  // namespace ark::room
