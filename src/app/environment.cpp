#include "app/environment.hpp"

#include <unistd.h>

#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <random>

#include "content/load/toml/spelling.hpp"

namespace ark::app {

namespace {

// The XDG specification has relative paths ignored.
std::optional<std::string> xdg_folder(const char* name, std::string_view under_home) {
    if (!is_interactive()) return std::nullopt;
    if (const std::string folder = variable(name); folder.starts_with('/')) return folder + "/arkanum";
    const std::string home = variable("HOME");
    return home.empty() ? std::nullopt : std::optional{home + std::string(under_home) + "/arkanum"};
}

std::optional<std::string> installed_packs_folder() {
    std::error_code error;
    const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    const std::filesystem::path folder = program.parent_path().parent_path() / "share/arkanum/packs";
    return !error && std::filesystem::is_directory(folder, error) ? std::optional{folder.string()} : std::nullopt;
}

std::string locale_for(const char* category) {
    for (const char* name : {"LC_ALL", category, "LANG"})
        if (std::string locale = variable(name); !locale.empty()) return ascii_lower(locale);
    return {};
}

}  // namespace

bool is_interactive() { return isatty(STDIN_FILENO) != 0; }

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::optional<std::string> data_folder() { return xdg_folder("XDG_DATA_HOME", "/.local/share"); }

std::optional<std::string> settings_path() {
    const std::optional<std::string> folder = xdg_folder("XDG_CONFIG_HOME", "/.config");
    return folder ? std::optional{*folder + "/settings.toml"} : std::nullopt;
}

std::string shipped_packs_folder() { return installed_packs_folder().value_or(ARKANUM_CHECKOUT "/data/packs"); }

std::string checkout_folder() { return installed_packs_folder() ? "" : ARKANUM_CHECKOUT; }

std::vector<std::string> wished_languages() {
    const std::string wishes = variable("LANGUAGE") + ':' + locale_for("LC_MESSAGES") + ':';
    std::vector<std::string> codes;
    for (std::size_t at = 0; at < wishes.size(); at = wishes.find(':', at) + 1)
        codes.push_back(wishes.substr(at, wishes.find_first_of("_.@:", at) - at));
    return codes;
}

bool locale_is_utf8() { return locale_for("LC_CTYPE").find("utf") != std::string::npos; }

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
