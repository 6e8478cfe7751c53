#pragma once

#include <memory>
#include <string_view>

#include "run/summary.hpp"
#include "ui/online/hosting.hpp"
#include "ui/screen.hpp"

// How each screen is opened. All but the first seven need a game.
namespace ark::ui {

std::unique_ptr<Screen> title_screen(Session& session);
// For the campaign of the library in use.
std::unique_ptr<Screen> new_game_screen(Session& session);
std::unique_ptr<Screen> new_room_screen(Session& session, std::optional<online::ServerRoom> on_server);
std::unique_ptr<Screen> daily_screen(Session& session, const run::Time& today);
std::unique_ptr<Screen> help_screen(Session& session);
std::unique_ptr<Screen> settings_screen(Session& session);
std::unique_ptr<Screen> keys_screen(Session& session);

std::unique_ptr<Screen> map_screen(Session& session);
std::unique_ptr<Screen> run_menu_screen(Session& session);
std::unique_ptr<Screen> end_screen(Session& session);
std::unique_ptr<Screen> dialogue_screen(Session& session);
std::unique_ptr<Screen> offer_screen(Session& session);
std::unique_ptr<Screen> way_screen(Session& session);
// `taking` is the pickup or purchase that a full set of relics stands in the way of.
std::unique_ptr<Screen> relic_exchange_screen(Session& session, const Action& taking);
// Asks which ring is to make way for this one.
std::unique_ptr<Screen> ring_exchange_screen(Session& session, Letter ring);
std::unique_ptr<Screen> which_screen(Session& session, text::request::Which which);

std::unique_ptr<Screen> inventory_screen(Session& session);
std::unique_ptr<Screen> item_screen(Session& session, Letter letter);
std::unique_ptr<Screen> talent_screen(Session& session);
// The list that a verb alone asks for, unless it would be empty.
Reply open_picker(Session& session, const text::request::Pick& pick);
Reply open_item_picker(Session& session, const text::request::Pick& pick);

std::unique_ptr<Screen> target_screen(Session& session, const Action& action);
std::unique_ptr<Screen> examine_screen(Session& session, std::optional<Point> cell);
std::unique_ptr<Screen> travel_screen(Session& session);
std::unique_ptr<Screen> overview_screen(Session& session);

std::unique_ptr<Screen> sheet_screen(Session& session, text::Sheet sheet);
std::unique_ptr<Screen> character_screen(Session& session);
std::unique_ptr<Screen> history_screen(Session& session);
std::unique_ptr<Screen> journal_screen(Session& session);
std::unique_ptr<Screen> bestiary_screen(Session& session);
std::unique_ptr<Screen> discoveries_screen(Session& session);

// Switches to the library that has this installed pack, or says why it cannot.
Reply use_pack(Session& session, const std::string& id);
// `set theme light`, given what follows `set`.
Reply change_setting(Session& session, std::string_view words);

}  // namespace ark::ui
