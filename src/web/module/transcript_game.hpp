#pragma once

#include "ui/output/transcript.hpp"
#include "web/module/browser_platform.hpp"

// The game on lines, as in a pipe: how the goldens are played on the module that the page runs.
namespace ark::web {

class TranscriptGame {
public:
    TranscriptGame(BrowserPlatform& platform, ui::Mode mode, const std::string& language,
                   const std::function<void(ui::Session&)>& opening);

    void handle(const to_module::Message& message, std::string_view bytes);

private:
    void feed(ui::Input input);

    ui::Session session_;
    std::unique_ptr<ui::Loop> loop_;
    ui::Transcript transcript_;
    std::string out_;
};

}  // namespace ark::web
