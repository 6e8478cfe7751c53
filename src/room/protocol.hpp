#pragma once

#include "autoplay/auto_action.hpp"
#include "room/limits.hpp"
#include "run/error.hpp"

// What a host and its members say to each other: one JSON object a message, named by its tag.
// Neither side trusts the other. Reading checks each message's shape, and the receiver checks its sense.
namespace ark::room {

inline constexpr int protocol_version = 1;

ARK_ENUM(Phase, lobby, playing, paused, ended)
// What happens to the hero of a player who is away.
ARK_ENUM(Absence, bot, wait)
// Who has a seat. One that is `free` was taken from its player in mid-run.
ARK_ENUM(Occupant, person, bot, free)
// It stays with a member through reconnections and changes of seat.
enum class MemberId : std::uint32_t {};

struct SeatCard {
    MemberId id{};
    std::string name;
    std::string class_;
    Occupant occupant = Occupant::person;
    bool is_away = false;
    bool is_muted = false;
    std::string token_digest{};
    ARK_FIELDS(SeatCard, id, name, class_, occupant, is_away, is_muted, token_digest);
};

struct WatcherCard {
    MemberId id{};
    std::string name;
    bool is_muted = false;
    ARK_FIELDS(WatcherCard, id, name, is_muted);
};

// All that it takes to open a room again. Every seat has a copy; a spectator's lacks the secret and the digests.
struct Charter {
    std::string room;
    std::string secret;
    std::string watch_secret;
    int capacity = max_heroes;
    Absence absence = Absence::bot;
    int turn_timer = 0;  // In seconds; 0 for none.
    std::vector<SeatCard> seats{};
    std::vector<std::string> muted_peers{};  // Only the host has these.
    ARK_FIELDS(Charter, room, secret, watch_secret, capacity, absence, turn_timer, seats, muted_peers);
};

// Where a copy of the run stands.
struct Position {
    int commands = 0;
    std::uint64_t hash = 0;
    ARK_FIELDS(Position, commands, hash);
};

// Numbers the requests of one member, who waits for the answer to each before sending the next.
enum class RequestId : std::uint32_t {};

namespace to_host {

// The first message. Every version must keep its first two fields.
struct Hello {
    static constexpr std::string_view tag = "hello";
    int protocol = 0;
    int rules = 0;
    std::string room;
    std::string secret;
    std::string token;  // Made up by the member, and known by it from then on.
    std::string name;
    std::string class_;
    bool watches = false;
    bool resumes = false;                 // The same program was connected before, so its requests go on.
    std::vector<std::uint64_t> contents;  // The fingerprints of what it has loaded.
    std::optional<Position> at;
    // These tell a hello that was held up on its way from a later one.
    std::string program{};  // Made up when it starts.
    int attempt = 0;
    ARK_FIELDS(Hello, protocol, rules, room, secret, token, name, class_, watches, resumes, contents, at, program,
               attempt);
};

// `warned`: the player knows that it may do harm. `waits`: hold it until the hero's turn, and do not refuse it.
// `watched`: someone sees the steps of the order, so they are spaced out.
ARK_ENUM(Manner, warned, waits, watched)

struct Act {
    static constexpr std::string_view tag = "act";
    RequestId id{};
    std::string line;
    std::int64_t made = 0;  // In milliseconds of the room's time.
    EnumSet<Manner> how;
    // When it is sent again: how many commands the hero had played when it was first sent.
    std::optional<int> after{};
    ARK_FIELDS(Act, id, line, made, how, after);
};

ARK_ENUM(OrderKind, explore, rest, travel, approach, run, repeat)
// An auto action, for the host to take the steps of.
struct Order {
    static constexpr std::string_view tag = "order";
    RequestId id{};
    OrderKind kind = OrderKind::explore;
    EnumSet<Manner> how;
    bool picks_up = false;
    std::optional<Point> goal{};
    std::string line{};  // The step of a run, or what is repeated.
    int times = 0;
    ARK_FIELDS(Order, id, kind, how, picks_up, goal, line, times);
};

// Ends the order, which is then answered.
struct Halt {
    static constexpr std::string_view tag = "halt";
    ARK_NO_FIELDS(Halt);
};

// From `start` on, they are for the host's player alone.
ARK_ENUM(WishKind, sync, chat, mark, follow, pause, resume, class_, name, restart, start, add_bot, mute, unmute, kick,
         absence, turn_timer)
// All that is asked of the room, and not of a hero.
struct Wish {
    static constexpr std::string_view tag = "wish";
    RequestId id{};
    WishKind kind = WishKind::sync;
    std::string text{};
    int number = 0;  // A member's id, a hero's, or seconds.
    std::optional<Point> cell{};
    ARK_FIELDS(Wish, id, kind, text, number, cell);
};

struct Pong {
    static constexpr std::string_view tag = "pong";
    ARK_NO_FIELDS(Pong);
};
// The member's copy differs, and it wants a snapshot.
struct Resync {
    static constexpr std::string_view tag = "resync";
    ARK_NO_FIELDS(Resync);
};
struct Bye {
    static constexpr std::string_view tag = "bye";
    ARK_NO_FIELDS(Bye);
};

}  // namespace to_host

using ToHost = std::variant<to_host::Hello, to_host::Act, to_host::Order, to_host::Halt, to_host::Wish, to_host::Pong,
                            to_host::Resync, to_host::Bye>;

// Why a host closes a link. `replaced`: the same member has come by another.
ARK_ENUM(Parting, other_version, wrong_invite, only_watches, too_many_tries, full, no_such_class, over, kicked,
         replaced, bad_message, room_closed)
// Why a wish is not granted.
ARK_ENUM(Denial, not_host, only_watching, not_started, has_started, is_over, already_so, too_fast, bad_text,
         no_such_class, no_such_member, full, disconnected)

namespace to_guest {

// The last message. Every version must keep it as it is.
struct Farewell {
    static constexpr std::string_view tag = "farewell";
    Parting why = Parting::room_closed;
    int protocol = 0;
    int rules = 0;
    ARK_FIELDS(Farewell, why, protocol, rules);
};

struct PackFile {
    std::string name;
    std::string text;
    ARK_FIELDS(PackFile, name, text);
};
struct PackFiles {
    std::string id;
    std::vector<PackFile> files;
    ARK_FIELDS(PackFiles, id, files);
};
// The host's content, as data, for a member who lacks it.
struct Packs {
    static constexpr std::string_view tag = "packs";
    std::vector<PackFiles> packs;
    ARK_FIELDS(Packs, packs);
};

// Who is in the room, whenever that changes. A new member's first comes after all else that it needs.
struct Roster {
    static constexpr std::string_view tag = "roster";
    Phase phase = Phase::lobby;
    Charter charter;
    std::vector<WatcherCard> watchers;
    MemberId you{};
    MemberId host{};
    std::optional<MemberId> paused_by;
    std::uint64_t content = 0;
    std::string campaign;
    ARK_FIELDS(Roster, phase, charter, watchers, you, host, paused_by, content, campaign);
};

struct Snapshot {
    static constexpr std::string_view tag = "snapshot";
    std::string save;
    bool is_restart = false;  // Another run takes the place of the room's.
    ARK_FIELDS(Snapshot, save, is_restart);
};

// One bucket: lines of the recording, and the low half of the hash that they lead to, if that was taken.
struct Played {
    static constexpr std::string_view tag = "played";
    std::string lines;
    std::optional<std::uint32_t> hash{};
    ARK_FIELDS(Played, lines, hash);
};

// It follows the commands that the request led to. With nothing but its id, the request was carried out or halted.
struct Answer {
    static constexpr std::string_view tag = "answer";
    RequestId id{};
    std::optional<Refusal> refusal{};
    std::optional<autoplay::Stop> stop{};
    std::optional<Denial> denial{};
    ARK_FIELDS(Answer, id, refusal, stop, denial);
};

// Chat, or with a cell a mark.
struct Said {
    static constexpr std::string_view tag = "said";
    MemberId by{};
    std::string text;
    std::optional<Point> cell{};
    ARK_FIELDS(Said, by, text, cell);
};

// The member's hero has stopped following another.
struct Unfollowed {
    static constexpr std::string_view tag = "unfollowed";
    ARK_NO_FIELDS(Unfollowed);
};

// Both are in milliseconds.
struct Ping {
    static constexpr std::string_view tag = "ping";
    std::int64_t now = 0;
    int round_trip = 0;
    ARK_FIELDS(Ping, now, round_trip);
};

}  // namespace to_guest

using ToGuest = std::variant<to_guest::Farewell, to_guest::Packs, to_guest::Roster, to_guest::Snapshot,
                             to_guest::Played, to_guest::Answer, to_guest::Said, to_guest::Unfollowed, to_guest::Ping>;

std::string encode(const ToHost& message);
std::string encode(const ToGuest& message);
// A hello of another version comes with its two versions alone.
run::Result<ToHost> decode_for_host(std::string_view text);
run::Result<ToGuest> decode_for_guest(std::string_view text);

// Text that can be shown as it is, and is neither empty nor longer than that.
bool is_fit_text(std::string_view text, std::size_t most_bytes);
// Whether a room could have it.
bool is_sound(const Charter& charter);

to_host::Order order_for(const Content& content, const autoplay::AutoAction::Task& task);
// None if it makes no sense.
std::optional<autoplay::AutoAction::Task> task_of(const View& view, const to_host::Order& order);

// Of one hero in a recording, apart from changes of seat.
struct OwnCommands {
    int count = 0;
    std::string last{};  // As a canonical line.
};
std::array<OwnCommands, max_heroes> own_commands_in(std::string_view recording);

}  // namespace ark::room
