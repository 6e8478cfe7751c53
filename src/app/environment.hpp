#pragma once

#include <optional>
#include <string>

#include "run/summary.hpp"
#include "terminal/terminal_options.hpp"

// What the program learns from the world around it. With piped input, none of it may reach stdout.
namespace ark::app {

// Whether stdin is a terminal.
bool is_interactive();

// Empty if it is not set.
std::string variable(const char* name);

// $HOME, or else the user's entry in the password database.
std::optional<std::string> home_folder();
// None without a home.
std::optional<std::string> user_data_folder();
// These are also none with piped input.
std::optional<std::string> data_folder();
std::optional<std::string> settings_path();

// Where the packs that come with the game are.
std::string shipped_packs_folder();
// Where the game's web page is, if it has been built.
std::string site_folder();
// One that comes with the game: beside it, or else in ../libexec/arkanum, whether or not it is there.
std::string companion_program(std::string_view name);
inline std::string https_program() { return companion_program("arkanum-https"); }
// The sources that the program was built from; empty once it is installed.
std::string checkout_folder();

// The languages or locales that the player has asked the system for, the preferred first.
std::vector<std::string> wished_languages();

terminal::TerminalOptions terminal_options();

run::Clock system_clock();
std::uint32_t fresh_seed();

}  // namespace ark::app
