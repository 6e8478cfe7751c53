#pragma once

#include <memory>
#include <optional>
#include <span>

#include "content/load/packs/pack.hpp"
#include "run/store.hpp"
#include "text/commands/parser.hpp"
#include "ui/draw/map_display.hpp"
#include "ui/draw/theme.hpp"
#include "ui/keymap.hpp"
#include "ui/log.hpp"
#include "ui/screen.hpp"
#include "ui/settings.hpp"

namespace ark::ui {

class Play;

inline constexpr std::size_t longest_hero_name = 120;  // In bytes.

// What screens need from the world outside.
class Host {
public:
    virtual ~Host() = default;

    // For a new run: the one given as an option, or else a fresh one.
    virtual std::uint32_t seed() = 0;
    // The packs that the title screen offers. Not asked before it is shown.
    virtual const std::vector<Pack>& packs() = 0;
    // What the program started with, plus these packs; it must last as long as the host. Or what is
    // wrong, such as a pack that is not installed.
    virtual std::variant<const Library*, std::string> library_with(const std::vector<std::string>& pack_ids) = 0;
    // Stores the settings, if they are stored at all. Gives the cause of a failure.
    virtual std::optional<std::string> keep(const Settings& settings) = 0;
    // One more line for `--record`.
    virtual void record(std::string_view line) = 0;
};

// Only `terminal` has keys, ticks, animation and a question before quitting.
ARK_ENUM(Mode, terminal, plain, json, narrate)

struct DisplayOptions {
    Mode mode = Mode::plain;
    std::string language = "en";
    ColourDepth colours = ColourDepth::none;
    bool ascii_only = false;  // Whatever the settings say. Outside the terminal it always holds.
};

// All that screens share. Start it with show_title(), begin(), adopt() or a screen pushed on its
// stack, then hand it to run_loop().
class Session {
public:
    Session(Host& host, const Library& library, run::Store& store, Settings settings, DisplayOptions options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    Host& host() const { return *host_; }
    run::Store& store() const { return *store_; }
    const Library& library() const { return *library_; }
    const Content& content() const;
    const text::Language& language() const { return *language_; }
    text::Parser& parser() const { return *parser_; }
    // A message without arguments.
    const std::string& word(std::string_view key) const { return language_->say(key); }

    Mode mode() const { return options_.mode; }
    bool in_terminal() const { return options_.mode == Mode::terminal; }
    // Screens are laid out for at least least_size, whatever the window.
    Size size() const { return {std::max(size_.width, least_size.width), std::max(size_.height, least_size.height)}; }
    Size window() const { return size_; }
    bool window_fits() const { return size_ == size(); }
    const Settings& settings() const { return settings_; }
    const Theme& theme() const { return theme_; }
    const Keymap& keymap() const { return keymap_; }
    // Applies and stores them.
    void change_settings(Settings settings);
    void change_language(std::string code);
    // Stored at the next pause, so that no key waits for the disk.
    void note_hint_seen(std::string_view hint);
    // Rises whenever the theme or the library changes.
    int edition() const { return edition_; }

    // Whether store_all() has anything to do.
    bool has_unsaved() const;
    void store_all();

    Stack& stack() { return stack_; }
    const Stack& stack() const { return stack_; }
    template <class Kind, class... Args>
    Reply open(Args&&... args) {
        stack_.push(std::make_unique<Kind>(*this, std::forward<Args>(args)...));
        return Reply::done;
    }
    Reply open(std::unique_ptr<Screen> screen);
    Reply close();

    // Outside the map, a screen shows the messages of the last input beneath its box.
    Log& log() { return log_; }
    const Log& log() const { return log_; }
    void say(std::string text, text::Tone tone = text::Tone::plain);
    Reply refuse(std::string why);
    // Says a failure unless it was the last one said. True if there was none.
    bool report(const run::MaybeError& failure);

    // The run being played; null on the title screen.
    run::SavedRun* kept() { return kept_ ? &*kept_ : nullptr; }
    const run::SavedRun* kept() const { return kept_ ? &*kept_ : nullptr; }
    std::optional<View> view() const;
    Play* play() { return play_.get(); }
    const Play* play() const { return play_.get(); }
    MapDisplay& display() { return display_; }
    const MapDisplay& display() const { return display_; }

    // Each leaves the current run, and every open screen.
    void show_title();
    void begin(run::Run run);
    void adopt(run::Opened opened);
    void adopt(run::SavedRun kept);

    // The library with these packs (the built-in one may be among them), or null after saying why not.
    // A run made from it may be handed to begin() or adopt(), which switch to its words as well.
    const Library* library_with(const std::vector<PackName>& packs);
    // Knows the names in these packs too, if they are installed.
    const text::Language& language_for(const std::vector<PackName>& packs) const;
    // For a screen that shows another library's run, such as a replay. Undo it when the screen closes.
    void use_library(const Library& library);
    const Library& first_library() const { return *libraries_.front(); }

    // `save N` and `load N`.
    Reply save_slot(int slot);
    Reply load_slot(int slot);

    // What the input being handled has come to.
    struct Outcome {
        bool ok = true;
        bool played = false;  // A command was accepted.
        std::string line;
        Events events;
        // Keeps the line from `--record`: an auto action is written when it ends, and `quit` once it is confirmed.
        bool holds_record = false;
    };
    Outcome& outcome() { return outcome_; }
    const Outcome& outcome() const { return outcome_; }
    void resize(Size size);

private:
    void speak(std::string_view language);
    void leave_run();
    std::variant<const Library*, std::string> find_library(const std::vector<PackName>& packs) const;
    void store_settings();

    Host* host_;
    run::Store* store_;
    const Library* library_;
    std::vector<const Library*> libraries_;
    DisplayOptions options_;
    Settings settings_;
    Theme theme_;
    Keymap keymap_;
    std::unique_ptr<text::Language> language_;
    // The same tongue with other packs; null where they add nothing or cannot be loaded.
    mutable std::vector<std::pair<std::vector<PackName>, std::unique_ptr<text::Language>>> other_languages_;
    std::unique_ptr<text::Parser> parser_;
    Size size_ = least_size;
    Log log_;
    MapDisplay display_;
    Outcome outcome_;
    run::MaybeError last_failure_;
    std::optional<std::string> last_settings_failure_;
    std::optional<run::SavedRun> kept_;
    std::unique_ptr<Play> play_;
    int edition_ = 0;
    bool settings_unsaved_ = false;
    Stack stack_;  // Last, so that screens go before what they use.
};

}  // namespace ark::ui
