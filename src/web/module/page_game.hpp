#pragma once

#include "ui/loop.hpp"
#include "ui/output/narration.hpp"
#include "web/module/browser_platform.hpp"

// The game on a page: it steps the UI's loop for each message, sends a frame, and says when to be woken.
namespace ark::web {

class PageGame {
public:
    PageGame(BrowserPlatform& platform, ui::FrontEnd front_end);

    // The opening puts the first screen on the stack.
    void begin(const std::function<void(ui::Session&)>& opening);
    void handle(const to_module::Message& message, std::string_view bytes);
    const Content& content() const { return session_->content(); }

private:
    void feed(ui::Input input);
    void feed_news();
    void show(const std::optional<std::string>& prompt);
    void ask_for_wake();

    void take(to_module::Character typed, std::string_view bytes);
    void take(to_module::Special typed, std::string_view bytes);
    void take(to_module::Line line, std::string_view bytes);
    void take(to_module::Paste paste, std::string_view bytes);
    void take(to_module::PromptCancelled cancelled, std::string_view bytes);
    void take(to_module::Click click, std::string_view bytes);
    void take(to_module::Hover hover, std::string_view bytes);
    void take(to_module::PressButton press, std::string_view bytes);
    void take(to_module::Resize resize, std::string_view bytes);
    void take(to_module::Timer timer, std::string_view bytes);
    void take(to_module::Complete complete, std::string_view bytes);
    void take(const to_module::Say& say, std::string_view bytes);
    void take(const to_module::OpenFile& file, std::string_view bytes);
    void take(to_module::OfferRunFile offer, std::string_view bytes);
    void take(to_module::SetSound sound, std::string_view bytes);
    void take(to_module::Reload reload, std::string_view bytes);
    void take(const to_module::Link& news, std::string_view bytes);
    void take(const to_module::Fetched& answer, std::string_view bytes);

    ui::Duration elapsed() const { return std::chrono::duration_cast<ui::Duration>(steady_time() - last_input_); }

    BrowserPlatform* platform_;
    ui::FrontEnd front_end_;
    std::unique_ptr<ui::Session> session_;
    std::unique_ptr<ui::Loop> loop_;
    ui::Narration narration_;
    ui::TouchButtons buttons_;  // Of the last frame.
    room::Time last_input_{};
};

}  // namespace ark::web
