#include "web/module/transcript_game.hpp"

#include "web/module/page.hpp"

namespace ark::web {

TranscriptGame::TranscriptGame(BrowserPlatform& platform, ui::Mode mode, const std::string& language,
                               const std::function<void(ui::Session&)>& opening)
    : session_(platform, platform.store(), {}, {.can = ui::capabilities_of(mode), .language = language}),
      transcript_(mode, true) {
    opening(session_);
    loop_ = std::make_unique<ui::Loop>(session_);
    transcript_.add_frame(out_, loop_->frame());
}

void TranscriptGame::handle(const to_module::Message& message, std::string_view bytes) {
    if (loop_->exit_reason()) return;
    if (std::holds_alternative<to_module::End>(message)) {
        feed(ui::input::End{});
    } else if (const auto line = ui::line_to_feed(bytes); line && std::holds_alternative<to_module::Line>(message)) {
        transcript_.add_line(out_, *line);
        feed(ui::input::Line{std::string{*line}});
    }
    tell(to_page::Print{}, std::exchange(out_, {}));
}

void TranscriptGame::feed(ui::Input input) {
    if (loop_->feed(std::move(input)).has_frame) transcript_.add_frame(out_, loop_->frame());
    if (const auto reason = loop_->exit_reason()) transcript_.add_end(out_, session_, *reason);
}

}  // namespace ark::web
