#include "ui/session/preferences.hpp"

namespace ark::ui {
namespace {

ColourDepth depth_for(TrueColour wish, ColourDepth offered) {
    if (wish == TrueColour::on && offered != ColourDepth::none) return ColourDepth::rgb;
    return wish == TrueColour::off ? std::min(offered, ColourDepth::full) : offered;
}

Theme theme_for(const Settings& settings, const FrontEnd& front_end) {
    if (!front_end.can.styles) return {ThemeName::monochrome, ColourDepth::none, GlyphSet::ascii};
    return {settings.theme, depth_for(settings.true_colour, front_end.colours),
            front_end.ascii_only ? GlyphSet::ascii : settings.glyphs};
}

}  // namespace

Preferences::Preferences(Settings settings, FrontEnd front_end, Platform& platform, Words& words, Log& log)
    : platform_(&platform),
      words_(&words),
      log_(&log),
      front_end_(std::move(front_end)),
      settings_(std::move(settings)),
      theme_(theme_for(settings_, front_end_)),
      keymap_(settings_.keys) {}

void Preferences::change(Settings settings) {
    settings_ = std::move(settings);
    theme_ = theme_for(settings_, front_end_);
    keymap_ = Keymap(settings_.keys);
    store();
}

void Preferences::change_language(std::string code) {
    words_->use_language(code);
    settings_.language = std::move(code);
    store();
}

void Preferences::change_server(std::string url) {
    front_end_.server.clear();
    settings_.server = std::move(url);
    store();
}

void Preferences::note_hint_seen(std::string_view hint) {
    settings_.hints_seen.emplace_back(hint);
    has_unstored_ = true;
}

void Preferences::store() {
    has_unstored_ = false;
    const std::optional<std::string> cause = platform_->store_settings(settings_);
    if (cause && cause != last_failure_)
        log_->add({words_->language().say("screen.settings.not_saved", {{"cause", *cause}}), text::Tone::bad});
    last_failure_ = cause;
}

}  // namespace ark::ui
