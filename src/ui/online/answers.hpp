#pragma once

#include <chrono>
#include <vector>

#include "ui/online/server.hpp"

// What a server answers, read as from a stranger: each text is made short and safe to show, and each list is cut off.
// Fields that are not known are passed over. None means that the answer is not of the kind that was asked for.
namespace ark::ui::online {

inline constexpr std::size_t most_listed = 100;

struct ListedPlayer {
    std::string name;
    std::string class_;
};

// An open room or a live game.
struct ListedGame {
    std::string campaign;
    std::vector<ListedPlayer> players;
    int seats = 0;
    int rank = 0;
    int depth = 0;
    int turn = 0;
    bool is_in_lobby = false;
    room::Invite invite;  // To the server that was asked, whatever address that has put in it.
};

struct BoardEntry {
    std::string id;  // Fit for a URL.
    ListedPlayer hero;
    int place = 0;
    int score = 0;
    int depth = 0;
    int turn = 0;
    std::uint32_t seed = 0;
    bool has_won = false;
    std::optional<std::chrono::sys_days> sent;
};

// A day's board or a rank's.
using BoardName = std::variant<std::chrono::sys_days, int>;

struct Board {
    BoardName name;
    std::vector<BoardEntry> entries;
};

// Where a run that was sent in stands.
struct Placing {
    BoardName board;
    int place = 0;
    int score = 0;
};

ARK_ENUM(Rejection, not_a_recording, other_version, does_not_replay, unfinished, not_fair, too_late, duplicate,
         second_daily, too_low)

// An error's document. Any answer gives one, which may be empty.
struct ServerProblem {
    std::optional<Rejection> reason;
    std::string detail;
};

std::optional<std::string> read_key(std::string_view body);
std::optional<room::Invite> read_invite(std::string_view body, const Server& server);
std::optional<std::vector<ListedGame>> read_rooms(std::string_view body, const Server& server);
std::optional<std::vector<ListedGame>> read_live_games(std::string_view body, const Server& server);
std::optional<Board> read_board(std::string_view body);
std::optional<Placing> read_placing(std::string_view body);
ServerProblem read_problem(std::string_view body);

// `2027-01-04`, both ways.
std::optional<std::chrono::sys_days> parse_day(std::string_view text);
std::string day_text(std::chrono::sys_days day);

// What a stranger wrote, fit to be shown on one line of at most that width.
std::string tamed(std::string_view text, int cells);

}  // namespace ark::ui::online
