#include "app/environment.hpp"

#include <langinfo.h>
#include <pwd.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <random>

#include "base/strings.hpp"

namespace ark::app {

namespace {

// The XDG specification has relative paths ignored.
std::optional<std::string> xdg_folder(const char* name, std::string_view under_home) {
    if (const std::string folder = variable(name); folder.starts_with('/')) return folder + "/arkanum";
    const std::optional<std::string> home = home_folder();
    return home ? std::optional{*home + std::string(under_home) + "/arkanum"} : std::nullopt;
}

std::filesystem::path program_folder() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
}

std::string locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"})
        if (std::string locale = variable(name); !locale.empty()) return ascii_lower(locale);
    return {};
}

// As TerminalOptions has it. The name alone does not tell: en_IN is UTF-8, and bg_BG is CP1251.
std::string locale_codeset() {
    if (auto* const locale = newlocale(LC_CTYPE_MASK, "", nullptr)) {
        std::string codeset = nl_langinfo_l(CODESET, locale);
        freelocale(locale);
        return codeset == "ANSI_X3.4-1968" || codeset == "ASCII" ? "" : codeset;
    }
    // A locale that is not installed, as ssh often passes on, is taken at its word.
    std::string name = locale_for("LC_CTYPE");
    name = name.substr(0, name.find('@'));
    const std::size_t dot = name.find('.');
    if (name.ends_with("utf-8") || name.ends_with("utf8")) return "UTF-8";
    return dot == std::string::npos ? "" : name.substr(dot + 1);
}

}  // namespace

bool is_interactive() { return isatty(STDIN_FILENO) != 0; }

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::optional<std::string> home_folder() {
    if (std::string home = variable("HOME"); !home.empty()) return home;
    const passwd* user = getpwuid(getuid());
    const bool has_home = user != nullptr && user->pw_dir != nullptr && *user->pw_dir == '/';
    return has_home ? std::optional<std::string>{user->pw_dir} : std::nullopt;
}

std::optional<std::string> user_data_folder() { return xdg_folder("XDG_DATA_HOME", "/.local/share"); }

std::optional<std::string> data_folder() { return is_interactive() ? user_data_folder() : std::nullopt; }

std::optional<std::string> settings_path() {
    if (!is_interactive()) return std::nullopt;
    const std::optional<std::string> folder = xdg_folder("XDG_CONFIG_HOME", "/.config");
    return folder ? std::optional{*folder + "/settings.toml"} : std::nullopt;
}

std::string shipped_packs_folder() {
    const std::string checkout = checkout_folder();
    return checkout.empty() ? (program_folder().parent_path() / "share/arkanum/packs").string()
                            : checkout + "/data/packs";
}

std::string site_folder() {
    if (std::string named = variable("ARKANUM_SITE"); !named.empty()) return named;
    const std::string checkout = checkout_folder();
    return checkout.empty() ? (program_folder().parent_path() / "share/arkanum/web").string() : checkout + "/build/web";
}

std::string companion_program(std::string_view name) {
    const std::filesystem::path beside = program_folder() / name;
    std::error_code error;
    const bool is_beside = std::filesystem::exists(beside, error) || !checkout_folder().empty();
    return is_beside ? beside : program_folder().parent_path() / "libexec/arkanum" / name;
}

// The build leaves this file beside the program, which so holds no path of the machine that built it.
std::string checkout_folder() {
    std::string folder;
    std::getline(std::ifstream(program_folder() / "arkanum_checkout.txt"), folder);
    return folder;
}

std::vector<std::string> wished_languages() {
    const std::string locale = locale_for("LC_MESSAGES");
    // As in gettext, the C locale asks for no translation, whatever LANGUAGE says.
    if (const std::string name = locale.substr(0, locale.find('.')); name.empty() || name == "c" || name == "posix")
        return {};
    const std::string wishes = variable("LANGUAGE") + ':' + locale + ':';
    std::vector<std::string> codes;
    for (std::size_t at = 0; at < wishes.size(); at = wishes.find(':', at) + 1)
        codes.push_back(wishes.substr(at, wishes.find(':', at) - at));
    return codes;
}

terminal::TerminalOptions terminal_options() {
    terminal::TerminalOptions options{variable("TERM"), variable("NO_COLOR").empty(), locale_codeset()};
    const std::string locale = locale_for("LC_CTYPE");
    const std::string language = locale.substr(0, locale.find_first_of("_.@"));
    options.is_east_asian = language == "ja" || language == "ko" || language == "zh";
    options.is_multiplexed = options.type.starts_with("tmux") || options.type.starts_with("screen") ||
                             !variable("TMUX").empty() || !variable("STY").empty();
    // GNU screen passes the outer terminal's claim on, but not the colours.
    const std::string colours = ascii_lower(variable("COLORTERM"));
    options.claims_true_colour = (colours == "truecolor" || colours == "24bit") && variable("STY").empty();
    if (const auto delay = number_in<std::uint16_t>(variable("ESCDELAY"))) options.escape_delay = ui::Duration{*delay};
    return options;
}

run::Clock system_clock() {
    if (!is_interactive()) return {};
    return [] {
        const std::time_t now = std::time(nullptr);
        std::tm local{};
        localtime_r(&now, &local);
        return run::Time{now, static_cast<int>(local.tm_gmtoff)};
    };
}

std::uint32_t fresh_seed() { return std::random_device{}(); }

}  // namespace ark::app
