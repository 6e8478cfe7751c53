#include "ui/session.hpp"

#include "base/lists.hpp"
#include "content/library.hpp"
#include "ui/play.hpp"
#include "ui/records/records.hpp"
#include "ui/screens/screens.hpp"

namespace ark::ui {
namespace {

Theme theme_for(const Settings& settings, const DisplayOptions& options) {
    if (options.mode != Mode::terminal) return {ThemeName::monochrome, ColourDepth::none, GlyphSet::ascii};
    return {settings.theme, options.colours, options.ascii_only ? GlyphSet::ascii : settings.glyphs};
}

}  // namespace

Session::Session(Host& host, const Library& library, run::Store& store, Settings settings, DisplayOptions options)
    : host_(&host),
      store_(&store),
      library_(&library),
      libraries_{&library},
      options_(std::move(options)),
      settings_(std::move(settings)),
      theme_(theme_for(settings_, options_)),
      keymap_(settings_.keys) {
    speak(options_.language);
}

Session::~Session() = default;

const Content& Session::content() const { return library_->content; }

void Session::speak(std::string_view language) {
    options_.language = language;
    auto words = std::make_unique<text::Language>(*library_, options_.language);
    parser_ = std::make_unique<text::Parser>(*words);
    language_ = std::move(words);
    other_languages_.clear();
    ++edition_;
}

void Session::change_settings(Settings settings) {
    settings_ = std::move(settings);
    theme_ = theme_for(settings_, options_);
    keymap_ = Keymap(settings_.keys);
    ++edition_;
    store_settings();
}

void Session::change_language(std::string code) {
    speak(code);
    settings_.language = std::move(code);
    store_settings();
}

void Session::note_hint_seen(std::string_view hint) {
    settings_.hints_seen.emplace_back(hint);
    settings_unsaved_ = true;
}

void Session::store_settings() {
    settings_unsaved_ = false;
    const std::optional<std::string> cause = host_->keep(settings_);
    if (cause && cause != last_settings_failure_)
        say(language_->say("screen.settings.not_saved", {{"cause", *cause}}), text::Tone::bad);
    last_settings_failure_ = cause;
}

bool Session::has_unsaved() const {
    return settings_unsaved_ || (kept_ && kept_->snapshot_due() != run::SavedRun::Due::no);
}

void Session::store_all() {
    if (kept_) report(kept_->snapshot());
    if (settings_unsaved_) store_settings();
}

Reply Session::open(std::unique_ptr<Screen> screen) {
    stack_.push(std::move(screen));
    return Reply::done;
}

Reply Session::close() {
    stack_.pop();
    return Reply::done;
}

void Session::say(std::string text, text::Tone tone) { log_.add({std::move(text), tone}); }

Reply Session::refuse(std::string why) {
    say(std::move(why), text::Tone::quiet);
    return Reply::refused;
}

bool Session::report(const run::MaybeError& failure) {
    if (!failure) return true;
    if (failure != last_failure_) say(records::error_message(*this, *failure), text::Tone::danger);
    last_failure_ = failure;
    return false;
}

std::optional<View> Session::view() const {
    if (!kept_) return std::nullopt;
    return kept_->run().view(kept_->run().awaited().value_or(hero_actor(0)));
}

void Session::leave_run() {
    stack_.clear();
    log_.clear();
    if (kept_) report(kept_->leave());
    play_.reset();
    kept_.reset();
}

void Session::show_title() {
    leave_run();
    open(title_screen(*this));
}

void Session::begin(run::Run run) {
    // The store numbers runs as they are played, and the new one must come last.
    leave_run();
    adopt(store_->begin(std::move(run)));
    play_->tell_opening();
}

void Session::adopt(run::Opened opened) {
    adopt(std::move(opened.kept));
    say(language_->say("screen.map.resumed", {{"turn", kept_->run().view().turn()}}));
    records::tell_recovery(*this, opened);
}

void Session::adopt(run::SavedRun kept) {
    leave_run();
    kept_.emplace(std::move(kept));
    display_ = {};
    for (const Library* library : libraries_)
        if (&library->content == &kept_->run().content()) use_library(*library);
    play_ = std::make_unique<Play>(*this);
    open(map_screen(*this));
}

std::variant<const Library*, std::string> Session::find_library(const std::vector<PackName>& packs) const {
    std::vector<std::string> missing;
    for (const PackName& pack : packs)
        if (find_by(first_library().content.packs, &PackName::id, pack.id) == nullptr) missing.push_back(pack.id);
    if (missing.empty()) return &first_library();
    return host_->library_with(missing);
}

const text::Language& Session::language_for(const std::vector<PackName>& packs) const {
    for (const auto& [key, language] : other_languages_)
        if (key == packs) return language ? *language : *language_;
    const auto found = find_library(packs);
    const Library* const* library = std::get_if<const Library*>(&found);
    const bool differs = library != nullptr && *library != library_;
    other_languages_.emplace_back(packs,
                                  differs ? std::make_unique<text::Language>(**library, options_.language) : nullptr);
    return language_for(packs);
}

const Library* Session::library_with(const std::vector<PackName>& packs) {
    const auto found = find_library(packs);
    if (const auto* cause = std::get_if<std::string>(&found)) {
        say(language_->say("screen.title.pack_failed", {{"cause", *cause}}), text::Tone::bad);
        return nullptr;
    }
    add_once(libraries_, std::get<const Library*>(found));
    return std::get<const Library*>(found);
}

void Session::use_library(const Library& library) {
    if (library_ == &library) return;
    library_ = &library;
    add_once(libraries_, library_);
    speak(std::string{options_.language});
}

Reply Session::save_slot(int slot) {
    if (!kept_ || !kept_->run().awaited()) return refuse(word("screen.map.nothing_to_save"));
    if (const run::MaybeError failure = kept_->save_slot(slot)) return refuse(records::error_message(*this, *failure));
    say(language_->say(store_->in_memory() ? "screen.map.saved_in_memory" : "screen.map.saved", {{"slot", slot}}),
        text::Tone::good);
    return Reply::done;
}

Reply Session::load_slot(int slot) {
    const run::Result<run::Summary> summary = store_->slot(slot);
    if (!summary && summary.error().code == run::ErrorCode::missing)
        return refuse(language_->say("screen.map.slot_empty", {{"slot", slot}}));
    if (!summary) return refuse(records::error_message(*this, summary.error()));
    const Library* library = library_with(summary->packs);
    if (library == nullptr) return Reply::refused;

    run::Result<run::Opened> opened = store_->load_slot(library->content, slot, kept());
    if (!opened) return refuse(records::error_message(*this, opened.error()));
    play_.reset();
    kept_.reset();
    adopt(std::move(*opened));
    if (kept_->run().labels().practice) say(word("screen.map.now_practice"));
    return Reply::done;
}

void Session::resize(Size size) {
    size_ = size;
    log_.set_width(this->size().width);
}

}  // namespace ark::ui
