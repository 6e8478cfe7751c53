#pragma once

#include "ui/online/asking.hpp"
#include "ui/room/room_opening.hpp"

// The lists that a server keeps. Each is asked for, and opens when the answer is there.
namespace ark::ui::online {

// A list that is asked for from itself takes the old one's place.
enum class Opens : std::uint8_t { on_top, in_place };

// The open rooms, or for a guest who watches, the live games.
Reply open_games(Session& session, const Server& server, const JoinOptions& guest, Opens opens = Opens::on_top);

// `daily [DATE]` and `rank N`; unknown for any other request.
Reply open_board(Session& session, const Server& server, const text::Request& request, Opens opens = Opens::on_top);
inline constexpr text::Word daily_word{"daily", text::Takes::text, true};
inline constexpr text::Word rank_word{"rank", text::Takes::number, false, 0, most_ranks};

Choice refresh_entry(const Session& session);
std::string board_title(const text::Language& language, const BoardName& name);
// "Mira, fighter"
std::string player_label(const text::Language& language, const ListedPlayer& player);

}  // namespace ark::ui::online
