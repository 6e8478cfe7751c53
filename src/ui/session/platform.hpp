#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/libraries.hpp"
#include "room/network.hpp"
#include "ui/session/http.hpp"
#include "ui/session/player_files.hpp"
#include "ui/session/settings.hpp"
#include "ui/session/words.hpp"

// What the UI needs from the program around it, apart from saved games.
namespace ark::ui {

// The seed of piped input, which must play the same every time.
inline constexpr std::uint32_t fixed_seed = 2026;

struct OfferedSeed {
    std::uint32_t value = 0;
    bool is_random = false;  // The same options would not give it again.
};

// What the program was started with, as an author has edited it since.
struct EditedFiles {
    std::vector<Pack> packs;
    std::string scenario_name{};
    std::string scenario{};  // Empty if there is none.
    Problems problems{};
};

class Platform {
public:
    virtual ~Platform() = default;

    // For a new run.
    virtual OfferedSeed seed() = 0;
    virtual Libraries& libraries() = 0;
    virtual std::shared_ptr<const Phrasebook> phrasebook(const Library& library, const std::string& language) {
        return std::make_shared<Phrasebook>(library, language);
    }
    // For `reload`. Installed packs are found again by the libraries.
    virtual EditedFiles read_files_again() { return {}; }
    // Only asked for when a room is opened or entered. The loop must be fed a GameChanged whenever it wakes its owner.
    virtual std::unique_ptr<room::Network> open_network() = 0;
    // A page reaches only the rooms at its own address. True if it is on its way to this one's page instead.
    virtual bool visit(const room::Invite& /*invite*/) { return false; }
    // Null where no request can be made. The loop must be fed one GameChanged when the result is there.
    virtual std::unique_ptr<HttpCall> fetch(const HttpRequest& /*request*/) { return nullptr; }
    // Gives the cause of a failure.
    virtual std::optional<std::string> store_settings(const Settings& settings) = 0;
    // One more line for `--record`.
    virtual void record(std::string_view line) = 0;

    // The URL that links begin with. Empty where the game is on no site, and the settings decide.
    virtual std::string site() { return {}; }
    // Hands the link to the clipboard, or to the system's way of sharing. False where there is neither.
    virtual bool share(std::string_view /*link*/) { return false; }
    // As a download. False where there is no such thing.
    virtual bool offer_file(std::string_view /*name*/, std::string_view /*bytes*/) { return false; }
    // Opens a picker, whose file goes to open_file(). False where there is none.
    virtual bool ask_for_file() { return false; }
    // Null where no path can be typed.
    virtual PlayerFiles* files() { return nullptr; }
    // Whether a room that is opened here gives browsers the game's page.
    virtual bool serves_site() { return false; }
    // Its rows, with `#` for a dark square and a space for a light one, and no margin. None if it cannot be made.
    virtual std::vector<std::string> qr_code(std::string_view /*text*/) { return {}; }
};

}  // namespace ark::ui
