#include "web/module/page_game.hpp"

#include "base/strings.hpp"
#include "ui/sharing/sharing.hpp"
#include "web/module/frame_json.hpp"
#include "web/module/page.hpp"

namespace ark::web {

using namespace to_module;

PageGame::PageGame(BrowserPlatform& platform, ui::FrontEnd front_end)
    : platform_(&platform), front_end_(std::move(front_end)) {}

void PageGame::begin(const std::function<void(ui::Session&)>& opening) {
    loop_.reset();
    session_.reset();
    session_ = std::make_unique<ui::Session>(*platform_, platform_->store(), platform_->settings(), front_end_);
    opening(*session_);
    loop_ = std::make_unique<ui::Loop>(*session_);
    last_input_ = steady_time();
    // A room only begins to connect once the loop has been fed.
    if (session_->room) feed_news();
    else show(std::nullopt);
    ask_for_wake();
}

void PageGame::handle(const Message& message, std::string_view bytes) {
    std::visit(
        [&](const auto& held) {
            if constexpr (requires { this->take(held, bytes); }) this->take(held, bytes);
        },
        message);
    ask_for_wake();
}

void PageGame::feed(ui::Input input) {
    if (!std::holds_alternative<ui::input::Hover>(input)) last_input_ = steady_time();
    const ui::FeedResult result = loop_->feed(std::move(input));
    if (loop_->exit_reason()) {
        // A page cannot close itself, so quitting leads back to the title.
        front_end_.language = session_->language().code();
        begin(&ui::Session::show_title);
    } else if (result.has_frame || result.prompt) {
        show(result.prompt);
    }
}

void PageGame::feed_news() { feed(ui::input::GameChanged{elapsed()}); }

void PageGame::show(const std::optional<std::string>& prompt) {
    const ui::Frame frame = loop_->frame();
    buttons_ = frame.buttons();
    tell_frame(frame, buttons_, narration_.news(frame), prompt);
}

void PageGame::ask_for_wake() {
    std::optional<room::Time> due = platform_->network().wake_time();
    if (const std::optional<ui::Duration> deadline = loop_->deadline())
        due = room::sooner(due, last_input_ + *deadline);
    if (!due) return tell(to_page::Wake{});
    const auto wait = std::chrono::ceil<ui::Duration>(std::max(room::Time{}, *due - steady_time()));
    tell(to_page::Wake{static_cast<int>(wait.count())});
}

void PageGame::take(Timer /*timer*/, std::string_view /*bytes*/) {
    const std::optional<ui::Duration> deadline = loop_->deadline();
    if (deadline && elapsed() >= *deadline) feed(ui::input::Timeout{elapsed()});
    if (platform_->network().take_wake()) feed_news();
}

void PageGame::take(Character typed, std::string_view /*bytes*/) { feed(ui::Key{typed.code}); }
void PageGame::take(Special typed, std::string_view /*bytes*/) { feed(ui::Key{0, typed.key, typed.shift}); }
void PageGame::take(Line /*line*/, std::string_view bytes) { feed(ui::input::Line{std::string{bytes}}); }
void PageGame::take(PromptCancelled /*cancelled*/, std::string_view /*bytes*/) { feed(ui::input::PromptCancelled{}); }
void PageGame::take(Click click, std::string_view /*bytes*/) {
    feed(ui::input::Click{{click.x, click.y}, click.button});
}

void PageGame::take(Paste /*paste*/, std::string_view bytes) {
    if (std::optional<std::string> line = ui::line_for_paste(bytes)) feed(ui::input::Line{std::move(*line)});
}

void PageGame::take(Hover hover, std::string_view /*bytes*/) {
    feed(hover.x < 0 || hover.y < 0 ? ui::input::Hover{} : ui::input::Hover{Point{hover.x, hover.y}});
}

void PageGame::take(PressButton press, std::string_view /*bytes*/) {
    if (press.index >= 0 && std::cmp_less(press.index, buttons_.size())) feed(buttons_[press.index].what);
}

void PageGame::take(Resize resize, std::string_view /*bytes*/) {
    front_end_.size = {resize.columns, resize.rows};
    feed(ui::input::Resize{front_end_.size});
}

void PageGame::take(Complete /*complete*/, std::string_view bytes) { tell(to_page::Answer{loop_->completions(bytes)}); }

void PageGame::take(const Say& say, std::string_view /*bytes*/) {
    std::vector<text::Arg> arguments;
    arguments.reserve(say.arguments.size());
    for (const Argument& one : say.arguments)
        arguments.push_back(one.number ? text::Arg{one.name, *one.number} : text::Arg{one.name, one.text});
    tell(to_page::Answer{{session_->language().say_with(say.key, arguments)}});
}

void PageGame::take(const OpenFile& file, std::string_view bytes) {
    ui::open_file(*session_, file.name, std::string{bytes});
    feed_news();
}

void PageGame::take(OfferRunFile /*offer*/, std::string_view /*bytes*/) {
    ui::offer_run_file(*session_);
    feed_news();
}

void PageGame::take(SetSound sound, std::string_view /*bytes*/) {
    ui::Settings settings = session_->preferences.settings();
    settings.sound = sound.on;
    session_->preferences.change(std::move(settings));
    feed(ui::input::Resize{front_end_.size});
}

// Not fed as a line, which a script's question would take for its answer.
void PageGame::take(Reload /*reload*/, std::string_view /*bytes*/) {
    if (session_->saves.run() == nullptr || session_->room) return;
    session_->log.turn_page();
    session_->author.handle({"reload"});
    feed(ui::input::PromptCancelled{});
    feed_news();
}

void PageGame::take(const Link& news, std::string_view bytes) {
    platform_->network().take(news, bytes);
    feed_news();
}

void PageGame::take(const Fetched& answer, std::string_view bytes) {
    platform_->network().take(answer, bytes);
    feed_news();
}

}  // namespace ark::web
