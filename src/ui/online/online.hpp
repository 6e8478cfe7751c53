#pragma once

#include "run/summary.hpp"
#include "ui/room/room_opening.hpp"
#include "ui/screen.hpp"

// The ways into the screens for a game server. None of them contacts it before the player asks for something.
namespace ark::ui::online {

// Names a server, and leads to its rooms, games and boards.
std::unique_ptr<Screen> server_screen(Session& session, JoinOptions guest = {});
// Keeps it in the settings. Nothing forgets the one before.
Reply name_server(Session& session, std::string_view typed);

// Whether a board could take it, as far as can be told without asking.
bool can_be_sent(const Session& session, const run::Summary& summary);
// `send` is for the server that has been named, and `send URL` names one first.
inline constexpr text::Word send_word{"send", text::Takes::text, true};
Choice send_entry(const Session& session);
// Says what would be sent and to whom, and sends it on a yes.
Reply offer_to_send(Session& session, const text::request::Screen& word, const run::Summary& summary,
                    run::Result<std::string> recording);

}  // namespace ark::ui::online
