#pragma once

#include "ui/draw/theme.hpp"
#include "ui/session/front_end.hpp"
#include "ui/session/keymap.hpp"
#include "ui/session/log.hpp"
#include "ui/session/words.hpp"

// The player's settings, and the theme and keymap that follow from them.
namespace ark::ui {

class Preferences {
public:
    // A failure to store the settings is told in the log.
    Preferences(Settings settings, FrontEnd front_end, Platform& platform, Words& words, Log& log);

    const Settings& settings() const { return settings_; }
    const Theme& theme() const { return theme_; }
    ColourDepth colours() const { return front_end_.colours; }  // Of the front end, whatever the theme.
    const Keymap& keymap() const { return keymap_; }
    // As it was named, which may be no URL at all. Empty if none has been.
    const std::string& server() const { return front_end_.server.empty() ? settings_.server : front_end_.server; }

    // These apply and store at once.
    void change(Settings settings);
    void change_language(std::string code);
    void change_server(std::string url);
    // Left for store(), so that no key waits for the disk.
    void note_hint_seen(std::string_view hint);

    bool has_unstored() const { return has_unstored_; }
    void store();

private:
    Platform* platform_;
    Words* words_;
    Log* log_;
    FrontEnd front_end_;
    Settings settings_;
    Theme theme_;
    Keymap keymap_;
    bool has_unstored_ = false;
    std::optional<std::string> last_failure_;
};

}  // namespace ark::ui
